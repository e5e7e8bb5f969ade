// A ring spins for gravity while it orbits the Earth. Bullet runs inside the ring's frame, where
// the deck stands still, and three crates show that the physics is right. Each is then tried the
// way that an engine without frames would do it.

#include <floating_origin/bullet/adapter.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "bullet_world.hpp"

namespace {

constexpr float step_s = 1.0f / tick_rate_hz;
constexpr double earth_gm = 3.986004418e14;
constexpr double orbit_radius_m = 6'778'000;
constexpr double deck_radius_m = 100;
const double spin = std::sqrt(9.81 / deck_radius_m);  // In radians a second, about Z.

/// The Earth is the root. An arm sweeps the orbit's frame around it, and that frame turns back by
/// as much, so that its axes stay fixed among the stars. The ring spins in it.
struct Station {
  Station() {
    const double orbit_rate = std::sqrt(earth_gm / std::pow(orbit_radius_m, 3));
    fo::FrameMotion<> sweep, circle, turn;
    sweep.angular_velocity = {0, orbit_rate, 0};
    circle.position = fo::WorldPoint<>::from_doubles(orbit_radius_m, 0, 0);
    circle.angular_velocity = -sweep.angular_velocity;
    turn.angular_velocity = {0, 0, spin};
    orbit = *frames.add(*frames.add(fo::FrameId::root, sweep), circle);
    ring = *frames.add(orbit, turn);

    // Engine zero is on the deck, and +Y points to the hub.
    origin.move_to(ring, fo::WorldPoint<>::from_doubles(0, -deck_radius_m, 0)).value();
    // With Bullet's default friction a crate creeps even on a deck at rest. Two settings hold it.
    world.bullet().getSolverInfo().m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
    for (Box* box : {&deck, &crate}) {
      box->body().setCollisionFlags(box->body().getCollisionFlags() |
                                    btCollisionObject::CF_HAS_FRICTION_ANCHOR);
      box->move_to(&world);
    }
  }

  /// Returns the crate's acceleration in the engine: the Earth's pull, and the frame's own.
  fo::Offset acceleration() const {
    const auto at = fo::convert<fo::Delta>(crate.position());
    const auto to_earth = *frames.transform(origin.engine_frame(), fo::FrameId::root);
    const auto from_earth = *frames.transform(fo::FrameId::root, origin.engine_frame());
    const fo::Delta radius = to_earth.point(at);
    const fo::Delta pull = from_earth.direction(radius * (-earth_gm / std::pow(length(radius), 3)));

    const fo::InertialField field = *frames.inertial_field(origin.engine_frame());
    return fo::convert<fo::Offset>(pull + field.for_step(at, crate.velocity(), last_velocity));
  }

  void step() {
    if (uses_field) crate.body().setGravity(fo::convert<btVector3>(acceleration()));
    last_velocity = crate.velocity();
    follower.before_step();
    world.step();
    follower.after_step();
  }

  // Bullet moves a body with the velocity that it has at the end of a step, so that velocity is
  // really the one of half a step ago. At 1 g the difference is 8 cm/s, and these two allow for it.

  void set_present_velocity(fo::Offset velocity) {
    crate.set_velocity(last_velocity = velocity);
    const fo::Offset gain = acceleration() * step_s;
    crate.set_velocity(velocity - gain / 2);
    last_velocity = crate.velocity() - gain;
  }
  fo::Offset present_velocity() const { return crate.velocity() + acceleration() * step_s / 2; }

  fo::Frames<> frames{tick_rate_hz};
  fo::FrameId orbit, ring;
  fo::FrameOrigin<> origin{frames};
  BulletWorld world;
  Box deck{{4, 0.5f, 4}, 0, {0, -0.5f, 0}};
  Box crate{{0.5f, 0.5f, 0.5f}, 10, {1, 0.5f, 0}};
  fo::Follower<fo::bullet::Adapter, fo::FrameOrigin<>> follower{
      origin, fo::bullet::Adapter(world.bullet()), crate.body()};
  fo::Offset last_velocity;
  bool uses_field = true;  ///< If not, the crate has Bullet's plain gravity along -Y.
};

/// Returns how far a crate moves on the deck in a minute. It is kept awake, which is the harder
/// case. Without frames the engine stays in the orbit's axes, and the deck is swung around in them.
double slide_m(bool with_frames) {
  Station station;
  for (int tick = 0; tick < 300; ++tick) station.step();  // The crate settles.
  btRigidBody& deck = station.deck.body();
  const auto on_deck = [&] {
    return deck.getWorldTransform().invXform(station.crate.body().getCenterOfMassPosition());
  };
  const btVector3 start = on_deck();
  if (!with_frames) {
    station.deck.move_to(nullptr);
    deck.setCollisionFlags(deck.getCollisionFlags() | btCollisionObject::CF_KINEMATIC_OBJECT);
    station.deck.move_to(&station.world);
    deck.forceActivationState(DISABLE_DEACTIVATION);  // Bullet's manual requires this.
    station.follower.move_to(station.orbit).value();
    station.set_present_velocity(station.crate.velocity());
  }

  double furthest = 0;
  for (int tick = 0; tick < 60 * tick_rate_hz; ++tick) {
    station.crate.body().activate();
    station.step();
    if (!with_frames) {
      const auto pose = *station.frames.transform(station.ring, station.origin.engine_frame());
      const fo::Quaternion q = pose.orientation({});
      deck.setWorldTransform(
          btTransform({0, 0, static_cast<float>(q.z), static_cast<float>(q.w)},
                      fo::convert<btVector3>(pose.point({0, -deck_radius_m - 0.5, 0}))));
    }
    furthest = std::max<double>(furthest, on_deck().distance(start));
  }
  return furthest;
}

constexpr float drop_height_m = 5;

/// A dropped crate flies straight on while the deck turns under it. This works out where the two
/// meet by geometry alone.
double calculated_drift_m() {
  const double released_at = deck_radius_m - 0.5 - drop_height_m;
  double low = 0, high = 1;  // These bracket the angle by which the ring has turned.
  for (int halving = 0; halving < 60; ++halving) {
    const double angle = (low + high) / 2;
    const double depth = released_at * (std::cos(angle) + angle * std::sin(angle));
    (depth < deck_radius_m - 0.5 ? low : high) = angle;
  }
  return released_at * (low * std::cos(low) - std::sin(low));
}

/// Returns how far to the side a dropped crate is when its centre comes down to its resting height.
double drift_m(bool with_frames) {
  Station station;
  station.uses_field = with_frames;
  station.crate.set_position({0, 0.5f + drop_height_m, 0});
  station.set_present_velocity({});
  for (int tick = 0; tick < 10 * tick_rate_hz; ++tick) {
    station.step();
    const fo::EnginePoint at = station.crate.position();
    const fo::Offset velocity = station.crate.velocity();
    const float time_left_s = (at.y - 0.5f) / -velocity.y;
    if (velocity.y < 0 && time_left_s < step_s) return at.x + velocity.x * time_left_s;
  }
  return 0;
}

struct Miss {
  double position_m, velocity_mps;
};

/// Throws a crate out through a door at z = 4, and returns how far it is from its true path in the
/// orbit's frame two seconds later. Without frames, its position is converted and its velocity is
/// only turned.
Miss throw_out(bool with_frames) {
  Station station;
  const fo::Offset thrown{1.5f, 3, 8};
  station.crate.set_position({0, 1.5f, 0});
  station.set_present_velocity(thrown);
  int ticks = 0;
  for (; station.crate.position().z < 4 && ticks < tick_rate_hz; ++ticks) station.step();

  // The deck is static in the ring's frame only, so it stays behind.
  station.deck.move_to(nullptr);
  fo::Offset velocity = station.present_velocity();
  station.crate.set_velocity(velocity);
  station.follower.move_to(station.orbit)->apply_to_direction(velocity);
  station.set_present_velocity(with_frames ? station.crate.velocity() : velocity);
  for (int tick = 0; tick < 2 * tick_rate_hz; ++tick, ++ticks) station.step();

  // In the orbit's frame it has flown straight since it left the hand, which moved with the ring.
  const fo::Delta hand{0, 1.5 - deck_radius_m, 0};
  const fo::Delta true_velocity = fo::convert<fo::Delta>(thrown) + fo::Delta{-spin * hand.y, 0, 0};
  const fo::Delta true_place = hand + true_velocity * ticks / tick_rate_hz;
  return {length(station.origin.to_frame(station.crate.position()).to_doubles() - true_place),
          length(station.origin.to_frame_velocity(station.present_velocity()) - true_velocity)};
}

}  // namespace

int main() {
  const double slide = slide_m(true), plain_slide = slide_m(false);
  std::printf(
      "at rest for a minute: it moved %.2g mm; on a deck that spins in the engine, %.0f mm\n",
      slide * 1000, plain_slide * 1000);

  const double calculated = calculated_drift_m();
  const double drift = drift_m(true), plain_drift = drift_m(false);
  std::printf("dropped: it drifted %.4f m, against %.4f m calculated; with plain gravity, %.4f m\n",
              drift, calculated, plain_drift);

  const Miss miss = throw_out(true), plain_miss = throw_out(false);
  std::printf(
      "thrown out: it is %.2g mm and %.2g mm/s off; with its velocity only turned, %.0f m\n",
      miss.position_m * 1000, miss.velocity_mps * 1000, plain_miss.position_m);

  // The straight line leaves out the Earth's tide, which 100 m from the hub is up to 0.26 mm/s².
  // That is 0.8 mm here, and 150 float sums of up to 64 m may round by 0.5 mm more.
  const bool flew_true = miss.position_m < 0.002 && miss.velocity_mps < 0.002;
  const bool works = slide < 0.001 && std::abs(drift / calculated - 1) < 0.01 && flew_true;
  const bool fails_without = plain_slide > 0.001 && std::abs(plain_drift / calculated - 1) > 0.5 &&
                             plain_miss.position_m > 1;
  return works && fails_without ? 0 : 1;
}
