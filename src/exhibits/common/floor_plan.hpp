#pragma once

// Where the exhibits stand in every chunk, in chunk-local space. They line its west and east
// edges, so each north-south border aisle has them on both sides and two lanes between.

#include <array>
#include <vector>

#include "world/layout.hpp"

namespace aisle::plan {

/// Robots keep right, this far from an aisle's centre line.
inline constexpr float lane_m = 0.65F;

inline constexpr Bounds conveyor{{29.4F, 0, 18.4F}, {30.36F, 1.5F, 27.9F}};
inline constexpr Bounds grinder{{1.7F, 0, 21.0F}, {2.62F, 0.9F, 23.0F}};

/// Two pallets end to end, with crates on them.
inline constexpr std::array<Bounds, 3> stacks{{{{1.75F, 0, 25.2F}, {2.55F, 0.144F, 27.7F}},
                                               {{29.45F, 0, 11.5F}, {30.25F, 0.144F, 14.0F}},
                                               {{1.75F, 0, 9.0F}, {2.55F, 0.144F, 11.5F}}}};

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

/// The columns and all of the above but the conveyor, which is hollow.
std::vector<Bounds> solid_blocks();

}  // namespace aisle::plan
