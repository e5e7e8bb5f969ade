#pragma once

// The colours of the markers, in sRGB from 0 to 1. The warehouse and the maps share them, so that
// each thing has one colour wherever it is shown.

#include <glm/vec3.hpp>

namespace aisle {

/// Nothing else in the warehouse or the HUD is magenta.
inline constexpr glm::vec3 threshold_colour{1.0F, 0.25F, 0.85F};
inline constexpr glm::vec3 origin_colour{1.0F, 0.824F, 0.247F};

}  // namespace aisle
