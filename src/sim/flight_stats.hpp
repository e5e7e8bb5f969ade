#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/ring_buffer.hpp"
#include "world/space.hpp"

namespace aisle {

struct ShiftRecord {
  std::uint64_t number = 0;  ///< From 1.
  std::uint64_t tick = 0;
  Shift shift;
  EnginePoint camera_before;
  EnginePoint camera_after;
  WorldPoint old_origin;
};

/// A system that the audit saw move in a shift.
struct MissedShift {
  std::string system;
  double distance_m = 0;
  bool healed = false;  ///< It has been rebuilt since.
};

/// Everything that a restart sets back to zero. It holds no engine position that must shift.
struct FlightStats {
  double odometer_m = 0;  ///< Summed from each tick's real move, so that no shift can reset it.
  std::uint64_t shifts = 0;
  double shifted_m = 0;
  RingBuffer<ShiftRecord, 32> log;

  WorldPoint first_origin;  ///< Where the origin was last reset.
  std::uint64_t shifts_since_reset = 0;

  RingBuffer<ChunkCoord, 512> visited;

  std::vector<MissedShift> missed;  ///< The latest of each system.

  /// How far the audit last saw that system move in a shift; 0 if it never did.
  double left_behind(std::string_view system) const;

  void add_shift(ShiftRecord record);
  void add_miss(std::string_view system, double distance_m);
  void visit(ChunkCoord chunk);
};

}  // namespace aisle
