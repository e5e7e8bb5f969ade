#pragma once

// The one place that knows how Dear ImGui's versions differ.

#include "hud/widgets/theme.hpp"

namespace aisle {

/// Replaces the atlas with the theme's fonts, at its scale and density.
void load_fonts(Theme& theme);

}  // namespace aisle
