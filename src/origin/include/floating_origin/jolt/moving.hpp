// Shifts the velocities in a Jolt system, or carries it to other axes, in one call. Static bodies
// then travel with the origin, and Jolt's damping and speed limits act on the engine's velocities.
// A Follower with the Adapter of adapter.hpp keeps all of those true to the world instead.

#pragma once

#include "../detail/jolt/begin.hpp"
#if FLOATING_ORIGIN_JOLT_SUPPORTED

#include <algorithm>

#include "../detail/jolt/system.hpp"
#include "../detail/jolt/turns.hpp"
#include "../detail/jolt/velocities.hpp"
#include "../frames/frame_shift.hpp"
#include "../moving_origin.hpp"
#include "shift.hpp"

namespace floating_origin::jolt {

namespace detail {

/// Jolt stops a body that is slower than 3 cm/s, but that may now be a ship at full speed.
inline void wake_and_sleep_less(JPH::PhysicsSystem& system) {
  wake_all(system);
  JPH::PhysicsSettings settings = system.GetPhysicsSettings();
  settings.mPointVelocitySleepThreshold = std::min(settings.mPointVelocitySleepThreshold, 0.001f);
  system.SetPhysicsSettings(settings);
}

}  // namespace detail

/// Shifts every linear velocity in a system, for a MovingOrigin. It wakes what was asleep, because
/// that now moves through the engine, and lowers the system's threshold for sleeping to 1 mm/s. It
/// raises the speed limit of a body that would pass it.
inline void shift(JPH::PhysicsSystem& system, const VelocityShift& shift) {
  if (shift.offset() == Offset{}) return;
  const auto by = convert<JPH::Vec3>(shift.offset());
  detail::for_each_body(system, [by](JPH::Body& body) {
    if (!body.IsStatic()) detail::shift_velocity(body, by);
  });
  detail::shift_wheel_velocities(system, by);
  detail::wake_and_sleep_less(system);
}

/// Shifts the velocities that a Character or a CharacterVirtual remembers, after its system.
template <class Character, detail::IfCharacter<Character> = 0>
void shift(Character& character, const VelocityShift& shift) {
  detail::shift_character_velocities(character, convert<JPH::Vec3>(shift.offset()));
  detail::stop_inner_body(character);
}

/// Carries a system through a FrameShift, with its orientations, velocities and forces. Gravity is
/// left alone. If the shift changes what is at rest, bodies wake as they do after a VelocityShift.
inline void shift(JPH::PhysicsSystem& system, const FrameShift& shift) {
  detail::turn_constraints(system, shift);
  detail::for_each_body(system, [&shift](JPH::Body& body) { detail::turn_body(body, shift); });
  detail::shift_positions(system, shift);
  if (shift.changes_rest()) detail::wake_and_sleep_less(system);
}

/// Carries what a Character or a CharacterVirtual remembers, after its system. Its up is left
/// alone, as gravity is.
template <class Character, detail::IfCharacter<Character> = 0>
void shift(Character& character, const FrameShift& shift) {
  detail::turn_character(character, shift);
  detail::visit_character(character, [&shift](JPH::Vec3& at) { shift.apply(at); });
  detail::stop_inner_body(character);
}

}  // namespace floating_origin::jolt

#endif
#include "../detail/jolt/end.hpp"
