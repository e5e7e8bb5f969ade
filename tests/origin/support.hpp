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

inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
inline constexpr float infinity = std::numeric_limits<float>::infinity();
/// The cell of 1e20 m, and the largest offset, with 32 m cells.
inline constexpr std::int64_t far_cell = 3'125'000'000'000'000'000;
inline constexpr float last_offset = 32 - 0x1p-19f;

}  // namespace test
}  // namespace floating_origin
