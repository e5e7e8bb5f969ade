// World points as decimal text, in and out. No position passes through a double, so 1e20 and
// 100000000000000000000.001 are a thousandth of a unit apart. The locale is never consulted.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "detail/decimal.hpp"
#include "detail/interpretations.hpp"
#include "floating_origin.hpp"

namespace floating_origin {

/// Writes one axis, with the fewest decimals that read back identically. There is never an
/// exponent. An invalid point is written as "nan", which parse_point refuses.
template <int CellSize> std::string to_text(const WorldPoint<CellSize>& point, Axis axis) {
  if (!point.is_valid()) return "nan";
  const detail::Coordinate at = detail::coordinate_of(point, axis);
  const detail::Decimal exact = detail::exact_decimal<CellSize>(at);
  for (std::size_t decimals = 0; decimals < exact.fraction.size(); ++decimals) {
    // Floats are spaced differently on the two sides of a power of two, so the farther of the two
    // decimals may be the only one that reads back.
    const bool nearest = detail::rounds_outwards(exact, decimals);
    for (const bool outwards : {nearest, !nearest}) {
      const detail::Decimal candidate = detail::with_decimals(exact, decimals, outwards);
      const auto back = detail::nearest_coordinate<CellSize>(candidate);
      if (back && back->cell == at.cell && back->offset == at.offset) return spell(candidate);
    }
  }
  return spell(exact);
}

/// Writes "X,Y,Z", which parse_point reads back identically.
template <int CellSize> std::string to_text(const WorldPoint<CellSize>& point) {
  return to_text(point, Axis::x) + ',' + to_text(point, Axis::y) + ',' + to_text(point, Axis::z);
}

/// Writes one axis, correctly rounded (ties to even), and never as "-0". `decimals` is clamped to
/// 0..149, which is enough for every digit of any point.
template <int CellSize>
std::string to_fixed(const WorldPoint<CellSize>& point, Axis axis, int decimals) {
  if (!point.is_valid()) return "nan";
  const auto places = static_cast<std::size_t>(std::clamp(decimals, 0, 149));
  const detail::Decimal exact = detail::exact_decimal<CellSize>(detail::coordinate_of(point, axis));
  return spell(detail::with_decimals(exact, places, detail::rounds_outwards(exact, places)));
}

/// The reason in a ParsedPoint. It reads as a member, and as a Result's error() does.
struct ParseError {
  constexpr ParseError(Error error = Error::none) : reason(error) {}
  constexpr operator Error() const { return reason; }
  constexpr Error operator()() const { return reason; }

  Error reason;
};

/// The Result of parse_point, which also says how many values the text had.
template <int CellSize = 32> struct ParsedPoint {
  WorldPoint<CellSize> point;  ///< It is zero after a refusal.
  int count = 0;               ///< 3, or 2 when the up axis was left out and is zero.
  ParseError error;

  explicit operator bool() const { return error == Error::none; }
  const WorldPoint<CellSize>* operator->() const { return detail::stop_on(error), &point; }
  WorldPoint<CellSize> operator*() const { return *operator->(); }
  WorldPoint<CellSize> value() const { return **this; }
};

/// Reads two or three decimals, from at most 256 characters of UTF-8, to the nearest world point.
/// Each may have a sign, an exponent and a unit (m or km, in any case); a bare number is in your
/// own units. It takes what engines, debuggers and spreadsheets print: brackets, a type's name,
/// labels x, y and z, and decimal commas or grouped digits wherever they can mean only one thing.
template <int CellSize = 32>
ParsedPoint<CellSize> parse_point(std::string_view text, Axis up = Axis::y,
                                  std::uint32_t units_per_metre = 1) {
  const auto [error, meanings] = detail::interpret(text, up, units_per_metre);
  if (error != Error::none) return {{}, 0, error};
  const detail::Values& values = meanings.front();

  Cell cell;
  LocalPoint offset;
  auto value = values.begin();
  for (const Axis axis : detail::axes) {
    if (axis == up && values.size() == 2) continue;
    if (value == values.end()) break;
    const auto at = detail::nearest_coordinate<CellSize>(*value++);
    if (!at) return {{}, 0, Error::out_of_range};
    detail::on_axis(cell, axis) = at->cell;
    detail::on_axis(offset, axis) = at->offset;
  }
  return {{cell, offset}, static_cast<int>(values.size()), Error::none};
}

/// Says why parse_point refuses a text. The words are describe's, except that each meaning of an
/// ambiguous text is spelt out, as in "could mean (1500, 5, 300) or (1500.5, 300)".
template <int CellSize = 32>
std::string explain_refusal(std::string_view text, Axis up = Axis::y,
                            std::uint32_t units_per_metre = 1) {
  const Error error = parse_point<CellSize>(text, up, units_per_metre).error;
  if (error != Error::ambiguous) return describe(error);
  std::string words;
  for (const detail::Values& values : detail::interpret(text, up, units_per_metre).meanings) {
    words += (words.empty() ? "could mean " : " or ") + detail::spell_list(values);
  }
  return words;
}

}  // namespace floating_origin
