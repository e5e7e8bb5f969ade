// A shift, and a Follower's two calls, beside one step of the same Jolt system with 10,000 awake
// bodies, on one thread. Read the `ratio` column.

#include "origin/adapters/jolt_world.hpp"
#include "origin/timing.hpp"

namespace floating_origin {
namespace {

/// Above this speed a follower gives its origin a velocity.
constexpr float moving_mps = 1800;

/// The boxes either slide on a floor, or fly without touching, which makes the cheapest step. It
/// returns the last one.
const JPH::Body& add_boxes(test::JoltWorld& world, const benchmark::State& state, float speed_mps) {
  const bool on_floor = state.range(1) != 0;
  // Boxes that fly have a floor too, far below, since something must be kept at rest.
  const JPH::Vec3 floor(0, on_floor ? 0 : -5000, 0);
  auto ground = test::JoltWorld::box_settings(floor, JPH::EMotionType::Static, {1000, 1, 1000});
  if (on_floor && speed_mps > moving_mps) {  // It is the deck of a ship.
    ground.mMotionType = JPH::EMotionType::Kinematic;
    ground.mMaxLinearVelocity = 10'000;
    ground.mLinearVelocity = {speed_mps, 0, 0};
  }
  world.add(ground);
  if (!on_floor) world.system().SetGravity(JPH::Vec3::sZero());
  auto box = test::JoltWorld::box_settings({0, 0, 0}, JPH::EMotionType::Dynamic);
  box.mFriction = 0;
  box.mMaxLinearVelocity = 10'000;
  box.mLinearVelocity = {speed_mps, 0, 0};
  for (int i = 0;; ++i) {
    const int row = i / 100;
    box.mPosition = {static_cast<float>(i % 100 * 2), 1.5f, static_cast<float>(row * 2)};
    const JPH::Body& body = world.add(box);
    if (i + 1 < state.range(0)) continue;
    world.system().OptimizeBroadPhase();
    return body;
  }
}

void check_awake(test::JoltWorld& world, benchmark::State& state) {
  if (world.system().GetNumActiveBodies(JPH::EBodyType::RigidBody) < state.range(0)) {
    state.SkipWithError("the bodies fell asleep");
  }
}

void shift_jolt(benchmark::State& state) {
  test::JoltWorld world(static_cast<JPH::uint>(state.range(0)) + 1);
  add_boxes(world, state, 2);
  float by = 300;
  compare(
      state, [&] { world.update(); },
      [&] {
        jolt::shift(world.system(), Shift({by = -by, 0, 0}));
      });
  check_awake(world, state);
}

/// The library's share runs from the end of one step to the start of the next. The median leaves
/// out the few ticks that have a shift.
void time_ticks(benchmark::State& state, test::JoltWorld& world,
                Follower<jolt::Adapter, MovingOrigin<>>& follower) {
  follower.before_step();
  compare(
      state, [&] { world.update(); },
      [&] {
        follower.after_step();
        follower.before_step();
      });
}

void follow_jolt(benchmark::State& state) {
  test::JoltWorld world(static_cast<JPH::uint>(state.range(0)) + 1);
  const auto speed_mps = static_cast<float>(state.range(2));
  MovingOrigin<> origin({}, 60);
  Follower follower(origin, jolt::Adapter(world.system()), add_boxes(world, state, speed_mps));
  time_ticks(state, world, follower);
  check_awake(world, state);
  if ((origin.velocity() != Delta{}) != (speed_mps > moving_mps))
    state.SkipWithError("wrong origin");
}

/// A moving origin must place every body that sleeps, and Jolt's step reads none of them.
void leave_jolt_asleep(benchmark::State& state) {
  test::JoltWorld world(static_cast<JPH::uint>(state.range(0)) + 2);
  add_boxes(world, state, 0);
  JPH::BodyIDVector ids;
  world.system().GetBodies(ids);
  world.system().GetBodyInterface().DeactivateBodies(ids.data(), static_cast<int>(ids.size()));
  auto ship = test::JoltWorld::box_settings({0, 5000, 0}, JPH::EMotionType::Dynamic);
  ship.mMaxLinearVelocity = 10'000;
  ship.mLinearVelocity = {7000, 0, 0};
  MovingOrigin<> origin({}, 60);
  Follower follower(origin, jolt::Adapter(world.system()), world.add(ship));
  time_ticks(state, world, follower);
  if (origin.velocity() == Delta{}) state.SkipWithError("wrong origin");
}

BENCHMARK(shift_jolt)
    ->ArgNames({"bodies", "floor"})
    ->Args({10'000, 1})
    ->Args({10'000, 0})
    ->Iterations(40)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(follow_jolt)
    ->ArgNames({"bodies", "floor", "speed"})
    ->Args({10'000, 1, 2})
    ->Args({10'000, 0, 2})
    ->Args({10'000, 1, 7000})
    ->Args({10'000, 0, 7000})
    ->Iterations(40)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(leave_jolt_asleep)
    ->ArgNames({"bodies", "floor"})
    ->Args({10'000, 1})
    ->Iterations(40)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace floating_origin
