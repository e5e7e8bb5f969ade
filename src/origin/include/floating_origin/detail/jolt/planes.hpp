// Keeps an endless floor precise. It is not part of the interface.
//
// Jolt measures a contact from the centres of both bodies, so a plane whose centre has been left
// 1,000 km behind is as coarse as floats are there. Sliding it along itself changes nothing else.

#pragma once

#include <Jolt/Physics/Collision/Shape/DecoratedShape.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include "positions.hpp"

namespace floating_origin::jolt::detail {

/// A PlaneShape has an edge, which sliding moves. Up to this half extent, in metres, the edge is
/// kept and floats round by under 4 mm, which is well within Jolt's slop of 2 cm.
inline constexpr float endless_half_extent = 100'000;

inline bool is_endless_plane([[maybe_unused]] const JPH::Body& body) {
#if FLOATING_ORIGIN_JOLT_VERSION >= 502
  if (!body.IsStatic()) return false;
  const JPH::Shape* shape = body.GetShape();
  while (shape->GetType() == JPH::EShapeType::Decorated) {
    shape = static_cast<const JPH::DecoratedShape*>(shape)->GetInnerShape();
  }
  return shape->GetType() == JPH::EShapeType::Plane &&
         body.GetShape()->GetLocalBounds().GetExtent().ReduceMax() > endless_half_extent;
#else
  return false;  // PlaneShape came with Jolt 5.2.
#endif
}

inline JPH::Vec3 plane_normal(const JPH::Body& plane) {
  return plane.GetRotation() * plane.GetShape()->GetSurfaceNormal({}, JPH::Vec3::sZero());
}

/// Keeps the joints on a plane where they were, after its centre has slid by this much.
inline void slide_joints(JPH::PhysicsSystem& system, const JPH::Body& plane, JPH::Vec3Arg slid) {
  for (JPH::Constraint* constraint : system.GetConstraints()) {
    constraint->NotifyShapeChanged(plane.GetID(), plane.GetRotation().Conjugated() * slid);
  }
}

/// Shifts a plane's centre, and slides it back to zero if it would be over a kilometre away. It
/// waits that long because the contacts on a plane that slides start their next step cold.
template <class AnyShift>
void shift_plane(JPH::PhysicsSystem& system, JPH::Body& plane, const AnyShift& shift) {
  JPH::Vec3& centre = plane.*member(BodyPosition());
  double shifted[3] = {centre.GetX(), centre.GetY(), centre.GetZ()};
  shift.apply(shifted);
  const JPH::DVec3 at(shifted[0], shifted[1], shifted[2]);
  const JPH::DVec3 normal = JPH::DVec3(plane_normal(plane)).Normalized();
  const JPH::DVec3 nearest = normal * normal.Dot(at);
  const bool slides = (nearest - at).Length() > 1000;
  centre = JPH::Vec3(slides ? nearest : at);
  if (slides) slide_joints(system, plane, JPH::Vec3(nearest - at));
}

}  // namespace floating_origin::jolt::detail
