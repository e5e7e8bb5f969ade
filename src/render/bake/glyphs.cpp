#include "render/bake/glyphs.hpp"

#include <string_view>

#include "render/bake/stroke_font.hpp"

namespace aisle {

void paint_glyph(Canvas& canvas, int glyph) {
  constexpr std::string_view characters = "0123456789ABCD  ";
  const bool letter = glyph >= 10;
  canvas.fill(letter ? rgb(0xF5C518) : rgb(0x123C86));
  for (PenStroke& stroke : strokes_of(characters.at(glyph))) {
    for (glm::vec2& point : stroke) point = {0.26F + 0.12F * point.x, 0.2F + 0.075F * point.y};
    canvas.stroke(stroke, 0.125F, letter ? rgb(0x10213F) : rgb(0xFFFFFF));
  }
}

}  // namespace aisle
