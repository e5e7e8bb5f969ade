// A Bullet world that can follow a floating origin, for the examples beside this file.

#pragma once

#include <btBulletDynamicsCommon.h>
#include <floating_origin/floating_origin.hpp>

namespace fo = floating_origin;

inline constexpr int tick_rate_hz = 60;

class BulletWorld {
 public:
  BulletWorld() { world_.setGravity({0, -9.81f, 0}); }

  btDiscreteDynamicsWorld& bullet() { return world_; }
  void step() { world_.stepSimulation(1.0f / tick_rate_hz, 0); }

  void shift(const fo::Shift& shift) {
    for (int i = 0; i < world_.getNumCollisionObjects(); ++i) {
      btCollisionObject& object = *world_.getCollisionObjectArray()[i];
      shift.apply(object.getWorldTransform().getOrigin());
      shift.apply(object.getInterpolationWorldTransform().getOrigin());
      shift.apply(object.getBroadphaseHandle()->m_aabbMin);
      shift.apply(object.getBroadphaseHandle()->m_aabbMax);
    }
    // The broadphase's trees move whole. Updating bounds one body at a time would pair the moved
    // with the not yet moved, and such a pair can wake a stack.
    for (btDbvt& tree : broadphase_.m_sets) shift_tree(shift, tree.m_root);

    for (int i = 0; i < dispatcher_.getNumManifolds(); ++i) {
      btPersistentManifold& manifold = *dispatcher_.getManifoldByIndexInternal(i);
      for (int contact = 0; contact < manifold.getNumContacts(); ++contact) {
        shift.apply(manifold.getContactPoint(contact).m_positionWorldOnA);
        shift.apply(manifold.getContactPoint(contact).m_positionWorldOnB);
      }
    }
  }

  static void shift_tree(const fo::Shift& shift, btDbvtNode* node) {
    if (node == nullptr) return;
    shift.apply(node->volume.tMins());
    shift.apply(node->volume.tMaxs());
    if (node->isleaf()) return;
    for (btDbvtNode* child : node->childs) shift_tree(shift, child);
  }

 private:
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btSequentialImpulseConstraintSolver solver_;
  btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

/// A rigid box, which is in one world at most and leaves it when destroyed. A mass of 0 is static.
class Box {
 public:
  Box(fo::Offset half_size, float mass, fo::EnginePoint at)
      : shape_(fo::convert<btVector3>(half_size)), body_(mass, nullptr, &shape_, inertia(mass)) {
    set_position(at);
  }
  Box(const Box&) = delete;
  Box& operator=(const Box&) = delete;
  ~Box() { move_to(nullptr); }

  void move_to(BulletWorld* world) {
    if (world_ != nullptr) world_->bullet().removeRigidBody(&body_);
    world_ = world;
    if (world_ != nullptr) world_->bullet().addRigidBody(&body_);
  }

  btRigidBody& body() { return body_; }

  fo::EnginePoint position() const {
    return fo::convert<fo::EnginePoint>(body_.getCenterOfMassPosition());
  }
  void set_position(fo::EnginePoint at) {
    body_.setCenterOfMassTransform(
        btTransform(body_.getWorldTransform().getBasis(), fo::convert<btVector3>(at)));
  }

  fo::Offset velocity() const { return fo::convert<fo::Offset>(body_.getLinearVelocity()); }
  void set_velocity(fo::Offset velocity) {
    body_.setLinearVelocity(fo::convert<btVector3>(velocity));
  }

 private:
  btVector3 inertia(float mass) const {
    btVector3 result;
    shape_.calculateLocalInertia(mass, result);
    return result;
  }

  btBoxShape shape_;
  btRigidBody body_;
  BulletWorld* world_ = nullptr;
};
