// Moves bodies from one Bullet world to another, and parks them in none, for a server with Regions.
//
//   for (const auto& event : events.bodies) {
//     btRigidBody& body = bodies.at(event.body);
//     if (event.from == RegionId::none) parking.wake(worlds.at(event.to), body, event.position);
//     else if (event.to == RegionId::none) parking.park(worlds.at(event.from), body);
//     else bullet::move(worlds.at(event.from), worlds.at(event.to), body, event.transfer);
//   }
//
// A body takes its whole assembly along: whatever is joined to it, and whatever touches it and can
// be pushed. Each keeps its joints, wheels, controller, velocities, contacts, filters and sleep.
// Each call returns how many collision objects it took, which for the later events of the same
// assembly is none.
//
// A static body moves only if it is named, since it may be the ground. So a door that is hinged to
// one is refused: name its post instead, or hinge it to the world.
//
// A vehicle with a btDefaultVehicleRaycaster is given one for its new world. A raycaster of your
// own must find the vehicle's world itself.

#pragma once

#include <cstddef>
#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

#include "../detail/bullet/assembly.hpp"
#include "../region_events.hpp"
#include "../result.hpp"

namespace floating_origin::bullet {

namespace detail {

inline bool contains(const btCollisionWorld& world, const btCollisionObject& object) {
  const int index = object.getWorldArrayIndex();
  return index >= 0 && index < world.getNumCollisionObjects() &&
         world.getCollisionObjectArray()[index] == &object;
}

inline Assembly gather(const World& world, std::vector<const void*> bodies, bool by_touch) {
  Members members(std::move(bodies));
  members.grow(world, by_touch);
  return {world, members};
}

template <class To>
Result<std::size_t> move(Assembly assembly, const World& from, To& to, const Transfer& transfer) {
  if (const Result<> leaves = assembly.can_leave(); !leaves) return leaves.error();
  if (!assembly.can_enter(to)) return Error::unfit_world;
  assembly.leave(from);
  assembly.shift(transfer.offset());
  assembly.enter(to);
  return assembly.size();
}

}  // namespace detail

/// Moves a body's assembly, between two steps. It does nothing if the body is not in `from`. It
/// refuses a soft body or a multibody unless the type of `to` takes one, and a soft body of a
/// deformable world.
template <class From, class To>
Result<std::size_t> move(From& from, To& to, btCollisionObject& body, const Transfer& transfer) {
  if (!detail::contains(from, body)) return std::size_t{0};
  const detail::World world(from);
  return detail::move(detail::gather(world, {&body}, true), world, to, transfer);
}

/// Moves these bodies and what is joined to them, but not what only touches them, as for a player
/// who teleports. It does nothing if none of them is in `from`.
template <class From, class To>
Result<std::size_t> move(From& from, To& to, const std::vector<btCollisionObject*>& bodies,
                         const Transfer& transfer) {
  std::vector<const void*> present;
  for (const btCollisionObject* body : bodies) {
    if (body != nullptr && detail::contains(from, *body)) present.push_back(body);
  }
  if (present.empty()) return std::size_t{0};
  const detail::World world(from);
  return detail::move(detail::gather(world, std::move(present), false), world, to, transfer);
}

/// Remembers assemblies that are in no world. It owns nothing of Bullet's, and the world that one
/// has left may be destroyed.
class Parking {
 public:
  /// Takes a body's assembly out of a world. It does nothing if the body is not in that world.
  template <class From> Result<std::size_t> park(From& from, btCollisionObject& body) {
    if (!detail::contains(from, body)) return std::size_t{0};
    const detail::World world(from);
    const auto assembly = std::make_shared<detail::Assembly>(detail::gather(world, {&body}, true));
    if (const Result<> leaves = assembly->can_leave(); !leaves) return leaves.error();
    assembly->leave(world);
    assembly->for_each_member([&](btCollisionObject& each) { parked_[&each] = assembly; });
    return assembly->size();
  }

  /// Puts a body into a world at `position`, with the rest of its assembly around it, all as they
  /// were when they parked. It does nothing if the body is not parked here. A soft body's position
  /// is the middle of its bounds.
  template <class To>
  Result<std::size_t> wake(To& to, btCollisionObject& body, EnginePoint position) {
    const auto found = parked_.find(&body);
    if (found == parked_.end()) return std::size_t{0};
    if (!floating_origin::detail::is_finite(position)) return Error::bad_number;
    const std::shared_ptr<detail::Assembly> assembly = found->second;
    if (!assembly->can_enter(to)) return Error::unfit_world;
    forget(body);
    const btSoftBody* soft = btSoftBody::upcast(&body);
    const btVector3 was =
        soft ? (soft->m_bounds[0] + soft->m_bounds[1]) / 2 : body.getWorldTransform().getOrigin();
    assembly->shift(convert<Delta>(was) - convert<Delta>(position));
    assembly->enter(to);
    return assembly->size();
  }

  bool holds(const btCollisionObject& body) const { return parked_.count(&body) != 0; }

  /// Drops a body's whole assembly. Call it before you destroy any part of one that is parked.
  void forget(const btCollisionObject& body) {
    const auto found = parked_.find(&body);
    if (found == parked_.end()) return;
    const std::shared_ptr<detail::Assembly> assembly = found->second;
    assembly->for_each_member([this](btCollisionObject& each) { parked_.erase(&each); });
  }

 private:
  std::unordered_map<const btCollisionObject*, std::shared_ptr<detail::Assembly>> parked_;
};

}  // namespace floating_origin::bullet
