// What the simulation promises an exhibit, and what the audit says when a shift is forgotten.

#include "sim/flight.hpp"

namespace aisle {
namespace {

/// Leaves one sprite where the camera was at its first step.
class Marker final : public Exhibit {
 public:
  System system() const override { return System::sparks; }
  void shift(const Shift& shift) override { shift.apply(points_); }
  void reset() override { points_.clear(); }
  void step(const TickContext& context) override {
    if (points_.empty()) points_.push_back(context.camera.position);
  }
  void draw(float /*alpha*/, DrawList& list) const override {
    for (const EnginePoint point : points_) list.sprites.push_back({point});
  }
  void sample(std::vector<EnginePoint>& points) const override { points = points_; }

 private:
  std::vector<EnginePoint> points_;
};

Exhibits one_marker() {
  Exhibits exhibits;
  exhibits.push_back(std::make_unique<Marker>());
  return exhibits;
}

/// From the camera to the marker, if it is drawn.
std::optional<float> marker_away_m(const Simulation& sim) {
  DrawList list;
  sim.draw(1, list);
  if (list.sprites.empty()) return std::nullopt;
  return fo::distance(sim.camera().position, list.sprites[0].position);
}

TEST(Forgetting, MovesAndBlamesThatSystemAloneAndRememberingRepairsIt) {
  for (const System forgotten : {System::chunks, System::sparks, System::crates}) {
    Settings settings;
    settings.forgotten.set(forgotten);
    Simulation sim(settings, clear_aisle_at(1e20), one_marker());
    run_frames(sim, 1);
    sim.apply(ForceShift{Shift({30, 0, -40})});
    sim.rebase();

    for (const System system : all_of<System>()) {
      const double expected_m = system == forgotten && sim.has(system) ? 50 : 0;
      EXPECT_EQ(sim.stats().left_behind(system), expected_m) << name_of(system);
    }
    EXPECT_EQ(misplaced_chunks(sim) > 0, forgotten == System::chunks);
    EXPECT_NEAR(marker_away_m(sim).value(), forgotten == System::sparks ? 50 : 0, 1e-5);

    sim.apply(Settings{});
    run_frames(sim, 1);
    EXPECT_EQ(misplaced_chunks(sim), 0);
    EXPECT_EQ(marker_away_m(sim), 0);
  }
}

TEST(Forgetting, ShowBugShiftsOnceAfterItsWaitEvenFromOffMode) {
  Settings settings = autopilot(40);
  settings.mode = Mode::off;
  Simulation sim(settings, clear_aisle_at(1e20), one_marker());
  sim.apply(ShowBug{System::sparks});
  run_frames(sim, BugDemo{}.wait_ticks - 1);
  EXPECT_EQ(sim.stats().shifts, 0U);
  run_frames(sim, 100);
  EXPECT_EQ(sim.stats().shifts, 1U);
  EXPECT_NEAR(sim.stats().left_behind(System::sparks), fo::length(BugDemo{}.shift), 1e-5);
}

TEST(Exhibits, AreRebuiltAfterATeleport) {
  Simulation sim({}, default_start(), one_marker());
  run_frames(sim, 60, {.forward = 1});
  ASSERT_GT(marker_away_m(sim), 7);
  sim.apply(Teleport{clear_aisle_at(0)});
  EXPECT_EQ(marker_away_m(sim), std::nullopt);
  run_frames(sim, 1);
  EXPECT_EQ(marker_away_m(sim), 0);
}

TEST(Exhibits, ArePutAwayWhenHiddenOrWhenFloatsAreTooCoarse) {
  const auto is_drawn = [](const Settings& settings, double distance_m) {
    Simulation sim({}, clear_aisle_at(distance_m), one_marker());
    run_frames(sim, 1);
    sim.apply(settings);
    run_frames(sim, 1);
    return marker_away_m(sim).has_value();
  };
  EXPECT_TRUE(is_drawn({}, 1e20));
  EXPECT_TRUE(is_drawn({.mode = Mode::off}, 1e6));
  EXPECT_FALSE(is_drawn({.mode = Mode::off}, 1e9));
  EXPECT_FALSE(is_drawn({.exhibits = false}, 0));
}

}  // namespace
}  // namespace aisle
