#include "sim/rebaser.hpp"

#include <rapidcheck.h>

#include "sim/flight.hpp"

namespace aisle {
namespace {

TEST(Rebaser, AMillionShiftsMoveNeitherTheCameraNorAnyChunkByOneBit) {
  for (const double distance_m : test_distances_m) {
    const WorldPoint home = clear_aisle_at(distance_m).position;
    Origin origin(home);
    Streamer streamer(42, 100);
    streamer.update(home, origin);
    const auto chunks = streamer.chunks();
    const fo::ShiftEvent shifted;
    Camera camera;
    Rng rng(1);

    for (std::size_t shifts = 0; shifts < 1'000'000;) {
      const Offset hop{rng.range(-500.1F, 500), rng.range(0, 99.9F), rng.range(-500.1F, 500)};
      camera.position = origin.to_engine(home + hop);
      const WorldPoint before = origin.to_world(camera.position);
      const fo::Policy policy{all_of<PolicyShape>()[shifts % 4], 50};
      if (!rebase(policy, {origin, camera, chunks, shifted, shifted})) continue;
      ++shifts;
      ASSERT_TRUE(origin.to_world(camera.position) == before) << distance_m << " " << shifts;
      // A chunk's position is never recomputed, so an error would still be there when its turn
      // comes to be checked.
      ASSERT_TRUE(is_exactly_placed(chunks[shifts % chunks.size()], origin)) << shifts;
    }
    for (const Chunk& chunk : chunks) EXPECT_TRUE(is_exactly_placed(chunk, origin));
  }
}

TEST(Rebaser, InAnyFlightShiftsAreWholeKeepTheWorldStillAndLeaveTheCameraInside) {
  EXPECT_TRUE(rc::check([] {
    const auto in = [](int low, int high) {
      return *rc::gen::resize(100, rc::gen::inRange(low, high));
    };
    const Settings settings = autopilot(static_cast<float>(in(1000, 10'000)), in(16, 400),
                                        *rc::gen::elementOf(all_of<PolicyShape>()));
    const Look look{static_cast<float>(in(0, 360)), static_cast<float>(in(-10, 60))};
    Simulation sim(settings, looking(*rc::gen::elementOf(test_distances_m), look));

    for (int frame = 0; frame < 50; ++frame) {
      sim.tick();
      // The pose is worked out before the tick's shift.
      RC_ASSERT(sim.origin().to_world(sim.camera().position) == sim.pose().position);
      RC_ASSERT(!settings.rebase_policy().shift_for(sim.camera().position));
      RC_ASSERT(misplaced_chunks(sim) == 0);
    }
    RC_ASSERT(sim.stats().left_behind("chunks") == 0);

    // The origin is the first one plus the shifts.
    RC_PRE(sim.stats().shifts == sim.stats().log.size());
    WorldPoint sum = sim.stats().first_origin;
    for (std::size_t age = 0; age < sim.stats().log.size(); ++age) {
      sum += sim.stats().log[age].shift.offset();
    }
    RC_ASSERT(sum == sim.origin().position());
  }));
}

/// Returns the first shift of a flight to the north-east and upward, at a threshold of 100 m.
ShiftRecord first_shift(PolicyShape policy) {
  Simulation sim(autopilot(60, 100, policy), looking(1e20, {60, 30}));
  while (sim.stats().shifts == 0 && sim.ticks() < 1000) run_frames(sim, 1);
  return sim.stats().log[0];
}

TEST(Policies, EachFiresAtItsOwnBoundaryAndShiftsItsOwnAxes) {
  // The camera moves a metre a tick, so it is found within a metre of the boundary.
  const ShiftRecord ring = first_shift(PolicyShape::ring);
  EXPECT_NEAR(std::hypot(ring.camera_before.x, ring.camera_before.z), 100.5, 0.5);
  EXPECT_EQ(ring.shift.offset().y, 0);
  EXPECT_LT(std::hypot(ring.camera_after.x, ring.camera_after.z), 0.71);

  const ShiftRecord sphere = first_shift(PolicyShape::sphere);
  EXPECT_NEAR(fo::distance(sphere.camera_before, {}), 100.5, 0.5);
  EXPECT_LT(fo::distance(sphere.camera_after, {}), 0.87);

  const ShiftRecord step = first_shift(PolicyShape::axis_step);
  EXPECT_NEAR(step.camera_before.x, 100.5, 0.5);
  EXPECT_TRUE(step.shift.offset() == Offset({100, 0, 0}));

  const ShiftRecord forward = first_shift(PolicyShape::forward);
  EXPECT_TRUE(forward.shift.offset() == Offset({0, 0, -100}));
}

TEST(Policies, HoveringOnTheBoundaryShiftsOnce) {
  for (const PolicyShape policy : all_of<PolicyShape>()) {
    Simulation sim({.policy = policy, .threshold_m = 16}, clear_aisle_at(0));
    while (sim.stats().shifts == 0 && sim.ticks() < 1000) run_frames(sim, 1, {.forward = 1});
    for (int swing = 0; swing < 20; ++swing) {
      run_frames(sim, 10, {.forward = swing % 2 == 0 ? -1.0F : 1.0F});
    }
    EXPECT_EQ(sim.stats().shifts, 1U) << name_of(policy);
  }
}

TEST(Policies, OneTickAcrossManyThresholdsMakesOneShift) {
  for (const PolicyShape policy : all_of<PolicyShape>()) {
    Simulation sim(autopilot(10'000, 16, policy), clear_aisle_at(1e20));
    run_frames(sim, 1);
    EXPECT_FALSE(sim.settings().rebase_policy().shift_for(sim.camera().position));
    EXPECT_EQ(sim.stats().shifts, 1U);
    EXPECT_LT(std::abs(sim.camera().position.z), 16);
  }
}

TEST(Policies, AnIgnoredAxisStillShiftsBeforeItGrowsLarge) {
  Simulation climbing(autopilot(10'000, 100'000), looking(0, {0, 89}));
  Simulation sideways(autopilot(10'000, 300, PolicyShape::forward), looking(0, {90, 0}));
  for (int frame = 0; frame < 200; ++frame) {
    run_frames(climbing, 1);
    run_frames(sideways, 1);
    ASSERT_LT(climbing.camera().position.y, 256);
    ASSERT_LT(sideways.camera().position.x, 256);
  }
  EXPECT_GT(height_m(climbing.pose().position), 33'000);
}

TEST(EndlessRun, TheDistanceRisesSmoothlyThroughEveryShiftAndEndsRight) {
  const Pose start = default_start();
  Simulation sim(autopilot(200, 50, PolicyShape::forward), start);
  for (int frame = 0; frame < 30'000; ++frame) {
    const double before_m = sim.stats().odometer_m;
    run_frames(sim, 1);
    // Floats below 64 m step by 4 µm.
    ASSERT_NEAR(sim.stats().odometer_m - before_m, 200.0 / 60, 4e-6) << frame;
  }
  EXPECT_NEAR(sim.stats().odometer_m, 100'000, 1);
  EXPECT_NEAR(fo::distance(start.position, sim.pose().position), 100'000, 1);
  EXPECT_GT(sim.stats().shifts, 1800U);
}

TEST(ForcedShift, AlwaysMovesTheOriginAndNeverTheCamera) {
  Simulation sim({}, clear_aisle_at(1e20));
  const WorldPoint start = sim.pose().position;
  for (std::uint64_t count = 1; count <= 5; ++count) {
    const WorldPoint origin = sim.origin().position();
    sim.apply(ForceShift{});
    ASSERT_EQ(sim.stats().log[0].number, count);
    EXPECT_TRUE(sim.origin().position() != origin);
    EXPECT_TRUE(sim.pose().position == start);
    // A shift away from the camera may round the camera's position, by half a float step at 7 m.
    EXPECT_LT(fo::distance(sim.origin().to_world(sim.camera().position), start), 1e-6);
  }
}

}  // namespace
}  // namespace aisle
