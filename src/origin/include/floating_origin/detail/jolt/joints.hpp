// Turns the axes and impulses of one of Jolt's joints. It is not part of the interface.

#pragma once

#include <Jolt/Physics/Constraints/ConeConstraint.h>
#include <Jolt/Physics/Constraints/FixedConstraint.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/PathConstraint.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>
#include <Jolt/Physics/Constraints/SixDOFConstraint.h>
#include <Jolt/Physics/Constraints/SliderConstraint.h>
#include <Jolt/Physics/Constraints/SwingTwistConstraint.h>

#include "../../frames/frame_shift.hpp"
#include "expose.hpp"

namespace floating_origin::jolt::detail {

// These hold a joint's axes, relative to its bodies.
FLOATING_ORIGIN_EXPOSE(FixedRest, FixedConstraint::mInvInitialOrientation);
FLOATING_ORIGIN_EXPOSE(HingeAxis1, HingeConstraint::mLocalSpaceHingeAxis1);
FLOATING_ORIGIN_EXPOSE(HingeAxis2, HingeConstraint::mLocalSpaceHingeAxis2);
FLOATING_ORIGIN_EXPOSE(HingeNormal1, HingeConstraint::mLocalSpaceNormalAxis1);
FLOATING_ORIGIN_EXPOSE(HingeNormal2, HingeConstraint::mLocalSpaceNormalAxis2);
FLOATING_ORIGIN_EXPOSE(HingeRest, HingeConstraint::mInvInitialOrientation);
FLOATING_ORIGIN_EXPOSE(SliderAxis, SliderConstraint::mLocalSpaceSliderAxis1);
FLOATING_ORIGIN_EXPOSE(SliderNormal1, SliderConstraint::mLocalSpaceNormal1);
FLOATING_ORIGIN_EXPOSE(SliderNormal2, SliderConstraint::mLocalSpaceNormal2);
FLOATING_ORIGIN_EXPOSE(SliderRest, SliderConstraint::mInvInitialOrientation);
FLOATING_ORIGIN_EXPOSE(ConeAxis1, ConeConstraint::mLocalSpaceTwistAxis1);
FLOATING_ORIGIN_EXPOSE(ConeAxis2, ConeConstraint::mLocalSpaceTwistAxis2);
FLOATING_ORIGIN_EXPOSE(SwingTwistFrame1, SwingTwistConstraint::mConstraintToBody1);
FLOATING_ORIGIN_EXPOSE(SwingTwistFrame2, SwingTwistConstraint::mConstraintToBody2);
FLOATING_ORIGIN_EXPOSE(SixDofFrame1, SixDOFConstraint::mConstraintToBody1);
FLOATING_ORIGIN_EXPOSE(SixDofFrame2, SixDOFConstraint::mConstraintToBody2);
FLOATING_ORIGIN_EXPOSE(PathFrame1, PathConstraint::mPathToBody1);
FLOATING_ORIGIN_EXPOSE(PathFrame2, PathConstraint::mPathToBody2);
FLOATING_ORIGIN_EXPOSE(PathRest, PathConstraint::mInvInitialOrientation);

// These hold the impulses from which a joint starts its next step, along the engine's axes.
FLOATING_ORIGIN_EXPOSE(PointImpulse, PointConstraintPart::mTotalLambda);
FLOATING_ORIGIN_EXPOSE(LockImpulse, RotationEulerConstraintPart::mTotalLambda);
FLOATING_ORIGIN_EXPOSE(AxleImpulse, HingeRotationConstraintPart::mTotalLambda);
FLOATING_ORIGIN_EXPOSE(AxleSide1, HingeRotationConstraintPart::mB2);
FLOATING_ORIGIN_EXPOSE(AxleSide2, HingeRotationConstraintPart::mC2);
FLOATING_ORIGIN_EXPOSE(PointPivot, PointConstraint::mPointConstraintPart);
FLOATING_ORIGIN_EXPOSE(FixedPivot, FixedConstraint::mPointConstraintPart);
FLOATING_ORIGIN_EXPOSE(FixedLock, FixedConstraint::mRotationConstraintPart);
FLOATING_ORIGIN_EXPOSE(HingePivot, HingeConstraint::mPointConstraintPart);
FLOATING_ORIGIN_EXPOSE(HingeAxle, HingeConstraint::mRotationConstraintPart);
FLOATING_ORIGIN_EXPOSE(SliderLock, SliderConstraint::mRotationConstraintPart);
FLOATING_ORIGIN_EXPOSE(ConePivot, ConeConstraint::mPointConstraintPart);
FLOATING_ORIGIN_EXPOSE(SwingTwistPivot, SwingTwistConstraint::mPointConstraintPart);
FLOATING_ORIGIN_EXPOSE(SixDofPivot, SixDOFConstraint::mPointConstraintPart);
FLOATING_ORIGIN_EXPOSE(SixDofLock, SixDOFConstraint::mRotationConstraintPart);
FLOATING_ORIGIN_EXPOSE(PathAxle, PathConstraint::mHingeConstraintPart);
FLOATING_ORIGIN_EXPOSE(PathLock, PathConstraint::mRotationConstraintPart);

/// Returns a shift that turns directions and velocities, and adds nothing to them.
inline FrameShift pure_turn(const Quaternion& rotation) {
  floating_origin::detail::Kinematics axes;
  axes.orientation = rotation;
  return FrameShift(axes);
}

/// A joint's ends are local to its bodies, and turn with them. But Body::sFixedToWorld cannot turn,
/// so an end on that body must, and so must the impulses that the joint remembers.
class JointTurn {
  using Kind = JPH::EConstraintSubType;

  // These come first, because their return types are deduced.
  template <class Joint, class T> T& at(T Joint::*field) const {
    return static_cast<Joint&>(joint_).*field;
  }
  template <class Tag> auto& get() const { return at(member(Tag())); }
  template <class First, class Second> auto& on_world() const {
    return world_is_first_ ? get<First>() : get<Second>();
  }

 public:
  JointTurn(JPH::TwoBodyConstraint& joint, const FrameShift& shift)
      : joint_(joint),
        shift_(shift),
        world_is_first_(joint.GetBody1() == &JPH::Body::sFixedToWorld) {}

  void carry() const {
    carry_impulses();
    if (world_is_first_ || joint_.GetBody2() == &JPH::Body::sFixedToWorld) carry_axes();
  }

  /// Turns only the end that is on the world, which there must be.
  void carry_axes() const {
    switch (joint_.GetSubType()) {
      case Kind::Fixed: return rest(get<FixedRest>());
      case Kind::Hinge:
        shift_.apply_to_direction(on_world<HingeAxis1, HingeAxis2>());
        shift_.apply_to_direction(on_world<HingeNormal1, HingeNormal2>());
        return rest(get<HingeRest>());
      case Kind::Slider:
        if (world_is_first_) {  // All three of its axes belong to its first body.
          shift_.apply_to_direction(get<SliderAxis>());
          shift_.apply_to_direction(get<SliderNormal1>());
          shift_.apply_to_direction(get<SliderNormal2>());
        }
        return rest(get<SliderRest>());
      case Kind::Cone: return shift_.apply_to_direction(on_world<ConeAxis1, ConeAxis2>());
      case Kind::SwingTwist:
        return shift_.apply_to_orientation(on_world<SwingTwistFrame1, SwingTwistFrame2>());
      case Kind::SixDOF: return shift_.apply_to_orientation(on_world<SixDofFrame1, SixDofFrame2>());
      case Kind::Path: {
        JPH::Mat44& frame = on_world<PathFrame1, PathFrame2>();
        JPH::Quat rotation = frame.GetQuaternion();
        shift_.apply_to_orientation(rotation);
        frame = JPH::Mat44::sRotationTranslation(rotation, frame.GetTranslation());
        return rest(get<PathRest>());
      }
      default: return;  // Points, distances and pulleys have no axes.
    }
  }

 private:
  /// A joint at rest has rotation2 * inverse_initial * inverse(rotation1) equal to the identity.
  void rest(JPH::Quat& inverse_initial) const {
    if (world_is_first_) inverse_initial = inverse_initial.Conjugated();
    shift_.apply_to_orientation(inverse_initial);
    if (world_is_first_) inverse_initial = inverse_initial.Conjugated();
  }

  /// A joint starts each step from the impulses of the last. A chain sags if they are wrong or
  /// lost.
  void carry_impulses() const {
    switch (joint_.GetSubType()) {
      case Kind::Point: return impulses<PointPivot>();
      case Kind::Fixed: return impulses<FixedPivot, FixedLock>();
      case Kind::Hinge: return impulses<HingePivot, HingeAxle>();
      case Kind::Slider: return impulses<SliderLock>();
      case Kind::Cone: return impulses<ConePivot>();
      case Kind::SwingTwist: return impulses<SwingTwistPivot>();
      case Kind::SixDOF: return impulses<SixDofPivot, SixDofLock>();
      case Kind::Path: return impulses<PathAxle, PathLock>();
      default: return;  // The others keep theirs along axes that turn with the bodies.
    }
  }

  template <class... Tags> void impulses() const { (impulse(get<Tags>()), ...); }

  void impulse(JPH::PointConstraintPart& part) const {
    shift_.apply_to_direction(part.*member(PointImpulse()));
  }
  void impulse(JPH::RotationEulerConstraintPart& part) const {
    shift_.apply_to_direction(part.*member(LockImpulse()));
  }

  /// This impulse is along two perpendiculars of the axle, which Jolt picks by the engine's axes.
  void impulse(JPH::HingeRotationConstraintPart& part) const {
    auto& along = part.*member(AxleImpulse());
    if (along.IsZero()) return;  // Before the first step, the perpendiculars are not set either.
    JPH::Vec3& first = part.*member(AxleSide1());
    JPH::Vec3& second = part.*member(AxleSide2());
    JPH::Vec3 sum = along[0] * first + along[1] * second, axle = first.Cross(second).Normalized();
    shift_.apply_to_direction(sum);
    shift_.apply_to_direction(axle);
    first = axle.GetNormalizedPerpendicular();
    second = axle.Cross(first);
    along[0] = sum.Dot(first);
    along[1] = sum.Dot(second);
  }

  JPH::TwoBodyConstraint& joint_;
  const FrameShift& shift_;
  bool world_is_first_;
};

}  // namespace floating_origin::jolt::detail
