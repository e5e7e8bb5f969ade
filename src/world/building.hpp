#pragma once

// The building's columns, roof and signs, which are the same in every chunk.

#include <array>

#include "world/layout.hpp"
#include "world/model.hpp"

namespace aisle {

inline constexpr float roof_height_m = 15;
inline constexpr float lamp_height_m = 12.6F;

/// The structure repeats in squares of this size, with a column in each.
inline constexpr float span_m = 16;

inline constexpr std::array<Spot, 4> square_corners{{{0, 0}, {1600, 0}, {0, 1600}, {1600, 1600}}};

/// The main trusses cross at this X and Z in their square.
inline constexpr float column_offset_m = 12;

/// A column's bounds, relative to its foot. It is thin along Z, to fit in the gap between two runs
/// that stand back to back.
inline constexpr Bounds column_bounds{{-0.17F, 0, -0.1F}, {0.17F, roof_height_m, 0.1F}};

/// Lamps hang over each crossing of the aisle grid. These are the four of one square.
inline constexpr std::array<glm::vec3, 4> lamp_positions{
    {{0, lamp_height_m, 0}, {8, lamp_height_m, 0}, {0, lamp_height_m, 8}, {8, lamp_height_m, 8}}};

/// Places a chunk's columns. Each stands under a truss and on a row's spine (its centre line),
/// where there are no goods.
std::array<Spot, 4> columns_of(const Layout& layout);
Model column_model();

/// Returns the trusses and lamps of one square.
Model roof_model();

/// A sign that hangs over an aisle. It shows the chunk's coordinate across that aisle modulo 999,
/// and a letter that tells the chunk's aisles apart. Modulo 1,000, every round distance would pass
/// for zero.
struct Sign {
  Spot spot;
  std::array<std::uint8_t, 4> glyphs;
};

std::array<Sign, 10> signs_of(ChunkCoord chunk, District district);

/// The model's first four parts are the glyphs, from left to right.
Model sign_model();
inline constexpr Bounds sign_bounds{{-1.1F, 5.5F, -0.05F}, {1.1F, roof_height_m, 0.05F}};

}  // namespace aisle
