#pragma once

// Which machines stand in which chunk. Each district has those that belong in it, and some aisles
// are empty.

#include <bitset>
#include <cstdint>

#include "sim/exhibit.hpp"

namespace aisle {

enum class Machine : std::uint8_t {
  conveyor,
  gate,  ///< A gate always comes with stacks, since its waypoint hangs over the first.
  grinder,
  stacks,
  lamp,
  robots
};

inline constexpr std::size_t machine_count = 6;

class MachineSet {
 public:
  bool has(Machine machine) const { return present_[static_cast<std::size_t>(machine)]; }
  void set(Machine machine, bool present) { present_[static_cast<std::size_t>(machine)] = present; }

 private:
  std::bitset<machine_count> present_;
};

/// Whether the aisle along this chunk's west border is the one that the demo opens on.
bool is_ahead_of_start(const LayoutSource& layouts, ChunkCoord chunk);

/// Whether nothing stands in the aisle along this chunk's west border.
bool aisle_is_empty(const LayoutSource& layouts, ChunkCoord chunk);

/// A chunk's conveyor stands in the aisle along its east border, and all else in the one along its
/// west. Whatever the seed, every machine stands in the aisle ahead of world zero and of the
/// point 1,000 km out, and within two chunks ahead of the start.
MachineSet machines_in(const LayoutSource& layouts, ChunkCoord chunk);

/// The nearest chunk that has this machine, counting `from` itself.
ChunkCoord nearest_chunk_with(Machine machine, const LayoutSource& layouts, ChunkCoord from);

/// Converts a demo's positions from the local space of `stage` to that of `chunk`.
BugDemo staged_in(ChunkCoord stage, ChunkCoord chunk, BugDemo demo);

}  // namespace aisle
