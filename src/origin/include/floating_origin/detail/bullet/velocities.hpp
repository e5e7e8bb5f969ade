// Shifts the velocities in a Bullet world, and keeps its sleeping right afterwards. It is not part
// of the interface.

#pragma once

#include "positions.hpp"
#include "types.hpp"

namespace floating_origin::bullet::detail {

/// An action that restarts the sleep timer of whatever is still drifting through the engine. Bullet
/// runs actions just before it decides what sleeps. It has no state, so all worlds share one.
class KeepDriftingBodiesAwake final : public btActionInterface {
 public:
  void updateAction(btCollisionWorld* world, btScalar /*step*/) override {
    for_each_object(*world, [](btCollisionObject& object) {
      if (btRigidBody* body = btRigidBody::upcast(&object)) {
        if (drifts(body->getLinearVelocity().length2(), body->getLinearSleepingThreshold())) {
          body->setDeactivationTime(0);
        }
      } else if (btSoftBody* soft = btSoftBody::upcast(&object)) {
        if (drifts(soft->m_maxSpeedSquared, soft->m_sleepingThreshold))
          soft->setDeactivationTime(0);
      }
    });
    for_each_multibody(World(*static_cast<btDynamicsWorld*>(world)), [](btMultiBody& body) {
      if (drifts(body.getBaseVel().length2(), multibody_threshold)) body.wakeUp();
    });
  }
  void debugDraw(btIDebugDraw* /*drawer*/) override {}

 private:
  /// A multibody has no getter for its threshold. Its default is the square root of 0.05.
  static constexpr auto multibody_threshold = static_cast<btScalar>(0.22);

  static bool drifts(btScalar speed_squared, btScalar threshold) {
    return speed_squared > threshold * threshold / (1000 * 1000);
  }
};

/// Returns the object if it is a dynamic or a kinematic rigid body, and null otherwise.
inline btRigidBody* moving_body(btCollisionObject& object) {
  const bool is_fixed = object.isStaticObject() && !object.isKinematicObject();
  return is_fixed ? nullptr : btRigidBody::upcast(&object);
}

/// Wakes whatever can move, because what was at rest now moves through the engine.
inline void wake_all(const World& world) {
  for_each_object(world.dynamics, [](btCollisionObject& object) {
    if (moving_body(object) || btSoftBody::upcast(&object)) object.activate(true);
  });
  for_each_multibody(world, [](btMultiBody& body) {
    if (body.hasFixedBase()) return;
    body.wakeUp();
    for_each_collider(body, [](btCollisionObject& collider) { collider.activate(true); });
  });
}

/// After a single call, what was at rest stays in its place only by moving through the engine.
inline void let_everything_drift(const World& world) {
  wake_all(world);
  for_each_multibody(world, [](btMultiBody& body) {
    const btScalar room = 2 * body.getBaseVel().length();
    if (room > body.getMaxCoordinateVelocity()) body.setMaxCoordinateVelocity(room);
  });

  if (world.discrete == nullptr) return;  // A simple world never puts anything to sleep.
  static KeepDriftingBodiesAwake action;
  auto& actions = WorldAccess::actions(*world.discrete);
  if (actions.findLinearSearch(&action) == actions.size()) world.discrete->addAction(&action);
}

inline void shift_velocities(const World& world, const btVector3& by) {
  for_each_object(world.dynamics, [&by](btCollisionObject& object) {
    if (btRigidBody* body = moving_body(object)) {
      body->setLinearVelocity(body->getLinearVelocity() - by);
      body->setInterpolationLinearVelocity(body->getInterpolationLinearVelocity() - by);
    } else if (btSoftBody* soft = btSoftBody::upcast(&object)) {
      for (int i = 0; i < soft->m_nodes.size(); ++i) {
        soft->m_nodes[i].m_v -= by;
        soft->m_nodes[i].m_vn -= by;
      }
      soft->m_windVelocity -= by;
#if FLOATING_ORIGIN_BULLET_REDUCED
      if (auto* reduced = as_reduced(*soft)) reduced->*RigidFrame::velocity -= by;
#endif
    }
  });
  for_each_multibody(world, [&by](btMultiBody& body) {
    if (!body.hasFixedBase()) body.setBaseVel(body.getBaseVel() - by);
  });
}

}  // namespace floating_origin::bullet::detail
