// Takes an assembly out of one system and puts it into another. It is not part of the interface.
//
// The Body and Constraint objects themselves change hands, so pointers to them stay valid and all
// that they remember comes along. A BodyID belongs to its system, so each stored one is replaced.

#pragma once

#include <Jolt/Physics/PhysicsSystem.h>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>
#include <vector>

#include "expose.hpp"
#include "gather.hpp"
#include "joints.hpp"
#include "positions.hpp"
#include "system.hpp"

namespace floating_origin::jolt::detail {

FLOATING_ORIGIN_EXPOSE(StepListeners, PhysicsSystem::mStepListeners);
FLOATING_ORIGIN_EXPOSE(Layers, BodyManager::mBroadPhaseLayerInterface);
FLOATING_ORIGIN_EXPOSE(BodyTree, Body::mBroadPhaseLayer);
FLOATING_ORIGIN_EXPOSE(FirstBody, TwoBodyConstraint::mBody1);
FLOATING_ORIGIN_EXPOSE(SecondBody, TwoBodyConstraint::mBody2);
FLOATING_ORIGIN_EXPOSE(SleepTimer, MotionProperties::mSleepTestTimer);
FLOATING_ORIGIN_EXPOSE(WheelTester, VehicleConstraint::mVehicleCollisionTester);
FLOATING_ORIGIN_EXPOSE(WheelGround, Wheel::mContactBody);
FLOATING_ORIGIN_EXPOSE(WheelGroundId, Wheel::mContactBodyID);
FLOATING_ORIGIN_EXPOSE(WheelGroundShape, Wheel::mContactSubShapeID);
FLOATING_ORIGIN_EXPOSE(CharacterBodyId, Character::mBodyID);
FLOATING_ORIGIN_EXPOSE(RagdollBodyIds, Ragdoll::mBodyIDs);
#if FLOATING_ORIGIN_JOLT_VERSION >= 501
FLOATING_ORIGIN_EXPOSE(InnerBodyId, CharacterVirtual::mInnerBodyID);
#endif

inline bool has_room(const JPH::PhysicsSystem& system, const Assembly& assembly) {
  return system.GetMaxBodies() - system.GetNumBodies() >= assembly.bodies.size();
}

/// Moves one end of a joint from a static body to the world, and leaves it where it is.
inline void fix_to_world(JPH::TwoBodyConstraint& joint, const JPH::Body& holder) {
  JPH::Body*& end =
      joint.GetBody1() == &holder ? joint.*member(FirstBody()) : joint.*member(SecondBody());
  end = &JPH::Body::sFixedToWorld;
  const JPH::Quat axes = holder.GetRotation();
  const FrameShift turn = pure_turn({axes.GetX(), axes.GetY(), axes.GetZ(), axes.GetW()});
  JointTurn(joint, turn).carry_axes();
  visit_anchor(joint, [&holder](JPH::Vec3& at) { at = holder.GetCenterOfMassTransform() * at; });
}

/// An assembly that some system owns, but does not simulate.
class Cargo {
 public:
  /// Stops simulating the assembly.
  Cargo(Assembly assembly, JPH::PhysicsSystem& from)
      : whole_(std::move(assembly)), owner_(&from), last_step_s_(from.*member(LastStep())) {
    for (JPH::Constraint* constraint : whole_.constraints) {
      from.RemoveConstraint(constraint);
      JPH::VehicleConstraint* vehicle = as_vehicle(*constraint);
      const auto& listeners = from.*member(StepListeners());
      if (vehicle != nullptr && std::count(listeners.begin(), listeners.end(), vehicle) != 0) {
        from.RemoveStepListener(vehicle);
        listeners_.push_back(vehicle);
      }
    }
    for (const auto& [joint, holder] : whole_.loose_ends) fix_to_world(*joint, *holder);
    for (JPH::Body* body : whole_.bodies) {
      if (!body->IsInBroadPhase()) continue;
      added_.push_back(body);
      if (body->IsActive()) awake_.push_back(body);
      // Removing a body stops it.
      const JPH::Vec3 linear = body->GetLinearVelocity(), angular = body->GetAngularVelocity();
      from.GetBodyInterfaceNoLock().RemoveBody(body->GetID());
      if (!body->IsStatic()) set_velocities(*body->GetMotionProperties(), linear, angular);
    }
  }

  const Assembly& assembly() const { return whole_; }

  /// Gives the bodies to a system, which must have room for them.
  void hand_to(JPH::PhysicsSystem& to) {
    new_ids_.clear();
    for (JPH::Body* body : whole_.bodies) {
      const JPH::BodyID old_id = body->GetID();
      owner_->GetBodyInterfaceNoLock().UnassignBodyID(old_id);
      to.GetBodyInterfaceNoLock().AssignBodyID(body);
      new_ids_[old_id.GetIndexAndSequenceNumber()] = body->GetID();
    }
    owner_ = &to;
    for (JPH::Constraint* constraint : whole_.constraints) {
      if (JPH::VehicleConstraint* vehicle = as_vehicle(*constraint)) hand_over(*vehicle);
    }
    for (JPH::Character* character : whole_.actors.characters) {
      hand_over(*character);
      renew(character->*member(CharacterBodyId()));
    }
    for (JPH::CharacterVirtual* character : whole_.actors.virtual_characters) {
      hand_over(*character);
      hand_over_contacts(*character);
    }
    for (JPH::Ragdoll* ragdoll : whole_.actors.ragdolls) {
      ragdoll->*member(RagdollSystem()) = &to;
      for (JPH::BodyID& id : ragdoll->*member(RagdollBodyIds())) renew(id);
    }
  }

  /// Takes every position through carry(JPH::Vec3&), and simulates the assembly where it now is.
  template <class Carry> void unload(Carry carry) {
    const auto* layers = (owner_->*member(Bodies())).*member(Layers());
    for (JPH::Body* body : whole_.bodies) {
      visit_body(*body, carry);
      body->CalculateWorldSpaceBoundsInternal();
      // The new system may sort the same object layer into another tree.
      body->*member(BodyTree()) = layers->GetBroadPhaseLayer(body->GetObjectLayer());
    }
    for (JPH::Character* each : whole_.actors.characters) visit_character(*each, carry);
    for (auto* each : whole_.actors.virtual_characters) visit_character(*each, carry);
    add_bodies();
    for (JPH::Constraint* constraint : whole_.constraints) {
      if (JPH::VehicleConstraint* vehicle = as_vehicle(*constraint)) find_ground(*vehicle);
      visit_constraint(*constraint, carry);
      owner_->AddConstraint(constraint);
    }
    for (JPH::PhysicsStepListener* listener : listeners_) owner_->AddStepListener(listener);
    // A system that has never stepped would throw away the impulses that the joints remember.
    float& last_step_s = owner_->*member(LastStep());
    if (last_step_s == 0) last_step_s = last_step_s_;
  }

  /// Destroys the bodies that no character or ragdoll owns.
  void destroy_loose_bodies() {
    std::vector<JPH::BodyID> owned;
    owned.reserve(whole_.actors.characters.size() + whole_.actors.virtual_characters.size());
    for (const auto* each : whole_.actors.characters) owned.push_back(each->GetBodyID());
    for (const auto* each : whole_.actors.virtual_characters) owned.push_back(inner_body_id(*each));
    for (const auto* each : whole_.actors.ragdolls) {
      owned.insert(owned.end(), each->GetBodyIDs().begin(), each->GetBodyIDs().end());
    }
    for (const JPH::Body* body : std::exchange(whole_.bodies, {})) {
      const JPH::BodyID id = body->GetID();
      if (std::count(owned.begin(), owned.end(), id) != 0) continue;
      owner_->GetBodyInterfaceNoLock().DestroyBody(id);
    }
  }

 private:
  /// Jolt's own setters assert on a speed that its clamp has left one rounding over the limit.
  static void set_velocities(JPH::MotionProperties& motion, JPH::Vec3 linear, JPH::Vec3 angular) {
    motion.AddLinearVelocityStep(linear - motion.GetLinearVelocity());
    motion.AddAngularVelocityStep(angular - motion.GetAngularVelocity());
  }

  /// The id of a body that stayed behind becomes invalid.
  void renew(JPH::BodyID& id) const {
    const auto found = new_ids_.find(id.GetIndexAndSequenceNumber());
    id = found != new_ids_.end() ? found->second : JPH::BodyID();
  }

  void hand_over(JPH::VehicleConstraint& vehicle) const {
    for (JPH::Wheel* wheel : vehicle.GetWheels()) {
      renew(wheel->*member(WheelGroundId()));
      wheel->*member(WheelGround()) = find_body(*owner_, wheel->GetContactBodyID());
    }
  }
  void hand_over(JPH::CharacterBase& character) const {
    character.*member(CharacterSystem()) = owner_;
    renew(character.*member(GroundId()));
  }
  void hand_over_contacts(JPH::CharacterVirtual& character) const {
#if FLOATING_ORIGIN_JOLT_VERSION >= 501
    renew(character.*member(InnerBodyId()));
#endif
    auto& contacts = character.*member(ActiveContacts());
    for (auto& contact : contacts) renew(contact.mBodyB);
    const auto stayed = [](const auto& contact) { return contact.mBodyB.IsInvalid(); };
    contacts.erase(std::remove_if(contacts.begin(), contacts.end(), stayed), contacts.end());
  }

  void add_bodies() const {
    if (added_.empty()) return;
    JPH::BodyInterface& bodies = owner_->GetBodyInterfaceNoLock();
    JPH::BodyIDVector ids;
    for (const JPH::Body* body : added_) ids.push_back(body->GetID());
    const int count = static_cast<int>(ids.size());
    const auto prepared = bodies.AddBodiesPrepare(ids.data(), count);
    bodies.AddBodiesFinalize(ids.data(), count, prepared, JPH::EActivation::DontActivate);
    for (JPH::Body* body : awake_) {
      // Waking restarts the test for sleep, which must go on from where it was.
      JPH::MotionProperties& motion = *body->GetMotionProperties();
      auto& spheres = motion.*member(SleepSpheres());
      const std::array old_spheres{spheres[0], spheres[1], spheres[2]};
      const float old_timer = motion.*member(SleepTimer());
      bodies.ActivateBody(body->GetID());
      std::copy(old_spheres.begin(), old_spheres.end(), spheres);
      motion.*member(SleepTimer()) = old_timer;
    }
  }

  /// Gives each wheel whose ground stayed behind the ground that is under it now. A vehicle may
  /// not look for several steps.
  void find_ground(JPH::VehicleConstraint& vehicle) const {
    const JPH::VehicleCollisionTester* tester = vehicle.*member(WheelTester());
    const JPH::Body& chassis = *vehicle.GetVehicleBody();
    for (JPH::uint i = 0; tester != nullptr && i < vehicle.GetWheels().size(); ++i) {
      JPH::Wheel& wheel = *vehicle.GetWheel(i);
      const JPH::WheelSettings& settings = *wheel.GetSettings();
      if (wheel.HasContact() || wheel.GetSuspensionLength() >= settings.mSuspensionMaxLength) {
        continue;
      }
      JPH::Body* ground = nullptr;
      JPH::Vec3 at, normal;
      float length = settings.mSuspensionMaxLength;
      if (tester->Collide(*owner_, vehicle, i, chassis.GetWorldTransform() * settings.mPosition,
                          chassis.GetRotation() * settings.mSuspensionDirection, chassis.GetID(),
                          ground, wheel.*member(WheelGroundShape()), at, normal, length)) {
        wheel.*member(WheelGround()) = ground;
        wheel.*member(WheelGroundId()) = ground->GetID();
      }
    }
  }

  Assembly whole_;
  JPH::PhysicsSystem* owner_;
  float last_step_s_;
  std::vector<JPH::Body*> added_, awake_;
  std::vector<JPH::PhysicsStepListener*> listeners_;
  std::unordered_map<JPH::uint32, JPH::BodyID> new_ids_;
};

}  // namespace floating_origin::jolt::detail
