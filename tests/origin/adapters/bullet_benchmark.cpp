// A shift, and a follower's work in a tick, beside one step of the same Bullet world of 10,000
// bodies. Read the `ratio` column.

#include <floating_origin/bullet/adapter.hpp>

#include <cstdint>
#include <deque>

#include "origin/timing.hpp"

namespace floating_origin {
namespace {

enum Layout { flying, sliding, asleep };

/// Boxes that fly without touching make the cheapest step of any that are awake.
struct Boxes {
  Boxes(std::int64_t count, std::int64_t layout) {
    if (layout == flying) {
      world.setGravity({0, 0, 0});
    } else {
      world.addRigidBody(&bodies.emplace_back(0.0f, nullptr, &floor_shape));
    }
    for (int i = 0; i < count; ++i) {
      const int row = i / 100;
      add({static_cast<float>(i % 100 * 2), 1.5f, static_cast<float>(row * 2)})
          .setLinearVelocity({layout == asleep ? 0.0f : 2.0f, 0, 0});
      if (layout == asleep) bodies.back().setDeactivationTime(2);
    }
    for (int tick = 0; tick < 3; ++tick) step();
  }

  btRigidBody& add(const btVector3& at) {
    btRigidBody& body =
        bodies.emplace_back(1.0f, nullptr, &box_shape, btVector3(0.17f, 0.17f, 0.17f));
    body.setCenterOfMassTransform(btTransform(btQuaternion::getIdentity(), at));
    body.setFriction(0);
    world.addRigidBody(&body);
    return body;
  }
  void step() { world.stepSimulation(1.0f / 60, 0); }

  btBoxShape floor_shape{{1000, 1, 1000}};
  btBoxShape box_shape{{0.5f, 0.5f, 0.5f}};
  std::deque<btRigidBody> bodies;
  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher{&configuration};
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

void shift_bullet(benchmark::State& state) {
  Boxes boxes(state.range(0), state.range(1));
  float by = 300;
  compare(
      state, [&] { boxes.step(); },
      [&] {
        bullet::shift(boxes.world, Shift({by = -by, 0, 0}));
      });
  if (!boxes.bodies.back().isActive()) state.SkipWithError("the bodies fell asleep");
}

/// Times a follower's two calls against the step between them. At 6 km/s the origin moves, and
/// flying boxes go with the ship while the others are left behind.
void follow_bullet(benchmark::State& state) {
  Boxes boxes(state.range(0), state.range(1));
  const btVector3 cruise(0, static_cast<float>(state.range(2)), 0);
  btRigidBody& ship = boxes.add({-9, state.range(1) == flying ? 0.0f : 2000.0f, 0});
  ship.setGravity({0, 0, 0});
  for (btRigidBody& body : boxes.bodies) {
    if (&body != &ship && state.range(1) != flying) continue;
    body.setLinearVelocity(body.getLinearVelocity() + cruise);
  }
  MovingOrigin<> origin({}, 60);
  Follower follower(origin, bullet::Adapter(boxes.world), ship);
  follower.before_step();
  compare(
      state, [&] { boxes.step(); },
      [&] {
        follower.after_step();
        follower.before_step();
      });
  follower.after_step();
  state.counters["origin_mps"] = origin.velocity().y;
}

BENCHMARK(shift_bullet)
    ->ArgNames({"bodies", "layout"})
    ->ArgsProduct({{10'000}, {flying, sliding}})
    ->Iterations(40)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(follow_bullet)
    ->ArgNames({"bodies", "layout", "speed"})
    ->ArgsProduct({{10'000}, {flying, sliding, asleep}, {10, 6000}})
    ->Iterations(40)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace floating_origin
