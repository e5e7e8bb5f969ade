#pragma once

#include "sim/settings.hpp"

namespace aisle {

struct QualitySpec {
  float close_m;   ///< Bays nearer than this show loose cartons and bracing.
  float middle_m;  ///< Bays further than this are painted boxes.
  float haze_m;    ///< Half of what is seen at this distance is haze.
  int samples;
  bool trilinear;
  float anisotropy;

  friend bool operator==(const QualitySpec&, const QualitySpec&) = default;
};

constexpr QualitySpec spec_of(Quality quality) {
  constexpr std::array<QualitySpec, 3> specs{{
      {8, 25, 135, 0, false, 1},
      {18, 60, 170, 4, true, 4},
      {30, 95, 210, 8, true, 16},
  }};
  return specs[static_cast<std::size_t>(quality)];
}

}  // namespace aisle
