#include "exhibits/crates/physics.hpp"

#include <floating_origin/bullet/shift.hpp>

#include "sim/clock.hpp"

namespace aisle {
namespace {

btRigidBody::btRigidBodyConstructionInfo construction_of(btCollisionShape& shape,
                                                         const BodySpec& spec) {
  btVector3 inertia(0, 0, 0);
  if (spec.mass_kg > 0) shape.calculateLocalInertia(spec.mass_kg, inertia);
  btRigidBody::btRigidBodyConstructionInfo info(spec.mass_kg, nullptr, &shape, inertia);
  const glm::quat& turn = spec.rotation;
  info.m_startWorldTransform =
      btTransform(btQuaternion(turn.x, turn.y, turn.z, turn.w), to_bullet(spec.position));
  info.m_friction = 0.75F;
  info.m_restitution = 0.3F;
  info.m_angularDamping = 0.1F;
  // Bullet's default thresholds would put a crate to sleep while it slides at a walking pace.
  info.m_linearSleepingThreshold = 0.15F;
  info.m_angularSleepingThreshold = 0.3F;
  return info;
}

}  // namespace

Physics::Physics() {
  world_.setGravity({0, -9.81F, 0});
  // With this off, sleeping bodies cost nothing in a tick.
  world_.setForceUpdateAllAabbs(false);
}

void Physics::step() {
  world_.stepSimulation(tick_s, 0);

  // Move each contact point on a belt along with the belt's surface. Otherwise Bullet would take
  // the contact for one that has slid apart and drop it in every tick, and the cartons would
  // rattle.
  const auto travel = [](const btCollisionObject* object) {
    if (object->getUserIndex() != static_cast<int>(Motion::belt)) return btVector3(0, 0, 0);
    return btRigidBody::upcast(object)->getLinearVelocity() * tick_s;
  };
  for (int index = 0; index < dispatcher_.getNumManifolds(); ++index) {
    btPersistentManifold& manifold = *dispatcher_.getManifoldByIndexInternal(index);
    for (int contact = 0; contact < manifold.getNumContacts(); ++contact) {
      manifold.getContactPoint(contact).m_localPointA += travel(manifold.getBody0());
      manifold.getContactPoint(contact).m_localPointB += travel(manifold.getBody1());
    }
  }
}

void Physics::shift(const Shift& shift) {
  fo::bullet::shift(world_, shift, ~fo::bullet::Parts::joints);
}

void Physics::shift_joints(const Shift& shift) {
  fo::bullet::shift(world_, shift, fo::bullet::Parts::joints);
}

Body::Body(Physics& physics, btCollisionShape& shape, const BodySpec& spec)
    : physics_(physics), body_(construction_of(shape, spec)) {
  body_.setUserIndex(static_cast<int>(spec.motion));
  if (spec.motion == Motion::belt || spec.motion == Motion::driven) {
    body_.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
    body_.forceActivationState(DISABLE_DEACTIVATION);
  }
  body_.setLinearVelocity(to_bullet(spec.velocity_mps));
  body_.setAngularVelocity(to_bullet(spec.spin_radps));
  physics_.world_.addRigidBody(&body_);
  if (spec.motion == Motion::asleep) body_.forceActivationState(ISLAND_SLEEPING);
}

Body::~Body() {
  physics_.world_.removeRigidBody(&body_);
}

EnginePoint Body::position() const {
  return fo::convert<EnginePoint>(body_.getWorldTransform().getOrigin());
}

glm::quat Body::rotation() const {
  const btQuaternion turn = body_.getOrientation();
  return {turn.w(), turn.x(), turn.y(), turn.z()};
}

void Body::drive(EnginePoint position, Offset velocity_mps) {
  body_.getWorldTransform().setOrigin(to_bullet(position));
  body_.setInterpolationWorldTransform(body_.getWorldTransform());
  body_.setLinearVelocity(to_bullet(velocity_mps));
}

void Body::push(Offset by_mps) {
  body_.setLinearVelocity(body_.getLinearVelocity() + to_bullet(by_mps));
  body_.activate();
}

WorldJoint::WorldJoint(Body& body, glm::vec3 in_body)
    : physics_(body.physics_), joint_(body.body_, to_bullet(in_body)) {
  physics_.world_.addConstraint(&joint_);
}

WorldJoint::~WorldJoint() {
  physics_.world_.removeConstraint(&joint_);
}

}  // namespace aisle
