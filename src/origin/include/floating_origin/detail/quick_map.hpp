// The quick way to convert a world point between frames. It is not part of the interface.

#pragma once

#include <cstdint>

#include "../world_point.hpp"
#include "kinematics.hpp"

namespace floating_origin::detail {

/// Computes `to + map.point(at - from)` in fixed point, with 32 bits for each cell, so that a shift
/// and a mask split the result into a cell and an offset. Those bits are 256 times as fine as a
/// world point's largest step.
template <int CellSize> class QuickMap {
 public:
  QuickMap() = default;
  QuickMap(const WorldPoint<CellSize>& from, const WorldPoint<CellSize>& to, const RigidMap& map)
      : from_(from.cell()),
        to_(to.cell()),
        x_(map.direction({scale, 0, 0})),
        y_(map.direction({0, scale, 0})),
        z_(map.direction({0, 0, scale})),
        corner_((map.point(-convert<Delta>(from.offset())) + convert<Delta>(to.offset())) * scale) {
    const bool fits = is_finite(corner_) && length(corner_) < 0x1p62;
    if (fits && from.stays_inside({}) && to.stays_inside({})) width_ = 2 * reach;
  }

  /// Returns false if the point is too far for fixed point, or if an offset would round up to a
  /// whole cell.
  bool convert_point(const WorldPoint<CellSize>& at, WorldPoint<CellSize>& result) const {
    const Cell apart{at.cell_.x - from_.x, at.cell_.y - from_.y, at.cell_.z - from_.z};
    const auto lifted = [](std::int64_t cells) {
      return static_cast<std::uint64_t>(cells) + reach;
    };
    if ((lifted(apart.x) | lifted(apart.y) | lifted(apart.z)) >= width_) return false;

    const auto along = [](std::int64_t cells, float offset) {
      return static_cast<double>(cells * CellSize) + offset;
    };
    const Delta sum = (corner_ + x_ * along(apart.x, at.offset_.x)) +
                      (y_ * along(apart.y, at.offset_.y) + z_ * along(apart.z, at.offset_.z));
    const Cell fixed{static_cast<std::int64_t>(sum.x), static_cast<std::int64_t>(sum.y),
                     static_cast<std::int64_t>(sum.z)};
    const auto rounds_up = [](std::int64_t v) {
      return static_cast<std::uint32_t>(v) >= 0xffffff80;
    };
    if (rounds_up(fixed.x) || rounds_up(fixed.y) || rounds_up(fixed.z)) return false;

    const auto offset = [](std::int64_t v) {
      return static_cast<float>(v & 0xffffffff) * static_cast<float>(1 / scale);
    };
    result.cell_ = {to_.x + (fixed.x >> 32), to_.y + (fixed.y >> 32), to_.z + (fixed.z >> 32)};
    result.offset_ = {offset(fixed.x), offset(fixed.y), offset(fixed.z)};
    return true;
  }

 private:
  static constexpr double scale = 0x1p32 / CellSize;
  /// A point within this many cells on each axis adds under 2^62 to corner_, so the sum fits.
  static constexpr std::uint64_t reach = 1 << 29;

  Cell from_, to_;
  Delta x_, y_, z_;
  Delta corner_;             ///< Where the corner of the cell from_ lands, from that of to_.
  std::uint64_t width_ = 0;  ///< It is 0 if no point can be converted this way.
};

}  // namespace floating_origin::detail
