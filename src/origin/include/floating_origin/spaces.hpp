// The spaces that a position can be in, and the arithmetic of float points and displacements.
// Each space is a type of its own, so code that mixes two of them does not compile.

#pragma once

#include <cmath>
#include <cstdint>
#include <type_traits>

#include "detail/floats.hpp"

namespace floating_origin {

enum class Axis { x, y, z };

/// A position relative to the Origin, as an engine holds it. Every Shift must be applied to it.
struct EnginePoint {
  float x = 0, y = 0, z = 0;
};

/// A position relative to the lowest corner of a cell. It never shifts.
struct LocalPoint {
  float x = 0, y = 0, z = 0;
};

/// A short displacement, or a velocity, in any space.
struct Offset {
  float x = 0, y = 0, z = 0;
};

/// A long displacement, such as the one between two world points.
struct Delta {
  double x = 0, y = 0, z = 0;
};

/// The index of one cube in the world's grid.
struct Cell {
  std::int64_t x = 0, y = 0, z = 0;
};

namespace detail {

template <class T> constexpr auto& on_axis(T& v, Axis axis) {
  return axis == Axis::x ? v.x : axis == Axis::y ? v.y : v.z;
}

template <class T, class... Options>
inline constexpr bool is_any_of = (std::is_same_v<T, Options> || ...);
template <class T>
inline constexpr bool is_triple = is_any_of<T, Offset, Delta, EnginePoint, LocalPoint, Cell>;
template <class T> using IfReal = std::enable_if_t<std::is_floating_point_v<T>, int>;
template <class T> using IfTriple = std::enable_if_t<is_triple<T>, int>;
template <class T> using IfPoint = std::enable_if_t<is_any_of<T, EnginePoint, LocalPoint>, int>;
template <class T> using IfDisplacement = std::enable_if_t<is_any_of<T, Offset, Delta>, int>;

template <class T, IfTriple<T> = 0> bool is_finite(const T& v) {
  return is_finite(v.x) && is_finite(v.y) && is_finite(v.z);
}

}  // namespace detail

// clang-format off
template <class T, detail::IfTriple<T> = 0>
constexpr bool operator==(const T& a, const T& b) { return a.x == b.x && a.y == b.y && a.z == b.z; }
template <class T, detail::IfTriple<T> = 0>
constexpr bool operator!=(const T& a, const T& b) { return !(a == b); }

template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator+(D a, D b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator-(D a, D b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator-(D a) { return {-a.x, -a.y, -a.z}; }
template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator*(D a, decltype(D::x) by) { return {a.x * by, a.y * by, a.z * by}; }
template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator*(decltype(D::x) by, D a) { return a * by; }
template <class D, detail::IfDisplacement<D> = 0>
constexpr D operator/(D a, decltype(D::x) by) { return {a.x / by, a.y / by, a.z / by}; }
template <class D, detail::IfDisplacement<D> = 0>
constexpr D& operator*=(D& a, decltype(D::x) by) { return a = a * by; }
template <class D, detail::IfDisplacement<D> = 0>
constexpr D& operator/=(D& a, decltype(D::x) by) { return a = a / by; }

template <class P, detail::IfPoint<P> = 0>
constexpr Offset operator-(P a, P b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
template <class P, detail::IfPoint<P> = 0>
constexpr P operator+(P p, Offset by) { return {p.x + by.x, p.y + by.y, p.z + by.z}; }
template <class P, detail::IfPoint<P> = 0>
constexpr P operator-(P p, Offset by) { return {p.x - by.x, p.y - by.y, p.z - by.z}; }

/// These give += and -= to every type that a displacement can be added to, WorldPoint included.
template <class T, class D, detail::IfDisplacement<D> = 0>
constexpr auto operator+=(T& a, D by) -> decltype(a = a + by) { return a = a + by; }
template <class T, class D, detail::IfDisplacement<D> = 0>
constexpr auto operator-=(T& a, D by) -> decltype(a = a - by) { return a = a - by; }

inline double length(Delta d) { return std::sqrt(d.x * d.x + d.y * d.y + d.z * d.z); }
/// This works in doubles, because the square of a float overflows from 2e19 on.
inline float length(Offset d) {
  using detail::cast;
  return cast<float>(length(Delta{cast<double>(d.x), cast<double>(d.y), cast<double>(d.z)}));
}
template <class P, detail::IfPoint<P> = 0> float distance(P a, P b) { return length(b - a); }
/// Returns exactly a at t = 0 and exactly b at t = 1, and extrapolates beyond them.
template <class P, detail::IfPoint<P> = 0>
constexpr P lerp(P a, P b, float t) { return t < 0.5f ? a + (b - a) * t : b - (b - a) * (1 - t); }
// clang-format on

}  // namespace floating_origin
