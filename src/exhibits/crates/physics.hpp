#pragma once

// Bullet in single precision, running in engine space.

#include <btBulletDynamicsCommon.h>

#include <glm/gtc/quaternion.hpp>

#include "world/space.hpp"

namespace aisle {

template <class Vector>
btVector3 to_bullet(const Vector& vector) {
  return {vector.x, vector.y, vector.z};
}

class Physics {
 public:
  Physics();
  Physics(const Physics&) = delete;
  Physics& operator=(const Physics&) = delete;

  /// Advances the world by one tick.
  void step();

  /// Shifts everything in the world but its joints. Velocities and sleep are left as they are.
  void shift(const Shift& shift);

  /// Shifts the joints. A game would do both in one call, but the demo can forget either alone.
  void shift_joints(const Shift& shift);

 private:
  friend class Body;
  friend class WorldJoint;

  /// Bullet derives a kinematic body's velocity from its change of position. Here it is given, so
  /// that a belt can run while standing still.
  class World : public btDiscreteDynamicsWorld {
    using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;
    void saveKinematicState(btScalar /*step*/) override {}
  };

  /// Bullet's default pools take 4 MB, which each scene would pay again. It uses the heap for
  /// whatever does not fit in them.
  static btDefaultCollisionConstructionInfo small_pools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 512;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 512;
    return info;
  }

  btDefaultCollisionConfiguration configuration_{small_pools()};
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btSequentialImpulseConstraintSolver solver_;
  World world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

/// A belt stays where it is while its surface moves. A driven body is moved by its owner.
enum class Motion : std::uint8_t { fixed, belt, driven, asleep, awake };

struct BodySpec {
  EnginePoint position;
  glm::quat rotation{1, 0, 0, 0};
  Motion motion = Motion::fixed;
  float mass_kg = 0;  ///< Only a dynamic body, whether asleep or awake, has a mass.
  Offset velocity_mps;
  glm::vec3 spin_radps{0};
};

/// A rigid body that is in the world for as long as it lives. The world and shape must outlive it.
class Body {
 public:
  Body(Physics& physics, btCollisionShape& shape, const BodySpec& spec);
  ~Body();
  Body(const Body&) = delete;
  Body& operator=(const Body&) = delete;

  EnginePoint position() const;
  glm::quat rotation() const;
  Offset velocity_mps() const { return fo::convert<Offset>(body_.getLinearVelocity()); }
  bool asleep() const { return !body_.isActive(); }

  /// Sets a driven body's position and velocity.
  void drive(EnginePoint position, Offset velocity_mps);

  /// Adds to a dynamic body's velocity, and wakes it.
  void push(Offset by_mps);

 private:
  friend class WorldJoint;

  Physics& physics_;
  btRigidBody body_;
};

/// A ball joint between a body, which must outlive it, and the world itself.
class WorldJoint {
 public:
  /// `in_body` is the joint's place from the body's centre, along the body's own axes.
  WorldJoint(Body& body, glm::vec3 in_body);
  ~WorldJoint();
  WorldJoint(const WorldJoint&) = delete;
  WorldJoint& operator=(const WorldJoint&) = delete;

  /// Returns the end of the joint that is fixed to the world.
  EnginePoint anchor() const { return fo::convert<EnginePoint>(joint_.getPivotInB()); }

 private:
  Physics& physics_;
  btPoint2PointConstraint joint_;
};

}  // namespace aisle
