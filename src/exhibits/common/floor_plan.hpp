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

inline constexpr glm::vec3 conveyor_size_m{0.96F, 1.5F, 9.5F};
inline constexpr int livery_count = 4;

/// A gate straddles the west border, so its other post stands in the next chunk.
inline constexpr float gate_half_width_m = 1.85F;
inline constexpr float gate_height_m = 3.5F;

inline constexpr float lamp_joint_height_m = 6.6F;

constexpr glm::vec3 foot_of(const Bounds& bounds) {
  return {(bounds.low.x + bounds.high.x) / 2, 0, (bounds.low.z + bounds.high.z) / 2};
}

}  // namespace plan

/// What the chunk's hash decides. The grinder and one stack always stand in the southern third,
/// where a teleport looks at them.
class FloorPlan {
 public:
  FloorPlan(const LayoutSource& layouts, ChunkCoord chunk);

  const Bounds& grinder() const { return grinder_; }
  const Bounds& conveyor() const { return conveyor_; }

  /// On the floor in the middle of the opening, which is on the chunk's west border.
  glm::vec3 gate_foot() const { return {0, 0, plan::foot_of(gate_posts_[0]).z}; }

  /// The east post of this chunk's gate, and the west post of the next one's.
  std::span<const Bounds> gate_posts() const { return gate_posts_; }
  glm::vec3 lamp_joint() const { return lamp_joint_; }

  /// Which colour the chunk's machines are painted.
  int livery() const { return livery_; }

  /// Each is two pallets end to end, with crates on them. The first is beside the grinder.
  std::span<const Bounds> stacks() const { return {stacks_.data(), stack_count_}; }

  /// The columns and all the exhibits but the conveyor, which is hollow.
  std::vector<Bounds> solid_blocks() const;

 private:
  std::array<Spot, 4> columns_;
  Bounds grinder_;
  Bounds conveyor_;
  std::array<Bounds, 2> gate_posts_;
  glm::vec3 lamp_joint_;
  int livery_;
  std::array<Bounds, 5> stacks_;
  std::size_t stack_count_ = 0;
};

}  // namespace aisle
