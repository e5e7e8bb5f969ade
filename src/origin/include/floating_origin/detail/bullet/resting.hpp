// Tells what rests in a Bullet world from what is awake, and keeps the former in its place. It is
// not part of the interface.

#pragma once

#include <cmath>

#include "../../follower/resting_places.hpp"
#include "../../follower/survey.hpp"
#include "planes.hpp"
#include "positions.hpp"
#include "refit.hpp"
#include "types.hpp"

namespace floating_origin::bullet::detail {

/// Bullet steps no part of a multibody while any of its colliders sleeps.
inline bool is_asleep(btMultiBody& body) {
  bool any = false;
  for_each_collider(body, [&any](const btCollisionObject& collider) {
    any = any || collider.getActivationState() == ISLAND_SLEEPING;
  });
  return any;
}

/// Says whether Bullet's step moves an object by its velocity. Everything else must be carried past
/// a moving origin. That includes kinematic bodies and triggers, which a game moves as it would
/// under a still one.
inline bool is_integrated(btCollisionObject& object) {
  switch (object.getInternalType()) {
    case btCollisionObject::CO_RIGID_BODY:
      return !object.isStaticOrKinematicObject() && object.isActive();
    case btCollisionObject::CO_SOFT_BODY: return true;
    case btCollisionObject::CO_FEATHERSTONE_LINK:
      return !is_asleep(*btMultiBodyLinkCollider::upcast(&object)->m_multiBody);
    default: return false;
  }
}

// ---- The survey --------------------------------------------------------------------------------

/// A multibody's damping, speed limit and sleep act on its velocity in the engine.
inline bool can_fly(btMultiBody& body, const btVector3& origin_velocity) {
  if (body.hasFixedBase() || body.getLinearDamping() != 0) return false;
  const btVector3 velocity = body.getBaseVel() + origin_velocity;
  btScalar fastest = velocity.absolute()[velocity.closestAxis()];
  for (int i = 0; i < 6 + body.getNumDofs(); ++i) {
    if (i < 3 || i >= 6) fastest = (std::max)(fastest, btFabs(body.getVelocityVector()[i]));
  }
  const bool may_sleep = body.getCanSleep() && fastest < 1;
  return !may_sleep && fastest < body.getMaxCoordinateVelocity() / 2;
}

/// So do a soft body's damping, and the solver of a deformable world.
inline bool can_fly(const btSoftBody& body, btDynamicsWorldType world) {
  for (int i = 0; i < body.m_clusters.size(); ++i) {
    if (body.m_clusters[i]->m_ldamping != 0) return false;
  }
  return world != BT_DEFORMABLE_MULTIBODY_DYNAMICS_WORLD && body.isActive() &&
         body.m_cfg.kDP == 0 && body.m_cfg.timescale == 1;
}

inline void survey_resting(const btCollisionObject& object, Survey& survey) {
  const btVector3& zero = object.getWorldTransform().getOrigin();
  const btCollisionShape& shape = *object.getCollisionShape();
  if (shape.getShapeType() == STATIC_PLANE_PROXYTYPE) {
    const btVector3 normal = plane_normal(object);
    survey.resting_plane(zero + normal * plane_shape(object).getPlaneConstant(), normal);
  } else if (shape.getShapeType() == SPHERE_SHAPE_PROXYTYPE) {
    survey.resting_sphere(zero, static_cast<const btSphereShape&>(shape).getRadius());
  } else if (object.isStaticOrKinematicObject()) {
    // The broadphase is a step behind a body that the game has just moved.
    btVector3 low, high;
    shape.getAabb(object.getWorldTransform(), low, high);
    survey.resting(low, high);
  } else {
    survey.resting(object.getBroadphaseHandle()->m_aabbMin,
                   object.getBroadphaseHandle()->m_aabbMax);
  }
}

/// The broadphase is a step behind here too, so only its box's size is used.
inline void survey_moving(const btCollisionObject& object, const btVector3& centre,
                          const btVector3& velocity, Survey& survey) {
  const btBroadphaseProxy& box = *object.getBroadphaseHandle();
  const btVector3 size = box.m_aabbMax - box.m_aabbMin;
  survey.moving(centre - size, centre + size, velocity);
}

/// Lists a kinematic body or a trigger, which is awake only while the game moves it.
inline void survey_driven(btCollisionObject& object, const btVector3& origin_velocity,
                          Survey& survey) {
  btTransform pose = object.getWorldTransform();
  for_motion_state(object, [&pose](btRigidBody&, const btTransform& state) { pose = state; });
  btTransform& last = object.getInterpolationWorldTransform();
  if (pose == last) return survey_resting(object, survey);
  if (btRigidBody::upcast(&object) == nullptr) {
    last = pose;  // Bullet keeps this transform up to date only for a rigid body.
    return;
  }
  const auto seconds = static_cast<btScalar>(survey.tick().seconds);
  const btVector3 velocity = (pose.getOrigin() - last.getOrigin()) / seconds - origin_velocity;
  survey_moving(object, pose.getOrigin(), velocity, survey);
}

/// A character counts as resting even while it walks, since it is carried with its ground.
inline void survey_objects(World& world, Survey& survey) {
  const auto origin_velocity = convert<btVector3>(survey.tick().origin_velocity);
  for_each_object(world.dynamics, [&](btCollisionObject& object) {
    world.notice(object);
    const btVector3& zero = object.getWorldTransform().getOrigin();
    const btRigidBody* body = btRigidBody::upcast(&object);
    if (!is_integrated(object)) {
      const bool is_driven =
          body ? body->isKinematicObject() && body->isActive() : !object.hasContactResponse();
      is_driven ? survey_driven(object, origin_velocity, survey) : survey_resting(object, survey);
    } else if (body != nullptr) {
      survey_moving(object, zero, body->getLinearVelocity(), survey);
    } else if (const btSoftBody* soft = btSoftBody::upcast(&object)) {
      if (!can_fly(*soft, world.dynamics.getWorldType())) survey.needs_rest();
      if (soft->m_nodes.size() == 0) return;
      survey.moving(soft->m_bounds[0], soft->m_bounds[1], soft->m_nodes[0].m_v);
    } else {
      const btMultiBody& owner = *btMultiBodyLinkCollider::upcast(&object)->m_multiBody;
      survey_moving(object, zero, owner.getBaseVel(), survey);
    }
  });
}

/// Says whether a joint ties something awake to something that rests, however far apart they are.
inline bool is_tether(btTypedConstraint& joint) {
  const auto flies = [](btRigidBody& body) {
    return is_integrated(body) || (body.isKinematicObject() && body.getBroadphaseHandle());
  };
  btRigidBody &a = joint.getRigidBodyA(), &b = joint.getRigidBodyB();
  return joint.isEnabled() && ((is_integrated(a) && !flies(b)) || (is_integrated(b) && !flies(a)));
}

/// This is for the joints of a multibody or a soft body that is awake.
template <class Joint> bool has_resting_end(Joint& joint) {
  bool any = false;
  for_each_end(joint, [&any](btRigidBody* body, auto& /*pivot*/) {
    any = any || is_the_world(body) || !is_integrated(*body);
  });
  return any;
}
inline bool is_tether(btMultiBodyConstraint& joint) {
  return !is_asleep(*joint.getMultiBodyA()) && has_resting_end(joint);
}
inline bool is_tether(btSoftBody& body) { return has_resting_end(body); }

inline void survey_world(World& world, Survey& survey) {
  fill_in_boxes(world.dynamics);
  survey_objects(world, survey);
  for_each_joint_and_soft_body(world, [&survey](auto& joint) {
    if (is_tether(joint)) survey.needs_rest();
  });
  const auto origin_velocity = convert<btVector3>(survey.tick().origin_velocity);
  for_each_multibody(world, [&](btMultiBody& body) {
    if (!is_asleep(body) && !can_fly(body, origin_velocity)) survey.needs_rest();
  });

  // Bullet's wheels take whatever they stand on to be still in the engine.
  for_each_vehicle(world, [&survey](btRaycastVehicle& vehicle) {
    for (int i = 0; vehicle.getRigidBody()->isActive() && i < vehicle.getNumWheels(); ++i) {
      if (vehicle.getWheelInfo(i).m_raycastInfo.m_isInContact) survey.needs_rest();
    }
  });
}

// ---- Placing -----------------------------------------------------------------------------------

inline void move_motion_state(btCollisionObject& object, const btVector3& was) {
  const btVector3& now = object.getWorldTransform().getOrigin();
  for_motion_state(object, [&](btRigidBody& body, btTransform& state) {
    // A kinematic body's state may already hold its next move.
    if (body.isKinematicObject()) {
      state.setOrigin(now + (state.getOrigin() - was));
    } else {
      state = body.getWorldTransform();
    }
    body.getMotionState()->setWorldTransform(state);
  });
}

/// The leaves of a tree move in place, which keeps their pairs and is much quicker than finding
/// each a new branch. Returns whether the broadphase still needs refit_broadphase.
inline bool place_objects(World& world, Parts parts, RestingPlaces& place) {
  auto* const trees = downcast<btDbvtBroadphase>(world.dynamics.getBroadphase());
  bool any_moved = false, any_plane_moved = false;
  for_each_object(world.dynamics, [&](btCollisionObject& object) {
    world.notice(object);
    if (is_integrated(object)) return;
    btVector3& zero = object.getWorldTransform().getOrigin();
    const btVector3 was = zero;
    const bool slides = can_slide(world, object);
    if (!(slides ? place(&zero, zero, plane_normal(object)) : place(&zero, zero))) return;

    btVector3& last = object.getInterpolationWorldTransform().getOrigin();
    last = zero + (last - was);
    if (has(parts, Parts::motion_states)) move_motion_state(object, was);
    (slides ? any_plane_moved : any_moved) = true;
    if (trees == nullptr || slides) return;
    auto& box = static_cast<btDbvtProxy&>(*object.getBroadphaseHandle());
    for (btVector3* corner :
         {&box.m_aabbMin, &box.m_aabbMax, &box.leaf->volume.tMins(), &box.leaf->volume.tMaxs()}) {
      *corner = zero + (*corner - was);
    }
  });

  if (any_plane_moved) refresh_plane_contacts(world);
  if (!any_moved) return false;
  if (trees != nullptr) {
    for (btDbvt& tree : trees->m_sets) refit_branches(tree.m_root);
  }
  // Boxes that are only ever moved would gather rounding.
  return trees == nullptr || !world.dynamics.getForceUpdateAllAabbs();
}

/// Places what rests apart from the objects' own transforms.
inline void place_other_points(const World& world, RestingPlaces& place) {
  PointsOnly keep{[&place](btVector3& at) { place(&at, at); }};
  for_each_joint_and_soft_body(world, [&keep](auto& joint) { visit_fixed_pivots(joint, keep); });
  for (int i = 0; i < world.dynamics.getNumConstraints(); ++i) {
    btTypedConstraint& joint = *world.dynamics.getConstraint(i);
    if (is_integrated(joint.getRigidBodyA()) || is_integrated(joint.getRigidBodyB())) continue;
    visit_calculated_frames(joint, keep);
  }
  for (btRigidBody* body : joint_holders(world, is_placeholder)) visit_transforms(*body, keep);
  for_each_multibody(world, [&keep](btMultiBody& body) {
    if (is_asleep(body)) visit_multibody(body, keep);
  });
  for_each_vehicle(world, [&keep](btRaycastVehicle& vehicle) {
    if (!is_integrated(*vehicle.getRigidBody())) visit_wheels(vehicle, keep);
  });
}

/// Bullet does not look at the contacts of sleeping bodies, so they stay behind while those bodies
/// are carried. This catches them up.
inline void refresh_sleeping_contacts(const World& world) {
  for_each_touch(world, [](btPersistentManifold& manifold) {
    const btCollisionObject &a = *manifold.getBody0(), &b = *manifold.getBody1();
    if (is_integrated(writable(a)) || is_integrated(writable(b))) return;
    for (int i = 0; i < manifold.getNumContacts(); ++i) {
      btManifoldPoint& point = manifold.getContactPoint(i);
      point.m_positionWorldOnA = a.getWorldTransform()(point.m_localPointA);
      point.m_positionWorldOnB = b.getWorldTransform()(point.m_localPointB);
    }
  });
}

}  // namespace floating_origin::bullet::detail
