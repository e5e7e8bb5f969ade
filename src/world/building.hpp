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

inline constexpr std::array<glm::vec3, 4> square_corners{
    {{0, 0, 0}, {span_m, 0, 0}, {0, 0, span_m}, {span_m, 0, span_m}}};

/// Columns stand at this X and Z in their square: on the spine of a row, whichever way it runs.
inline constexpr float column_offset_m = 12;

/// Lamps hang over each crossing of the aisle grid. These are the four of one square.
inline constexpr std::array<glm::vec3, 4> lamp_positions{
    {{0, lamp_height_m, 0}, {8, lamp_height_m, 0}, {0, lamp_height_m, 8}, {8, lamp_height_m, 8}}};

Model column_model();

/// The trusses and lamps of one square.
Model roof_model();

/// Adds a chunk's hanging signs, in chunk-local space. Each shows the last three digits of the
/// chunk's coordinate across the aisle, and a letter for the aisle within the chunk.
void add_signs(Model& model, ChunkCoord chunk, District district);

}  // namespace aisle
