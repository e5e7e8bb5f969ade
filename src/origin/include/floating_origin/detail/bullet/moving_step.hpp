// Makes Bullet's damping, sleep and speed limits act on velocities in the world, for one step of a
// moving origin. It is not part of the interface.

#pragma once

#include <vector>

#include "../../follower/tick.hpp"
#include "resting.hpp"
#include "types.hpp"

namespace floating_origin::bullet::detail {

/// `begin` changes some settings of the world's bodies, and `end` gives each one back.
class MovingStep {
 public:
  void begin(const World& world, const Tick& tick) {
    origin_velocity_ = convert<btVector3>(tick.origin_velocity);
    seconds_ = static_cast<btScalar>(tick.seconds);
    for_each_object(world.dynamics, [this](btCollisionObject& object) {
      if (btRigidBody* body = btRigidBody::upcast(&object)) begin(*body);
    });
    for_each_multibody(world, [this](btMultiBody& body) {
      if (is_asleep(body)) return;
      body.wakeUp();  // The survey has found it fast in the world.
      limits_.push_back({&body, body.getMaxCoordinateVelocity()});
      body.setMaxCoordinateVelocity(body.getMaxCoordinateVelocity() + origin_velocity_.length());
    });
    for_each_water(world.dynamics, [this](btSoftBodyWorldInfo& info) {
      info.water_offset += info.water_normal.dot(origin_velocity_) * seconds_;
    });
  }

  void end(const World& world) {
    for (btRigidBody* body : sleepers_) {
      body->setLinearVelocity(body->getLinearVelocity() - origin_velocity_);
      if (body->isActive()) body->translate(origin_velocity_ * -seconds_);
    }
    for (const Slow& slow : slow_) {
      btRigidBody& body = *slow.body;
      body.setSleepingThresholds(slow.threshold, body.getAngularSleepingThreshold());
      if (body.isActive() || body.isKinematicObject()) continue;
      // It fell asleep in some substep, and is about to be carried through the whole step.
      body.getWorldTransform().setOrigin(slow.start);
      body.getInterpolationWorldTransform().setOrigin(slow.start);
      body.setLinearVelocity(-origin_velocity_);
    }
    for (const Damped& damped : damped_) {
      damped.body->setDamping(damped.damping, damped.body->getAngularDamping());
    }
    for (const Limit& limit : limits_) limit.body->setMaxCoordinateVelocity(limit.velocity);
    for_each_multibody(world, [this](btMultiBody& body) {
      if (is_asleep(body) && !body.hasFixedBase()) body.setBaseVel(-origin_velocity_);
    });
    sleepers_.clear();
    slow_.clear();
    damped_.clear();
    limits_.clear();
  }

 private:
  struct Slow {
    btRigidBody* body;
    btScalar threshold;
    btVector3 start;
  };
  struct Damped {
    btRigidBody* body;
    btScalar damping;
  };
  struct Limit {
    btMultiBody* body;
    btScalar velocity;
  };

  void begin(btRigidBody& body) {
    const bool is_dynamic = !body.isStaticOrKinematicObject();
    const btVector3 in_world = body.getLinearVelocity() + origin_velocity_;
    if (!body.isActive()) {
      // Bullet stretches even a sleeping body's box along its velocity.
      if (!is_dynamic) return;
      body.setLinearVelocity(in_world);
      return sleepers_.push_back(&body);
    }
    if (!is_dynamic && !body.isKinematicObject()) return;
    if (!is_dynamic) {
      // Bullet takes its velocity from how far it is from here.
      body.getInterpolationWorldTransform().getOrigin() += origin_velocity_ * seconds_;
    } else if (const btScalar damping = body.getLinearDamping(); damping != 0) {
      const btScalar lost = 1 - btPow(1 - damping, seconds_);
      body.setLinearVelocity(body.getLinearVelocity() - in_world * lost);
      body.setDamping(0, body.getAngularDamping());
      damped_.push_back({&body, damping});
    }

    const btScalar threshold = body.getLinearSleepingThreshold();
    if (in_world.length2() >= threshold * threshold) return body.setDeactivationTime(0);
    slow_.push_back({&body, threshold, body.getCenterOfMassPosition()});
    body.setSleepingThresholds(threshold + 2 * origin_velocity_.length(),
                               body.getAngularSleepingThreshold());
  }

  btVector3 origin_velocity_{0, 0, 0};
  btScalar seconds_ = 0;
  std::vector<btRigidBody*> sleepers_;
  std::vector<Slow> slow_;
  std::vector<Damped> damped_;
  std::vector<Limit> limits_;
};

}  // namespace floating_origin::bullet::detail
