// A server with one Bullet world for each region. A car tows a loaded trailer from one player to
// another, who is 5 km away. A spectator flies along, but leaves for a minute half way, and the car
// parks until they are back. The drive is the same to the bit at zero and 1e15 m out.

#include <floating_origin/bullet/assembly.hpp>
#include <floating_origin/bullet/shift.hpp>
#include <floating_origin/regions.hpp>

#include <algorithm>
#include <cstdio>
#include <map>
#include <memory>

#include "bullet_world.hpp"

namespace {

using Place = fo::WorldPoint<>;

/// A region's physics world, whose ground is at a height of zero.
struct Zone : BulletWorld {
  explicit Zone(const fo::Origin<>& origin) {
    ground.getWorldTransform().getOrigin().setY(origin.to_engine(Place()).y);
    bullet().addRigidBody(&ground);
  }
  ~Zone() { bullet().removeRigidBody(&ground); }

  btStaticPlaneShape plane{{0, 1, 0}, 0};
  btRigidBody ground{0, nullptr, &plane};
};

class Server {
 public:
  /// Takes a body that was built in `garage`. It waits in no world until an update wakes it.
  void add(fo::BodyId id, btRigidBody& body, const Place& place, float radius) {
    bodies_[id] = {&body, radius};
    parking_.park(garage.bullet(), body).value();
    regions.place_body(id, place, radius);
  }

  void tick() {
    for (auto& [region, zone] : zones_) zone.step();
    for (const auto& [id, each] : bodies_) {
      const auto region = regions.find(regions.region_of_body(id));
      if (!region || !each.body->isActive()) continue;
      const auto at = fo::convert<fo::EnginePoint>(each.body->getCenterOfMassPosition());
      regions.place_body(id, region->origin.to_world(at), each.radius);
    }

    const fo::RegionEvents& events = regions.update();
    for (const fo::RegionId region : events.created)
      zones_.try_emplace(region, regions.find(region)->origin);
    for (const auto& [region, shift] : events.shifted) fo::bullet::shift(world(region), shift);
    for (const auto& [id, from, to, transfer, position] : events.bodies) {
      btRigidBody& body = *bodies_.at(id).body;
      if (from == fo::RegionId::none) {
        parking_.wake(world(to), body, position).value();
      } else if (to == fo::RegionId::none) {
        parking_.park(world(from), body).value();
      } else {
        changes_of_world += fo::bullet::move(world(from), world(to), body, transfer).value() > 0;
      }
    }
    for (const fo::RegionId region : events.dropped) zones_.erase(region);
  }

  fo::Regions<> regions;
  BulletWorld garage;
  int changes_of_world = 0;

 private:
  struct Body {
    btRigidBody* body;
    float radius;
  };

  btDiscreteDynamicsWorld& world(fo::RegionId region) { return zones_.at(region).bullet(); }

  std::map<fo::RegionId, Zone> zones_;
  std::map<fo::BodyId, Body> bodies_;
  fo::bullet::Parking parking_;
};

/// A chassis on four wheels, which faces +Z.
struct Wagon : Box {
  Wagon(btDynamicsWorld& world, float mass, fo::EnginePoint at)
      : Box({1, 0.3f, 2}, mass, at), raycaster(&world), wheels(tuning, &body(), &raycaster) {
    wheels.setCoordinateSystem(0, 1, 2);
    for (int i = 0; i < 4; ++i) {
      const btVector3 corner(i % 2 == 0 ? 1 : -1, -0.2f, i < 2 ? 1.5f : -1.5f);
      wheels.addWheel(corner, {0, -1, 0}, {-1, 0, 0}, 0.6f, 0.4f, tuning, i < 2);
    }
    wheels.resetSuspension();
    world.addRigidBody(&body());
    world.addAction(&wheels);
  }

  btRaycastVehicle::btVehicleTuning tuning;
  btDefaultVehicleRaycaster raycaster;
  btRaycastVehicle wheels;
};

struct Drive {
  fo::Delta car, load;  ///< Where each ends, from the first player and from the trailer.
  int parked_ticks = 0, changes_of_world = 0;
  bool arrived = false;
};

Drive drive_from(const Place& start) {
  enum : fo::AnchorId { sender, receiver, spectator };
  enum : fo::BodyId { car_id, trailer_id, load_id };
  auto server = std::make_unique<Server>();
  fo::Regions<>& regions = server->regions;
  const Place goal = start + fo::Offset{0, 0, 5000};
  regions.place(sender, start);
  regions.place(receiver, goal);

  btDynamicsWorld& garage = server->garage.bullet();
  Wagon car(garage, 800, {0, 0.8f, 5}), trailer(garage, 300, {0, 0.8f, 0});
  btPoint2PointConstraint hitch(car.body(), trailer.body(), {0, 0, -2.5f}, {0, 0, 2.5f});
  garage.addConstraint(&hitch);
  Box load({0.5f, 0.3f, 0.5f}, 50, {0, 1.4f, 0});
  garage.addRigidBody(&load.body());
  server->add(car_id, car.body(), start + fo::Offset{0, 0.8f, 5}, 2.3f);
  server->add(trailer_id, trailer.body(), start + fo::Offset{0, 0.8f, 0}, 2.3f);
  server->add(load_id, load.body(), start + fo::Offset{0, 1.4f, 0}, 1);
  regions.link(car_id, trailer_id);

  Drive drive;
  for (int tick = 0; tick < 400 * tick_rate_hz && !drive.arrived; ++tick) {
    const Place at = *regions.position_of_body(car_id);
    const bool is_away = (at - start).z > 2500 && drive.parked_ticks < 60 * tick_rate_hz;
    is_away ? void(regions.remove(spectator)) : void(regions.place(spectator, at));

    // The driver speeds up and slows down gently, and steers for the middle of the road.
    const double wanted = std::min(25.0, (goal - at).z / 25 + 1);
    const double push = std::clamp((wanted - car.velocity().z) * 500, -600.0, 600.0);
    for (const int wheel : {2, 3}) car.wheels.applyEngineForce(static_cast<float>(push), wheel);
    const auto steer =
        static_cast<float>((start - at).x / 2000) - car.wheels.getForwardVector().x() / 5;
    for (const int wheel : {0, 1}) car.wheels.setSteeringValue(steer, wheel);

    server->tick();
    drive.parked_ticks += regions.region_of_body(load_id) == fo::RegionId::none;
    drive.arrived =
        distance(at, goal) < 5 && regions.region_of_body(load_id) == regions.region_of(receiver);
  }
  drive.car = *regions.position_of_body(car_id) - start;
  drive.load = *regions.position_of_body(load_id) - *regions.position_of_body(trailer_id);
  drive.changes_of_world = server->changes_of_world;
  server.reset();  // A world touches its bodies as it ends, so it goes first.
  return drive;
}

}  // namespace

int main() {
  const Drive at_zero = drive_from(Place()), far_out = drive_from(Place::from_doubles(1e15, 0, 0));
  const double slid_m = length(far_out.load - fo::Delta{0, 0.6, 0});
  std::printf(
      "the car drove %.1f m, changed worlds %d times and was parked for %d s; its load slid %.0f "
      "mm\n",
      far_out.car.z, far_out.changes_of_world, far_out.parked_ticks / tick_rate_hz, slid_m * 1000);
  const bool is_the_same = far_out.car == at_zero.car && far_out.load == at_zero.load;
  // The load hangs over the side once it has slid 0.5 m.
  const bool delivered = far_out.arrived && slid_m < 0.5;
  return delivered && is_the_same && far_out.changes_of_world > 0 &&
                 far_out.parked_ticks >= 60 * tick_rate_hz
             ? 0
             : 1;
}
