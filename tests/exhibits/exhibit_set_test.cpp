// All of this build's exhibits together, in the real simulation.

#include <gtest/gtest.h>

#include "exhibits/common/floor_plan.hpp"
#include "exhibits/exhibits.hpp"
#include "exhibits/rig.hpp"
#include "sim/simulation.hpp"

namespace aisle {
namespace {

constexpr std::string_view own_systems[]{"crates",  "sparks", "trails", "robots",
                                         "targets", "sound",  "joints"};

Exhibits own_exhibits() {
  Exhibits exhibits = make_silent_exhibits();
  std::erase_if(exhibits, [](const auto& exhibit) { return exhibit->name() == "peers"; });
  return exhibits;
}

void run_frames(Simulation& simulation, int frames, const Controls& controls = {}) {
  for (int frame = 0; frame < frames; ++frame) {
    simulation.tick(controls);
  }
}

DrawList list_of(const Simulation& simulation, float alpha = 1) {
  DrawList list;
  simulation.draw(alpha, list);
  return list;
}

std::vector<glm::vec3> picture_of(const Simulation& simulation, float alpha = 1) {
  return positions_in(list_of(simulation, alpha), simulation.eye(alpha).engine);
}

TEST(Exhibits, NothingThatIsDrawnMovesAtAShift) {
  Simulation simulation({.switches = {"navmesh"}}, clear_aisle_at(1e20), own_exhibits());
  simulation.apply(Throw{});
  run_frames(simulation, 60, {.forward = 0.5F});
  const std::vector<glm::vec3> before = picture_of(simulation, 0.4F);
  ASSERT_GT(before.size(), 400U);
  simulation.apply(ForceShift{Shift({210, -90, 170})});
  ASSERT_EQ(simulation.stats().shifts, 1U);
  // Floats are 0.03 mm apart at 300 m. A point and the eye each round, and are interpolated.
  EXPECT_LT(largest_gap_m(before, picture_of(simulation, 0.4F)), 1e-4F);
}

TEST(Exhibits, TheAuditStaysSilentThroughTenThousandShifts) {
  Simulation simulation({}, clear_aisle_at(1e20), own_exhibits());
  for (int tick = 0; tick < 2000; ++tick) {
    if (tick % 100 == 0) simulation.apply(Throw{});
    simulation.tick({.forward = 1});
    for (int shift = 0; shift < 5; ++shift) {
      simulation.apply(ForceShift{fo::StressPolicy().shift_for(simulation.camera().position)});
    }
  }
  EXPECT_EQ(simulation.stats().shifts, 10'000U);
  for (const std::string_view system : system_names()) {
    EXPECT_EQ(simulation.stats().left_behind(system), 0) << system;
  }
}

TEST(Exhibits, TheAuditNamesEachForgottenSystemAloneAtTheFirstShift) {
  for (const std::string_view forgotten : own_systems) {
    Settings settings;
    settings.forgotten.set(forgotten);
    Simulation simulation(settings, default_start(), own_exhibits());
    if (!simulation.has(forgotten)) continue;
    run_frames(simulation, 1);
    simulation.apply(ForceShift{Shift({3, 0, 4})});
    for (const std::string_view system : system_names()) {
      EXPECT_NEAR(simulation.stats().left_behind(system), system == forgotten ? 5 : 0, 1e-4)
          << forgotten << " forgotten, " << system << " audited";
    }
  }
}

TEST(Exhibits, TurningAForgetSwitchBackHealsThatSystem) {
  for (const std::string_view system : own_systems) {
    SCOPED_TRACE(system);
    Exhibits exhibits = own_exhibits();
    const Exhibit* watched = nullptr;
    for (const auto& exhibit : exhibits) {
      if (exhibit->name() == system) watched = exhibit.get();
    }
    if (watched == nullptr) continue;
    Settings settings;
    Simulation healing(settings, default_start(), std::move(exhibits));
    const auto samples = [&] {
      std::vector<EnginePoint> points;
      watched->sample(points);
      std::vector<WorldPoint> in_world;
      in_world.reserve(points.size());
      for (const EnginePoint point : points) in_world.push_back(healing.origin().to_world(point));
      return in_world;
    };
    run_frames(healing, 1);
    const std::vector<WorldPoint> whole = samples();
    settings.forgotten.set(system);
    healing.apply(settings);
    healing.apply(ForceShift{Shift({30, 2, 40})});
    // A machine's frame stays with its chunk, so the first point need not be one that is lost.
    const std::vector<WorldPoint> broken = samples();
    std::size_t lost = 0;
    while (lost < whole.size() && fo::distance(broken.at(lost), whole[lost]) <= 49) ++lost;
    ASSERT_LT(lost, whole.size());
    healing.apply(Settings{});
    run_frames(healing, 1);
    // A robot drives 2 cm in the tick that has passed. Sparks are struck anew, and fly up to 7 m.
    EXPECT_LT(fo::distance(samples().at(0), whole[0]), 0.1);
    EXPECT_LT(fo::distance(samples().at(lost), whole[lost]), system == "sparks" ? 2 * 7 : 0.1);
  }
}

TEST(Exhibits, SomeOfEachAreInSightInTheFirstTickAtTheStartAndAtZeroForAnySeed) {
  const Exhibits exhibits = own_exhibits();
  std::vector<Exhibit*> all;
  for (const auto& exhibit : exhibits) all.push_back(exhibit.get());
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    const double distance_m = seed % 2 == 0 ? default_start().position.to_doubles().x : 0;
    // At zero they are all close together. At the start they are spread along two chunks.
    const float reach_m = distance_m == 0 ? 25 : 2 * chunk_size_m;
    Rig rig(all, distance_m, seed);
    rig.layouts.zero = {};
    rig.tick();
    for (const Exhibit* exhibit : all) {
      // Without robots, the only trail is the camera's.
      if (AISLE_MINIMAL != 0 && exhibit->name() == "trails") continue;
      std::vector<EnginePoint> points;
      exhibit->sample(points);
      EXPECT_TRUE(std::any_of(points.begin(), points.end(),
                              [&](EnginePoint point) {
                                const Offset seen = point - rig.camera.position;
                                return std::abs(seen.x) < 3 && seen.z < -4 && seen.z > -reach_m;
                              }))
          << exhibit->name() << " with seed " << seed;
    }
  }
}

TEST(Exhibits, NothingComesIntoTheForegroundOfTheStartForHalfAMinute) {
  Simulation simulation({}, default_start(), own_exhibits());
  for (int second = 0; second < 30; ++second) {
    run_frames(simulation, ticks_per_second);
    const DrawList list = list_of(simulation);
    ASSERT_FALSE(list.solids.empty());
    for (const Solid& solid : list.solids) {
      // The machines stand at the aisle's sides, beyond the robots' lanes.
      const Offset seen = solid.position - simulation.camera().position;
      ASSERT_FALSE(std::abs(seen.x) < 2 * plan::lane_m && seen.z < 0 && seen.z > -8)
          << "after " << second << " s, at " << seen.x << ", " << seen.z;
    }
  }
}

TEST(Exhibits, EachBugDemoFindsItsSubjectWhereverItIsAskedFor) {
  const Exhibits exhibits = own_exhibits();
  std::vector<Exhibit*> all;
  for (const auto& exhibit : exhibits) all.push_back(exhibit.get());
  // Nothing but trolleys stands in a showroom, so every demo has to go and look.
  ChunkCoord chunk{edge_cell / 2 + 1, 1};
  while (district_of(Settings().seed, chunk).kind != DistrictKind::showroom)
    chunk.x += district_chunks;

  for (const Exhibit* exhibit : all) {
    if (exhibit->name() == "trails") continue;  // The camera lays its own.
    Rig rig(all);
    const BugDemo demo = exhibit->bug_demo(rig.layouts, chunk);
    rig.teleport(in_chunk(chunk) + to_offset(demo.eye));
    rig.tick();
    std::vector<EnginePoint> points;
    exhibit->sample(points);
    const EnginePoint subject = rig.origin.to_engine(in_chunk(chunk) + to_offset(demo.subject));
    // Any further off, and the mark could not be told from one that the demo's shift had moved.
    EXPECT_TRUE(std::any_of(points.begin(), points.end(), [&](EnginePoint point) {
      return fo::distance(point, subject) < fo::length(demo.shift);
    })) << exhibit->name();
  }
}

TEST(Exhibits, NoneAppearAboveFiftyMetresASecondAndTheyReturnAfterwards) {
  Simulation simulation({}, clear_aisle_at(0), own_exhibits());
  run_frames(simulation, 1);
  run_frames(simulation, 120, {.forward = 1, .boost = true});
  EXPECT_TRUE(list_of(simulation).solids.empty());
  run_frames(simulation, 30);
  EXPECT_GT(list_of(simulation).solids.size(), 50U);
}

TEST(Exhibits, WhatTheyDrawStaysWithinItsBudget) {
  Simulation simulation({}, clear_aisle_at(0), own_exhibits());
  for (int second = 0; second < 60; ++second) {
    run_frames(simulation, ticks_per_second, {.forward = second < 45 ? 0.0F : 1.0F});
    const DrawList list = list_of(simulation);
    long parts = 0;
    for (const Solid& solid : list.solids) {
      const float distance_m = fo::distance(solid.position, simulation.camera().position);
      const auto level = distance_m < 10   ? lod::close
                         : distance_m < 32 ? lod::middle
                                           : lod::distant;
      parts += std::count_if(solid.parts.begin(), solid.parts.end(),
                             [&](const Part& part) { return (part.lods & level) != 0; });
    }
    ASSERT_LT(parts, 1500);
    ASSERT_LT(list.sprites.size(), 600U);
    ASSERT_LT(list.lines.size(), 700U);
  }
}

TEST(Exhibits, WithRebasingOffTheyRunOrAreSuspendedAndComeBackWhole) {
  std::vector<double> distances_m(teleport_distances_m.begin(), teleport_distances_m.end());
  distances_m.insert(distances_m.end(), {4e6, 8e6, -8e6, 1.4e20, -1.4e20});
  Simulation simulation({}, clear_aisle_at(0), own_exhibits());
  for (const double distance_m : distances_m) {
    SCOPED_TRACE(distance_m);
    const Pose pose = clear_aisle_at(distance_m);
    simulation.apply(Teleport{pose});
    simulation.apply(Settings{.mode = Mode::off});
    simulation.apply(Throw{});
    run_frames(simulation, 90);
    EXPECT_EQ(list_of(simulation).solids.empty(), std::abs(distance_m) > 0x1p23);
    for (const glm::vec3 point : picture_of(simulation)) {
      ASSERT_TRUE(std::isfinite(glm::length(point)));
    }

    Simulation never_off({}, pose, own_exhibits(), simulation.ticks());
    simulation.apply(Settings{});
    run_frames(simulation, 5);
    run_frames(never_off, 5);
    EXPECT_EQ(largest_gap_m(picture_of(simulation), picture_of(never_off)), 0);
  }
}

TEST(Exhibits, AnimationIsAsSmoothWithTheClockAtThirtyDays) {
  // Every animation's period divides 30 days, so the two runs are in step and must be the same to
  // the bit.
  constexpr std::uint64_t thirty_days = std::uint64_t{30} * 24 * 3600 * ticks_per_second;
  Simulation young({}, clear_aisle_at(0), own_exhibits());
  Simulation old({}, clear_aisle_at(0), own_exhibits(), thirty_days);
  for (int frame = 0; frame < 60; ++frame) {
    run_frames(young, 1);
    run_frames(old, 1);
    ASSERT_EQ(largest_gap_m(picture_of(young, 0.4F), picture_of(old, 0.4F)), 0);
    ASSERT_GT(largest_gap_m(picture_of(old, 0.4F), picture_of(old, 0.5F)), 0);
  }
}

}  // namespace
}  // namespace aisle
