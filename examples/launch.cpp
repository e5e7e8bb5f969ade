// A rocket stands on a static pad, with a crate and a character beside it. It climbs to 7 km/s,
// drops a stage, and comes back from 1,000 km up to land on that pad, where nothing has moved.
// Every default of Bullet's is on.

#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <floating_origin/bullet/adapter.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "bullet_world.hpp"

namespace {

/// The scene knows nothing of the origin.
struct Site {
  Site() {
    for (Box* box : {&pad, &crate, &stage, &rocket}) box->move_to(&world);
    world.bullet().addConstraint(&clamp, true);
    ghost.setCollisionShape(&figure);
    ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
    ghost.getWorldTransform().setOrigin({-8.3f, 1.1f, 4.1f});
    world.bullet().getPairCache()->setInternalGhostPairCallback(&ghost_pairs);
    world.bullet().addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter,
                                      btBroadphaseProxy::AllFilter);
    world.bullet().addAction(&character);
  }
  Site(const Site&) = delete;
  Site& operator=(const Site&) = delete;
  ~Site() { world.bullet().removeCollisionObject(&ghost); }

  /// Gives the rocket an acceleration, and keeps it upright.
  void thrust(fo::Delta acceleration) {
    for (Box* box : {&rocket, &stage}) {
      btRigidBody& body = box->body();
      if (box == &stage && !clamp.isEnabled()) continue;
      body.activate();
      body.applyCentralForce((fo::convert<btVector3>(acceleration) - body.getGravity()) *
                             body.getMass());
      body.setAngularVelocity(body.getWorldTransform().getBasis().getColumn(1).cross({0, 1, 0}));
    }
  }

  void drop_stage() {
    clamp.setEnabled(false);
    stage.set_velocity(stage.velocity() + fo::Offset{8, -2, 0});
  }

  btGhostPairCallback ghost_pairs;
  BulletWorld world;
  Box pad{{12, 0.5f, 12}, 0, {0.1f, -0.4f, 0.3f}};
  Box crate{{0.5f, 0.5f, 0.5f}, 20, {7.7f, 0.6f, -3.2f}};
  Box stage{{2, 4, 2}, 8000, {0, 4.1f, 0}};
  Box rocket{{2, 2, 2}, 2000, {0, 10.1f, 0}};
  btFixedConstraint clamp{stage.body(), rocket.body(), btTransform({0, 0, 0, 1}, {0, 4, 0}),
                          btTransform({0, 0, 0, 1}, {0, -2, 0})};
  btCapsuleShapeZ figure{0.4f, 1};
  btPairCachingGhostObject ghost;
  btKinematicCharacterController character{&ghost, &figure, 0.3f, {0, 1, 0}};
};

}  // namespace

int main() {
  const auto start = fo::WorldPoint<>::from_doubles(1e15, 0, 0);
  Site site;

  // These lines are all that the origin needs.
  fo::MovingOrigin<> origin(start, tick_rate_hz);
  fo::Follower follower(origin, fo::bullet::Adapter(site.world.bullet()), site.rocket.body());
  const auto tick = [&] {
    follower.before_step();
    site.world.step();
    follower.after_step();
  };

  const auto place = [&](const btCollisionObject& object) {
    return origin.to_world(fo::convert<fo::EnginePoint>(object.getWorldTransform().getOrigin())) -
           start;
  };
  const auto velocity = [&] { return origin.to_world_velocity(site.rocket.velocity()); };

  for (int i = 0; i < 5 * tick_rate_hz; ++i) tick();
  const fo::Delta pad = place(site.pad.body()), crate = place(site.crate.body()),
                  character = place(site.ghost);

  while (velocity().y < 7000) {
    site.thrust({0, 50, 0});
    tick();
  }
  const double origin_mps = origin.velocity().y;
  site.drop_stage();

  // The rocket waits for the stage to clear it, turns back, and slows as the pad comes up.
  double highest_m = 0;
  for (int i = 0; i < 1000 * tick_rate_hz; ++i) {
    const fo::Delta off = place(site.rocket.body()) - fo::Delta{0, 2.1, 0};
    highest_m = std::max(highest_m, off.y);
    if (off.y < 0.05) break;
    const double descent = std::min({3000.0, std::sqrt(40 * off.y), 0.5 + off.y / 2});
    fo::Delta push = (fo::Delta{-off.x / 4, -descent, -off.z / 4} - velocity()) * 4;
    push.y = i < 2 * tick_rate_hz ? 0 : std::clamp(push.y, -50.0, 50.0);
    site.thrust(push);
    tick();
  }
  for (int i = 0; i < 5 * tick_rate_hz; ++i) tick();

  const double miss_m = length(place(site.rocket.body()) - fo::Delta{0, 2.1, 0});
  const double moved_m =
      std::max({length(place(site.pad.body()) - pad), length(place(site.crate.body()) - crate),
                length(place(site.ghost) - character)});
  std::printf("the origin reached %.0f m/s, and the rocket %.0f km; the stage is %.0f km up\n",
              origin_mps, highest_m / 1000, place(site.stage.body()).y / 1000);
  std::printf("it landed %.1f mm from the middle, and nothing on the pad moved more than %.3f mm\n",
              miss_m * 1000, moved_m * 1000);

  // The origin may end 300 m from the pad, where a float is 0.03 mm wide on each axis.
  const bool landed =
      miss_m < 0.05 && !site.rocket.body().isActive() && origin.velocity() == fo::Delta{};
  return landed && origin_mps > 6900 && highest_m > 9e5 && moved_m < 1e-4 ? 0 : 1;
}
