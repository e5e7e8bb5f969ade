// Working with the world's grid: arithmetic, order, neighbours, seeds and other cell sizes.

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>

#include "detail/coordinate.hpp"
#include "floating_origin.hpp"

namespace floating_origin {
namespace detail {

/// Adds without overflow, by stopping at the ends of an int64. The sum or difference of two cells
/// that are inside the world never reaches them.
constexpr std::int64_t cell_sum(std::int64_t a, std::int64_t b) {
  constexpr std::int64_t limit = 2 * max_cell + 1;
  return b > 0 ? (a > limit - b ? limit : a + b) : (a < -limit - b ? -limit : a + b);
}

}  // namespace detail

constexpr Cell operator+(Cell a, Cell b) {
  return {detail::cell_sum(a.x, b.x), detail::cell_sum(a.y, b.y), detail::cell_sum(a.z, b.z)};
}
constexpr Cell operator-(Cell a) {
  return Cell{~a.x, ~a.y, ~a.z} + Cell{1, 1, 1};  // Negating the lowest int64 would overflow.
}
constexpr Cell operator-(Cell a, Cell b) { return a + -b; }
constexpr Cell& operator+=(Cell& a, Cell b) { return a = a + b; }
constexpr Cell& operator-=(Cell& a, Cell b) { return a = a - b; }

/// Cells sort by X, then Y, then Z, so a std::map visits them in the same order on every machine.
constexpr bool operator<(Cell a, Cell b) {
  return std::tie(a.x, a.y, a.z) < std::tie(b.x, b.y, b.z);
}
constexpr bool operator>(Cell a, Cell b) { return b < a; }
constexpr bool operator<=(Cell a, Cell b) { return !(b < a); }
constexpr bool operator>=(Cell a, Cell b) { return !(a < b); }

/// Returns the 26 cells that touch this one, in ascending order. At the edge of the world, some of
/// them are outside it.
constexpr std::array<Cell, 26> neighbours(Cell cell) {
  std::array<Cell, 26> around{};
  std::size_t count = 0;
  for (int i = 0; i < 27; ++i) {
    if (i != 13) around[count++] = cell + Cell{i / 9 - 1, i / 3 % 3 - 1, i % 3 - 1};
  }
  return around;
}

/// Returns the index of the block that holds this cell, for chunks that are `side` cells wide. A
/// side below 1 counts as 1.
constexpr Cell block_of(Cell cell, std::int64_t side) {
  side = (std::max)(side, std::int64_t{1});
  return {detail::floor_divide(cell.x, side), detail::floor_divide(cell.y, side),
          detail::floor_divide(cell.z, side)};
}

/// Returns a seed for a cell's content. It is the same on every machine and in every version:
///
///   h = world_seed;  for each of x, y, z as a uint64:  h = splitmix64(h) ^ it;  splitmix64(h)
///
/// where splitmix64(s) is the first output of that generator from the state s.
constexpr std::uint64_t cell_seed(Cell cell, std::uint64_t world_seed = 0) {
  const auto splitmix64 = [](std::uint64_t h) {
    h += 0x9e3779b97f4a7c15;
    h = (h ^ (h >> 30)) * 0xbf58476d1ce4e5b9;
    h = (h ^ (h >> 27)) * 0x94d049bb133111eb;
    return h ^ (h >> 31);
  };
  std::uint64_t hash = world_seed;
  for (const std::int64_t part : {cell.x, cell.y, cell.z}) {
    hash = splitmix64(hash) ^ static_cast<std::uint64_t>(part);
  }
  return splitmix64(hash);
}

/// Returns the same place on a grid of another size. Smaller cells hold it exactly, but make a
/// smaller world, and a point outside that is refused. Larger cells round it once, because their
/// offsets are coarser.
template <int NewSize, int CellSize>
Result<WorldPoint<NewSize>> with_cell_size(const WorldPoint<CellSize>& point) {
  if (!point.is_valid()) return Error::bad_number;
  Cell cell;
  Delta rest;
  for (const Axis axis : detail::axes) {
    const detail::Coordinate at = detail::coordinate_of(point, axis);
    std::int64_t& index = detail::on_axis(cell, axis);
    if constexpr (NewSize >= CellSize) {
      constexpr std::int64_t ratio = NewSize / CellSize;
      index = detail::floor_divide(at.cell, ratio);
      detail::on_axis(rest, axis) =
          static_cast<double>(at.cell - index * ratio) * CellSize + at.offset;
    } else {
      constexpr std::int64_t ratio = CellSize / NewSize;
      if (at.cell > max_cell / ratio || at.cell < -max_cell / ratio - 1) return Error::out_of_range;
      const auto within = static_cast<std::int64_t>(at.offset) / NewSize;
      index = at.cell * ratio + within;
      if (index < -max_cell) return Error::out_of_range;
      detail::on_axis(rest, axis) = at.offset - static_cast<double>(within * NewSize);
    }
  }
  return WorldPoint<NewSize>(cell) + rest;
}

}  // namespace floating_origin
