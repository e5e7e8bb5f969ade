#pragma once

// Every texture in the warehouse is painted here, at start-up.

#include <vector>

#include "render/bake/canvas.hpp"

namespace aisle {

inline constexpr int sheet_side = 512;
inline constexpr int sheet_tiles = 4;

/// The sheet for a face of a material. Lids and floors of some materials have one of their own.
int sheet_of(Material material, bool horizontal);

std::vector<Image> paint_sheets();

/// 8 m of floor that tiles, around mid grey.
Image paint_concrete();

}  // namespace aisle
