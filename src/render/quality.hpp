#pragma once

#include "sim/names.hpp"

namespace aisle {

enum class Quality : std::uint8_t { low, medium, high };

constexpr std::array<std::string_view, 3> names_of(Quality /*any*/) {
  return {"low", "medium", "high"};
}

constexpr float view_distance_m(Quality quality) {
  return std::array{200.0F, 340.0F, 520.0F}[static_cast<std::size_t>(quality)];
}

struct QualitySpec {
  float close_m;   ///< Bays nearer than this show loose cartons and bracing.
  float middle_m;  ///< Bays further than this are painted boxes.
  float haze_m;    ///< Half of what is seen at this distance is haze.
  float least_px;  ///< Faces that cover fewer pixels than this are left out.
  int samples;
  bool smooth;  ///< Textures are filtered trilinearly, and the floor keeps its polish from above.
  float anisotropy;

  friend bool operator==(const QualitySpec&, const QualitySpec&) = default;
};

constexpr QualitySpec spec_of(Quality quality) {
  constexpr std::array<QualitySpec, 3> specs{{
      {6.5F, 23, 135, 2, 0, false, 1},
      {18, 60, 170, 0.3F, 4, true, 4},
      {30, 95, 210, 0.1F, 8, true, 16},
  }};
  return specs[static_cast<std::size_t>(quality)];
}

}  // namespace aisle
