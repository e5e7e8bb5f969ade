// Shifts a Bullet world by 300 m in one call. A stack sleeps on, a lamp stays on its joint to the
// world, and the audit is silent. When the joints are left out, the lamp is thrown.

#include <floating_origin/audit.hpp>
#include <floating_origin/bullet/shift.hpp>

#include <cstdio>

#include "bullet_world.hpp"

namespace {

struct Outcome {
  bool slept = true;
  bool audit_spoke = false;
  double lamp_m = 0;  ///< How far the lamp moved in the world.
};

Outcome shift_scene(fo::bullet::Parts parts) {
  BulletWorld world;
  const fo::Offset half{0.5f, 0.5f, 0.5f};
  Box floor({20, 0.5f, 20}, 0, {300, -0.5f, 0});
  Box lower(half, 10, {300, 0.5f, 0});
  Box upper(half, 10, {300, 1.5f, 0});
  Box lamp(half, 1, {305, 8, 50});
  for (Box* box : {&floor, &lower, &upper, &lamp}) box->move_to(&world);
  btPoint2PointConstraint joint(lamp.body(), {0, 2, 0});
  world.bullet().addConstraint(&joint);
  for (int tick = 0; tick < 300; ++tick) world.step();

  fo::Origin<> origin;
  fo::Audit<> audit;
  audit.watch("physics", fo::bullet::sampler(world.bullet()));
  const fo::WorldPoint<> lamp_before = origin.to_world(lamp.position());

  const fo::Shift shift({300, 0, 0});
  audit.before(origin);
  origin.advance(shift);
  fo::bullet::shift(world.bullet(), shift, parts);

  Outcome outcome;
  outcome.audit_spoke = !audit.after(origin).empty();
  lamp.body().activate();  // A joint that was left behind pulls only once its body is awake.
  for (int tick = 0; tick < 60; ++tick) {
    world.step();
    outcome.slept = outcome.slept && !upper.body().isActive();
  }
  outcome.lamp_m = distance(lamp_before, origin.to_world(lamp.position()));
  world.bullet().removeConstraint(&joint);
  return outcome;
}

}  // namespace

int main() {
  const Outcome whole = shift_scene(fo::bullet::Parts::all);
  const Outcome forgetful = shift_scene(~fo::bullet::Parts::joints);
  std::printf("the lamp moved %g m, and %g m when the joints were left out\n", whole.lamp_m,
              forgetful.lamp_m);
  const bool carried = whole.slept && !whole.audit_spoke && whole.lamp_m < 0.001;
  return carried && forgetful.audit_spoke && forgetful.lamp_m > 100 ? 0 : 1;
}
