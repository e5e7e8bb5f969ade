#pragma once

#include <array>
#include <cstdint>

#include "sim/names.hpp"
#include "sim/ring_buffer.hpp"

namespace aisle {

struct ShiftRecord {
  std::uint64_t number = 0;  ///< From 1.
  std::uint64_t tick = 0;
  Shift shift;
  EnginePoint camera_before;
  EnginePoint camera_after;
  WorldPoint old_origin;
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

  /// For each system, how far the audit last saw it move in a shift; 0 if it never did.
  std::array<double, count_of<System>> left_behind_m{};

  double left_behind(System system) const {
    return left_behind_m[static_cast<std::size_t>(system)];
  }

  void add_shift(ShiftRecord record);
  void visit(ChunkCoord chunk);
};

}  // namespace aisle
