// WorldPoint: an absolute position that is equally precise everywhere.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>

#include "spaces.hpp"
#include "vector_traits.hpp"

namespace floating_origin {

/// World points have cells within +/-max_cell, so that the difference of any two fits an int64.
inline constexpr std::int64_t max_cell = (std::int64_t{1} << 62) - 1;

namespace detail {
template <int CellSize> class QuickMap;
}

/// An absolute position, for saves, the network and identity. On each axis it holds a cell within
/// +/-max_cell and a float offset in [0, CellSize), so its steps are at most CellSize / 2^24.
/// A result beyond that range stops at the edge of the world.
///
/// A point that is made from a NaN is invalid, and so is every point that is computed from it. Its
/// offset and its distance from any point are NaN, and every call that can refuse refuses it.
template <int CellSize = 32> class WorldPoint {
  static_assert(CellSize >= 1 && CellSize <= (1 << 24) && (CellSize & (CellSize - 1)) == 0,
                "the cell size must be a power of two from 1 to 2^24");

 public:
  static constexpr int cell_size = CellSize;

  constexpr WorldPoint() = default;
  /// This is the cell's corner. A cell past the edge counts as the last one.
  WorldPoint(Cell cell)
      : cell_{std::clamp(cell.x, -max_cell, max_cell), std::clamp(cell.y, -max_cell, max_cell),
              std::clamp(cell.z, -max_cell, max_cell)} {}
  /// The offset may be negative or span many cells.
  WorldPoint(Cell cell, LocalPoint offset)
      : WorldPoint(WorldPoint(cell) + convert<Delta>(offset)) {}
  /// This catches WorldPoint({100, 2, 300}), which looks like a position but would count cells.
  template <class Int, std::enable_if_t<std::is_same_v<Int, int>, int> = 0>
  WorldPoint(const Int (&/*numbers*/)[3]) {
    static_assert(!std::is_same_v<Int, int>, "write from_doubles(x, y, z) or Cell{x, y, z}");
  }

  /// Makes a point from its coordinates in units, given one by one or as a vector of your own.
  static WorldPoint from_doubles(double x, double y, double z) {
    return WorldPoint() + Delta{x, y, z};
  }
  template <class Vector> static WorldPoint from_doubles(const Vector& position) {
    static_assert(!detail::is_any_of<Vector, EnginePoint, LocalPoint, Cell>, "not in world space");
    return WorldPoint() + convert<Delta>(position);
  }
  /// Returns the displacement from world zero. Far out, doubles are much coarser than the point.
  Delta to_doubles() const { return *this - WorldPoint(); }

  constexpr bool is_valid() const { return cell_.x != invalid_cell; }
  constexpr Cell cell() const { return cell_; }
  constexpr LocalPoint offset() const { return offset_; }

  /// The sum rounds to the nearest world point, by up to half a step. Those errors add up when you
  /// add a tiny move in every tick, so sum slow travel in a Delta and add that to the start.
  friend WorldPoint operator+(const WorldPoint& point, Delta by) {
    if (!point.stays_inside(by)) return point.moved_with_care(by);
    WorldPoint sum = point;
    sum.cell_.x += add(sum.offset_.x, by.x);
    sum.cell_.y += add(sum.offset_.y, by.y);
    sum.cell_.z += add(sum.offset_.z, by.z);
    return sum;
  }
  friend WorldPoint operator-(const WorldPoint& p, Delta by) { return p + -by; }
  friend WorldPoint operator+(const WorldPoint& p, Offset by) { return p + convert<Delta>(by); }
  friend WorldPoint operator-(const WorldPoint& p, Offset by) { return p + -by; }

  /// Cells are subtracted as integers, so the result does not depend on the distance from zero.
  friend Delta operator-(const WorldPoint& a, const WorldPoint& b) {
    return {span(a.cell_.x - b.cell_.x, a.offset_.x, b.offset_.x),
            span(a.cell_.y - b.cell_.y, a.offset_.y, b.offset_.y),
            span(a.cell_.z - b.cell_.z, a.offset_.z, b.offset_.z)};
  }

  /// All invalid points are equal, so that one can still be found in a container.
  friend bool operator==(const WorldPoint& a, const WorldPoint& b) {
    return a.cell_ == b.cell_ && (!a.is_valid() || a.offset_ == b.offset_);
  }
  friend bool operator!=(const WorldPoint& a, const WorldPoint& b) { return !(a == b); }

 private:
  friend class detail::QuickMap<CellSize>;

  /// It is just outside the world, so its difference from any cell still fits an int64.
  static constexpr std::int64_t invalid_cell = -max_cell - 1;

  /// Says whether a move is finite, and certain to end far inside the world's edge. It compares
  /// bits, which sort as sizes do, with NaN above them all.
  bool stays_inside(Delta by) const {
    const auto size_of = [](double v) {
      return detail::bits_of<std::uint64_t>(detail::opaque(v)) << 1;
    };
    const auto is_inside = [](std::int64_t cell) {
      constexpr std::int64_t limit = max_cell - (std::int64_t{1} << 54);
      return -limit < cell && cell < limit;
    };
    return (std::max)({size_of(by.x), size_of(by.y), size_of(by.z)}) < (1023ULL + 53) << 53 &&
           is_inside(cell_.x) && is_inside(cell_.y) && is_inside(cell_.z);
  }

  WorldPoint moved_with_care(Delta by) const {
    WorldPoint sum = *this;
    if (!is_valid() || detail::is_nan(by.x) || detail::is_nan(by.y) || detail::is_nan(by.z)) {
      sum.cell_ = {invalid_cell, invalid_cell, invalid_cell};
      sum.offset_ = {detail::quiet_nan(), detail::quiet_nan(), detail::quiet_nan()};
      return sum;
    }
    move_up_to_edge(sum.cell_.x, sum.offset_.x, by.x);
    move_up_to_edge(sum.cell_.y, sum.offset_.y, by.y);
    move_up_to_edge(sum.cell_.z, sum.offset_.z, by.z);
    return sum;
  }

  static void move_up_to_edge(std::int64_t& cell, float& offset, double by) {
    if (std::abs(detail::opaque(by)) < 0x1p63 * CellSize) {
      const std::int64_t cells = add(offset, by);
      if (cells <= max_cell - cell && cells >= -max_cell - cell) return void(cell += cells);
    }
    cell = by < 0 ? -max_cell : max_cell;
    offset = by < 0 ? 0 : CellSize * (1 - 0x1p-24f);
  }

  /// Adds to an offset, and returns the whole cells that it carries out. The carry is arithmetic,
  /// because a branch on it would be mispredicted half of the time.
  static std::int64_t add(float& offset, double by) {
    using detail::opaque;
    constexpr double size = CellSize;
    // Whole cells come off first, which is exact, so that the sum only ever sees small numbers.
    const auto cells = static_cast<std::int64_t>(by / size);
    const double sum = opaque(offset + opaque(opaque(by) - static_cast<double>(cells) * size));
    const int carry = int{sum >= size} - int{sum < 0};
    offset = std::abs(opaque(static_cast<float>(sum - carry * size)));
    if (offset < static_cast<float>(size)) return cells + carry;
    offset = 0;  // Narrowing has rounded up to the border itself.
    return cells + carry + 1;
  }

  static double span(std::int64_t cells, double to, double from) {
    return static_cast<double>(cells) * CellSize + (to - from);
  }

  Cell cell_;
  LocalPoint offset_;
};

template <int CellSize>
double distance(const WorldPoint<CellSize>& a, const WorldPoint<CellSize>& b) {
  return length(b - a);
}

/// Returns exactly a at t = 0 and exactly b at t = 1, however far apart they are, and extrapolates
/// beyond them.
template <int CellSize>
WorldPoint<CellSize> lerp(const WorldPoint<CellSize>& a, const WorldPoint<CellSize>& b, double t) {
  return t > 0.5 ? b - (b - a) * (1 - t) : a + (b - a) * t;
}

/// A quick test for discarding distant pairs, which compares cells alone. If it returns false, the
/// points are more than `reach` units apart. If it returns true, they are less than `reach` plus
/// two cells apart on every axis.
template <int CellSize>
constexpr bool may_be_within(const WorldPoint<CellSize>& a, const WorldPoint<CellSize>& b,
                             std::int64_t reach) {
  const std::int64_t cells = reach / CellSize + (reach % CellSize != 0 ? 1 : 0);
  const auto close = [cells](std::int64_t apart) { return -cells <= apart && apart <= cells; };
  return reach >= 0 && a.is_valid() && b.is_valid() && close(a.cell().x - b.cell().x) &&
         close(a.cell().y - b.cell().y) && close(a.cell().z - b.cell().z);
}

namespace detail {

/// Mixes three words into a hash. Every bit of them affects the low bits, which hash tables use.
template <class Word> constexpr std::uint64_t mix(std::uint64_t hash, Word a, Word b, Word c) {
  for (const Word word : {a, b, c}) {
    hash ^= static_cast<std::uint64_t>(word);
    for (int round = 0; round < 2; ++round) hash = (hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  }
  return hash;
}

}  // namespace detail
}  // namespace floating_origin

/// These hashes are for hash tables only, because a later version may change their values. To seed
/// generated content, use cell_seed in cells.hpp.
template <> struct std::hash<floating_origin::Cell> {
  std::size_t operator()(const floating_origin::Cell& cell) const noexcept {
    return static_cast<std::size_t>(floating_origin::detail::mix(1, cell.x, cell.y, cell.z));
  }
};

template <int CellSize> struct std::hash<floating_origin::WorldPoint<CellSize>> {
  std::size_t operator()(const floating_origin::WorldPoint<CellSize>& point) const noexcept {
    using floating_origin::detail::bits_of, floating_origin::detail::mix;
    const auto [x, y, z] = point.offset();
    const std::uint64_t cell = std::hash<floating_origin::Cell>()(point.cell());
    return static_cast<std::size_t>(mix(cell, bits_of(x), bits_of(y), bits_of(z)));
  }
};
