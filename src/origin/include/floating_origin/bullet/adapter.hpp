// Adapter: lets a Follower own the tick of a Bullet world.
//
//   Follower follower(origin, bullet::Adapter(world), ship);
//   // Each tick:
//   follower.before_step();
//   world.stepSimulation(1.0f / 60, 0);
//   follower.after_step();
//
// Leave Bullet's defaults on, and move kinematic bodies and triggers as you would with a still
// origin. Do not remove a body or a character from the world between those two calls.

#pragma once

#include <type_traits>
#include <utility>
#include <vector>

#include "../detail/bullet/characters.hpp"
#include "../detail/bullet/moving_step.hpp"
#include "../detail/bullet/resting.hpp"
#include "../detail/bullet/turns.hpp"
#include "../detail/bullet/velocities.hpp"
#include "../follower.hpp"
#include "shift.hpp"

namespace floating_origin::bullet {

/// The Follower calls every member, so a game only constructs this.
class Adapter {
 public:
  /// Takes any of Bullet's dynamics worlds, which must outlive the adapter. Leave
  /// Parts::motion_states out if yours are scene nodes that you place yourself.
  template <class DynamicsWorld,
            class = std::enable_if_t<std::is_base_of_v<btDynamicsWorld, DynamicsWorld>>>
  explicit Adapter(DynamicsWorld& world, Parts parts = Parts::all) : world_(world), parts_(parts) {}

  // A follower can follow a rigid body, a multibody or a character.
  static auto target(const btRigidBody& body) {
    return [&body] { return motion(body.getCenterOfMassPosition(), body.getLinearVelocity()); };
  }
  static auto target(const btMultiBody& body) {
    return [&body] { return motion(body.getBasePos(), body.getBaseVel()); };
  }
  static auto target(const btKinematicCharacterController& character) {
    // Bullet's characters cannot ride what moves, so the origin never needs a velocity for one.
    const btCollisionObject& ghost = *detail::writable(character).getGhostObject();
    return [&ghost] { return motion(ghost.getWorldTransform().getOrigin(), {0, 0, 0}); };
  }

  void shift(const Shift& shift) { detail::shift_positions(world_, shift, parts_); }
  void shift(const FrameShift& shift) { detail::turn_world(world_, shift, parts_); }
  void shift(const VelocityShift& shift) {
    detail::shift_velocities(world_, convert<btVector3>(shift.offset()));
    detail::refresh_sleeping_contacts(world_);
  }
  void wake() { detail::wake_all(world_); }

  void survey(Survey& survey) { detail::survey_world(world_, survey); }
  void place_resting(RestingPlaces& place) {
    needs_refit_ = detail::place_objects(world_, parts_, place) || needs_refit_;
    detail::place_other_points(world_, place);
    // After a shift only rounding was put right, and new boxes would look like a fault to an Audit.
    if (std::exchange(has_travelled_, false)) refit();
  }

  void before_step(const Tick& tick) {
    refit();
    hold_idle_characters(tick);
    if (tick.origin_moves()) step_.begin(world_, tick);
  }

  void after_step(const Tick& tick) {
    has_travelled_ = tick.origin_moves();
    if (has_travelled_) step_.end(world_);
    for (const Held& held : held_) {
      detail::CharacterAccess::walks(*held.character) = held.walks;
      held.character->getGhostObject()->forceActivationState(held.activation);
    }
    held_.clear();
  }

 private:
  struct Held {
    btKinematicCharacterController* character;
    bool walks;
    int activation;
  };

  static Motion motion(const btVector3& position, const btVector3& velocity) {
    return {convert<EnginePoint>(position), convert<Offset>(velocity)};
  }

  void refit() {
    if (std::exchange(needs_refit_, false)) detail::refit_broadphase(world_.dynamics);
  }

  /// A character never sleeps, and in the coarse floats far away it would wander or fall through.
  void hold_idle_characters(const Tick& tick) {
    detail::for_each_character(world_, [&](btKinematicCharacterController& character) {
      btCollisionObject& ghost = *character.getGhostObject();
      const auto at = convert<EnginePoint>(ghost.getWorldTransform().getOrigin());
      if (distance(at, tick.focus) <= tick.reach) return;
      if (!detail::CharacterAccess::is_idle(character)) return;
      const bool walks = std::exchange(detail::CharacterAccess::walks(character), false);
      held_.push_back({&character, walks, ghost.getActivationState()});
      ghost.forceActivationState(DISABLE_SIMULATION);
    });
  }

  detail::World world_;
  Parts parts_;
  detail::MovingStep step_;
  std::vector<Held> held_;
  bool has_travelled_ = false, needs_refit_ = false;
};

}  // namespace floating_origin::bullet
