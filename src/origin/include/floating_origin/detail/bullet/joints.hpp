// Lists what Bullet's joints join, and the positions that they store. It is not part of the
// interface.

#pragma once

#include <type_traits>
#include <vector>

#include "types.hpp"

namespace floating_origin::bullet::detail {

/// A joint made with one body has Bullet's fixed body for its other. Every world shares that, so it
/// cannot move, and the joint's frame on it is in engine space.
inline bool is_the_world(const btCollisionObject* body) {
  static const btCollisionObject* const fixed_body = &btTypedConstraint::getFixedBody();
  return body == nullptr || body == fixed_body;
}

/// Such a body exists only to hold a joint, and was never added to the world.
inline bool is_placeholder(const btCollisionObject* body) {
  return !is_the_world(body) && body->getBroadphaseHandle() == nullptr &&
         body->isStaticOrKinematicObject();
}

// Each for_each_end calls visit(body, pivot) for those ends of a joint that are on a rigid body or
// on the world. The pivot is a btVector3 or a btTransform in that body's frame.

template <class Joint, class Visit> void for_each_frame(btTypedConstraint& joint, Visit& visit) {
  auto& typed = static_cast<Joint&>(joint);
  visit(&joint.getRigidBodyA(), writable(typed.getFrameOffsetA()));
  visit(&joint.getRigidBodyB(), writable(typed.getFrameOffsetB()));
}

template <class Visit> void for_each_end(btTypedConstraint& joint, Visit&& visit) {
  switch (joint.getConstraintType()) {
    case POINT2POINT_CONSTRAINT_TYPE: {
      auto& ball = static_cast<btPoint2PointConstraint&>(joint);
      visit(&joint.getRigidBodyA(), writable(ball.getPivotInA()));
      return visit(&joint.getRigidBodyB(), writable(ball.getPivotInB()));
    }
    case HINGE_CONSTRAINT_TYPE: return for_each_frame<btHingeConstraint>(joint, visit);
    case CONETWIST_CONSTRAINT_TYPE: return for_each_frame<btConeTwistConstraint>(joint, visit);
    case SLIDER_CONSTRAINT_TYPE: return for_each_frame<btSliderConstraint>(joint, visit);
    case D6_CONSTRAINT_TYPE:
    case D6_SPRING_CONSTRAINT_TYPE: return for_each_frame<btGeneric6DofConstraint>(joint, visit);
    case D6_SPRING_2_CONSTRAINT_TYPE:  // This is also btFixedConstraint and btHinge2Constraint.
      return for_each_frame<btGeneric6DofSpring2Constraint>(joint, visit);
    default: return;  // Gears and contacts hold no position of their own.
  }
}

template <class Joint, class Visit> void for_pivot(btMultiBodyConstraint& joint, Visit& visit) {
  auto& typed = static_cast<Joint&>(joint);
  visit(MultibodyJointAccess<Joint>::rigid_body(typed), MultibodyJointAccess<Joint>::pivot(typed));
}

template <class Visit> void for_each_end(btMultiBodyConstraint& joint, Visit&& visit) {
  if (joint.getMultiBodyB() != nullptr) return;
  switch (joint.getConstraintType()) {
    case MULTIBODY_CONSTRAINT_POINT_TO_POINT:
      return for_pivot<btMultiBodyPoint2Point>(joint, visit);
    case MULTIBODY_CONSTRAINT_FIXED: return for_pivot<btMultiBodyFixedConstraint>(joint, visit);
    case MULTIBODY_CONSTRAINT_SLIDER: return for_pivot<btMultiBodySliderConstraint>(joint, visit);
    default: return;  // Limits, motors and gears work on a multibody's own coordinates.
  }
}

template <class Visit> void for_each_end(btSoftBody& body, Visit&& visit) {
  for (int i = 0; i < body.m_anchors.size(); ++i) {
    visit(body.m_anchors[i].m_body, body.m_anchors[i].m_local);
  }
  for (int i = 0; i < body.m_deformableAnchors.size(); ++i) {
    auto& anchor = body.m_deformableAnchors[i];
    btRigidBody* holder = btRigidBody::upcast(&writable(*anchor.m_cti.m_colObj));
    if (holder != nullptr) visit(holder, anchor.m_local);
  }
  for (int i = 0; i < body.m_joints.size(); ++i) {
    btSoftBody::Joint& joint = *body.m_joints[i];
    if (joint.Type() != btSoftBody::Joint::eType::Linear) continue;
    for (int end = 0; end < 2; ++end) {
      const btSoftBody::Body& held = joint.m_bodies[end];
      const bool is_world = held.m_soft == nullptr && held.m_collisionObject == nullptr;
      if (is_world || held.m_rigid != nullptr) visit(held.m_rigid, joint.m_refs[end]);
    }
  }
}

template <class Joint> struct AnchorAccess : Joint {
  template <class Visit> static void visit_anchor(Joint* joint, Visit& visit) {
    if (joint == nullptr) return;
    visit(joint->*&AnchorAccess::m_anchor, joint->*&AnchorAccess::m_axis1,
          joint->*&AnchorAccess::m_axis2);
  }
};

/// Two kinds of joint keep the anchor and axes that they were made from in engine space, and
/// setAxis builds their frames from those again. This calls visit(anchor, axis, other_axis) for
/// them.
template <class Visit> void for_anchor(btTypedConstraint& joint, Visit visit) {
  if (joint.getConstraintType() == D6_CONSTRAINT_TYPE) {
    auto& base = static_cast<btGeneric6DofConstraint&>(joint);
    AnchorAccess<btUniversalConstraint>::visit_anchor(
        as_anchored_joint<btUniversalConstraint>(base, true), visit);
  } else if (joint.getConstraintType() == D6_SPRING_2_CONSTRAINT_TYPE) {
    auto& base = static_cast<btGeneric6DofSpring2Constraint&>(joint);
    AnchorAccess<btHinge2Constraint>::visit_anchor(as_anchored_joint<btHinge2Constraint>(base),
                                                   visit);
  }
}

/// Visits the pivots of a joint, or of a soft body's anchors, that are fixed in engine space.
template <class Joint, class Visit> void visit_fixed_pivots(Joint& joint, Visit& visit) {
  for_each_end(joint, [&visit](btRigidBody* body, auto& pivot) {
    if (is_the_world(body)) visit(pivot);
  });
  if constexpr (std::is_same_v<Joint, btTypedConstraint>) {
    for_anchor(joint, [&visit](btVector3& anchor, btVector3&, btVector3&) { visit(anchor); });
  }
}

struct SliderAccess : btSliderConstraint {
  template <class Visit> static void visit_pivots(btSliderConstraint& joint, Visit& visit) {
    visit(joint.*&SliderAccess::m_realPivotAInW);
    visit(joint.*&SliderAccess::m_realPivotBInW);
    visit(joint.*&SliderAccess::m_projPivotInW);
  }
  static btVector3& axis(btSliderConstraint& joint) { return joint.*&SliderAccess::m_sliderAxis; }
};

/// Some joints also keep both frames in engine space, for games to read between steps.
template <class Visit> void visit_calculated_frames(btTypedConstraint& joint, Visit& visit) {
  const auto visit_both = [&visit](const auto& typed) {
    visit(writable(typed.getCalculatedTransformA()));
    visit(writable(typed.getCalculatedTransformB()));
  };
  switch (joint.getConstraintType()) {
    case SLIDER_CONSTRAINT_TYPE:
      SliderAccess::visit_pivots(static_cast<btSliderConstraint&>(joint), visit);
      return visit_both(static_cast<btSliderConstraint&>(joint));
    case D6_CONSTRAINT_TYPE:
    case D6_SPRING_CONSTRAINT_TYPE: return visit_both(static_cast<btGeneric6DofConstraint&>(joint));
    case D6_SPRING_2_CONSTRAINT_TYPE:
      return visit_both(static_cast<btGeneric6DofSpring2Constraint&>(joint));
    default: return;
  }
}

/// Visits every position of one joint.
template <class Joint, class Visit> void visit_joint(Joint& joint, Visit& visit) {
  visit_fixed_pivots(joint, visit);
  if constexpr (std::is_same_v<Joint, btTypedConstraint>) visit_calculated_frames(joint, visit);
}

/// The visitor takes a btTypedConstraint, a btMultiBodyConstraint and a btSoftBody.
template <class Visit> void for_each_joint_and_soft_body(const World& world, Visit visit) {
  for_each_joint(world, visit);
  if (world.dynamics.getWorldType() >= BT_SOFT_RIGID_DYNAMICS_WORLD) {
    for_each_soft_body(world.dynamics, visit);
  }
}

/// Returns each rigid body that holds a joint and passes a test, once.
template <class Test> std::vector<btRigidBody*> joint_holders(const World& world, Test test) {
  std::vector<btRigidBody*> holders;
  for_each_joint_and_soft_body(world, [&](auto& joint) {
    for_each_end(joint, [&](btRigidBody* body, auto& /*pivot*/) {
      if (!is_the_world(body) && test(body)) holders.push_back(body);
    });
  });
  keep_unique(holders);
  return holders;
}

}  // namespace floating_origin::bullet::detail
