// Takes bodies out of a Bullet world with all that belongs to them, and puts them into another. It
// is not part of the interface.

#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include "../../result.hpp"
#include "members.hpp"
#include "positions.hpp"
#include "saved_contacts.hpp"
#include "types.hpp"

namespace floating_origin::bullet::detail {

FLOATING_ORIGIN_BULLET_EXPOSE(VehicleRaycaster, btRaycastVehicle::m_vehicleRaycaster);

inline bool has_default_raycaster(btRaycastVehicle& vehicle) {
  const btVehicleRaycaster* raycaster = vehicle.*member(VehicleRaycaster());
  return raycaster != nullptr && is_exactly<btDefaultVehicleRaycaster>(*raycaster, nullptr);
}

/// Returns a raycaster for a world. A vehicle's own cannot be aimed at another world, since other
/// vehicles may share it. Each holds only the address, so it serves any later world there too.
inline btVehicleRaycaster* raycaster_for(btDynamicsWorld& world) {
  static std::map<const btDynamicsWorld*, btDefaultVehicleRaycaster> raycasters;
  static std::atomic<bool> is_busy{false};
  while (is_busy.exchange(true)) {  // Not every toolchain has std::mutex.
  }
  btVehicleRaycaster* found = &raycasters.try_emplace(&world, &world).first->second;
  is_busy = false;
  return found;
}

/// Only a world's own type can name addSoftBody without linking the soft-body library.
template <class DynamicsWorld>
using AddSoftBody = decltype(std::declval<DynamicsWorld&>().addSoftBody(nullptr));
template <class DynamicsWorld>
inline constexpr bool takes_soft_bodies =
    floating_origin::detail::compiles<void, AddSoftBody, DynamicsWorld>;

/// What was taken out of a world. It owns none of it.
class Assembly {
 public:
  /// Lists everything, and changes nothing yet.
  Assembly(const World& world, const Members& members)
      : gravity_(world.dynamics.getGravity()),
        is_deformable_(world.dynamics.getWorldType() == BT_DEFORMABLE_MULTIBODY_DYNAMICS_WORLD) {
    for_each_object(world.dynamics, [&](btCollisionObject& object) {
      if (!members.has(&object)) return;
      // A static body that holds a joint may be the ground under everything else.
      const bool is_scenery =
          btRigidBody::upcast(&object) && object.isStaticObject() && !object.isKinematicObject();
      if (is_scenery && !members.was_named(&object)) is_held_ = true;
      const btBroadphaseProxy& proxy = *object.getBroadphaseHandle();
      objects_.push_back({&object, proxy.m_collisionFilterGroup, proxy.m_collisionFilterMask,
                          proxy.m_uniqueId, object.getActivationState()});
    });
    // Bullet orders the two bodies of a contact by when they were added.
    std::sort(objects_.begin(), objects_.end(),
              [](const Object& a, const Object& b) { return a.order < b.order; });
    placeholders_ = joint_holders(
        world, [&](btRigidBody* body) { return is_placeholder(body) && members.has(body); });
    for_each_multibody(world, [&](btMultiBody& body) {
      if (members.has(&body)) multibodies_.push_back(&body);
    });
    for_each_joint(world, [&](auto& joint) { list(joint, members); });
    for_each_action(world, [&](btActionInterface* action) {
      btRaycastVehicle* vehicle = as_vehicle(action);
      btKinematicCharacterController* character = vehicle ? nullptr : as_character(action);
      if ((vehicle && members.has(vehicle->getRigidBody())) ||
          (character && members.has(character->getGhostObject()))) {
        actions_.push_back(action);
        // A raycaster may end with its world, so it is not looked at later.
        if (vehicle && has_default_raycaster(*vehicle)) vehicles_to_aim_.push_back(vehicle);
      }
    });
    contacts_.save(world, members);
  }

  std::size_t size() const { return objects_.size(); }
  template <class Visit> void for_each_member(Visit visit) const {
    for (const Object& each : objects_) visit(*each.object);
  }

  Result<> can_leave() const {
    if (is_held_) return Error::held_by_scenery;
    // A deformable world forgets which forces a soft body had as soon as the body leaves it.
    return is_deformable_ && has_soft_bodies() ? Error::unfit_world : Error::none;
  }

  template <class DynamicsWorld> bool can_enter(DynamicsWorld& to) const {
    const World world(to);
    return (takes_soft_bodies<DynamicsWorld> || !has_soft_bodies()) &&
           (world.multibody != nullptr || multibodies_.empty()) &&
           (world.discrete != nullptr || (joints_.empty() && actions_.empty()));
  }

  void leave(const World& world) const {
    for (btActionInterface* action : actions_) world.dynamics.removeAction(action);
    for (const Joint& each : joints_) world.dynamics.removeConstraint(each.joint);
    for (auto* joint : multibody_joints_) world.multibody->removeMultiBodyConstraint(joint);
    for (btMultiBody* body : multibodies_) world.multibody->removeMultiBody(body);
    for (const Object& each : objects_) world.dynamics.removeCollisionObject(each.object);
  }

  /// Subtracts `by` from every position, while the assembly is in no world.
  void shift(Delta by) {
    PointsOnly subtract{[by](btVector3& at) { at = convert<btVector3>(convert<Delta>(at) - by); }};
    for (const Object& each : objects_) {
      shift_motion_state(*each.object, subtract);
      visit_transforms(*each.object, subtract);
      if (btSoftBody* soft = btSoftBody::upcast(each.object)) {
        visit_soft_body(*soft, subtract);
        visit_soft_bounds(*soft, subtract);
        visit_joint(*soft, subtract);
      }
    }
    for (btRigidBody* body : placeholders_) visit_transforms(*body, subtract);
    for (btMultiBody* body : multibodies_) visit_multibody(*body, subtract);
    for (const Joint& each : joints_) visit_joint(*each.joint, subtract);
    for (btMultiBodyConstraint* joint : multibody_joints_) visit_joint(*joint, subtract);
    for (btActionInterface* action : actions_) {
      if (btRaycastVehicle* vehicle = as_vehicle(action)) visit_wheels(*vehicle, subtract);
    }
    contacts_.visit_positions(subtract);
  }

  template <class DynamicsWorld> void enter(DynamicsWorld& to) {
    const World world(to);
    for (const Object& each : objects_) add(to, each);
    for (btMultiBody* body : multibodies_) world.multibody->addMultiBody(body);
    for (const Joint& each : joints_) to.addConstraint(each.joint, each.disables_collisions);
    for (auto* joint : multibody_joints_) world.multibody->addMultiBodyConstraint(joint);
    for (btActionInterface* action : actions_) to.addAction(action);
    for (btRaycastVehicle* vehicle : vehicles_to_aim_) {
      vehicle->*member(VehicleRaycaster()) = raycaster_for(to);
    }
    std::vector<const void*> entered;
    entered.reserve(objects_.size());
    for (const Object& each : objects_) entered.push_back(each.object);
    contacts_.restore(world, Members(std::move(entered)));
    for (const Object& each : objects_) each.object->forceActivationState(each.activation);
  }

 private:
  struct Object {
    btCollisionObject* object;
    int group, mask, order, activation;
  };
  struct Joint {
    btTypedConstraint* joint;
    bool disables_collisions;
  };

  void list(btTypedConstraint& joint, const Members& members) {
    btRigidBody& body =
        members.has(&joint.getRigidBodyA()) ? joint.getRigidBodyA() : joint.getRigidBodyB();
    if (!members.has(&body)) return;
    bool disables_collisions = false;
    for (int i = 0; i < body.getNumConstraintRefs(); ++i) {
      disables_collisions = disables_collisions || body.getConstraintRef(i) == &joint;
    }
    joints_.push_back({&joint, disables_collisions});
  }
  void list(btMultiBodyConstraint& joint, const Members& members) {
    if (members.has(joint.getMultiBodyA())) multibody_joints_.push_back(&joint);
  }

  bool has_soft_bodies() const {
    return std::any_of(objects_.begin(), objects_.end(),
                       [](const Object& each) { return btSoftBody::upcast(each.object); });
  }

  template <class DynamicsWorld> void add(DynamicsWorld& to, const Object& each) const {
    if (btRigidBody* body = btRigidBody::upcast(each.object)) {
      const btVector3 gravity = body->getGravity();
      to.addRigidBody(body, each.group, each.mask);
      if (gravity != gravity_) body->setGravity(gravity);  // It had a gravity of its own.
    } else if (btSoftBody* soft = btSoftBody::upcast(each.object)) {
      if constexpr (takes_soft_bodies<DynamicsWorld>) {
        soft->m_worldInfo = &to.getWorldInfo();
        to.addSoftBody(soft, each.group, each.mask);
      }
    } else {
      to.addCollisionObject(each.object, each.group, each.mask);
    }
    if (!each.object->isStaticOrKinematicObject()) each.object->forceActivationState(ACTIVE_TAG);
    to.updateSingleAabb(each.object);
  }

  std::vector<Object> objects_;
  std::vector<btRigidBody*> placeholders_;
  std::vector<btMultiBody*> multibodies_;
  std::vector<Joint> joints_;
  std::vector<btMultiBodyConstraint*> multibody_joints_;
  std::vector<btActionInterface*> actions_;
  std::vector<btRaycastVehicle*> vehicles_to_aim_;
  SavedContacts contacts_;
  btVector3 gravity_;  ///< That of the world that it left.
  bool is_deformable_;
  bool is_held_ = false;
};

}  // namespace floating_origin::bullet::detail
