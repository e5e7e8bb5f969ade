// Finds what must change systems together. It is not part of the interface.

#pragma once

#include <Jolt/Physics/Body/Body.h>  // Character.h needs it in Jolt 5.0.
#include <Jolt/Physics/Character/Character.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/Ragdoll/Ragdoll.h>

#include <algorithm>
#include <cstddef>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "expose.hpp"
#include "positions.hpp"
#include "system.hpp"

namespace floating_origin::jolt {

/// Jolt keeps no list of these, so a call that moves bodies needs yours. It takes along those that
/// own a body which moves or stand on one, and ignores the rest, in whichever system they are.
struct Actors {
  std::vector<JPH::Character*> characters;
  std::vector<JPH::CharacterVirtual*> virtual_characters;
  std::vector<JPH::Ragdoll*> ragdolls;
};

namespace detail {

FLOATING_ORIGIN_EXPOSE(RagdollSystem, Ragdoll::mSystem);

/// Each list is in the order that it had in its system, which is the order that Jolt solves it in.
struct Assembly {
  std::vector<JPH::Body*> bodies;
  JPH::Constraints constraints;
  Actors actors;
  /// The ends of those constraints that are on a static body which stays behind.
  std::vector<std::pair<JPH::TwoBodyConstraint*, const JPH::Body*>> loose_ends;

  std::size_t size() const { return bodies.size() + actors.virtual_characters.size(); }
};

inline bool contains(const JPH::PhysicsSystem& system, const JPH::Body& body) {
  return find_body(system, body.GetID()) == &body;
}
inline bool contains(const JPH::PhysicsSystem& system, const JPH::CharacterBase& character) {
  return character.*member(CharacterSystem()) == &system;
}

/// Grows an assembly from its first members, through joints and, if asked, through contacts.
class Gatherer {
 public:
  enum class Through { joints, joints_and_contacts };

  Gatherer(JPH::PhysicsSystem& system, const Actors& actors, Through through)
      : system_(system), actors_(actors), through_(through), constraints_(system.GetConstraints()) {
    for (JPH::Constraint* constraint : constraints_) {
      if (JPH::TwoBodyConstraint* joint = as_joint(*constraint)) {
        join(joint->GetBody1(), joint->GetBody2());
      } else if (JPH::VehicleConstraint* vehicle = as_vehicle(*constraint)) {
        for (const JPH::Wheel* wheel : vehicle->GetWheels()) {
          stand(vehicle->GetVehicleBody(), wheel->GetContactBodyID());
        }
      }
    }
    for (const JPH::Ragdoll* ragdoll : actors.ragdolls) {
      if (ragdoll->*member(RagdollSystem()) != &system) continue;
      for (const JPH::BodyID id : ragdoll->GetBodyIDs()) {
        tie({body(ragdoll->GetBodyID(0))}, {body(id)});
      }
    }
    for (JPH::CharacterVirtual* character : actors.virtual_characters) meet(*character);
  }

  /// These two take a thing that is in the system.
  void add(JPH::Body& first) { reach({&first}); }
  void add(JPH::CharacterVirtual& first) {
    meet(first);
    reach({nullptr, &first});
  }

  Assembly finish() {
    Assembly whole;
    // The list grows while it is read.
    for (std::size_t next = 0; next < found_.size();) {
      const Thing thing = found_[next++];
      const auto [first, last] = pulls_.equal_range(thing.key());
      for (auto pull = first; pull != last; ++pull) reach(pull->second);
      if (thing.character != nullptr) {
        whole.actors.virtual_characters.push_back(thing.character);
      } else {
        whole.bodies.push_back(thing.body);
        if (through_ == Through::joints_and_contacts) reach_touching(*thing.body);
      }
    }
    std::sort(whole.bodies.begin(), whole.bodies.end(),
              [](const JPH::Body* a, const JPH::Body* b) { return a->GetID() < b->GetID(); });
    add_owners(whole);
    return whole;
  }

 private:
  /// A body, or else a character that is no body.
  struct Thing {
    JPH::Body* body = nullptr;
    JPH::CharacterVirtual* character = nullptr;

    const void* key() const { return body != nullptr ? static_cast<const void*>(body) : character; }
  };

  JPH::Body* body(JPH::BodyID id) const { return find_body(system_, id); }
  bool has(const JPH::Body* one) const { return seen_.count(one) != 0; }

  void reach(Thing thing) {
    if (seen_.insert(thing.key()).second) found_.push_back(thing);
  }

  void tie(Thing a, Thing b) {
    pulls_.emplace(a.key(), b);
    pulls_.emplace(b.key(), a);
  }

  /// A door must not take along the building that it hangs in.
  void join(JPH::Body* a, JPH::Body* b) {
    if (!b->IsStatic()) pulls_.emplace(a, Thing{b});
    if (!a->IsStatic()) pulls_.emplace(b, Thing{a});
  }

  /// A platform takes its rider along. The rider takes the platform only if that is dynamic.
  void stand(Thing rider, JPH::BodyID ground_id) {
    JPH::Body* ground = body(ground_id);
    if (through_ == Through::joints || ground == nullptr || ground->IsStatic()) return;
    pulls_.emplace(ground, rider);
    if (ground->IsDynamic()) pulls_.emplace(rider.key(), Thing{ground});
  }
  void stand(JPH::Body* rider, JPH::BodyID ground_id) { stand(Thing{rider}, ground_id); }

  void meet(JPH::CharacterVirtual& character) {
    if (!contains(system_, character)) return;
    const Thing self{nullptr, &character};
    if (JPH::Body* inner = body(inner_body_id(character))) tie(self, Thing{inner});
    stand(self, character.GetGroundBodyID());
  }

  /// Jolt forgets the contacts of bodies that sleep, so this looks for them anew.
  void reach_touching(const JPH::Body& one) {
    if (one.IsStatic() || one.IsSensor() || !one.IsInBroadPhase()) return;
    JPH::CollideShapeSettings settings;
    settings.mMaxSeparationDistance = system_.GetPhysicsSettings().mSpeculativeContactDistance;
    JPH::AABox box = one.GetWorldSpaceBounds();
    box.ExpandBy(JPH::Vec3::sReplicate(settings.mMaxSeparationDistance));
    JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> nearby;
    system_.GetBroadPhaseQuery().CollideAABox(
        box, nearby, system_.GetDefaultBroadPhaseLayerFilter(one.GetObjectLayer()),
        system_.GetDefaultLayerFilter(one.GetObjectLayer()));
    for (const JPH::BodyID id : nearby.mHits) {
      JPH::Body& other = *body(id);
      if (has(&other) || !other.IsDynamic() || other.IsSensor()) continue;
      if (one.IsSoftBody() && other.IsSoftBody()) continue;  // Those pass through each other.
      if (!one.GetCollisionGroup().CanCollide(other.GetCollisionGroup())) continue;
      JPH::AnyHitCollisionCollector<JPH::CollideShapeCollector> hit;
      other.GetTransformedShape().CollideShape(one.GetShape(), JPH::Vec3::sReplicate(1),
                                               one.GetCenterOfMassTransform(), settings,
                                               one.GetCenterOfMassPosition(), hit);
      if (hit.HadHit()) reach({&other});
    }
  }

  void add_owners(Assembly& whole) const {
    for (JPH::Constraint* constraint : constraints_) {
      JPH::TwoBodyConstraint* joint = as_joint(*constraint);
      const JPH::VehicleConstraint* vehicle = as_vehicle(*constraint);
      if (vehicle != nullptr && has(vehicle->GetVehicleBody())) {
        whole.constraints.push_back(constraint);
      } else if (joint != nullptr && (has(joint->GetBody1()) || has(joint->GetBody2()))) {
        whole.constraints.push_back(constraint);
        const JPH::Body* end = has(joint->GetBody1()) ? joint->GetBody2() : joint->GetBody1();
        if (!has(end) && end != &JPH::Body::sFixedToWorld)
          whole.loose_ends.emplace_back(joint, end);
      }
    }
    for (JPH::Character* character : actors_.characters) {
      if (contains(system_, *character) && has(body(character->GetBodyID()))) {
        whole.actors.characters.push_back(character);
      }
    }
    for (JPH::Ragdoll* ragdoll : actors_.ragdolls) {
      if (ragdoll->*member(RagdollSystem()) == &system_ && ragdoll->GetBodyCount() > 0 &&
          has(body(ragdoll->GetBodyID(0)))) {
        whole.actors.ragdolls.push_back(ragdoll);
      }
    }
  }

  JPH::PhysicsSystem& system_;
  const Actors& actors_;
  Through through_;
  JPH::Constraints constraints_;
  std::unordered_multimap<const void*, Thing> pulls_;
  std::unordered_set<const void*> seen_;
  std::vector<Thing> found_;
};

}  // namespace detail
}  // namespace floating_origin::jolt
