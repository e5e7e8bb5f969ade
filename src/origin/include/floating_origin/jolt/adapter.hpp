// Lets a Follower own the tick of a Jolt system, with Jolt's defaults left on.
//
//   Follower follower(origin, jolt::Adapter(system), rocket_id);
//   follower.engine().add(character);              // Jolt keeps no list of characters.
//
//   // Each tick:
//   follower.before_step();
//   character.Update(...);
//   system.Update(1.0f / 60, 1, &allocator, &jobs);
//   follower.after_step();
//
// While the origin moves, what rests is like a static body: it reads a velocity of zero, and an
// impulse or a velocity that wakes it counts in the world. What is awake has an engine velocity,
// and so a target of MoveKinematic is in the engine space that the step ends in.

#pragma once

#include "../detail/jolt/begin.hpp"
#if FLOATING_ORIGIN_JOLT_SUPPORTED

#include <Jolt/Physics/Body/Body.h>  // Character.h needs it in Jolt 5.0.
#include <Jolt/Physics/Character/Character.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "../detail/jolt/flight.hpp"
#include "../detail/jolt/survey.hpp"
#include "../detail/jolt/walker.hpp"
#include "../follower.hpp"
#include "moving.hpp"
#include "shift.hpp"

namespace floating_origin::jolt {

/// The system must outlive the adapter, and no other thread may use it during the follower's calls.
class Adapter {
 public:
  explicit Adapter(JPH::PhysicsSystem& system) : system_(&system) {}

  /// A character must be removed before it is destroyed, or moved to another system.
  void add(JPH::Character& character) {
    remove(character);
    characters_.push_back(&character);
  }
  void add(JPH::CharacterVirtual& character) {
    if (walker_of(character) == nullptr) walkers_.emplace_back(character);
    if (JPH::Body* inner = detail::stop_inner_body(character)) flights_.land(*inner);
  }
  void remove(const JPH::CharacterBase& character) {
    characters_.erase(std::remove(characters_.begin(), characters_.end(), &character),
                      characters_.end());
    const auto is_it = [&](const detail::Walker& each) { return &each.character() == &character; };
    walkers_.erase(std::remove_if(walkers_.begin(), walkers_.end(), is_it), walkers_.end());
  }

  /// Returns a body's velocity in the world, along the engine's axes, whether it rests or not.
  JPH::Vec3 world_velocity(const JPH::Body& body) const { return flights_.world_velocity(body); }

  // The rest is for the Follower.

  /// While the body does not exist, the origin stays as it is.
  auto target(JPH::BodyID id) const {
    return [this, id]() -> Motion {
      const JPH::Body* body = detail::find_body(*system_, id);
      if (body == nullptr) return {};
      const bool flies = !flights_.rests(*body) && body->IsActive();
      return motion(body->GetCenterOfMassPosition(), body->GetLinearVelocity(), flies);
    };
  }
  auto target(const JPH::Body& body) const { return target(body.GetID()); }
  auto target(const JPH::Character& character) const { return target(character.GetBodyID()); }
  /// The character must also be added.
  auto target(const JPH::CharacterVirtual& character) const {
    return [this, &character] {
      const detail::Walker* walker = walker_of(character);
      const bool flies = walker == nullptr || !walker->rests();
      return motion(character.GetPosition(), character.GetLinearVelocity(), flies);
    };
  }

  void shift(const Shift& shift) {
    jolt::shift(*system_, shift);
    for (JPH::Character* character : characters_) jolt::shift(*character, shift);
    for (const detail::Walker& walker : walkers_) jolt::shift(walker.character(), shift);
  }

  void shift(const VelocityShift& shift) {
    const auto by = convert<JPH::Vec3>(shift.offset());
    update_all();
    flights_.origin_velocity += by;
    detail::scan_bodies(*system_, [&](JPH::Body& body) {
      if (!flights_.rests(body)) {
        detail::shift_velocity(body, by);
        flights_.lift_limit(body);
      } else if (!body.IsInBroadPhase() && !body.GetLinearVelocity().IsNearZero(0)) {
        detail::shift_velocity(body, by);
      }
    });
    for (JPH::Character* character : characters_) {
      if (flies(character->GetBodyID())) jolt::shift(*character, shift);
    }
    for (const detail::Walker& walker : walkers_) {
      if (!walker.rests()) jolt::shift(walker.character(), shift);
    }
  }

  void shift(const FrameShift& shift) {
    update_all();
    // What rests keeps resting, so it takes the turn without the change of velocity.
    const FrameShift turn = detail::pure_turn(shift.rotation());
    const auto for_one = [&](bool rests) -> const FrameShift& { return rests ? turn : shift; };
    detail::turn_constraints(*system_, shift);
    for (JPH::Character* character : characters_) {
      detail::turn_character(*character, for_one(!flies(character->GetBodyID())));
      detail::visit_character(*character, [&shift](JPH::Vec3& at) { shift.apply(at); });
    }
    for (const detail::Walker& walker : walkers_) {
      detail::turn_character(walker.character(), for_one(walker.rests()));
      detail::visit_character(walker.character(), [&shift](JPH::Vec3& at) { shift.apply(at); });
    }
    last_turn_ = shift;
    velocity_before_turn_ = flights_.origin_velocity;
    flights_.origin_velocity = -old_rest_velocity(JPH::Vec3::sZero());
    detail::scan_bodies(*system_, [&](JPH::Body& body) {
      const bool rests = flights_.rests(body);
      detail::turn_body(body, for_one(rests));
      if (!rests) flights_.lift_limit(body);
    });
    detail::shift_positions(*system_, shift);
  }

  /// What rested in the old frame takes that frame's motion.
  void wake() {
    JPH::Vec3 spin = JPH::Vec3::sZero();
    last_turn_.apply_to_angular_velocity(spin);
    list_inner_bodies();
    detail::scan_bodies(*system_, [&](JPH::Body& body) {
      if (body.IsStatic() || !body.IsInBroadPhase() || !flights_.rests(body) || is_inner(body))
        return;
      flights_.take_off(body);
      detail::add_motion(body, spin, [this](JPH::Vec3 at) { return old_rest_velocity(at); });
      flights_.lift_limit(body);
    });
    detail::wake_all(*system_);
    for (detail::Walker& walker : walkers_) {
      walker.take_off(old_rest_velocity(walker.character().GetPosition()));
    }
  }

  void survey(Survey& survey) {
    flights_.origin_velocity = convert<JPH::Vec3>(survey.tick().origin_velocity);
    detail::FlightSurvey flying(survey);
    list_inner_bodies();
    detail::scan_bodies(*system_, [&](JPH::Body& body) {
      if (flights_.update(body)) {
        flying.add(body);
      } else if (body.IsInBroadPhase() && !is_inner(body)) {
        detail::survey_resting(survey, body);
      }
    });
    flying.finish(*system_, flights_);
    for (detail::Walker& walker : walkers_) {
      walker.update(*system_, flights_);
      const JPH::CharacterVirtual& character = walker.character();
      const JPH::AABox box = character.GetShape()->GetWorldSpaceBounds(
          character.GetCenterOfMassTransform(), JPH::Vec3::sReplicate(1));
      if (walker.rests()) {
        survey.resting(box.mMin, box.mMax);
      } else {
        survey.moving(box.mMin, box.mMax, character.GetLinearVelocity());
      }
    }
  }

  void before_step(const Tick& tick) {
    flights_.origin_velocity = convert<JPH::Vec3>(tick.origin_velocity);
    if (!tick.origin_moves()) {
      flights_.finish(*system_);
    } else if (tick.seconds > 0) {
      flights_.before_step(*system_, static_cast<float>(tick.seconds), collision_steps_);
    }
    for (detail::Walker& walker : walkers_) {
      walker.update(*system_, flights_);
      walker.before_step(tick);
    }
  }

  void after_step(const Tick& tick) {
    for (const detail::Walker& walker : walkers_) walker.after_step();
    // Jolt is told how to divide a step in each call of Update, so the last one is the best guess.
    const float last_step_s = system_->*member(detail::LastStep());
    if (last_step_s > 0 && tick.seconds > 0) {
      collision_steps_ = std::max(1.0f, std::round(static_cast<float>(tick.seconds) / last_step_s));
    }
    if (!tick.origin_moves()) return;
    pending_travel_ = convert<JPH::Vec3>(tick.origin_velocity * tick.seconds);
    flights_.after_step(*system_, already_moved_);
    std::sort(already_moved_.begin(), already_moved_.end());
  }

  void place_resting(RestingPlaces& places) {
    list_inner_bodies();
    moved_.clear();
    const bool follows_step = !pending_travel_.IsNearZero(0);
    const auto is_wanted = [&](std::size_t index) {
      return !follows_step || !flights_.flew(index);
    };
    detail::scan_bodies(*system_, is_wanted, [&](JPH::Body& body) {
      if (is_placed(body) && place(places, body)) moved_.push_back(body.GetID());
    });
    detail::notify_broadphase(*system_, moved_);
    for (JPH::Constraint* constraint : system_->GetConstraints()) place(places, *constraint);
    for (JPH::Character* character : characters_) {
      if (flies(character->GetBodyID())) continue;
      detail::visit_character(*character, [&](JPH::Vec3& at) { places(character, at); });
    }
    for (const detail::Walker& walker : walkers_) walker.place(places);
    already_moved_.clear();
    pending_travel_ = JPH::Vec3::sZero();
  }

 private:
  Motion motion(JPH::Vec3Arg position, JPH::Vec3Arg velocity, bool flies) const {
    return {convert<EnginePoint>(position),
            convert<Offset>(flies ? velocity : velocity - flights_.origin_velocity)};
  }

  const detail::Walker* walker_of(const JPH::CharacterVirtual& character) const {
    for (const detail::Walker& walker : walkers_) {
      if (&walker.character() == &character) return &walker;
    }
    return nullptr;
  }

  bool flies(JPH::BodyID id) const {
    const JPH::Body* body = detail::find_body(*system_, id);
    return body != nullptr && !flights_.rests(*body);
  }

  void update_all() {
    detail::scan_bodies(*system_, [this](JPH::Body& body) { flights_.update(body); });
    for (detail::Walker& walker : walkers_) walker.update(*system_, flights_);
  }

  /// Returns the engine velocity, after the last turn, of what rested before it at this new place.
  JPH::Vec3 old_rest_velocity(JPH::Vec3Arg at) const {
    Delta old_zero, velocity = convert<Delta>(-velocity_before_turn_);
    last_turn_.apply(old_zero);
    Delta old_place = inverse(last_turn_.rotation()) * (convert<Delta>(at) - old_zero);
    last_turn_.apply(old_place, velocity);
    return convert<JPH::Vec3>(velocity);
  }

  /// A character's inner body has no velocity, but goes wherever its character does.
  void list_inner_bodies() {
    inner_.clear();
    for (const auto& walker : walkers_) inner_.push_back(detail::inner_body_id(walker.character()));
    std::sort(inner_.begin(), inner_.end());
  }
  bool is_inner(const JPH::Body& body) const {
    return body.IsKinematic() && std::binary_search(inner_.begin(), inner_.end(), body.GetID());
  }

  bool is_placed(const JPH::Body& body) const {
    return flights_.rests(body) && !is_inner(body) &&
           !std::binary_search(already_moved_.begin(), already_moved_.end(), body.GetID());
  }

  /// Returns true if the broadphase must hear of it.
  bool place(RestingPlaces& places, JPH::Body& body) {
    JPH::Vec3& position = body.*member(detail::BodyPosition());
    const JPH::Vec3 before = position;
    if (detail::is_endless_plane(body)) {
      if (!places(&body, position, detail::plane_normal(body))) return false;
      // A slide is many metres long, and anything short is rounding.
      const JPH::Vec3 slid = position - before + pending_travel_;
      const JPH::Vec3 along =
          slid - detail::plane_normal(body).Dot(slid) * detail::plane_normal(body);
      if (along.Length() > 1) detail::slide_joints(*system_, body, along);
    } else if (!places(&body, position)) {
      return false;
    }
    detail::visit_sleep_test(body, [&](JPH::Vec3& at) { at += position - before; });
    body.CalculateWorldSpaceBoundsInternal();
    return body.IsInBroadPhase();
  }

  void place(RestingPlaces& places, JPH::Constraint& constraint) const {
    // A constraint is many bytes long, so the addresses inside it can name its points.
    const auto* key = reinterpret_cast<const char*>(&constraint);
    const auto place_next = [&](JPH::Vec3& at) { places(key++, at); };
    detail::visit_fixed_points(constraint, place_next);
    JPH::VehicleConstraint* vehicle = detail::as_vehicle(constraint);
    if (vehicle != nullptr && is_placed(*vehicle->GetVehicleBody())) {
      detail::visit_cached_points(constraint, place_next);
    }
  }

  JPH::PhysicsSystem* system_;
  std::vector<JPH::Character*> characters_;
  std::vector<detail::Walker> walkers_;
  detail::Flights flights_;
  float collision_steps_ = 1;
  FrameShift last_turn_;
  JPH::Vec3 velocity_before_turn_ = JPH::Vec3::sZero();
  /// These two hold from after_step until the Follower has carried what rests through that step.
  JPH::Vec3 pending_travel_ = JPH::Vec3::sZero();
  std::vector<JPH::BodyID> already_moved_;
  std::vector<JPH::BodyID> inner_, moved_;
};

}  // namespace floating_origin::jolt

#endif
#include "../detail/jolt/end.hpp"
