// Lists the positions that Bullet stores, one function for each kind of object. Shifting and
// sampling share these lists. They are not part of the interface.
//
// A visitor takes a btVector3& for a point, and a btTransform& for a point that has an orientation.
// A character controller is not here, because it reads its position from its ghost in each step.

#pragma once

#include "../../bullet/parts.hpp"
#include "../../floating_origin.hpp"
#include "broadphase.hpp"
#include "joints.hpp"
#include "soft_bodies.hpp"
#include "types.hpp"

namespace floating_origin::bullet::detail {

/// A visitor for which only points matter.
template <class Visit> struct PointsOnly {
  void operator()(btVector3& point) { visit(point); }
  void operator()(btTransform& transform) { visit(transform.getOrigin()); }
  Visit visit;
};
template <class Visit> PointsOnly(Visit) -> PointsOnly<Visit>;

template <class Visit> void visit_transforms(btCollisionObject& object, Visit& visit) {
  // A soft body's nodes hold its position, and its transform must stay the identity.
  if (btSoftBody::upcast(&object) != nullptr) return;
  visit(object.getWorldTransform());
  // A kinematic body's velocity is its move from this transform, so its riders feel no shift.
  visit(object.getInterpolationWorldTransform());
}

template <class Visit> void visit_contacts(btPersistentManifold& manifold, Visit& visit) {
  for (int contact = 0; contact < manifold.getNumContacts(); ++contact) {
    visit(manifold.getContactPoint(contact).m_positionWorldOnA);
    visit(manifold.getContactPoint(contact).m_positionWorldOnB);
  }
}

/// The links' colliders are not here, because they are among the world's bodies.
template <class Visit> void visit_multibody(btMultiBody& body, Visit& visit) {
  visit(writable(body.getBasePos()));
  visit(writable(body.getInterpolateBasePos()));
  for (int i = 0; i < body.getNumLinks(); ++i) visit(body.getLink(i).m_cachedWorldTransform);
}

template <class Visit> void visit_wheels(btRaycastVehicle& vehicle, Visit&& visit) {
  for (int i = 0; i < vehicle.getNumWheels(); ++i) {
    btWheelInfo& wheel = vehicle.getWheelInfo(i);
    visit(wheel.m_worldTransform);
    visit(wheel.m_raycastInfo.m_hardPointWS);
    visit(wheel.m_raycastInfo.m_contactPointWS);
  }
}

/// Calls visit(body, transform) with a copy of what an object's motion state holds, if it has one.
template <class Visit> void for_motion_state(btCollisionObject& object, Visit visit) {
  btRigidBody* body = btRigidBody::upcast(&object);
  if (body == nullptr || body->getMotionState() == nullptr) return;
  btTransform transform = body->getWorldTransform();
  body->getMotionState()->getWorldTransform(transform);
  visit(*body, transform);
}

/// Call this before the body shifts.
template <class Visit> void shift_motion_state(btCollisionObject& object, Visit& visit) {
  for_motion_state(object, [&visit](btRigidBody& body, btTransform& state) {
    // Unless a body is kinematic, Bullet reads its state only once, so many states return their
    // starting place for ever. A true answer differs from the body only by interpolation, which is
    // taken to be under a tenth of a second's travel.
    const btScalar speed =
        body.getInterpolationLinearVelocity().length() + body.getLinearSleepingThreshold();
    const bool is_stale = state.getOrigin().distance(body.getCenterOfMassPosition()) > speed / 10;
    if (is_stale && !body.isKinematicObject()) state = body.getWorldTransform();
    visit(state);
    body.getMotionState()->setWorldTransform(state);
  });
}

/// Visits each position that a world stores apart from its objects' transforms and motion states.
template <class Visit> void visit_other_positions(const World& world, Parts parts, Visit& visit) {
  if (has(parts, Parts::contacts)) {
    for_each_manifold(world.dynamics, [&visit](auto& each) { visit_contacts(each, visit); });
  }
  if (has(parts, Parts::joints)) {
    for_each_joint_and_soft_body(world, [&visit](auto& joint) { visit_joint(joint, visit); });
    for (btRigidBody* body : joint_holders(world, is_placeholder)) visit_transforms(*body, visit);
  }
  if (has(parts, Parts::soft_bodies)) {
    for_each_soft_body(world.dynamics, [&visit](auto& body) { visit_soft_body(body, visit); });
    visit_soft_forces(world.dynamics, visit);
  }
  if (has(parts, Parts::multibodies)) {
    for_each_multibody(world, [&visit](btMultiBody& body) { visit_multibody(body, visit); });
  }
  if (has(parts, Parts::vehicles)) {
    for_each_vehicle(world, [&visit](btRaycastVehicle& vehicle) { visit_wheels(vehicle, visit); });
  }
}

/// Changes each position that a world stores, but not its bounding boxes.
template <class Visit> void change_positions(const World& world, Parts parts, Visit& visit) {
  for_each_object(world.dynamics, [&](btCollisionObject& object) {
    if (has(parts, Parts::motion_states)) shift_motion_state(object, visit);
    if (has(parts, Parts::bodies)) visit_transforms(object, visit);
  });
  visit_other_positions(world, parts, visit);
}

/// Visits the corners of each bounding box.
template <class Visit> void visit_bounds(btCollisionWorld& world, Parts parts, Visit& visit) {
  if (has(parts, Parts::broadphase)) visit_broadphase(world, visit);
  if (!has(parts, Parts::soft_bodies)) return;
  for_each_soft_body(world, [&visit](btSoftBody& body) { visit_soft_bounds(body, visit); });
}

inline void shift_positions(const World& world, const Shift& shift, Parts parts) {
  const auto by = convert<btVector3>(shift.offset());
  PointsOnly subtract{[by](btVector3& at) { at -= by; }};
  fill_in_boxes(world.dynamics);
  change_positions(world, parts, subtract);
  visit_bounds(world.dynamics, parts, subtract);
  if (has(parts, Parts::broadphase)) finish_broadphase(world.dynamics, by);
  if (!has(parts, Parts::soft_bodies)) return;
  for_each_water(world.dynamics, [&by](btSoftBodyWorldInfo& info) {
    info.water_offset += info.water_normal.dot(by);
  });
}

}  // namespace floating_origin::bullet::detail
