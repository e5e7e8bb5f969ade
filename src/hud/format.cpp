#include "hud/format.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include <fmt/format.h>
#include <floating_origin/text.hpp>

namespace aisle {
namespace {

std::string grouped(std::string number) {
  const std::size_t first_digit = number.starts_with('-') ? 1 : 0;
  for (std::size_t at = std::min(number.find('.'), number.size()); at > first_digit + 3;) {
    number.insert(at -= 3, ",");
  }
  return number;
}

std::string three_digits(double value) {
  if (value >= 99.95) return grouped(fmt::format("{:.0f}", value));
  return fmt::format("{:.3g}", value);
}

}  // namespace

std::string format_length(double metres) {
  struct LengthUnit {
    double from_m;
    double size_m;
    const char* name;
  };
  constexpr double au = 149'597'870'700;
  constexpr double light_year = 9'460'730'472'580'800;
  constexpr std::array<LengthUnit, 8> units{{{light_year / 10, light_year, "light-years"},
                                             {au / 10, au, "au"},
                                             {1e3, 1e3, "km"},
                                             {1, 1, "m"},
                                             {1e-2, 1e-2, "cm"},
                                             {1e-4, 1e-3, "mm"},
                                             {1e-7, 1e-6, "µm"},
                                             {1e-13, 1e-9, "nm"}}};
  for (const LengthUnit& unit : units) {
    if (metres >= unit.from_m) return three_digits(metres / unit.size_m) + " " + unit.name;
  }
  return "0 m";
}

std::string format_exact(const WorldPoint& point, fo::Axis axis, int decimals) {
  return grouped(fo::to_fixed(point, axis, decimals));
}

std::string format_count(std::int64_t count) {
  return grouped(std::to_string(count));
}

std::string abridged(const std::string& number) {
  if (number.size() <= 12) return number;
  return number.substr(0, number.starts_with('-') ? 2 : 1) + "…" + number.substr(number.size() - 8);
}

std::string format_shift(const Shift& shift) {
  const auto part = [](float metres) { return metres == 0 ? "0" : fmt::format("{:+.0f}", metres); };
  const Offset by = shift.offset();
  return fmt::format("{}, {}, {}", part(by.x), part(by.y), part(by.z));
}

std::string format_heading(const Shift& shift) {
  const Offset by = shift.offset();
  const std::string length = format_length(fo::length(by));
  if (std::abs(by.y) > std::hypot(by.x, by.z)) return length + (by.y > 0 ? " up" : " down");
  constexpr std::array points{"north", "NE", "east", "SE", "south", "SW", "west", "NW"};
  const long eighth = std::lround(std::atan2(by.x, -by.z) * 4 / std::numbers::pi);
  return length + " " + points.at((eighth + 8) % 8);
}

std::string format_engine(EnginePoint point, bool with_y) {
  const auto part = [](float metres) {
    if (std::abs(metres) >= 1e7F) return fmt::format("{:.3g}", metres);
    return fmt::format("{:.1f}", std::abs(metres) < 0.05F ? 0 : metres);
  };
  return part(point.x) + ", " + (with_y ? part(point.y) + ", " : "") + part(point.z);
}

std::string format_percent(double share) {
  if (share < 0.00005) return "0%";
  return fmt::format("{:.{}f}%", 100 * share, share < 0.01 ? 2 : share < 0.1 ? 1 : 0);
}

std::string format_pixels(double pixels) {
  // No screen is this wide, so further digits would say nothing.
  if (pixels >= 1e4) return "off screen";
  // This keeps two digits, but no more than five decimals: the rest is the meter's own noise.
  const double decimals = std::clamp(1 - std::floor(std::log10(std::max(pixels, 1e-9))), 0.0, 5.0);
  return fmt::format("{:.{}f} px", pixels, static_cast<int>(decimals));
}

std::string format_error(const Reading& reading) {
  return reading ? format_pixels(reading->worst_px) : "collapsed";
}

}  // namespace aisle
