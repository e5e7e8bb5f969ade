#pragma once

// The hall itself, which is the same over every chunk.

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

/// A column about its own foot. It is slim along Z, to fit in the flue between two runs.
inline constexpr Bounds column_bounds{{-0.17F, 0, -0.1F}, {0.17F, roof_height_m, 0.1F}};

/// Lamps hang over each crossing of the aisle grid. These are the four of one square.
inline constexpr std::array<glm::vec3, 4> lamp_positions{
    {{0, lamp_height_m, 0}, {8, lamp_height_m, 0}, {0, lamp_height_m, 8}, {8, lamp_height_m, 8}}};

/// Each column stands under a truss and on the spine of a row, where there are no goods.
std::array<Spot, 4> columns_of(const Layout& layout);
Model column_model();

/// The trusses and lamps of one square.
Model roof_model();

/// It shows the last three digits of its chunk's coordinate across the aisle, and a letter for the
/// aisle within the chunk.
struct Sign {
  Spot spot;
  std::array<std::uint8_t, 4> glyphs;
};

std::array<Sign, 10> signs_of(ChunkCoord chunk, District district);

/// Its four glyph parts come first, from left to right.
Model sign_model();
inline constexpr Bounds sign_bounds{{-1.1F, 5.5F, -0.05F}, {1.1F, roof_height_m, 0.05F}};

}  // namespace aisle
