#pragma once

// Where the exhibits stand, in chunk-local space. They line a chunk's west and east edges, so each
// north-south border aisle has them on both sides and two lanes between.

#include <array>
#include <span>
#include <vector>

#include "sim/exhibit.hpp"

namespace aisle {

/// What is the same in every chunk.
namespace plan {

/// Robots keep right, this far from an aisle's centre line.
inline constexpr float lane_m = 0.65F;

inline constexpr Bounds conveyor{{29.4F, 0, 18.4F}, {30.36F, 1.5F, 27.9F}};

/// A gate straddles the west border, so its other post stands in the next chunk.
inline constexpr float gate_z_m = 17;
inline constexpr float gate_half_width_m = 1.85F;
inline constexpr float gate_height_m = 3.5F;
inline constexpr std::array<Bounds, 2> gate_posts{
    {{{1.85F, 0, 16.8F}, {2.15F, gate_height_m, 17.2F}},
     {{29.85F, 0, 16.8F}, {30.15F, gate_height_m, 17.2F}}}};

constexpr glm::vec3 foot_of(const Bounds& bounds) {
  return {(bounds.low.x + bounds.high.x) / 2, 0, (bounds.low.z + bounds.high.z) / 2};
}

}  // namespace plan

/// What the chunk's hash decides. The machines and one stack always stand south of the gate, where
/// a teleport looks at them.
class FloorPlan {
 public:
  FloorPlan(const LayoutSource& layouts, ChunkCoord chunk);

  const Bounds& grinder() const { return grinder_; }

  /// Each is two pallets end to end, with crates on them. The first is beside the grinder.
  std::span<const Bounds> stacks() const { return {stacks_.data(), stack_count_}; }

  /// The columns and all the exhibits but the conveyor, which is hollow.
  std::vector<Bounds> solid_blocks() const;

 private:
  Bounds grinder_;
  std::array<Bounds, 5> stacks_;
  std::size_t stack_count_ = 0;
};

}  // namespace aisle
