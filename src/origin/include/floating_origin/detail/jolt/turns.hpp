// Carries through a FrameShift what Jolt stores besides positions: directions, orientations and
// velocities. A new velocity depends on the old position, so call these before the positions shift.
// They are not part of the interface.

#pragma once

#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/Vehicle/MotorcycleController.h>
#include <Jolt/Physics/Vehicle/VehicleConstraint.h>

#include <type_traits>

#include "../../frames/frame_shift.hpp"
#include "contacts.hpp"
#include "expose.hpp"
#include "joints.hpp"
#include "positions.hpp"
#include "velocities.hpp"

namespace floating_origin::jolt::detail {

FLOATING_ORIGIN_EXPOSE(BodyRotation, Body::mRotation);
FLOATING_ORIGIN_EXPOSE(Force, MotionProperties::mForce);
FLOATING_ORIGIN_EXPOSE(Torque, MotionProperties::mTorque);
FLOATING_ORIGIN_EXPOSE(FreeAxes, MotionProperties::mAllowedDOFs);
FLOATING_ORIGIN_EXPOSE(WheelNormal, Wheel::mContactNormal);
FLOATING_ORIGIN_EXPOSE(WheelForward, Wheel::mContactLongitudinal);
FLOATING_ORIGIN_EXPOSE(WheelSide, Wheel::mContactLateral);
FLOATING_ORIGIN_EXPOSE(TargetLean, MotorcycleController::mTargetLean);
FLOATING_ORIGIN_EXPOSE(GroundNormal, CharacterBase::mGroundNormal);
FLOATING_ORIGIN_EXPOSE(CharacterRotation, CharacterVirtual::mRotation);

inline void turn_velocity(JPH::Vec3& velocity, JPH::Vec3 at, const FrameShift& shift) {
  shift.apply(at, velocity);
}

/// Jolt can lock only the engine's own axes, so a lock goes to the nearest of the new ones. Of a
/// body's three translations or rotations, one is always unlike the other two, unless all are
/// alike. Following that one keeps the number of locks. It takes and returns three bits.
inline unsigned turn_free_axes(unsigned free_axes, const FrameShift& shift) {
  if (free_axes == 0 || free_axes == 7) return free_axes;
  const unsigned flip = (free_axes & (free_axes - 1)) == 0 ? 0 : 7;
  const unsigned odd = free_axes ^ flip;
  JPH::Vec3 axis(odd == 1 ? 1.0f : 0.0f, odd == 2 ? 1.0f : 0.0f, odd == 4 ? 1.0f : 0.0f);
  shift.apply_to_direction(axis);
  return (1U << axis.Abs().GetHighestComponentIndex()) ^ flip;
}

inline void turn_body(JPH::Body& body, const FrameShift& shift) {
  const JPH::Mat44 old_pose = body.GetCenterOfMassTransform();
  shift.apply_to_orientation(body.*member(BodyRotation()));
  if (!body.CanBeKinematicOrDynamic()) return;

  JPH::MotionProperties& motion = *body.GetMotionPropertiesUnchecked();
  const auto free_axes = static_cast<unsigned>(motion.GetAllowedDOFs());
  motion.*member(FreeAxes()) = static_cast<JPH::EAllowedDOFs>(
      turn_free_axes(free_axes & 7, shift) | turn_free_axes(free_axes >> 3, shift) << 3);
  if (body.IsStatic()) return;

  JPH::Vec3 linear = motion.GetLinearVelocity(), angular = motion.GetAngularVelocity();
  turn_velocity(linear, old_pose.GetTranslation(), shift);
  set_velocity(motion, linear);
  if (body.IsRigidBody()) {
    shift.apply_to_angular_velocity(angular);
    motion.SetAngularVelocityClamped(angular);
    shift.apply_to_direction(motion.*member(Force()));
    shift.apply_to_direction(motion.*member(Torque()));
    return;
  }
  // Jolt takes a soft body's vertices and its force along its own axes, which have turned with it.
  for (auto& vertex : vertices_of(body)) {
    JPH::Vec3 gained = JPH::Vec3::sZero();
    turn_velocity(gained, old_pose * vertex.mPosition, shift);
    vertex.mVelocity += body.GetRotation().Conjugated() * gained;
  }
}

/// Before Jolt 5.4 a controller does not tell its kind, and this finds none.
inline JPH::MotorcycleController* as_motorcycle([[maybe_unused]] JPH::VehicleConstraint& vehicle) {
#if FLOATING_ORIGIN_JOLT_VERSION >= 504
  JPH::VehicleController* controller = vehicle.GetController();
  if (JPH::IsKindOf(controller->GetSettings(), JPH_RTTI(JPH::MotorcycleControllerSettings))) {
    return static_cast<JPH::MotorcycleController*>(controller);
  }
#endif
  return nullptr;
}

inline void turn_vehicle(JPH::VehicleConstraint& vehicle, const FrameShift& shift) {
  for (JPH::Wheel* wheel : vehicle.GetWheels()) {
    if (!wheel->HasContact()) continue;
    turn_velocity(wheel->*member(WheelVelocity()), wheel->GetContactPosition(), shift);
    shift.apply_to_direction(wheel->*member(WheelNormal()));
    shift.apply_to_direction(wheel->*member(WheelForward()));
    shift.apply_to_direction(wheel->*member(WheelSide()));
  }
#if FLOATING_ORIGIN_JOLT_VERSION >= 501
  if (vehicle.IsGravityOverridden()) {
    JPH::Vec3 gravity = vehicle.GetGravityOverride();
    shift.apply_to_direction(gravity);
    vehicle.OverrideGravity(gravity);
  }
#endif
  if (JPH::MotorcycleController* motorcycle = as_motorcycle(vehicle)) {
    shift.apply_to_direction(motorcycle->*member(TargetLean()));
  }
}

/// Call this before the bodies turn.
inline void turn_constraints(JPH::PhysicsSystem& system, const FrameShift& shift) {
  turn_contacts(system, shift);
  for (JPH::Constraint* constraint : system.GetConstraints()) {
    if (JPH::VehicleConstraint* vehicle = as_vehicle(*constraint)) turn_vehicle(*vehicle, shift);
    if (JPH::TwoBodyConstraint* joint = as_joint(*constraint)) JointTurn(*joint, shift).carry();
  }
}

template <class Character> void turn_character(Character& character, const FrameShift& shift) {
  if (character.GetGroundState() != JPH::CharacterBase::EGroundState::InAir) {
    turn_velocity(character.*member(GroundVelocity()), character.GetGroundPosition(), shift);
    shift.apply_to_direction(character.*member(GroundNormal()));
  }
  if constexpr (std::is_base_of_v<JPH::CharacterVirtual, Character>) {
    JPH::Vec3 velocity = character.GetLinearVelocity();
    turn_velocity(velocity, character.GetPosition(), shift);
    character.SetLinearVelocity(velocity);
    shift.apply_to_orientation(character.*member(CharacterRotation()));
    for (auto& contact : character.*member(ActiveContacts())) {
      turn_velocity(contact.mLinearVelocity, contact.mPosition, shift);
      shift.apply_to_direction(contact.mContactNormal);
      shift.apply_to_direction(contact.mSurfaceNormal);
    }
  }
}

}  // namespace floating_origin::jolt::detail
