// The cost of an update of Regions, at two sizes. Read the `ratio` column for how it grows.

#include <floating_origin/regions.hpp>

#include <ctime>
#include <random>

#include "origin/timing.hpp"

namespace floating_origin {
namespace {

/// Anchors and bodies that are scattered over a square far from zero, and updated 60 times a
/// second. Every anchor keeps a heading, and so does a random tenth of the bodies. A third of the
/// bodies are in stacks of four, which move as one.
class Herd {
 public:
  Herd(std::size_t anchors, const benchmark::State& state) {
    const auto spacing_m = static_cast<double>(state.range(0));
    const auto top_speed_mps = static_cast<double>(state.range(1));
    const auto bodies = anchors * static_cast<std::size_t>(state.range(2));
    std::mt19937_64 random(42);
    std::uniform_real_distribution<double> across(
        0, spacing_m * std::sqrt(static_cast<double>(anchors)));
    std::uniform_real_distribution<double> step(-top_speed_mps / 60, top_speed_mps / 60);
    const auto any_walker = [&] {
      const auto corner = WorldPoint<>::from_doubles(1e15, 0, -1e15);
      return Walker{random(),
                    corner + Delta{across(random), 2, across(random)},
                    {step(random), 0, step(random)}};
    };
    for (std::size_t i = 0; i < anchors; ++i) anchors_.push_back(any_walker());
    for (std::size_t placed = 0; placed < bodies;) {
      Walker body = any_walker();
      const bool moves = random() % 10 == 0;
      for (int left = placed % 12 == 0 ? 4 : 1; left > 0; --left, ++placed) {
        regions_.place_body(body.id, body.at);
        if (moves) moving_bodies_.push_back(body);
        body = {random(), body.at + Delta{0.1, 1, -0.1}, body.step};
      }
    }
    update_ms();
  }

  /// Returns the processor time that it takes to place everything that moves, and to update.
  double update_ms() {
    for (Walker& anchor : anchors_) anchor.at += anchor.step;
    for (Walker& body : moving_bodies_) body.at += body.step;
    const std::clock_t start = std::clock();
    for (const Walker& anchor : anchors_) regions_.place(anchor.id, anchor.at);
    for (const Walker& body : moving_bodies_) regions_.place_body(body.id, body.at);
    benchmark::DoNotOptimize(&regions_.update());
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  }

  double regions() const { return static_cast<double>(regions_.ids().size()); }

 private:
  struct Walker {
    std::uint64_t id;
    WorldPoint<> at;
    Delta step;
  };

  std::vector<Walker> anchors_, moving_bodies_;
  Regions<> regions_;
};

/// Each size runs a burst in turn, with a warm cache.
void update_regions(benchmark::State& state) {
  Herd few(10'000, state);
  Herd many(100'000, state);
  std::vector<double> few_ms;
  std::vector<double> many_ms;
  for ([[maybe_unused]] const auto iteration : state) {
    for (int i = 0; i < 10; ++i) few_ms.push_back(few.update_ms());
    for (int i = 0; i < 10; ++i) many_ms.push_back(many.update_ms());
  }
  state.counters["10k_ms"] = median(few_ms);
  state.counters["100k_ms"] = median(many_ms);
  state.counters["ratio"] = median(many_ms) / median(few_ms);
  state.counters["10k_regions"] = few.regions();
}

/// A heap in one cell beside a player. Every body moves a metre or so in every update.
void update_heap(benchmark::State& state) {
  const auto update_ms = [](BodyId bodies) {
    std::mt19937_64 random(42);
    std::uniform_real_distribution<double> across(2, 30), step(-1, 1);
    std::vector<Delta> homes(bodies);
    for (Delta& home : homes) home = {across(random), across(random), across(random)};
    std::vector<WorldPoint<>> places(bodies);
    Regions<> regions;
    regions.place(0, {});
    std::vector<double> ms;
    for (int tick = 0; tick < 15; ++tick) {
      for (BodyId id = 0; id < bodies; ++id) {
        places[id] = WorldPoint<>() + homes[id] + Delta{step(random), step(random), step(random)};
      }
      const std::clock_t start = std::clock();
      for (BodyId id = 0; id < bodies; ++id) regions.place_body(id, places[id]);
      benchmark::DoNotOptimize(&regions.update());
      ms.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return median(ms);
  };
  for ([[maybe_unused]] const auto iteration : state) {
    const double few_ms = update_ms(10'000), many_ms = update_ms(100'000);
    state.counters["10k_ms"] = few_ms;
    state.counters["100k_ms"] = many_ms;
    state.counters["ratio"] = many_ms / few_ms;
  }
}
BENCHMARK(update_heap)->Iterations(1)->Unit(benchmark::kMillisecond);

// The anchors are in one crowd; in groups that keep merging and splitting; each alone; and each
// alone and so fast that nearly everything which moves is in a new cell at every update.
BENCHMARK(update_regions)
    ->ArgNames({"spacing_m", "mps", "bodies_per_anchor"})
    ->Args({1, 20, 10})
    ->Args({300, 20, 10})
    ->Args({10'000, 20, 10})
    ->Args({10'000, 3000, 10})
    ->Args({300, 20, 0})
    ->Iterations(8)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace floating_origin
