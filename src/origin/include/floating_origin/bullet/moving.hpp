// Gives a Bullet world one VelocityShift or FrameShift, for a game that orders its own tick.
//
// After these calls static bodies, joints to the world, damping and the ground under wheels all go
// with the origin. A Follower keeps them with the world instead: see adapter.hpp.

#pragma once

#include "../detail/bullet/planes.hpp"
#include "../detail/bullet/turns.hpp"
#include "../detail/bullet/velocities.hpp"
#include "../frames/frame_shift.hpp"
#include "../moving_origin.hpp"
#include "shift.hpp"

namespace floating_origin::bullet {

/// Shifts every linear velocity in a world, for a MovingOrigin. It wakes what was asleep, because
/// that now moves through the engine, and raises the speed limit of a multibody that would pass it.
///
/// Bullet stops a body that is slower than 0.8 units a second, but under a moving origin such a
/// body may be a ship at full speed. So from the first call on, bodies in this world sleep only
/// below a thousandth of their linear threshold, including those that you add later.
template <class DynamicsWorld> void shift(DynamicsWorld& world, const VelocityShift& shift) {
  if (shift.offset() == Offset{}) return;
  const detail::World whole(world);
  detail::shift_velocities(whole, convert<btVector3>(shift.offset()));
  detail::let_everything_drift(whole);
}

/// Carries a world through a FrameShift, with its orientations, velocities and forces. Gravity and
/// a body's locked axes belong to the engine's axes, and are left alone. A character stays upright,
/// and keeps its heading. If the shift changes what is at rest, bodies wake and sleep as they do
/// after a VelocityShift.
template <class DynamicsWorld>
void shift(DynamicsWorld& world, const FrameShift& shift, Parts parts = Parts::all) {
  const detail::World whole(world);
  detail::turn_world(whole, shift, parts);
  detail::slide_planes(whole, parts);
  if (shift.changes_rest()) detail::let_everything_drift(whole);
}

/// Carries the wheels of a vehicle that the call above cannot find.
inline void shift(btRaycastVehicle& vehicle, const FrameShift& shift) {
  const detail::Turn turn(shift);
  turn.wheel_vectors(vehicle);
  detail::visit_wheels(vehicle, turn);
}

}  // namespace floating_origin::bullet
