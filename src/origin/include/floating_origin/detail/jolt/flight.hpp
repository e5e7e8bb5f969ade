// Makes Jolt's damping, speed limits and sleep act on a body's velocity in the world while the
// origin moves. It is not part of the interface.
//
// A body either flies or rests. One that flies has an engine velocity, and Jolt moves it. One that
// rests is like a static body: its velocity is that in the world, and the Follower moves it.

#pragma once

#include <Jolt/Physics/PhysicsSystem.h>

#include <algorithm>
#include <cstddef>
#include <vector>

#include "positions.hpp"
#include "system.hpp"
#include "velocities.hpp"

namespace floating_origin::jolt::detail {

/// A kinematic sensor never sleeps, but rests all the same if it has no velocity.
inline bool is_still(const JPH::Body& body) {
  return !body.IsActive() || (body.IsKinematic() && body.GetLinearVelocity().IsNearZero(0) &&
                              body.GetAngularVelocity().IsNearZero(0));
}

/// Knows which bodies fly. It holds nothing while the origin stands still.
class Flights {
 public:
  /// Says whether the body's velocity is that in the world, as of the last call of update.
  bool rests(const JPH::Body& body) const {
    if (body.IsStatic()) return true;
    if (const Entry* known = find(body)) return !known->flies;
    return origin_moves() ? !body.IsActive() : is_still(body);
  }

  bool origin_moves() const { return !origin_velocity.IsNearZero(0); }

  /// Takes note if the body has woken, fallen asleep or been given a new limit, and returns whether
  /// it flies.
  JPH_INLINE bool update(JPH::Body& body) {
    const Entry* known = find(body);
    const bool is_unchanged = known != nullptr && known->flies && body.IsActive() &&
                              body.GetMotionProperties()->GetMaxLinearVelocity() == known->lifted;
    return is_unchanged || take_note(body);
  }

  /// A collision or an impulse may have taken a body that flies past its limit, and the next step
  /// starts by undoing that. This returns the velocity that it starts from.
  JPH::Vec3 world_velocity(const JPH::Body& body) const {
    if (rests(body) || !body.IsActive()) return body.GetLinearVelocity();
    const JPH::Vec3 velocity = body.GetLinearVelocity() + origin_velocity;
    const Entry* known = find(body);
    return known != nullptr && body.IsDynamic() ? velocity + to_limit(velocity, known->limit)
                                                : velocity;
  }

  /// From now on the body's velocity counts in the engine.
  void take_off(JPH::Body& body) {
    Entry& entry = entry_of(body);
    entry.flies = true;
    entry.limit = body.GetMotionProperties()->GetMaxLinearVelocity();
  }

  /// From now on its velocity counts in the world.
  void land(JPH::Body& body) { land(entry_of(body), *body.GetMotionProperties()); }

  /// Gives a body that flies a limit which no speed that is allowed in the world can pass. It stays
  /// between steps, when an impulse would be clamped too. Call update before the velocity changes.
  void lift_limit(JPH::Body& body) {
    Entry& entry = entries_[body.GetID().GetIndex()];
    entry.lifted = 2 * std::max(entry.limit + origin_velocity.Length(),  //
                                body.GetLinearVelocity().Length());
    body.GetMotionProperties()->SetMaxLinearVelocity(entry.lifted);
  }

  /// Makes the coming step act on velocities in the world.
  void before_step(JPH::PhysicsSystem& system, float seconds, float collision_steps) {
    const Step step{seconds, seconds / collision_steps, origin_velocity.Length(),
                    system.GetGravity(), origin_velocity * seconds};
    flying_ = 0;
    scan_bodies(system, [&](JPH::Body& body) {
      if (!update(body)) return;
      prepare(body, step);
      ++flying_;
    });
  }

  /// Lists the bodies that flew through the step and fell asleep at its end. It reads no body
  /// unless there is one, since to read them all is most of what a tick costs.
  void after_step(JPH::PhysicsSystem& system, std::vector<JPH::BodyID>& fell_asleep) {
    const JPH::BodyID* awake = system.GetActiveBodiesUnsafe(JPH::EBodyType::RigidBody);
    const JPH::BodyID* end = awake + system.GetNumActiveBodies(JPH::EBodyType::RigidBody);
    const auto flies = [this](JPH::BodyID id) {
      return flew(id.GetIndex()) && entries_[id.GetIndex()].id == id;
    };
    if (std::count_if(awake, end, flies) == flying_) return;
    for (Entry& entry : entries_) {
      if (!entry.flies) continue;
      JPH::Body* body = find_body(system, entry.id);
      if (body == nullptr) {
        entry = {};
      } else if (!update(*body)) {
        fell_asleep.push_back(body->GetID());
      }
    }
  }

  /// Straight after a step, this says whether the body at this index flies, without reading it.
  bool flew(std::size_t index) const { return index < entries_.size() && entries_[index].flies; }

  /// Gives every body its own limit back, once the origin is still.
  void finish(JPH::PhysicsSystem& system) {
    for (Entry& entry : entries_) {
      JPH::Body* body = entry.flies ? find_body(system, entry.id) : nullptr;
      if (body == nullptr || !update(*body)) continue;
      JPH::MotionProperties& motion = *body->GetMotionProperties();
      if (entry.lifted != entry.limit && body->IsDynamic()) {
        motion.AddLinearVelocityStep(to_limit(motion.GetLinearVelocity(), entry.limit));
      }
      land(entry, motion);
    }
    entries_.clear();
  }

  JPH::Vec3 origin_velocity = JPH::Vec3::sZero();

 private:
  struct Entry {
    JPH::BodyID id;
    bool flies = false;
    float limit = 0;   ///< The body's own, for its speed in the world.
    float lifted = 0;  ///< What Jolt was given. If Jolt has another, the game has set a new limit.
  };

  struct Step {
    float seconds, collision_step_s, origin_speed;
    JPH::Vec3 gravity, travel;
  };

  static JPH::Vec3 to_limit(JPH::Vec3Arg velocity, float limit) {
    if (velocity.LengthSq() <= limit * limit) return JPH::Vec3::sZero();
    return velocity * (limit / velocity.Length() - 1);
  }

  bool take_note(JPH::Body& body) {
    if (!body.CanBeKinematicOrDynamic()) {
      // It may have taken the index of one that was destroyed in flight.
      if (flew(body.GetID().GetIndex())) entries_[body.GetID().GetIndex()] = {};
      return false;
    }
    Entry& entry = entry_of(body);
    JPH::MotionProperties& motion = *body.GetMotionPropertiesUnchecked();
    if (entry.flies) {
      if (motion.GetMaxLinearVelocity() != entry.lifted)
        entry.limit = motion.GetMaxLinearVelocity();
      if (!body.IsActive()) land(entry, motion);
    } else if (!is_still(body)) {
      take_off(body);
      shift_velocity(body, origin_velocity);
    }
    if (!body.IsInBroadPhase()) entry = {};  // Whoever adds it gives it an engine velocity.
    if (entry.flies) entry.lifted = motion.GetMaxLinearVelocity();
    return entry.flies;
  }

  /// Jolt damps a velocity v to (v + a dt)(1 - c dt) in each collision step, and then clamps it.
  /// This adds the force that makes both come out as they would for the velocity in the world.
  JPH_INLINE void prepare(JPH::Body& body, const Step& step) {
    const Entry& entry = entries_[body.GetID().GetIndex()];
    if (entry.lifted < 1.5f * (entry.limit + step.origin_speed)) lift_limit(body);
    visit_sleep_test(body, [&step](JPH::Vec3& at) { at -= step.travel; });
    if (!body.IsDynamic()) return;
    JPH::MotionProperties& motion = *body.GetMotionProperties();
    const float damping = motion.GetLinearDamping(), inverse_mass = motion.GetInverseMass();
    const JPH::Vec3 velocity = motion.GetLinearVelocity() + origin_velocity;
    const JPH::Vec3 gain = step.seconds * (motion.GetGravityFactor() * step.gravity +
                                           inverse_mass * motion.GetAccumulatedForce());
    JPH::Vec3 extra = origin_velocity * -damping;
    if (JPH::Vec3::sMax(velocity.Abs(), (velocity + gain).Abs()).LengthSq() >
        entry.limit * entry.limit) {
      const JPH::Vec3 cut = to_limit(velocity, entry.limit);
      motion.AddLinearVelocityStep(cut);
      const JPH::Vec3 next = (velocity + cut + gain) * (1 - damping * step.seconds);
      extra += to_limit(next, entry.limit) / step.seconds;
    }
    body.AddForce(extra / ((1 - damping * step.collision_step_s) * inverse_mass));
  }

  const Entry* find(const JPH::Body& body) const {
    const JPH::uint32 index = body.GetID().GetIndex();
    return index < entries_.size() && entries_[index].id == body.GetID() ? &entries_[index]
                                                                         : nullptr;
  }

  Entry& entry_of(const JPH::Body& body) {
    const JPH::uint32 index = body.GetID().GetIndex();
    if (find(body) == nullptr) {
      if (index >= entries_.size()) entries_.resize(index + 1);
      const float limit = body.GetMotionPropertiesUnchecked()->GetMaxLinearVelocity();
      entries_[index] = {body.GetID(), !rests(body), limit, limit};
    }
    return entries_[index];
  }

  static void land(Entry& entry, JPH::MotionProperties& motion) {
    entry.flies = false;
    motion.SetMaxLinearVelocity(entry.limit);
  }

  std::ptrdiff_t flying_ = 0;   ///< How many flew when the step began.
  std::vector<Entry> entries_;  ///< By the index of the body's id.
};

}  // namespace floating_origin::jolt::detail
