#pragma once

#include <string>

#include "meter/reading.hpp"
#include "world/space.hpp"

namespace aisle {

/// Gives three digits in the unit that suits, from nanometres to light-years: "6.25 cm".
std::string format_length(double metres);

/// These two give every digit, with thousands separators.
std::string format_exact(const WorldPoint& point, fo::Axis axis, int decimals);
std::string format_count(std::int64_t count);

/// Keeps only a long number's first digit and last few: "1…,000,016".
std::string abridged(const std::string& number);

/// Gives whole metres with their signs: "+212, 0, −213".
std::string format_shift(const Shift& shift);

/// Gives a shift's length and the way that it mostly goes: "301 m north".
std::string format_heading(const Shift& shift);

/// Gives X and Z, or all three, to a tenth of a metre. Numbers too long for that get an exponent.
std::string format_engine(EnginePoint point, bool with_y);

/// Gives a share of 1 to two digits: "0.42%", "100%".
std::string format_percent(double share);

/// Gives the worst error: "0.004 px", "23 px" or "collapsed".
std::string format_error(const Reading& reading);
std::string format_pixels(double pixels);

}  // namespace aisle
