#pragma once

// Pictures of the bays, for facade.frag to paint on far boxes. They are made from the same lit
// quads that are drawn nearby, which is why the change from one to the other is hard to see.

#include <vector>

#include "render/bake/canvas.hpp"
#include "render/bake/prefabs.hpp"

namespace aisle {

/// One layer: the front from row 0 and the top from `facade_top_row`, each `facade_width` wide and
/// followed by its narrower copies.
inline constexpr int facade_width = 64;
inline constexpr int facade_rows = 192;
inline constexpr int facade_top_row = 144;
inline constexpr float facade_rows_per_m = 14;

/// A fixture has a layer for each variant, and then one for the end of a run.
constexpr int facade_layer(Fixture fixture, int variant) {
  return static_cast<int>(fixture) * (variant_count + 1) + variant;
}

std::vector<Image> paint_facades(const Prefabs& prefabs, std::span<const Image> sheets);

}  // namespace aisle
