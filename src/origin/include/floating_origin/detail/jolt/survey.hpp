// Tells a Survey what in a Jolt system rests, what flies, and what only a still origin gets right.
// It is not part of the interface.

#pragma once

#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/PhysicsSystem.h>
#if FLOATING_ORIGIN_JOLT_VERSION >= 502
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#endif

#include <algorithm>
#include <cmath>
#include <vector>

#include "../../follower/survey.hpp"
#include "flight.hpp"
#include "planes.hpp"
#include "positions.hpp"
#include "turns.hpp"

namespace floating_origin::jolt::detail {

/// A plane need not pass through its body's centre.
inline JPH::Vec3 point_on_plane([[maybe_unused]] const JPH::Body& body) {
#if FLOATING_ORIGIN_JOLT_VERSION >= 502
  JPH::AnyHitCollisionCollector<JPH::TransformedShapeCollector> leaf;
  body.GetShape()->TransformShape(body.GetCenterOfMassTransform(), leaf);
  const JPH::Plane& plane = static_cast<const JPH::PlaneShape&>(*leaf.mHit.mShape).GetPlane();
  return leaf.mHit.GetWorldTransform() * (-plane.GetConstant() * plane.GetNormal());
#else
  return JPH::Vec3::sZero();
#endif
}

inline void survey_resting(Survey& survey, const JPH::Body& body) {
  const JPH::AABox& box = body.GetWorldSpaceBounds();
  if (is_endless_plane(body)) {
    survey.resting_plane(point_on_plane(body), plane_normal(body));
  } else if (body.GetShape()->GetSubType() == JPH::EShapeSubType::Sphere) {
    survey.resting_sphere(box.GetCenter(), body.GetShape()->GetInnerRadius());
  } else {
    survey.resting(box.mMin, box.mMax);
  }
}

/// Lists the bodies that fly, one at a time, and then says whether they can under a moving origin.
class FlightSurvey {
 public:
  explicit FlightSurvey(Survey& survey)
      : survey_(survey), seconds_(static_cast<float>(survey.tick().seconds)) {
    const Tick& tick = survey.tick();
    // The origin has, or is about to take, a velocity along these axes.
    const Delta wanted = tick.origin_velocity + convert<Delta>(tick.focus_velocity);
    for (const Axis axis : {Axis::x, Axis::y, Axis::z}) {
      using floating_origin::detail::on_axis;
      if (on_axis(tick.origin_velocity, axis) != 0 || std::abs(on_axis(wanted, axis)) >= 0.5) {
        travel_axes_ |= 1U << static_cast<unsigned>(axis);
      }
    }
  }

  JPH_INLINE void add(const JPH::Body& body) {
    const JPH::MotionProperties& motion = *body.GetMotionProperties();
    const JPH::AABox& box = body.GetWorldSpaceBounds();
    const JPH::Vec3 velocity = motion.GetLinearVelocity();
    if (leader_.room.Contains(box) && leader_.velocities.Contains(velocity)) {
      leader_.has_company = true;
    } else {
      lead(box, velocity);
    }
    top_speeds_ = JPH::Vec3::sMax(top_speeds_, velocity.Abs());
    // Jolt keeps a locked axis at zero in the engine.
    if ((travel_axes_ & ~static_cast<unsigned>(motion.GetAllowedDOFs())) != 0) survey_.needs_rest();
    if (!body.IsDynamic()) return;
    // No one force can stand in for the damping of a soft body's vertices, of a body that no force
    // moves, or of one whose damping all but stops it in a step.
    if (body.IsSoftBody() || motion.GetInverseMass() == 0 ||
        motion.GetLinearDamping() * seconds_ > 0.5f) {
      survey_.needs_rest();
    }
    if (motion.GetMotionQuality() == JPH::EMotionQuality::LinearCast) swept_.push_back(&body);
  }

  void finish(const JPH::PhysicsSystem& system, const Flights& flights) {
    list_company();
    for (JPH::Constraint* constraint : system.GetConstraints()) {
      // A motorcycle limits its steering by its speed in the engine.
      JPH::VehicleConstraint* vehicle = as_vehicle(*constraint);
      if (vehicle != nullptr && !flights.rests(*vehicle->GetVehicleBody()) &&
          as_motorcycle(*vehicle) != nullptr) {
        survey_.needs_rest();
      }
      const JPH::TwoBodyConstraint* joint = as_joint(*constraint);
      if (joint == nullptr || !joint->GetEnabled()) continue;
      const bool first = !flights.rests(*joint->GetBody1());
      const bool second = !flights.rests(*joint->GetBody2());
      const bool is_pulley = joint->GetSubType() == JPH::EConstraintSubType::Pulley;
      if (first != second || (first && is_pulley)) survey_.needs_rest();
    }
    const auto misses = [&](const JPH::Body* body) { return sweep_may_miss(system, *body); };
    if (std::any_of(swept_.begin(), swept_.end(), misses)) survey_.needs_rest();
  }

 private:
  /// The last body that was listed. The bodies that follow it closely are listed as one box, which
  /// saves most of a survey's cost in a fleet or a cargo hold.
  struct Leader {
    JPH::AABox room, velocities;
    bool has_company = false;
  };

  /// This is small against the margin that a survey keeps anyway.
  float slack_m() const { return survey_.tick().reach / 4; }

  void lead(const JPH::AABox& box, JPH::Vec3Arg velocity) {
    list_company();
    survey_.moving(box.mMin, box.mMax, velocity);
    // A survey looks up to four ticks ahead, in which the company strays by the slack at most.
    leader_ = {box, JPH::AABox(velocity, slack_m() / (4 * seconds_))};
    leader_.room.ExpandBy(JPH::Vec3::sReplicate(slack_m()));
  }

  void list_company() {
    if (!leader_.has_company) return;
    leader_.room.ExpandBy(JPH::Vec3::sReplicate(slack_m()));
    survey_.moving(leader_.room.mMin, leader_.room.mMax, leader_.velocities.GetCenter());
  }

  /// Continuous collision sweeps a body along its own engine velocity. That is about zero for the
  /// ship that the origin follows, so it would miss whatever comes at the ship.
  bool sweep_may_miss(const JPH::PhysicsSystem& system, const JPH::Body& body) const {
    const float least =
        system.GetPhysicsSettings().mLinearCastThreshold * body.GetShape()->GetInnerRadius();
    // Between two bodies the fastest approach is twice the top speed. It looks two steps ahead.
    const float reach = 4 * top_speeds_.Length() * seconds_;
    if (reach < 2 * least) return false;
    JPH::AABox box = body.GetWorldSpaceBounds();
    box.ExpandBy(JPH::Vec3::sReplicate(reach));
    JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> nearby;
    system.GetBroadPhaseQuery().CollideAABox(box, nearby);
    return std::any_of(nearby.mHits.begin(), nearby.mHits.end(), [&](JPH::BodyID id) {
      const JPH::Body& other = *find_body(system, id);
      const JPH::Vec3 closing = other.GetLinearVelocity() - body.GetLinearVelocity();
      return other.IsActive() && closing.Length() * seconds_ > least;
    });
  }

  Survey& survey_;
  float seconds_;
  unsigned travel_axes_ = 0;                   ///< It has the bits of EAllowedDOFs.
  JPH::Vec3 top_speeds_ = JPH::Vec3::sZero();  ///< It has the greatest along each axis.
  Leader leader_;
  std::vector<const JPH::Body*> swept_;
};

}  // namespace floating_origin::jolt::detail
