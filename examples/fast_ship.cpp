// A ship carries a stack of crates 1e9 m at 300 km/s in Bullet, twice: with the origin's velocity
// rebased, and with shifts of position alone.

#include <floating_origin/bullet/adapter.hpp>

#include <algorithm>
#include <array>
#include <cstdio>

#include "bullet_world.hpp"

namespace {

// Not whole metres a second, so the ship still drifts through the engine and positions shift too.
constexpr fo::Offset cruise{180'000.25f, 0, 239'999.8125f};
constexpr int flight_ticks = 200'000;

struct Errors {
  double ship_m = 0;   ///< From the exact place.
  double stack_m = 0;  ///< The furthest that a crate moved on the deck.
};

Errors fly(bool origin_may_move) {
  const auto start = fo::WorldPoint<>::from_doubles(1e15, 0, 0);
  fo::MovingOrigin<> origin(start, tick_rate_hz);
  BulletWorld world;

  // The ship has gravity of its own, and is too heavy for its cargo to push.
  Box ship({2, 0.5f, 2}, 1e9f, origin.to_engine(start));
  ship.body().setLinearFactor({0, 0, 0});
  ship.body().setAngularFactor(0);
  const fo::Offset half{0.5f, 0.5f, 0.5f};
  std::array<Box, 3> crates{
      {{half, 10, {0, 1, 0}}, {half, 10, {0.1f, 2, -0.07f}}, {half, 10, {-0.03f, 3, 0.11f}}}};
  const std::array boxes{&ship, &crates[0], &crates[1], &crates[2]};
  // With Bullet's default friction a stack creeps even on a deck at rest. Two settings hold it.
  world.bullet().getSolverInfo().m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
  for (Box* box : boxes) {
    box->body().setCollisionFlags(btCollisionObject::CF_HAS_FRICTION_ANCHOR);
    box->move_to(&world);
  }
  for (int tick = 0; tick < 600; ++tick) world.step();  // The stack settles, and falls asleep.

  std::array<fo::Offset, 3> on_deck;
  for (std::size_t i = 0; i < 3; ++i) on_deck[i] = crates[i].position() - ship.position();
  for (Box* box : boxes) {
    box->set_velocity(cruise);
    box->body().activate();
  }

  fo::Follower follower(origin, fo::bullet::Adapter(world.bullet()), ship.body());
  // A slow drift is added to the position in every tick, and rounds less the nearer zero it is.
  follower.policy.threshold = 2;
  follower.moving_speed = origin_may_move ? 1000 : 1e9;
  for (int tick = 0; tick < flight_ticks; ++tick) {
    follower.before_step();
    world.step();
    follower.after_step();
  }

  const fo::WorldPoint<> exact =
      start + fo::convert<fo::Delta>(cruise) * flight_ticks / tick_rate_hz;
  Errors errors{distance(exact, origin.to_world(ship.position()))};
  for (std::size_t i = 0; i < 3; ++i) {
    const double moved = distance(ship.position() + on_deck[i], crates[i].position());
    errors.stack_m = std::max(errors.stack_m, moved);
  }
  return errors;
}

}  // namespace

int main() {
  const Errors moving = fly(true);
  const Errors shifts_alone = fly(false);
  std::printf("moving origin: the ship is %.4f m out, and the stack moved %.2g m\n", moving.ship_m,
              moving.stack_m);
  std::printf("shifts alone:  the ship is %.4f m out, and the stack moved %.2g m\n",
              shifts_alone.ship_m, shifts_alone.stack_m);
  const bool arrived = moving.ship_m < 0.05 && moving.stack_m < 0.001;
  return arrived && shifts_alone.ship_m > 1 ? 0 : 1;
}
