#pragma once

#include "render/bake/canvas.hpp"

namespace aisle {

/// Paints one character of the aisle signs: 0 to 9, and then A to D.
void paint_glyph(Canvas& canvas, int glyph);

}  // namespace aisle
