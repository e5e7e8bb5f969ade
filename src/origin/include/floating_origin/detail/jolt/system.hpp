// The private members that both velocities and assemblies need. They are not part of the interface.

#pragma once

#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <cstddef>

#include "expose.hpp"
#include "positions.hpp"

namespace floating_origin::jolt::detail {

FLOATING_ORIGIN_EXPOSE(Bodies, PhysicsSystem::mBodyManager);
FLOATING_ORIGIN_EXPOSE(LastStep, PhysicsSystem::mPreviousStepDeltaTime);
FLOATING_ORIGIN_EXPOSE(CharacterSystem, CharacterBase::mSystem);
FLOATING_ORIGIN_EXPOSE(GroundId, CharacterBase::mGroundBodyID);

/// This is for_each_body without its copy of the ids, for work that is done in every tick. It skips
/// a body unless is_wanted(the index of its id).
template <class Filter, class Visit>
void scan_bodies(JPH::PhysicsSystem& system, Filter is_wanted, Visit visit) {
  const auto& bodies = (system.*member(Bodies())).GetBodies();
  for (std::size_t i = 0, count = bodies.size(); i < count; ++i) {
    if (is_wanted(i) && JPH::BodyManager::sIsValidBodyPointer(bodies[i])) visit(*bodies[i]);
  }
}
template <class Visit> void scan_bodies(JPH::PhysicsSystem& system, Visit visit) {
  scan_bodies(
      system, [](std::size_t /*index*/) { return true; }, visit);
}

inline JPH::BodyID inner_body_id([[maybe_unused]] const JPH::CharacterVirtual& character) {
#if FLOATING_ORIGIN_JOLT_VERSION >= 501
  return character.GetInnerBodyID();
#else
  return {};
#endif
}

/// An inner body is awake, and is put wherever its character goes. With a velocity it would leave
/// the character in every step. This returns it, or null if there is none.
inline JPH::Body* stop_inner_body(const JPH::CharacterVirtual& character) {
  JPH::Body* inner = find_body(*(character.*member(CharacterSystem())), inner_body_id(character));
  if (inner == nullptr) return nullptr;
  inner->SetLinearVelocity(JPH::Vec3::sZero());
  inner->SetAngularVelocity(JPH::Vec3::sZero());
  return inner;
}
inline JPH::Body* stop_inner_body(const JPH::CharacterBase& /*without_one*/) { return nullptr; }

}  // namespace floating_origin::jolt::detail
