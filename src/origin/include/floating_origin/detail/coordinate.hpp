// A world point one axis at a time. Not part of the interface.

#pragma once

#include <cstdint>

#include "../floating_origin.hpp"

namespace floating_origin::detail {

inline constexpr Axis axes[] = {Axis::x, Axis::y, Axis::z};

struct Coordinate {
  std::int64_t cell = 0;
  float offset = 0;
};

template <int CellSize> Coordinate coordinate_of(const WorldPoint<CellSize>& point, Axis axis) {
  const Cell cell = point.cell();
  const LocalPoint offset = point.offset();
  return {on_axis(cell, axis), on_axis(offset, axis)};
}

/// Rounds down, where `/` would put -1 and 1 together. The divisor is positive.
constexpr std::int64_t floor_divide(std::int64_t value, std::int64_t divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

}  // namespace floating_origin::detail
