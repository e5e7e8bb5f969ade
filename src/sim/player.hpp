#pragma once

#include <cstdint>

#include "sim/camera.hpp"

namespace aisle {

inline constexpr int max_players = 16;

/// What one player tells the others. World space only: each has an origin of their own.
struct Player {
  std::uint8_t id = 0;
  std::uint32_t tick = 0;  ///< The sender's own count, for interpolation.
  Pose pose;
  WorldPoint origin;  ///< Shown on the minimap, and never needed to place the player.
};

}  // namespace aisle
