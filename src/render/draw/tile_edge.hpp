#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include <glm/glm.hpp>

namespace aisle {

inline constexpr int tile_px = 8;

/// A bit for each pixel of a tile, line by line.
using TileMask = std::uint64_t;
inline constexpr TileMask whole_tile = ~TileMask{0};

/// Which of a tile's pixels a shape covers. A driver rounds, so those at its edge are in doubt.
struct TileCover {
  TileMask surely = whole_tile;
  TileMask maybe = whole_tile;
};

/// One edge of a face. It looks up a tile's pixels on its inner side in a table.
class TileEdge {
 public:
  /// The answers hold for a driver that moves a vertex by up to this much along each axis. It is
  /// the margin, less what the table's steps can take: half of one in distance, and 7 / 128 in
  /// angle.
  static constexpr float tolerance_px = 2.0F / 16 - 1.0F / 32 - 7.0F / 128;

  /// The point (x, y) is on the inner side if dot(inside, (x, y, 1)) is positive.
  explicit TileEdge(glm::vec3 inside);

  /// Narrows a range of x to what may be on the inner side in this row of tiles.
  void narrow(int row, float& left, float& right) const {
    const float x = limit_ + limit_per_row_ * static_cast<float>(row);
    left = std::max(left, line_.x >= 0 ? x : left);
    right = std::min(right, line_.x >= 0 ? right : x);
  }

  /// Takes away the pixels on the outer side, in the tile with this middle.
  void cut(glm::vec2 middle, TileCover& cover) const {
    const float steps = glm::dot(line_, glm::vec3(middle, 1));
    const auto step = static_cast<std::size_t>(std::min(std::max(steps, 0.0F), float{2 * reach}));
    cover.surely &= (*masks_)[step];
    cover.maybe &= (*masks_)[step + 2 * margin];
  }

 private:
  static constexpr int steps_per_px = 16;
  static constexpr std::size_t margin = 2;
  /// Beyond this many steps from a tile's middle, an edge leaves none of its pixels in doubt.
  static constexpr int reach = tile_px / 2 * steps_per_px;

  /// For one direction, these are the pixels inside an edge as it crosses the tile step by step.
  using Masks = std::array<TileMask, 2 * (reach + margin) + 1>;

  static const Masks& masks_for(glm::vec2 normal);

  const Masks* masks_;
  glm::vec3 line_;  ///< Its product with a tile's middle is the step.
  float limit_;
  float limit_per_row_;
};

}  // namespace aisle
