// Keeps a CharacterVirtual true to the world under a Follower. It is not part of the interface.

#pragma once

#include <Jolt/Physics/Character/CharacterVirtual.h>

#include "../../follower/resting_places.hpp"
#include "../../follower/tick.hpp"
#include "expose.hpp"
#include "flight.hpp"
#include "positions.hpp"
#include "system.hpp"
#include "turns.hpp"
#include "velocities.hpp"

namespace floating_origin::jolt::detail {

FLOATING_ORIGIN_EXPOSE(GroundState, CharacterBase::mGroundState);

/// A character on ground that rests shares that ground's frame: its velocities are those in the
/// world, and the Follower moves it. It can walk there however the origin moves.
class Walker {
 public:
  explicit Walker(JPH::CharacterVirtual& character) : character_(&character) {}

  JPH::CharacterVirtual& character() const { return *character_; }
  bool rests() const { return rests_; }

  /// Takes note if the character has left such ground, or has come to it.
  void update(const JPH::PhysicsSystem& system, const Flights& flights) {
    const JPH::Body* ground = find_body(system, character_->GetGroundBodyID());
    const bool rests = character_->IsSupported() && ground != nullptr && flights.rests(*ground);
    if (rests && is_new_) rests_ = true;
    if (rests != rests_) {
      shift_character_velocities(*character_, (rests ? -1.0f : 1.0f) * flights.origin_velocity);
    }
    rests_ = rests;
    is_new_ = false;
  }

  /// Returns true if it moved the character.
  bool place(RestingPlaces& places) const {
    JPH::Vec3 position = character_->GetPosition();
    if (!rests_ || !places(character_, position)) return false;
    const JPH::Vec3 by = position - character_->GetPosition();
    visit_character(*character_, [by](JPH::Vec3& at) { at += by; });
    character_->SetPosition(position);  // This moves its inner body too.
    return true;
  }

  /// Far from the focus, floats are coarser than a character's padding, and one that stands would
  /// creep or lose its footing. So it is put back after each step, unless it was told to move.
  void before_step(const Tick& tick) {
    const JPH::Vec3 away = character_->GetPosition() - convert<JPH::Vec3>(tick.focus);
    is_held_ = rests_ && character_->GetGroundState() == State::OnGround &&  //
               away.Length() > tick.reach;
    if (!is_held_) return;
    position_ = character_->GetPosition();
    ground_position_ = character_->GetGroundPosition();
    ground_normal_ = character_->GetGroundNormal();
    ground_ = character_->GetGroundBodyID();
  }

  void after_step() const {
    const JPH::Vec3 velocity = character_->GetLinearVelocity(), up = character_->GetUp();
    const float rise = velocity.Dot(up);
    constexpr float idle_speed = 1e-3f;
    if (!is_held_ || rise > idle_speed || (velocity - rise * up).Length() > idle_speed) return;
    // Rounding moves it by a few float steps. More than that is the game's own doing.
    const float rounding = 0.1f + 1e-6f * position_.Length();
    const JPH::Body* ground = find_body(*(character_->*member(CharacterSystem())), ground_);
    if ((character_->GetPosition() - position_).Length() > rounding) return;
    if (ground == nullptr || !ground->IsInBroadPhase()) return;
    character_->SetPosition(position_);
    character_->*member(GroundState()) = State::OnGround;
    character_->*member(GroundPosition()) = ground_position_;
    character_->*member(GroundNormal()) = ground_normal_;
    character_->*member(GroundId()) = ground_;
  }

  /// After a change of frame nothing rests. `velocity` is that of the old rest, in the new engine.
  void take_off(JPH::Vec3Arg velocity) {
    if (rests_) shift_character_velocities(*character_, -velocity);
    rests_ = false;
  }

 private:
  using State = JPH::CharacterBase::EGroundState;

  JPH::CharacterVirtual* character_;
  bool is_new_ = true, rests_ = false, is_held_ = false;
  JPH::Vec3 position_ = JPH::Vec3::sZero(), ground_position_ = position_,
            ground_normal_ = position_;
  JPH::BodyID ground_;
};

}  // namespace floating_origin::jolt::detail
