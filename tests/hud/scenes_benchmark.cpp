// What entering a scene costs, beside a teleport. Each includes the first tick in the new place.

#include <fstream>

#include <benchmark/benchmark.h>

#include "app/director.hpp"
#include "scenes/registry.hpp"
#include "sim/landmarks.hpp"

namespace aisle {
namespace {

const Preferences preferences;

Director flight_at_start() {
  Director director({.view_distance_m = view_distance_m(Quality::high)}, {}, default_start(),
                    {make_silent_exhibits}, preferences);
  director.tick();
  return director;
}

double resident_mb() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * 4096 / 1e6;
}

/// It runs first and once, since memory that has been freed stays resident.
void three_deep(benchmark::State& state) {
  Director director = flight_at_start();
  const double before_mb = resident_mb();
  for ([[maybe_unused]] auto _ : state) {
    for (const char* const name : {"edge", "forget", "distance"}) {
      director.apply(EnterScene{name});
      for (int tick = 0; tick < ticks_per_second; ++tick) director.tick();
    }
  }
  state.counters["more_mb"] = resident_mb() - before_mb;
}
BENCHMARK(three_deep)->Iterations(1)->Unit(benchmark::kMillisecond);

void teleport(benchmark::State& state) {
  Director director = flight_at_start();
  bool away = false;
  for ([[maybe_unused]] auto _ : state) {
    away = !away;
    director.apply(Teleport{away ? clear_aisle_at(1e5) : default_start()});
    director.tick();
  }
}
BENCHMARK(teleport)->Unit(benchmark::kMillisecond);

void enter(benchmark::State& state, const SceneCommand& command) {
  Director director = flight_at_start();
  for ([[maybe_unused]] auto _ : state) {
    director.apply(command);
    director.tick();
    state.PauseTiming();
    director.apply(GoBack{});
    state.ResumeTiming();
  }
}

[[maybe_unused]] const bool registered = [] {
  const auto add = [](const std::string& name, const SceneCommand& command) {
    benchmark::RegisterBenchmark(("enter/" + name).c_str(), enter, command)
        ->Unit(benchmark::kMillisecond);
  };
  for (const std::string_view name : figure_names()) {
    add(std::string(name), EnterScene{std::string(name)});
  }
  add("bug", EnterScene{"bug", "trails"});
  add("edge", EnterScene{"edge"});
  add("tour", TourAction::start);
  return true;
}();

}  // namespace
}  // namespace aisle
