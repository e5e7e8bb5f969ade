#pragma once

// The axes of the precision chart, which the lab panel and the SVG share. Both run from 0 to 1.

#include <algorithm>
#include <cmath>

#include "meter/reading.hpp"

namespace aisle {

/// Logarithmic, with zero standing where 100 m would.
inline float chart_x(double distance_m) {
  return static_cast<float>(std::min((std::log10(std::max(distance_m, 100.0)) - 2) / 18, 1.0));
}

/// Logarithmic from 0.001 px to 100,000 px, with a row above that for "collapsed".
inline float chart_y(const Reading& reading) {
  if (!reading) return 1;
  return static_cast<float>((std::log10(std::clamp(reading->worst_px, 1e-3, 1e5)) + 3) / 9);
}

inline float chart_y(double pixels) {
  return chart_y(PixelError{pixels, pixels});
}

}  // namespace aisle
