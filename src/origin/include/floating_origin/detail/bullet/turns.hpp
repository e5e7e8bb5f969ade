// Carries through a FrameShift what Bullet stores besides positions: directions, orientations and
// velocities. It is not part of the interface.

#pragma once

#include "../../frames/frame_shift.hpp"
#include "characters.hpp"
#include "positions.hpp"
#include "refit.hpp"
#include "types.hpp"
#include "velocities.hpp"

namespace floating_origin::bullet::detail {

#if FLOATING_ORIGIN_BULLET_REDUCED
FLOATING_ORIGIN_BULLET_EXPOSE(MomentArms, btReducedDeformableBody::m_localMomentArm);
FLOATING_ORIGIN_BULLET_EXPOSE(MassProjection, btReducedDeformableBody::m_projPA);
FLOATING_ORIGIN_BULLET_EXPOSE(SpinProjection, btReducedDeformableBody::m_projCq);
#endif

template <class Joint> struct AxesAccess : Joint {
  static auto& axes(btTypedConstraint& joint) {
    return static_cast<Joint&>(joint).*&AxesAccess::m_calculatedAxis;
  }
};

/// A visitor of positions. Its other functions carry the vectors of one kind of object each, and
/// must be called while the positions are still the old ones.
class Turn {
 public:
  explicit Turn(const FrameShift& shift) : shift_(shift) {}

  void operator()(btVector3& point) const { shift_.apply(point); }
  void operator()(btTransform& transform) const {
    shift_.apply(transform.getOrigin());
    orientation(transform.getBasis());
  }

  void body_vectors(btCollisionWorld& world) const {
    for_each_object(world, [this](btCollisionObject& object) {
      btRigidBody* body = moving_body(object);
      if (body == nullptr) return;
      velocity(writable(body->getLinearVelocity()), body->getCenterOfMassPosition());
      velocity(writable(body->getInterpolationLinearVelocity()),
               body->getInterpolationWorldTransform().getOrigin());
      shift_.apply_to_angular_velocity(writable(body->getAngularVelocity()));
      shift_.apply_to_angular_velocity(writable(body->getInterpolationAngularVelocity()));
      directions(body->getTotalForce(), body->getTotalTorque());
    });
  }

  void contact_vectors(btCollisionWorld& world) const {
    for_each_manifold(world, [this](const btPersistentManifold& manifold) {
      for (int contact = 0; contact < manifold.getNumContacts(); ++contact) {
        const btManifoldPoint& point = manifold.getContactPoint(contact);
        directions(point.m_normalWorldOnB, point.m_lateralFrictionDir1,
                   point.m_lateralFrictionDir2);
      }
    });
  }

  /// These are the axes that joints keep in engine space, apart from their frames.
  void joint_vectors(const World& world) const {
    for (int i = 0; i < world.dynamics.getNumConstraints(); ++i) {
      joint_vectors(*world.dynamics.getConstraint(i));
    }
    for (int i = 0; world.multibody && i < world.multibody->getNumMultiBodyConstraints(); ++i) {
      btMultiBodyConstraint& joint = *world.multibody->getMultiBodyConstraint(i);
      const int type = joint.getConstraintType();
      if (type == MULTIBODY_CONSTRAINT_FIXED) frame_on_world<btMultiBodyFixedConstraint>(joint);
      if (type == MULTIBODY_CONSTRAINT_SLIDER) frame_on_world<btMultiBodySliderConstraint>(joint);
    }
    for_each_soft_body(world.dynamics, [this](btSoftBody& body) {
      for (int i = 0; i < body.m_joints.size(); ++i) {
        btSoftBody::Joint& joint = *body.m_joints[i];
        if (joint.Type() != btSoftBody::Joint::eType::Angular) continue;
        for (int end = 0; end < 2; ++end) {
          const btSoftBody::Body& held = joint.m_bodies[end];
          if (!held.m_soft && !held.m_collisionObject) directions(joint.m_refs[end]);
        }
      }
    });
  }

  /// Clusters and poses work out their rotations from the nodes in each step.
  void soft_body_vectors(btDynamicsWorld& world) const {
    for_each_soft_body(world, [this](btSoftBody& body) {
      for (int i = 0; i < body.m_nodes.size(); ++i) {
        btSoftBody::Node& node = body.m_nodes[i];
        velocity(node.m_v, node.m_x);
        velocity(node.m_vn, node.m_x);
        directions(node.m_f, node.m_n);
      }
      for (int i = 0; i < body.m_renderNodes.size(); ++i)
        directions(body.m_renderNodes[i].m_normal);
      for (int i = 0; i < body.m_faces.size(); ++i) directions(body.m_faces[i].m_normal);
      velocity(body.m_windVelocity, (body.m_bounds[0] + body.m_bounds[1]) / 2);
#if FLOATING_ORIGIN_BULLET_REDUCED
      if (auto* reduced = as_reduced(body)) reduced_vectors(*reduced);
#endif
    });
    btVector3 old_zero(0, 0, 0);
    shift_.apply(old_zero);
    for_each_water(world, [&](btSoftBodyWorldInfo& info) {
      directions(info.water_normal);
      info.water_offset -= info.water_normal.dot(old_zero);
    });
  }

  void multibody_vectors(const World& world) const {
    for_each_multibody(world, [this](btMultiBody& body) {
      inverse_orientation(writable(body.getWorldToBaseRot()));
      inverse_orientation(writable(body.getInterpolateWorldToBaseRot()));
      directions(body.getBaseForce(), body.getBaseTorque());
      for (int i = 0; i < body.getNumLinks(); ++i) {
        const btMultibodyLink& link = body.getLink(i);
        directions(link.m_appliedForce, link.m_appliedTorque, link.m_appliedConstraintForce,
                   link.m_appliedConstraintTorque);
      }
      if (body.hasFixedBase()) return;
      btVector3 linear = body.getBaseVel(), angular = body.getBaseOmega();
      velocity(linear, body.getBasePos());
      shift_.apply_to_angular_velocity(angular);
      body.setBaseVel(linear);
      body.setBaseOmega(angular);
    });
  }

  void vehicle_vectors(const World& world) const {
    for_each_vehicle(world, [this](btRaycastVehicle& vehicle) { wheel_vectors(vehicle); });
  }

  void wheel_vectors(btRaycastVehicle& vehicle) const {
    for (int i = 0; i < vehicle.getNumWheels(); ++i) {
      const btWheelInfo::RaycastInfo& ray = vehicle.getWheelInfo(i).m_raycastInfo;
      directions(ray.m_contactNormalWS, ray.m_wheelDirectionWS, ray.m_wheelAxleWS);
    }
  }

  btQuaternion rotation() const {
    btQuaternion turn = btQuaternion::getIdentity();
    shift_.apply_to_orientation(turn);
    return turn;
  }

 private:
  void joint_vectors(btTypedConstraint& joint) const {
    for_anchor(joint, [this](btVector3&, btVector3& a, btVector3& b) { directions(a, b); });
    const int type = joint.getConstraintType();
    if (type == SLIDER_CONSTRAINT_TYPE) {
      directions(SliderAccess::axis(static_cast<btSliderConstraint&>(joint)));
    } else if (type == D6_CONSTRAINT_TYPE || type == D6_SPRING_CONSTRAINT_TYPE) {
      for (btVector3& axis : AxesAccess<btGeneric6DofConstraint>::axes(joint)) directions(axis);
    } else if (type == D6_SPRING_2_CONSTRAINT_TYPE) {
      for (btVector3& axis : AxesAccess<btGeneric6DofSpring2Constraint>::axes(joint)) {
        directions(axis);
      }
    }
  }

#if FLOATING_ORIGIN_BULLET_REDUCED
  void reduced_vectors(btReducedDeformableBody& body) const {
    velocity(body.*RigidFrame::velocity, (body.*RigidFrame::pose).getOrigin());
    shift_.apply_to_angular_velocity(body.*RigidFrame::spin);
    const btMatrix3x3 turn(rotation()), back = turn.transpose();
    const auto tensor = [&](btMatrix3x3& inertia) { inertia = turn * inertia * back; };
    tensor(body.*RigidFrame::inverse_inertia);
    tensor(body.*RigidFrame::next_inverse_inertia);
    if (body.m_fixedNodes.size() == 0) return;

    // Its rest positions are about to turn, so its own axes must turn with them.
    for (btTransform* pose : {&(body.*RigidFrame::pose), &body.getInterpolationWorldTransform()}) {
      pose->setBasis(pose->getBasis() * back);
    }
    tensor(body.*RigidFrame::rest_inverse_inertia);
    auto& arms = body.*member(MomentArms());
    for (int i = 0; i < arms.size(); ++i) directions(arms[i]);
    for (auto* rows :
         {&body.m_modes, &(body.*member(MassProjection())), &(body.*member(SpinProjection()))}) {
      for (int row = 0; row < rows->size(); ++row) {
        auto& numbers = (*rows)[row];
        for (int i = 0; i + 2 < numbers.size(); i += 3) {
          const btVector3 turned = turn * btVector3(numbers[i], numbers[i + 1], numbers[i + 2]);
          for (int axis = 0; axis < 3; ++axis) numbers[i + axis] = turned[axis];
        }
      }
    }
  }
#endif

  template <class... Vectors> void directions(const Vectors&... members) const {
    (shift_.apply_to_direction(writable(members)), ...);
  }

  void velocity(btVector3& linear, btVector3 at) const { shift_.apply(at, linear); }

  /// Going through a quaternion keeps the matrix a rotation, however many turns it takes.
  void orientation(btMatrix3x3& basis) const {
    btQuaternion rotation;
    basis.getRotation(rotation);
    shift_.apply_to_orientation(rotation);
    basis.setRotation(rotation);
  }

  void inverse_orientation(btQuaternion& world_to_body) const {
    btQuaternion body_to_world = world_to_body.inverse();
    shift_.apply_to_orientation(body_to_world);
    world_to_body = body_to_world.inverse();
  }

  template <class Joint> void frame_on_world(btMultiBodyConstraint& joint) const {
    auto& typed = static_cast<Joint&>(joint);
    if (joint.getMultiBodyB() || MultibodyJointAccess<Joint>::rigid_body(typed)) return;
    orientation(writable(typed.getFrameInB()));
  }

  const FrameShift& shift_;
};

/// Carries a whole world through a FrameShift, and wakes nothing.
inline void turn_world(const World& world, const FrameShift& shift, Parts parts) {
  Turn turn(shift);
  // A new velocity depends on the old position, so these come before the positions.
  if (has(parts, Parts::bodies)) turn.body_vectors(world.dynamics);
  if (has(parts, Parts::contacts)) turn.contact_vectors(world.dynamics);
  if (has(parts, Parts::joints)) turn.joint_vectors(world);
  if (has(parts, Parts::soft_bodies)) turn.soft_body_vectors(world.dynamics);
  if (has(parts, Parts::multibodies)) turn.multibody_vectors(world);
  if (has(parts, Parts::vehicles)) turn.vehicle_vectors(world);
  change_positions(world, parts, turn);

  if (has(parts, Parts::bodies)) {
    for_each_object(world.dynamics, [](btCollisionObject& object) {
      if (btRigidBody* body = btRigidBody::upcast(&object)) body->updateInertiaTensor();
    });
    for_each_character(world, [&turn](btKinematicCharacterController& character) {
      CharacterAccess::turn_upright(character, turn.rotation());
    });
  }
  if (has(parts, Parts::soft_bodies)) refit_soft_bodies(world.dynamics);
  if (has(parts, Parts::broadphase)) refit_broadphase(world.dynamics);
}

}  // namespace floating_origin::bullet::detail
