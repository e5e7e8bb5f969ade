// Keeps endless planes precise. It is not part of the interface.
//
// Bullet works out contacts in a plane's own frame, so a plane whose zero has been left 1,000 km
// behind has the floats of that distance. Sliding its zero along it changes nothing else.

#pragma once

#include "../../bullet/parts.hpp"
#include "joints.hpp"
#include "types.hpp"

namespace floating_origin::bullet::detail {

inline bool is_plane(const btCollisionObject* object) {
  return object->isStaticObject() && !object->isKinematicObject() &&
         object->getCollisionShape() != nullptr &&
         object->getCollisionShape()->getShapeType() == STATIC_PLANE_PROXYTYPE;
}

inline const btStaticPlaneShape& plane_shape(const btCollisionObject& plane) {
  return *static_cast<const btStaticPlaneShape*>(plane.getCollisionShape());
}
inline btVector3 plane_normal(const btCollisionObject& plane) {
  return plane.getWorldTransform().getBasis() * plane_shape(plane).getPlaneNormal();
}

/// A plane that holds a joint keeps its zero, since the joint's pivot is measured from it.
inline bool can_slide(const World& world, const btCollisionObject& object) {
  if (!is_plane(&object)) return false;
  return joint_holders(world, [&object](btRigidBody* body) { return body == &object; }).empty();
}

/// Works out each contact's point on a plane from its point on the other body.
inline void refresh_plane_contacts(const World& world) {
  for_each_touch(world, [](btPersistentManifold& manifold) {
    const bool on_a = is_plane(manifold.getBody0());
    if (!on_a && !is_plane(manifold.getBody1())) return;
    const btTransform& a = manifold.getBody0()->getWorldTransform();
    const btTransform& b = manifold.getBody1()->getWorldTransform();
    for (int i = 0; i < manifold.getNumContacts(); ++i) {
      btManifoldPoint& point = manifold.getContactPoint(i);
      const btVector3 gap = point.m_normalWorldOnB * point.m_distance1;
      if (on_a) {
        point.m_localPointA = a.invXform(b(point.m_localPointB) + gap);
      } else {
        point.m_localPointB = b.invXform(a(point.m_localPointA) - gap);
      }
    }
  });
}

/// Brings the zero of each plane that has strayed back to the point that is nearest engine zero.
inline void slide_planes(const World& world, Parts parts) {
  if (!has(parts, Parts::bodies)) return;
  constexpr btScalar slack = 16;
  bool any_slid = false;
  for_each_object(world.dynamics, [&](btCollisionObject& object) {
    if (!can_slide(world, object)) return;
    const btVector3 normal = plane_normal(object);
    btVector3& zero = object.getWorldTransform().getOrigin();
    const btVector3 nearest = normal * (normal.dot(zero) / normal.length2());
    if (zero.distance(nearest) <= slack) return;
    any_slid = true;
    zero = nearest;
    object.setInterpolationWorldTransform(object.getWorldTransform());
    btRigidBody* body = btRigidBody::upcast(&object);
    if (has(parts, Parts::motion_states) && body != nullptr && body->getMotionState() != nullptr) {
      body->getMotionState()->setWorldTransform(object.getWorldTransform());
    }
  });
  if (any_slid) refresh_plane_contacts(world);
}

}  // namespace floating_origin::bullet::detail
