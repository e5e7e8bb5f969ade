#pragma once

// The one place that knows how Dear ImGui's versions differ.

#include "hud/widgets/theme.hpp"

namespace aisle {

/// Replaces the atlas with the theme's fonts, at its scale.
void load_fonts(Theme& theme);

bool has_glyph(ImFont& font, char32_t character);

}  // namespace aisle
