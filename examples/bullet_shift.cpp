// Shifts a Bullet world by 300 m. A stack sleeps on, and a lamp that hangs from a static body
// stays. A lamp that is pinned to the world itself is thrown, since its joint holds a position.

#include <cstdio>

#include "bullet_world.hpp"

int main() {
  BulletWorld world;
  const fo::Offset half{0.5f, 0.5f, 0.5f};
  Box floor({20, 0.5f, 20}, 0, {300, -0.5f, 0});
  Box lower(half, 10, {300, 0.5f, 0});
  Box upper(half, 10, {300, 1.5f, 0});
  Box ceiling(half, 0, {305, 10, 0});
  Box lamp(half, 1, {305, 8, 0});
  Box pinned_lamp(half, 1, {305, 8, 50});
  for (Box* box : {&floor, &lower, &upper, &ceiling, &lamp, &pinned_lamp}) box->move_to(&world);

  btPoint2PointConstraint joint(lamp.body(), ceiling.body(), {0, 2, 0}, {0, 0, 0});
  btPoint2PointConstraint joint_to_world(pinned_lamp.body(), {0, 2, 0});
  world.bullet().addConstraint(&joint);
  world.bullet().addConstraint(&joint_to_world);
  for (Box* box : {&lamp, &pinned_lamp}) box->body().setActivationState(DISABLE_DEACTIVATION);

  for (int tick = 0; tick < 300; ++tick) world.step();
  fo::Origin<> origin;
  const auto place_of = [&origin](const Box& box) { return origin.to_world(box.position()); };
  const fo::WorldPoint<> before[] = {place_of(upper), place_of(lamp), place_of(pinned_lamp)};

  const fo::Shift shift({300, 0, 0});
  origin.advance(shift);
  world.shift(shift);
  bool slept = true;
  for (int tick = 0; tick < 60; ++tick) {
    world.step();
    slept = slept && !upper.body().isActive();
  }

  const double stack_m = distance(before[0], place_of(upper));
  const double lamp_m = distance(before[1], place_of(lamp));
  const double pinned_m = distance(before[2], place_of(pinned_lamp));
  std::printf("the stack moved %g m, the lamp %g m and the pinned lamp %g m\n", stack_m, lamp_m,
              pinned_m);
  world.bullet().removeConstraint(&joint);
  world.bullet().removeConstraint(&joint_to_world);
  return slept && stack_m == 0 && lamp_m < 0.001 && pinned_m > 100 ? 0 : 1;
}
