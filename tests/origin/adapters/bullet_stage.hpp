// A Bullet scene that is put together from the kinds of thing in bullet_kinds.cpp.

#pragma once

#include <string>

#include "origin/adapters/bullet_scene.hpp"

namespace floating_origin::test {

class Stage : public BulletScene {
 public:
  using BulletScene::BulletScene;

  /// Adds a body, and watches its position, its orientation and whether it sleeps.
  btRigidBody& body(btCollisionShape& shape, const btVector3& at, float mass = 1);
  btRigidBody& crate(const btVector3& at, float mass = 1);
  btSoftMultiBodyDynamicsWorld& soft_world() {
    return static_cast<btSoftMultiBodyDynamicsWorld&>(world());
  }

  /// Converts a direction from the world's axes to the engine's present ones.
  btVector3 along(const btVector3& direction) const { return quatRotate(axes, direction); }
  /// Pushes a body when the scene is stirred.
  void push_later(btRigidBody& pushed, const btVector3& velocity);

  /// Gravity is the game's, so the game turns it.
  void turn_gravity(const FrameShift& turn);

  std::vector<std::function<void()>> stirs;      ///< These wake what has come to rest.
  std::vector<std::function<void()>> each_tick;  ///< These move what the game drives.
  std::vector<std::function<void()>> turn_hooks;
  btQuaternion axes = btQuaternion::getIdentity();
  bool stirred = false;
};

/// One class that Bullet ships, or one setting of it, in a small scene.
struct Kind {
  enum Trait : unsigned {
    flies = 1,       ///< It starts high up, and awake. Others settle on the ground first.
    restless = 2,    ///< It keeps the origin still from the start.
    upright = 4,     ///< It depends on which of the engine's axes is up.
    deformable = 8,  ///< It needs a deformable world.
    reduced = 16,    ///< That world needs the solver for reduced bodies.
    tumbles = 32,    ///< It is one shape, thrown with a spin.
  };
  std::string name;
  unsigned traits;
  std::function<void(Stage&, const btVector3& at)> build;

  bool is(Trait trait) const { return (traits & trait) != 0; }
};

const std::vector<Kind>& bullet_kinds();
const Kind& bullet_kind(const std::string& name);

/// Makes a world that can hold every kind with these traits. Any number picks a broadphase.
void open_for(Stage& stage, unsigned traits, unsigned broadphase = 0);

/// Opens a stage and fills it. What is on the ground has time to fall asleep.
void set_stage(Stage& stage, const std::vector<Kind>& kinds, unsigned seed);

}  // namespace floating_origin::test
