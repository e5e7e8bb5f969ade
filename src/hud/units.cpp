#include "hud/units.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "sim/coordinates.hpp"

namespace aisle {
namespace {

struct TypedUnit {
  Quantity quantity;
  double size;
  std::array<std::string_view, 5> names;  ///< Messages use the first.
};

constexpr double mile_m = 1609.344;

/// Each quantity's own unit comes first.
constexpr TypedUnit typed_units[] = {
    {Quantity::length, 1, {"m", "metre", "metres", "meter", "meters"}},
    {Quantity::length, 1e-3, {"mm"}},
    {Quantity::length, 1e-2, {"cm"}},
    {Quantity::length, 1e3, {"km"}},
    {Quantity::length, 0.3048, {"ft", "foot", "feet"}},
    {Quantity::length, mile_m, {"mi", "mile", "miles"}},
    {Quantity::length, 149'597'870'700, {"au"}},
    {Quantity::length, 9'460'730'472'580'800, {"ly", "light-year", "light-years"}},
    {Quantity::speed, 1, {"m/s"}},
    {Quantity::speed, 1e-3, {"mm/s"}},
    {Quantity::speed, 1e-2, {"cm/s"}},
    {Quantity::speed, 1e3, {"km/s"}},
    {Quantity::speed, 1 / 3.6, {"km/h", "kmh", "kph"}},
    {Quantity::speed, mile_m / 3600, {"mph"}},
    {Quantity::speed, 1852.0 / 3600, {"kn", "kt", "kts", "knot", "knots"}},
    {Quantity::speed, 299'792'458, {"c"}},
    {Quantity::rate, 1, {"Hz"}},
    {Quantity::rate, 1, {"fps", "tps"}},
    {Quantity::angle, 1, {"degrees", "deg", "\xC2\xB0"}},
    {Quantity::pixels, 1, {"px", "pixel", "pixels"}},
};

bool is_named(const TypedUnit& unit, std::string_view word) {
  // In lower case, a megametre would be a millimetre.
  if (word.empty() || word.starts_with("Mm")) return false;
  return std::any_of(unit.names.begin(), unit.names.end(),
                     [&](std::string_view name) { return lowercase(name) == lowercase(word); });
}

/// Gives " in m, mm, cm", or nothing for a count.
std::string units_of(Quantity quantity) {
  std::string list;
  for (const TypedUnit& unit : typed_units) {
    if (unit.quantity != quantity) continue;
    list.append(list.empty() ? ", in " : ", ").append(unit.names[0]);
  }
  const std::size_t last = list.rfind(", ");
  return last == 0 || last == std::string::npos ? list : list.replace(last, 2, " or ");
}

/// Gives " m", or nothing for a count.
std::string own_unit_of(Quantity quantity) {
  for (const TypedUnit& unit : typed_units) {
    if (unit.quantity == quantity) return " " + std::string(unit.names[0]);
  }
  return "";
}

template <class Real>
Real within(Real value, Limits<Real> limits, Quantity quantity) {
  if (limits.contains(value)) return value;
  throw BadValue(fmt::format("must be from {} to {}{}", write_number(limits.low),
                             write_number(limits.high), own_unit_of(quantity)));
}

/// Drops the last bit, by which 1.1 times 1000 misses 1100. A double holds 15 decimal digits.
double in_own_unit(double value, const TypedUnit& unit) {
  if (unit.size == 1) return value;
  return std::strtod(fmt::format("{:.15g}", value * unit.size).c_str(), nullptr);
}

}  // namespace

double read_quantity(std::string_view text, Quantity quantity) {
  constexpr std::string_view typeset_minus = "\xE2\x88\x92";
  const std::string number = replaced(std::string(trimmed(text)), typeset_minus, "-");
  char* end = nullptr;
  const double value = std::strtod(number.c_str(), &end);
  const std::string_view rest = trimmed(end);
  if (end != number.c_str() && std::isfinite(value)) {
    if (rest.empty()) return value;
    for (const TypedUnit& unit : typed_units) {
      if (unit.quantity == quantity && is_named(unit, rest)) return in_own_unit(value, unit);
    }
  }
  // "1,500" is fifteen hundred in one country, and one and a half in the next.
  if (rest.starts_with(',')) throw BadValue("must be a number with no comma, such as 0.5 or 1500");
  throw BadValue("must be a number" + units_of(quantity));
}

double read_quantity(std::string_view text, Quantity quantity, Limits<double> limits) {
  return within(read_quantity(text, quantity), limits, quantity);
}

float read_quantity(std::string_view text, Quantity quantity, Limits<float> limits) {
  // It is compared as a float, since the limit 0.1F is a little more than the 0.1 that is typed.
  const double value = std::clamp(read_quantity(text, quantity), -1e30, 1e30);
  return within(static_cast<float>(value), limits, quantity);
}

int read_whole(std::string_view text, Limits<int> limits) {
  const auto value = parse_whole_number(text);
  if (!value || *value < static_cast<std::uint64_t>(limits.low) ||
      *value > static_cast<std::uint64_t>(limits.high)) {
    throw BadValue(fmt::format("must be a whole number from {} to {}", limits.low, limits.high));
  }
  return static_cast<int>(*value);
}

std::string write_number(double value) {
  const std::string shortest = fmt::format("{}", value);
  const std::string round = fmt::format("{:g}", value);
  const bool exact = std::strtod(round.c_str(), nullptr) == value;
  return replaced(exact && round.size() < shortest.size() ? round : shortest, "e+", "e");
}

std::string write_number(float value) {
  return replaced(fmt::format("{}", value), "e+", "e");
}

std::string show_quantity(double value, Quantity quantity) {
  // Four digits are plenty, but a number of five or six should not need an exponent.
  const bool whole = std::abs(value) >= 1e3 && std::abs(value) < 1e6;
  const std::string digits = whole ? fmt::format("{:.0f}", value) : fmt::format("{:.4g}", value);
  return replaced(replaced(digits, "e+0", "e"), "e+", "e") + own_unit_of(quantity);
}

bool is_unit(std::string_view word) {
  return std::any_of(std::begin(typed_units), std::end(typed_units),
                     [&](const TypedUnit& unit) { return is_named(unit, word); });
}

glm::ivec2 read_size(std::string_view text, Limits<int> side_limits) {
  constexpr std::pair<std::string_view, int> screens[] = {
      {"360p", 360},   {"540p", 540},   {"720p", 720}, {"900p", 900}, {"1080p", 1080},
      {"1440p", 1440}, {"2160p", 2160}, {"4k", 2160},  {"5k", 2880},  {"8k", 4320}};
  for (const auto& [name, rows] : screens) {
    if (lowercase(text) == name) return {rows * 16 / 9, rows};
  }

  constexpr std::string_view times_sign = "\xC3\x97";
  constexpr std::string_view separators = "x, \t";
  const std::string sides = replaced(lowercase(text), times_sign, "x");
  const std::size_t gap = sides.find_first_of(separators);
  const std::size_t second = sides.find_first_not_of(separators, gap);
  if (second == std::string::npos || sides.find_first_of(separators, second) != std::string::npos) {
    throw BadValue("needs a width and a height, or a name such as 1080p or 4k");
  }
  const auto side = [&](const std::string& digits) {
    try {
      return read_whole(digits, side_limits);
    } catch (const BadValue& bad) {
      throw BadValue(fmt::format("each side {}", bad.what()));
    }
  };
  return {side(sides.substr(0, gap)), side(sides.substr(second))};
}

std::string write_size(glm::ivec2 size) {
  return fmt::format("{}x{}", size.x, size.y);
}

}  // namespace aisle
