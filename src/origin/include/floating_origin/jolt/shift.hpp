// Shifts the positions in a whole Jolt Physics system in one call. This header is all that a flat
// world needs, and jolt.hpp adds the rest of the adapter.
//
//   // Between two calls of PhysicsSystem::Update, while no other thread uses the system:
//   origin.advance(shift);
//   floating_origin::jolt::shift(physics_system, shift);
//   floating_origin::jolt::shift(character, shift);   // Jolt keeps no list of characters.
//
// Nothing wakes, no sleep timer restarts, no listener is called, and rays can be cast at once.
// Do not shift between AddBodiesPrepare and AddBodiesFinalize. A state that SaveState recorded
// holds the positions of its own time, so restore the origin of that time along with it.

#pragma once

#include "../detail/jolt/begin.hpp"
#if FLOATING_ORIGIN_JOLT_SUPPORTED

#include <vector>

#include "../audit.hpp"
#include "../detail/jolt/bounds.hpp"
#include "../detail/jolt/planes.hpp"
#include "../detail/jolt/positions.hpp"
#include "../floating_origin.hpp"

namespace floating_origin::jolt {

namespace detail {

/// Takes every position in a system through any kind of shift.
template <class AnyShift> void shift_positions(JPH::PhysicsSystem& system, const AnyShift& shift) {
  const auto carry = [&shift](JPH::Vec3& at) { shift.apply(at); };
  for_each_body(system, [&](JPH::Body& body) {
    if (is_endless_plane(body)) {
      shift_plane(system, body, shift);
    } else {
      visit_body(body, carry);
    }
    // A box that is shifted rounds differently, and Jolt asserts that it has the computed bits.
    body.CalculateWorldSpaceBoundsInternal();
  });
  for (JPH::Constraint* constraint : system.GetConstraints()) visit_constraint(*constraint, carry);
  refit_broadphase(system);
}

}  // namespace detail

/// Shifts every position that a system holds, including those of bodies that are not added to it.
inline void shift(JPH::PhysicsSystem& system, const Shift& shift) {
  detail::shift_positions(system, shift);
  for (JPH::Constraint* constraint : system.GetConstraints()) {
    if (detail::as_joint(*constraint) != nullptr) continue;
    // This is the only way to tell a constraint of your own kind that the world has moved.
    constraint->NotifyShapeChanged(JPH::BodyID(), convert<JPH::Vec3>(shift.offset()));
  }
}

/// Shifts a Character or a CharacterVirtual, before or after its system. A character's body belongs
/// to the system, so this shifts only what the character itself remembers.
template <class Character, detail::IfCharacter<Character> = 0>
void shift(Character& character, const Shift& shift) {
  detail::visit_character(character, [&shift](JPH::Vec3& at) { shift.apply(at); });
}

/// Returns a sampler for Audit::watch that lists every position in a system, which must outlive it.
/// It lists no bounding boxes, which follow from the positions.
inline auto sampler(JPH::PhysicsSystem& system) {
  return [&system](std::vector<EnginePoint>& out, SampleBounds /*bounds*/ = {}) {
    const auto add = [&out](const JPH::Vec3& at) { out.push_back(convert<EnginePoint>(at)); };
    detail::for_each_body(system, [&add](JPH::Body& body) {
      if (!detail::is_endless_plane(body)) detail::visit_body(body, add);
    });
    for (JPH::Constraint* each : system.GetConstraints()) detail::visit_constraint(*each, add);
  };
}

/// Returns a sampler for a character, which must outlive it.
template <class Character, detail::IfCharacter<Character> = 0> auto sampler(Character& character) {
  return [&character](std::vector<EnginePoint>& out) {
    const auto add = [&out](const JPH::Vec3& at) { out.push_back(convert<EnginePoint>(at)); };
    detail::visit_character(character, add);
  };
}

}  // namespace floating_origin::jolt

#endif
#include "../detail/jolt/end.hpp"
