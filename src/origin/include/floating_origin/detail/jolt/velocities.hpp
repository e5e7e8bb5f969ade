// Changes the linear velocities that Jolt stores. It is not part of the interface.

#pragma once

#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/SoftBody/SoftBodyMotionProperties.h>

#include <type_traits>

#include "expose.hpp"
#include "positions.hpp"

namespace floating_origin::jolt::detail {

FLOATING_ORIGIN_EXPOSE(WheelVelocity, Wheel::mContactPointVelocity);
FLOATING_ORIGIN_EXPOSE(GroundVelocity, CharacterBase::mGroundVelocity);

inline auto& vertices_of(JPH::Body& soft) {
  return static_cast<JPH::SoftBodyMotionProperties*>(soft.GetMotionProperties())->GetVertices();
}

/// This raises the speed limit of a body that would pass it by more than rounding.
inline void set_velocity(JPH::MotionProperties& motion, JPH::Vec3Arg velocity) {
  if (velocity.Length() > motion.GetMaxLinearVelocity() * (1 + 0x1p-20f)) {
    motion.SetMaxLinearVelocity(2 * velocity.Length());
  }
  motion.SetLinearVelocityClamped(velocity);
}

inline void shift_velocity(JPH::Body& body, JPH::Vec3Arg by) {
  set_velocity(*body.GetMotionProperties(), body.GetLinearVelocity() - by);
  if (!body.IsSoftBody()) return;
  const JPH::Vec3 local = body.GetRotation().Conjugated() * by;
  for (auto& vertex : vertices_of(body)) vertex.mVelocity -= local;
}

/// Adds a spin to a body, and to each of its points the velocity_at(point) that goes with that.
template <class Field> void add_motion(JPH::Body& body, JPH::Vec3Arg spin, Field velocity_at) {
  const JPH::Mat44 pose = body.GetCenterOfMassTransform();
  JPH::MotionProperties& motion = *body.GetMotionProperties();
  set_velocity(motion, motion.GetLinearVelocity() + velocity_at(pose.GetTranslation()));
  if (body.IsRigidBody())
    return motion.SetAngularVelocityClamped(motion.GetAngularVelocity() + spin);
  for (auto& vertex : vertices_of(body)) {
    vertex.mVelocity += pose.Multiply3x3Transposed(velocity_at(pose * vertex.mPosition));
  }
}

inline void shift_wheel_velocities(JPH::PhysicsSystem& system, JPH::Vec3Arg by) {
  for (JPH::Constraint* constraint : system.GetConstraints()) {
    JPH::VehicleConstraint* vehicle = as_vehicle(*constraint);
    if (vehicle == nullptr) continue;
    for (JPH::Wheel* wheel : vehicle->GetWheels()) {
      if (wheel->HasContact()) wheel->*member(WheelVelocity()) -= by;
    }
  }
}

template <class Character> void shift_character_velocities(Character& character, JPH::Vec3Arg by) {
  if (character.GetGroundState() != JPH::CharacterBase::EGroundState::InAir) {
    character.*member(GroundVelocity()) -= by;
  }
  if constexpr (std::is_base_of_v<JPH::CharacterVirtual, Character>) {
    character.SetLinearVelocity(character.GetLinearVelocity() - by);
    for (auto& contact : character.*member(ActiveContacts())) contact.mLinearVelocity -= by;
  }
}

/// Wakes whatever can move.
inline void wake_all(JPH::PhysicsSystem& system) {
  JPH::BodyIDVector moving;
  for_each_body(system, [&moving](const JPH::Body& body) {
    if (!body.IsStatic() && body.IsInBroadPhase()) moving.push_back(body.GetID());
  });
  system.GetBodyInterfaceNoLock().ActivateBodies(moving.data(), static_cast<int>(moving.size()));
}

}  // namespace floating_origin::jolt::detail
