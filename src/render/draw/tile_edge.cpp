#include "render/draw/tile_edge.hpp"

#include <cmath>
#include <vector>

namespace aisle {
namespace {

/// A normal is scaled so that |x| + |y| is 1. Then y has this many steps each way from zero.
constexpr int directions = 64;

/// The centres of a tile's outermost pixels are this far from its middle.
constexpr float outermost_px = (tile_px - 1) / 2.0F;

}  // namespace

TileEdge::TileEdge(glm::vec3 inside) {
  // This spares a division by zero for an edge that is level, or is infinitely far to one side.
  if (inside.x == 0) inside.x = 1e-12F;
  inside *= 1 / (std::abs(inside.x) + std::abs(inside.y));
  masks_ = &masks_for(inside);
  line_ = inside * float{steps_per_px} + glm::vec3(0, 0, reach + 0.5F);

  const float best_in_row = inside.y * (tile_px / 2.0F) + std::abs(inside.y) * outermost_px;
  limit_ = -(inside.z + best_in_row + float{margin} / steps_per_px) / inside.x;
  limit_per_row_ = -inside.y * tile_px / inside.x;
}

const TileEdge::Masks& TileEdge::masks_for(glm::vec2 normal) {
  static const std::vector<Masks> table = [] {
    std::vector<Masks> all;
    for (int direction = -directions; direction <= directions; ++direction) {
      const float y = static_cast<float>(direction) / directions;
      for (const float x : {1 - std::abs(y), std::abs(y) - 1}) {
        Masks& masks = all.emplace_back();
        for (int pixel = 0; pixel < tile_px * tile_px; ++pixel) {
          const glm::vec2 at = glm::vec2(pixel % tile_px, pixel / tile_px) - outermost_px;
          const float first = std::ceil(reach + margin - steps_per_px * glm::dot({x, y}, at));
          for (auto step = static_cast<std::size_t>(first); step < masks.size(); ++step) {
            masks[step] |= TileMask{1} << pixel;
          }
        }
      }
    }
    return all;
  }();
  const auto direction = static_cast<std::size_t>(normal.y * directions + (directions + 0.5F));
  return table[2 * direction + (normal.x < 0 ? 1 : 0)];
}

}  // namespace aisle
