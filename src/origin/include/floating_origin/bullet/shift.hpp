// Shifts the positions of a whole Bullet world in one call. A game whose origin neither moves nor
// turns needs no other part of the adapter.
//
//   // Between two calls of stepSimulation:
//   origin.advance(shift);
//   floating_origin::bullet::shift(world, shift);
//
// Nothing wakes, no trigger fires, contacts keep their impulses, and rays can be cast at once.
// Bullet cannot list what is outside the world or inside your own classes, so these are yours:
// bodies that you have removed for a while, and positions in your own actions, forces and joints.

#pragma once

#include <vector>

#include "../audit.hpp"
#include "../detail/bullet/planes.hpp"
#include "../detail/bullet/positions.hpp"
#include "../floating_origin.hpp"
#include "parts.hpp"

namespace floating_origin::bullet {

/// Shifts every position that a world holds. It takes any of Bullet's dynamics worlds, and a
/// Transfer too. The zero of an endless plane also slides along the plane, to stay near engine
/// zero.
template <class DynamicsWorld>
void shift(DynamicsWorld& world, const Shift& shift, Parts parts = Parts::all) {
  const detail::World whole(world);
  detail::shift_positions(whole, shift, parts);
  detail::slide_planes(whole, parts);
}

/// Shifts the wheels of a vehicle that the calls above cannot find: one that is not an action of
/// the world, or one of your own subclass where Bullet has no RTTI.
inline void shift(btRaycastVehicle& vehicle, const Shift& shift) {
  detail::visit_wheels(vehicle, detail::PointsOnly{[&shift](btVector3& at) { shift.apply(at); }});
}

/// Returns a sampler for Audit::watch that lists every position in a world. The world must outlive
/// it. Leave out the motion states if yours do not return what was last set.
template <class DynamicsWorld> auto sampler(DynamicsWorld& world, Parts parts = Parts::all) {
  return
      [&world, parts](std::vector<EnginePoint>& out, SampleBounds bounds = SampleBounds::included) {
        detail::fill_in_boxes(world);
        detail::PointsOnly add{[&out](btVector3& at) { out.push_back(convert<EnginePoint>(at)); }};
        detail::for_each_object(world, [&](btCollisionObject& object) {
          if (detail::is_plane(&object)) return;  // Its zero may slide.
          if (detail::has(parts, Parts::bodies)) detail::visit_transforms(object, add);
          if (!detail::has(parts, Parts::motion_states)) return;
          detail::for_motion_state(object, [&add](btRigidBody&, btTransform& at) { add(at); });
        });
        detail::visit_other_positions(detail::World(world), parts, add);
        if (bounds == SampleBounds::included) detail::visit_bounds(world, parts, add);
      };
}

}  // namespace floating_origin::bullet
