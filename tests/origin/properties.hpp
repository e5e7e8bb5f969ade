// Generators that favour the awkward values, and what "nearest" means to the oracle.

#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

#include "origin/exact.hpp"
#include "origin/support.hpp"

namespace floating_origin::test {

/// Checks a claim on 500 cases for each of four cell sizes, which it takes as a template argument.
template <class Claim>
void for_all_cell_sizes(Claim claim) {
  rc::detail::TestParams params = rc::detail::configuration().testParams;
  params.maxSuccess = 500;
  const auto check = [&params](const std::function<void()>& property) {
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), params);
    if (result.template is<rc::detail::SuccessResult>()) return;
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    ADD_FAILURE() << message.str();
  };
  check([&claim] { claim.template operator()<1>(); });
  check([&claim] { claim.template operator()<32>(); });
  check([&claim] { claim.template operator()<4096>(); });
  check([&claim] { claim.template operator()<1 << 24>(); });
}

inline std::int64_t any_between(std::int64_t low, std::int64_t high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

inline int any_int(int low, int high) {
  return static_cast<int>(any_between(low, high));
}

/// Either sign, a size between the two powers of two, and often only a few significant bits.
inline double any_double(int low_exponent, int high_exponent) {
  const int bits = any_int(0, 1) == 0 ? 52 : any_int(0, 26);
  const auto fraction = static_cast<double>(any_between(0, (std::int64_t{1} << bits) - 1));
  const double size =
      std::ldexp(1 + std::ldexp(fraction, -bits), any_int(low_exponent, high_exponent - 1));
  return any_int(0, 1) == 0 ? size : -size;
}

inline float any_float(int low_exponent, int high_exponent) {
  return static_cast<float>(any_double(low_exponent, high_exponent));
}

/// Near zero, near the limit, or of any size between.
inline std::int64_t any_cell(std::int64_t limit) {
  const int kind = any_int(0, 3);
  const std::int64_t size = kind == 0   ? any_between(0, 2)
                            : kind == 1 ? limit - any_between(0, 2)
                                        : any_between(0, limit >> any_int(0, 58));
  return any_int(0, 1) == 0 ? size : -size;
}

inline float any_offset(float cell_size) {
  switch (any_int(0, 5)) {
    case 0: return 0;
    case 1: return std::nextafter(cell_size, 0.0f);
    case 2: return std::abs(any_float(-149, -2));
    default: return std::min(std::abs(any_float(-8, 0)), 1 - 0x1p-24f) * cell_size;
  }
}

template <int S>
WorldPoint<S> any_point(std::int64_t limit = max_cell) {
  return {{any_cell(limit), any_cell(limit), any_cell(limit)},
          {any_offset(S), any_offset(S), any_offset(S)}};
}

/// A point within a few cells of another, or anywhere at all.
template <int S>
WorldPoint<S> any_companion(const WorldPoint<S>& of) {
  if (any_int(0, 3) == 0) return any_point<S>();
  const Cell at = of.cell();
  return {{at.x + any_int(-4, 4), at.y + any_int(-4, 4), at.z + any_int(-4, 4)},
          {any_offset(S), any_offset(S), any_offset(S)}};
}

inline constexpr std::array all_axes{Axis::x, Axis::y, Axis::z};

template <class V>
auto part(const V& v, Axis axis) {
  return std::array{v.x, v.y, v.z}[static_cast<std::size_t>(axis)];
}

template <int S>
Exact exact(const WorldPoint<S>& point, Axis axis) {
  return Exact::of_integer(part(point.cell(), axis)) * S + Exact::of(part(point.offset(), axis));
}

template <int S>
Exact held_to_world(const Exact& value) {
  const Exact edge = Exact::of_integer(max_cell) * S;
  return std::clamp(value, -edge, edge + Exact::of(std::nextafter(float{S}, 0.0f)));
}

/// Whether the point is normalised, and neither neighbour beats it by more than the slack.
template <int S>
bool is_nearest(const WorldPoint<S>& point, Axis axis, const Exact& target, double slack) {
  constexpr float size = S;
  const float offset = part(point.offset(), axis);
  if (std::signbit(offset) || !(offset < size)) return false;
  const Exact corner = Exact::of_integer(part(point.cell(), axis)) * S;
  const Exact error = abs(corner + Exact::of(offset) - target) - Exact::of(slack);
  const float below = offset > 0 ? std::nextafter(offset, 0.0f) : std::nextafter(size, 0.0f) - size;
  return error <= abs(corner + Exact::of(below) - target) &&
         error <= abs(corner + Exact::of(std::nextafter(offset, size)) - target);
}

}  // namespace floating_origin::test
