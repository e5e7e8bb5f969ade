#pragma once

#include "hud/data.hpp"
#include "hud/widgets/painter.hpp"

namespace aisle {

/// The reference that H opens.
void draw_overlay(const Theme& theme, const HudData& data, const Rect& bounds, Commands& commands);

}  // namespace aisle
