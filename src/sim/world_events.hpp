#pragma once

// How exhibits hear of each other without linking each other. Positions are in world space, so
// the list needs no shift, and one exhibit's forgotten shift is not blamed on another.

#include <cstdint>
#include <vector>

#include "world/space.hpp"

namespace aisle {

struct WorldEvent {
  /// `thrown` is the latest thing thrown, which is reported as a parcel too.
  enum class Kind : std::uint8_t { vehicle, machine, grinder, impact, parcel, thrown };

  Kind kind = Kind::impact;
  std::uint32_t id = 0;  ///< The same for as long as the thing exists.
  WorldPoint position;
  Offset velocity_mps;
  float strength = 1;  ///< From 0 to 1.
};

/// Emptied before each tick. An exhibit sees what those before it posted in that tick.
using WorldEvents = std::vector<WorldEvent>;

}  // namespace aisle
