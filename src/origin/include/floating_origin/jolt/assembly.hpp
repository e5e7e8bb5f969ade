// Moves an assembly from one Jolt system to another, and parks one while no system needs it. An
// assembly is a body with whatever is joined to it, and every dynamic body that touches it.
//
//   // For each RegionEvents::BodyMoved, while no thread uses either system:
//   if (event.to == RegionId::none) parking.park(from, body, actors);
//   else if (event.from == RegionId::none) parking.wake(to, body, event.position);
//   else jolt::move(from, to, body, event.transfer, actors);
//
// Each call returns how many bodies and virtual characters it took, which for the later events of
// the same assembly is none. Joints, vehicles, velocities and sleep come along. Each Body keeps its
// address, but gets a new BodyID. A static body moves only if it is the one that you name. A joint
// to any other, such as the ground, becomes a joint to Body::sFixedToWorld.

#pragma once

#include "../detail/jolt/begin.hpp"
#if FLOATING_ORIGIN_JOLT_SUPPORTED

#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>

#include <cstddef>
#include <memory>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

#include "../detail/jolt/cargo.hpp"
#include "../detail/jolt/gather.hpp"
#include "../region_events.hpp"
#include "../result.hpp"
#include "shift.hpp"

namespace floating_origin::jolt {

namespace detail {

inline Result<std::size_t> move(Assembly assembly, JPH::PhysicsSystem& from, JPH::PhysicsSystem& to,
                                const Transfer& transfer) {
  if (&from != &to && !has_room(to, assembly)) return Error::unfit_world;
  Cargo cargo(std::move(assembly), from);
  cargo.hand_to(to);
  cargo.unload([&transfer](JPH::Vec3& at) { transfer.apply(at); });
  return cargo.assembly().size();
}

template <class T>
using IfMember =
    std::enable_if_t<std::is_same_v<T, JPH::Body> || std::is_base_of_v<JPH::CharacterVirtual, T>,
                     int>;

}  // namespace detail

/// Moves the assembly of `first`, which is a Body or a CharacterVirtual. It does nothing if `first`
/// is not in `from`, and refuses if `to` has no room for the bodies.
template <class Member, detail::IfMember<Member> = 0>
Result<std::size_t> move(JPH::PhysicsSystem& from, JPH::PhysicsSystem& to, Member& first,
                         const Transfer& transfer, const Actors& actors = {}) {
  if (!detail::contains(from, first)) return std::size_t{0};
  detail::Gatherer gatherer(from, actors, detail::Gatherer::Through::joints_and_contacts);
  gatherer.add(first);
  return detail::move(gatherer.finish(), from, to, transfer);
}

/// Moves these bodies and what is joined to them, but not what only touches them, as for a player
/// who teleports. It skips those that are not in `from`.
inline Result<std::size_t> move(JPH::PhysicsSystem& from, JPH::PhysicsSystem& to,
                                const std::vector<JPH::Body*>& bodies, const Transfer& transfer,
                                const Actors& actors = {}) {
  detail::Gatherer gatherer(from, actors, detail::Gatherer::Through::joints);
  for (JPH::Body* body : bodies) {
    if (body != nullptr && detail::contains(from, *body)) gatherer.add(*body);
  }
  return detail::move(gatherer.finish(), from, to, transfer);
}

/// Holds assemblies that no system simulates, so the system that one has left may be destroyed. It
/// owns their bodies as a system does: it frees those that are never woken, and must outlive their
/// characters and ragdolls. Those count as removed, so do not call their RemoveFromPhysicsSystem.
class Parking {
 public:
  explicit Parking(JPH::uint max_bodies = 1U << 17) {
    lot_.Init(max_bodies, 1, 4, 4, layers_, all_trees_, all_pairs_);
  }

  /// Takes the assembly of a Body or a CharacterVirtual out of a system. It does nothing if `first`
  /// is not in that system, and refuses if the parking is full.
  template <class Member, detail::IfMember<Member> = 0>
  Result<std::size_t> park(JPH::PhysicsSystem& from, Member& first, const Actors& actors = {}) {
    if (!detail::contains(from, first)) return std::size_t{0};
    detail::Gatherer gatherer(from, actors, detail::Gatherer::Through::joints_and_contacts);
    gatherer.add(first);
    detail::Assembly assembly = gatherer.finish();
    if (!detail::has_room(lot_, assembly)) return Error::unfit_world;
    const auto cargo = std::make_shared<detail::Cargo>(std::move(assembly), from);
    cargo->hand_to(lot_);
    for_each_member(*cargo, [&](const void* each) { parked_[each] = cargo; });
    return cargo->assembly().size();
  }

  /// Puts `first` into a system so that its GetPosition() is `position`, with the rest of its
  /// assembly around it, all as they were when they parked. It does nothing if `first` is not
  /// parked here, and refuses if `to` has no room.
  template <class Member, detail::IfMember<Member> = 0>
  Result<std::size_t> wake(JPH::PhysicsSystem& to, Member& first, EnginePoint position) {
    if (!holds(first)) return std::size_t{0};
    if (!floating_origin::detail::is_finite(position)) return Error::bad_number;
    if (!detail::has_room(to, parked_[key(first)]->assembly())) return Error::unfit_world;
    const Delta by = convert<Delta>(position) - convert<Delta>(first.GetPosition());
    const auto cargo = release(key(first));
    cargo->hand_to(to);
    cargo->unload([by](JPH::Vec3& at) { at = convert<JPH::Vec3>(convert<Delta>(at) + by); });
    return cargo->assembly().size();
  }

  /// Destroys the bodies of a parked assembly. Call it before you destroy a character or a ragdoll
  /// that is parked. It leaves their own bodies for them to destroy.
  template <class Member, detail::IfMember<Member> = 0> void forget(const Member& first) {
    if (holds(first)) release(key(first))->destroy_loose_bodies();
  }

  template <class Member> bool holds(const Member& one) const {
    return parked_.count(key(one)) != 0;
  }

 private:
  static const void* key(const JPH::Body& body) { return &body; }
  static const void* key(const JPH::CharacterVirtual& character) { return &character; }

  std::shared_ptr<detail::Cargo> release(const void* first) {
    std::shared_ptr<detail::Cargo> cargo = parked_[first];
    for_each_member(*cargo, [this](const void* each) { parked_.erase(each); });
    return cargo;
  }

  template <class Visit> static void for_each_member(const detail::Cargo& cargo, Visit visit) {
    for (const JPH::Body* body : cargo.assembly().bodies) visit(body);
    for (const auto* character : cargo.assembly().actors.virtual_characters) visit(character);
  }

  JPH::BroadPhaseLayerInterfaceTable layers_{1, 1};
  JPH::ObjectVsBroadPhaseLayerFilter all_trees_;
  JPH::ObjectLayerPairFilter all_pairs_;
  JPH::PhysicsSystem lot_;  ///< It gives the parked bodies ids and an owner, and never steps.
  std::unordered_map<const void*, std::shared_ptr<detail::Cargo>> parked_;
};

}  // namespace floating_origin::jolt

#endif
#include "../detail/jolt/end.hpp"
