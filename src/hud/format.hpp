#pragma once

#include <string>

#include "hud/view_settings.hpp"
#include "meter/reading.hpp"
#include "world/space.hpp"

namespace aisle {

/// Three figures in the unit that suits, from nanometres to light-years: "6.25 cm", "1,414 km".
std::string format_length(double metres);

/// Every digit, with thousands separators.
std::string format_exact(const WorldPoint& point, fo::Axis axis, int decimals);
std::string format_count(std::int64_t count);

/// A long number's first digit and last few: "1…,000,016".
std::string abridged(const std::string& number);

/// Whole metres with their signs: "+212, 0, −213".
std::string format_shift(const Shift& shift);

/// X and Z, or all three, to a tenth of a metre; as powers of ten where that would be too long.
std::string format_engine(EnginePoint point, bool with_y);

/// A share, to two figures: "0.42%", "100%".
std::string format_percent(double share);

/// The worst error: "0.004 px", "23 px" or "collapsed".
std::string format_error(const Reading& reading);
std::string format_pixels(double pixels);

/// With the scene's resolution: "auto: medium at 66%".
std::string format_quality(const ViewSettings& view, float scale);

}  // namespace aisle
