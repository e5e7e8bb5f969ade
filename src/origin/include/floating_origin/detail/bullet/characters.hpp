// Reaches what Bullet's character controller protects. It is not part of the interface.

#pragma once

#include "types.hpp"

namespace floating_origin::bullet::detail {

struct CharacterAccess : btKinematicCharacterController {
  using Character = btKinematicCharacterController;

  /// Says whether it stands on the ground with nowhere to go, and nothing awake is close enough to
  /// push it.
  static bool is_idle(Character& character) {
    if (!(character.*&CharacterAccess::m_wasOnGround) || !character.onGround()) return false;
    const bool has_time = character.*&CharacterAccess::m_useWalkDirection ||
                          character.*&CharacterAccess::m_velocityTimeInterval > 0;
    if (has_time && !(character.*&CharacterAccess::m_walkDirection).fuzzyZero()) return false;
    if (!character.getAngularVelocity().fuzzyZero()) return false;
    const btGhostObject& ghost = *character.getGhostObject();
    for (int i = 0; i < ghost.getNumOverlappingObjects(); ++i) {
      const btCollisionObject& other = *ghost.getOverlappingObject(i);
      const bool can_push = btGhostObject::upcast(&other) == nullptr &&
                            (!other.isStaticObject() || other.isKinematicObject());
      if (can_push && other.isActive()) return false;
    }
    return true;
  }

  /// While this is false, an idle character skips its step.
  static bool& walks(Character& character) {
    return character.*&CharacterAccess::m_useWalkDirection;
  }

  /// Its up stays with the engine's axes, so of a turn it takes only the part about up. Call this
  /// once its ghost has taken the whole turn.
  static void turn_upright(Character& character, const btQuaternion& turn) {
    const btVector3 up = character.getUp();
    const btQuaternion right =
        up.fuzzyZero() ? btQuaternion::getIdentity() : shortestArcQuat(quatRotate(turn, up), up);
    btTransform& pose = character.getGhostObject()->getWorldTransform();
    pose.setRotation((right * pose.getRotation()).normalized());
    for (btVector3 Character::*direction :
         {&CharacterAccess::m_walkDirection, &CharacterAccess::m_AngVel,
          &CharacterAccess::m_jumpAxis}) {
      character.*direction = quatRotate((right * turn).normalized(), character.*direction);
    }
    const btVector3& walk = character.*&CharacterAccess::m_walkDirection;
    if (!walk.fuzzyZero()) character.*& CharacterAccess::m_normalizedDirection = walk.normalized();
  }
};

}  // namespace floating_origin::bullet::detail
