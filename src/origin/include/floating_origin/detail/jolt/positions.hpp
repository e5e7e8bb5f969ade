// Lists the positions that Jolt stores, one function for each kind of object. Every kind of shift
// shares these lists, and so does sampling. They are not part of the interface.
//
// Cached contacts and the vertices of soft bodies are relative to their bodies, so they are not
// here. Bounding boxes are computed again from the positions.

#pragma once

#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Constraints/PulleyConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/Vehicle/VehicleConstraint.h>

#include <type_traits>

#include "expose.hpp"

namespace floating_origin::jolt::detail {

FLOATING_ORIGIN_EXPOSE(BodyPosition, Body::mPosition);
FLOATING_ORIGIN_EXPOSE(SleepSpheres, MotionProperties::mSleepTestSpheres);
FLOATING_ORIGIN_EXPOSE(PulleyFixed1, PulleyConstraint::mFixedPosition1);
FLOATING_ORIGIN_EXPOSE(PulleyFixed2, PulleyConstraint::mFixedPosition2);
FLOATING_ORIGIN_EXPOSE(PulleyEnd1, PulleyConstraint::mWorldSpacePosition1);
FLOATING_ORIGIN_EXPOSE(PulleyEnd2, PulleyConstraint::mWorldSpacePosition2);
FLOATING_ORIGIN_EXPOSE(WheelContact, Wheel::mContactPosition);
FLOATING_ORIGIN_EXPOSE(GroundPosition, CharacterBase::mGroundPosition);
FLOATING_ORIGIN_EXPOSE(CharacterPosition, CharacterVirtual::mPosition);
FLOATING_ORIGIN_EXPOSE(ActiveContacts, CharacterVirtual::mActiveContacts);

template <class T>
using IfCharacter = std::enable_if_t<std::is_base_of_v<JPH::CharacterBase, T>, int>;

/// Returns null if the system has no such body.
inline JPH::Body* find_body(const JPH::PhysicsSystem& system, JPH::BodyID id) {
  return id.IsInvalid() ? nullptr : system.GetBodyLockInterfaceNoLock().TryGetBody(id);
}

template <class Visit> void for_each_body(const JPH::PhysicsSystem& system, Visit&& visit) {
  JPH::BodyIDVector ids;
  system.GetBodies(ids);
  for (const JPH::BodyID id : ids) visit(*find_body(system, id));
}

inline JPH::VehicleConstraint* as_vehicle(JPH::Constraint& constraint) {
  const bool is_vehicle = constraint.GetSubType() == JPH::EConstraintSubType::Vehicle;
  return is_vehicle ? static_cast<JPH::VehicleConstraint*>(&constraint) : nullptr;
}

inline JPH::TwoBodyConstraint* as_joint(JPH::Constraint& constraint) {
  const bool is_joint = constraint.GetType() == JPH::EConstraintType::TwoBodyConstraint;
  return is_joint ? static_cast<JPH::TwoBodyConstraint*>(&constraint) : nullptr;
}

/// A body falls asleep once three of its points have stayed inside these spheres for a while.
template <class Visit> void visit_sleep_test(JPH::Body& body, Visit&& visit) {
  if (body.IsStatic() || body.IsSoftBody()) return;
  for (JPH::Sphere& sphere : body.GetMotionProperties()->*member(SleepSpheres())) {
    JPH::Vec3 centre = sphere.GetCenter();
    visit(centre);
    sphere = JPH::Sphere(centre, sphere.GetRadius());
  }
}

template <class Visit> void visit_body(JPH::Body& body, Visit&& visit) {
  visit(body.*member(BodyPosition()));
  visit_sleep_test(body, visit);
}

/// A joint to the world is joined to Body::sFixedToWorld, which all systems share and which cannot
/// move. Telling the joint that this body's centre of mass has moved shifts its anchor instead.
template <class Visit> void visit_anchor(JPH::TwoBodyConstraint& joint, Visit&& visit) {
  const JPH::Body& world = JPH::Body::sFixedToWorld;
  const JPH::EConstraintSubType kind = joint.GetSubType();
  if (joint.GetBody1() != &world && joint.GetBody2() != &world) return;
  if (kind == JPH::EConstraintSubType::Gear || kind == JPH::EConstraintSubType::RackAndPinion) {
    return;  // These tie two speeds together, and have no anchor.
  }
  const JPH::Mat44 end = joint.GetBody1() == &world ? joint.GetConstraintToBody1Matrix()
                                                    : joint.GetConstraintToBody2Matrix();
  JPH::Vec3 anchor = end.GetTranslation();
  visit(anchor);
  // This call subtracts from the anchor. Taking it to zero first leaves the new one unrounded.
  joint.NotifyShapeChanged(world.GetID(), end.GetTranslation());
  joint.NotifyShapeChanged(world.GetID(), -anchor);
}

/// Visits the points at which a constraint holds on to the world.
template <class Visit> void visit_fixed_points(JPH::Constraint& constraint, Visit&& visit) {
  if (JPH::TwoBodyConstraint* joint = as_joint(constraint)) visit_anchor(*joint, visit);
  if (constraint.GetSubType() == JPH::EConstraintSubType::Pulley) {
    visit(static_cast<JPH::PulleyConstraint&>(constraint).*member(PulleyFixed1()));
    visit(static_cast<JPH::PulleyConstraint&>(constraint).*member(PulleyFixed2()));
  }
}

/// Visits the points on bodies that a constraint remembers from the last step.
template <class Visit> void visit_cached_points(JPH::Constraint& constraint, Visit&& visit) {
  if (constraint.GetSubType() == JPH::EConstraintSubType::Pulley) {
    visit(static_cast<JPH::PulleyConstraint&>(constraint).*member(PulleyEnd1()));
    visit(static_cast<JPH::PulleyConstraint&>(constraint).*member(PulleyEnd2()));
  } else if (JPH::VehicleConstraint* vehicle = as_vehicle(constraint)) {
    for (JPH::Wheel* wheel : vehicle->GetWheels()) {
      if (wheel->HasContact()) visit(wheel->*member(WheelContact()));
    }
  }
}

template <class Visit> void visit_constraint(JPH::Constraint& constraint, Visit&& visit) {
  visit_fixed_points(constraint, visit);
  visit_cached_points(constraint, visit);
}

template <class Character, class Visit> void visit_character(Character& character, Visit&& visit) {
  if (character.GetGroundState() != JPH::CharacterBase::EGroundState::InAir) {
    visit(character.*member(GroundPosition()));
  }
  if constexpr (std::is_base_of_v<JPH::CharacterVirtual, Character>) {
    visit(character.*member(CharacterPosition()));
    for (auto& contact : character.*member(ActiveContacts())) visit(contact.mPosition);
  }
}

}  // namespace floating_origin::jolt::detail
