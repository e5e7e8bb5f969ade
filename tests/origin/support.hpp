#pragma once

#include <floating_origin/floating_origin.hpp>
#include <floating_origin/text.hpp>

#include <limits>
#include <ostream>

namespace floating_origin {

template <int CellSize>
std::ostream& operator<<(std::ostream& out, const WorldPoint<CellSize>& point) {
  return out << to_text(point);
}

template <class T, detail::IfTriple<T> = 0>
std::ostream& operator<<(std::ostream& out, const T& v) {
  return out << '(' << v.x << ", " << v.y << ", " << v.z << ')';
}

namespace test {

using World = WorldPoint<32>;

// Made at run time, as a game's are. Under fast-math a compiler may do anything with the constants.
inline const auto not_a_number = detail::bits_of<float>(detail::opaque(0x7fc00000U));
inline const auto negative_zero = detail::bits_of<float>(detail::opaque(0x80000000U));
inline const auto infinity = detail::bits_of<float>(detail::opaque(0x7f800000U));
/// The cell of 1e20 m, and the largest offset, with 32 m cells.
inline constexpr std::int64_t far_cell = 3'125'000'000'000'000'000;
inline constexpr float last_offset = 32 - 0x1p-19f;

}  // namespace test
}  // namespace floating_origin
