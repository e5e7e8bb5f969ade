#pragma once

#include <optional>
#include <span>

#include "sim/camera.hpp"
#include "sim/streamer.hpp"

namespace aisle {

/// Everything that holds a position in engine space.
struct EngineSpace {
  Origin& origin;
  Camera& camera;
  std::span<Chunk> chunks;
  const fo::ShiftEvent& before_shift;
  const fo::ShiftEvent& shifted;  ///< Reaches the exhibits.
};

/// Shifts everything if `policy` says that a shift is due, and returns that shift. Call it after
/// each tick's movement, so that when shifts fall does not depend on the frame rate.
///
/// This is the whole technique. The same whole metres are added to the origin and taken from every
/// engine position, so world position = origin + engine position holds, and nothing is seen.
template <class Policy>
std::optional<Shift> rebase(const Policy& policy, const EngineSpace& space) {
  const std::optional<Shift> shift = policy.shift_for(space.camera.position);
  if (!shift) return std::nullopt;

  space.before_shift.fire(*shift);
  space.origin.advance(*shift);

  // The last tick's position moves too, or the next frame would interpolate across the shift.
  shift->apply(space.camera.position);
  shift->apply(space.camera.previous);

  // Each chunk on its own: moving one parent of them all would only move the large number there.
  for (Chunk& chunk : space.chunks) shift->apply(chunk.position);

  space.shifted.fire(*shift);
  return shift;
}

}  // namespace aisle
