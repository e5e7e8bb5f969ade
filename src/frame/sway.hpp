#pragma once

#include <cmath>

#include <glm/gtc/constants.hpp>

#include "sim/clock.hpp"
#include "sim/eye.hpp"

namespace aisle {

/// Rounding shows only in motion, so an idle view sways. The turn changes every vertex's rounding
/// in each frame, and the sidestep carries the eye across the float lattice, which shows the modes
/// that round only the camera. Both are loops that never come to rest, and both start from the
/// pose. Every mode gets the same sway, and the simulation never hears of it.
inline Eye swayed(const Eye& eye, TickTime time) {
  constexpr std::uint64_t period_ticks = std::uint64_t{12} * ticks_per_second;
  constexpr float radius_m = 0.1F;
  constexpr float radius_deg = 0.6F;
  const float angle = glm::two_pi<float>() * time.phase(period_ticks);
  const glm::vec2 loop{std::sin(angle), 1 - std::cos(angle)};

  // The view turns against the sidestep, so that the middle distance hardly moves.
  const glm::mat3 level = Look{eye.look.yaw_deg, 0}.axes();
  Eye moved = eye.moved(to_offset(level * glm::vec3(loop.x, 0, loop.y) * radius_m));
  moved.look = eye.look.turned(-radius_deg * loop.x, -0.6F * radius_deg * loop.y);
  return moved;
}

}  // namespace aisle
