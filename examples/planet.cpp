// A ship flies a stack of cargo 17,000 km over the Earth in Bullet, whose gravity is always along
// -Y. It does so twice: with the origin's axes turned to keep up upward, and with shifts alone.

#include <floating_origin/audit.hpp>
#include <floating_origin/bullet/adapter.hpp>
#include <floating_origin/globe.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

#include "bullet_world.hpp"

namespace {

constexpr fo::Globe earth = fo::Globe::wgs84();
constexpr int flight_ticks = 300'000;  // That is 83 minutes, at 3.4 km/s.

/// The route starts on the equator in Africa, crosses the north pole and then the date line, and
/// ends over the Pacific. A latitude past 90° carries on down the far side.
fo::Geodetic route(int tick) {
  const double done = static_cast<double>(tick) / flight_ticks;
  return {152 * done, 30 - 36 * done, 30'000};
}
fo::WorldPoint<> true_place(int tick) {
  return fo::WorldPoint<>::from_doubles(earth.to_cartesian(route(tick)));
}
fo::Delta true_velocity(int tick) {
  return (earth.to_cartesian(route(tick + 1)) - earth.to_cartesian(route(tick))) * tick_rate_hz;
}

class Flight {
 public:
  explicit Flight(bool keeps_level) {
    // The Earth is the root frame here. station.cpp shows what a frame's own spin adds.
    origin_.move_to(fo::FrameId::root, true_place(0), fo::local_axes(route(0), fo::Axis::y))
        .value();
    if (keeps_level) follower_.keep_level(earth);
    ship_.set_position(origin_.to_engine(true_place(0)));
    // The autopilot sets the ship's velocity, so neither gravity nor its cargo may push it.
    ship_.body().setLinearFactor({0, 0, 0});
    ship_.body().setAngularFactor(0);
    for (Box& crate : crates_) {
      crate.set_position(crate.position() + (ship_.position() - fo::EnginePoint{}));
    }
    // With Bullet's default friction a stack creeps even on a deck at rest. Two settings hold it.
    world_.bullet().getSolverInfo().m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
    for (Box* box : {&ship_, &crates_[0], &crates_[1], &crates_[2]}) {
      box->body().setCollisionFlags(btCollisionObject::CF_HAS_FRICTION_ANCHOR);
      box->move_to(&world_);
    }
    for (int tick = 0; tick < 600; ++tick) world_.step();  // The stack settles, and falls asleep.
    for (std::size_t i = 0; i < 3; ++i) stowed_[i] = on_deck(crates_[i]);
    for (Box* box : {&ship_, &crates_[0], &crates_[1], &crates_[2]}) {
      box->set_velocity(origin_.to_engine_velocity(true_velocity(0)));
      box->body().activate();
    }

    audit_.watch("physics", fo::bullet::sampler(world_.bullet()));
    audit_.watch("camera", [this](std::vector<fo::EnginePoint>& out) { out.push_back(camera_); });
    follower_.audit_with(audit_, [this](const fo::Finding& found) { findings += found.name; });
  }

  /// The autopilot flies by dead reckoning: it never looks at where the ship is, so every error in
  /// the ship's position stays to the end. It banks as a pilot would, so that under the Earth's
  /// true gravity the cargo is pressed straight onto the deck.
  void step(int tick) {
    ship_.set_velocity(origin_.to_engine_velocity(true_velocity(tick)));
    const fo::Delta lift = fo::east_north_up(route(tick + 1)).up * 9.81 +
                           (true_velocity(tick + 1) - true_velocity(tick)) * tick_rate_hz;
    const fo::Delta up = inverse(origin_.axes()) * lift / length(lift);
    const btVector3 mast = ship_.body().getWorldTransform().getBasis().getColumn(1);
    ship_.body().setAngularVelocity(mast.cross(fo::convert<btVector3>(up)) * tick_rate_hz);
    ship_.body().activate();
    align_contacts_with(mast);
    follower_.before_step();
    world_.step();
    camera_ = ship_.position() + fo::Offset{0, 5, 20};
    follower_.after_step();
  }

  void turn_without_the_camera() {
    turn_camera_ = {};
    follower_.move_to(fo::FrameId::root).value();
  }

  fo::WorldPoint<> ship_place() const { return origin_.to_frame(ship_.position()); }

  /// Returns how far the crate that has moved most is from where it was stowed.
  double stack_moved_m() {
    double furthest = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      furthest = std::max<double>(furthest, on_deck(crates_[i]).distance(stowed_[i]));
    }
    return furthest;
  }

  std::string findings;  ///< The name of each system that the audit has caught.
  int turns = 0;

 private:
  /// Bullet never updates the normal of a contact that a friction anchor holds, so on a deck that
  /// pitches for an hour the normals would lean ever further. Every contact here is flat on the
  /// deck or on a crate.
  void align_contacts_with(const btVector3& mast) {
    btDispatcher& dispatcher = *world_.bullet().getDispatcher();
    for (int i = 0; i < dispatcher.getNumManifolds(); ++i) {
      btPersistentManifold& manifold = *dispatcher.getManifoldByIndexInternal(i);
      for (int contact = 0; contact < manifold.getNumContacts(); ++contact) {
        btVector3& normal = manifold.getContactPoint(contact).m_normalWorldOnB;
        normal = normal.dot(mast) > 0 ? mast : -mast;
      }
    }
  }

  btVector3 on_deck(Box& crate) {
    return ship_.body().getWorldTransform().invXform(crate.body().getCenterOfMassPosition());
  }

  static constexpr fo::Offset half{0.5f, 0.5f, 0.5f};

  fo::Frames<> frames_{tick_rate_hz};
  fo::FrameOrigin<> origin_{frames_};
  fo::Audit<> audit_;
  BulletWorld world_;
  Box ship_{{2, 0.5f, 2}, 1e9f, {}};
  std::array<Box, 3> crates_{
      {{half, 10, {0, 1, 0}}, {half, 10, {0.1f, 2, -0.07f}}, {half, 10, {-0.03f, 3, 0.11f}}}};
  std::array<btVector3, 3> stowed_;
  fo::EnginePoint camera_;
  fo::Follower<fo::bullet::Adapter, fo::FrameOrigin<>> follower_{
      origin_, fo::bullet::Adapter(world_.bullet()), ship_.body()};
  fo::Subscription shift_camera_ =
      follower_.shifted.subscribe([this](const fo::Shift& shift) { shift.apply(camera_); });
  fo::Subscription turn_camera_ =
      follower_.frame_shifted.subscribe([this](const fo::FrameShift& turn) {
        turn.apply(camera_);
        ++turns;
      });
};

bool turning_axes_carry_the_cargo() {
  Flight flight(true);
  double flown_m = 0, stack_m = 0, northmost_deg = 0;
  int date_line_crossings = 0;
  fo::Geodetic last = route(0);
  for (int tick = 0; tick < flight_ticks; ++tick) {
    flight.step(tick);
    flown_m += length(true_velocity(tick)) / tick_rate_hz;
    stack_m = std::max(stack_m, flight.stack_moved_m());
    const fo::Geodetic here = earth.to_geodetic(flight.ship_place().to_doubles());
    northmost_deg = std::max(northmost_deg, here.latitude_deg);
    if (std::abs(here.longitude_deg - last.longitude_deg) > 350) ++date_line_crossings;
    last = here;
  }
  const double ship_m = distance(flight.ship_place(), true_place(flight_ticks));
  std::printf("flew %.0f km, up to latitude %.2f, with %d crossing of the date line\n",
              flown_m / 1000, northmost_deg, date_line_crossings);
  std::printf("with %d turns: the ship is %.2g mm out, and the stack moved at most %.2g mm\n",
              flight.turns, ship_m * 1000, stack_m * 1000);

  const bool was_silent = flight.findings.empty();
  flight.turn_without_the_camera();
  std::printf("the audit %s, and when the camera missed a turn it named \"%s\"\n",
              was_silent ? "was silent" : "complained", flight.findings.substr(0, 60).c_str());

  const bool flew_the_route = flown_m > 17e6 && northmost_deg > 89.98 && date_line_crossings == 1;
  return flew_the_route && ship_m < 0.01 && stack_m < 0.001 && was_silent &&
         flight.findings == "camera";
}

bool shifts_alone_drop_it() {
  Flight flight(false);
  for (int tick = 0; tick < flight_ticks; ++tick) {
    flight.step(tick);
    if (flight.stack_moved_m() < 3) continue;
    std::printf("with shifts alone: the cargo falls off %.0f km from the start\n",
                distance(flight.ship_place(), true_place(0)) / 1000);
    return true;
  }
  return false;
}

}  // namespace

int main() {
  const bool carried = turning_axes_carry_the_cargo();
  return shifts_alone_drop_it() && carried ? 0 : 1;
}
