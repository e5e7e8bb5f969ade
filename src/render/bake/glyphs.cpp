#include "render/bake/glyphs.hpp"

#include <array>
#include <string_view>

namespace aisle {

void paint_glyph(Canvas& canvas, int glyph) {
  // Pen strokes on a grid 5 wide and 9 high, two digits a point. A space lifts the pen.
  constexpr std::array<std::string_view, 14> strokes{"103041473818070110",
                                                     "062820 0040",
                                                     "0718384745010040",
                                                     "07183847453414 344341301001",
                                                     "30380242",
                                                     "480805354441301001",
                                                     "4738180701103041443505",
                                                     "08484710",
                                                     "14050718384745341403011030414334",
                                                     "0110304147381807041343",
                                                     "002840 1333",
                                                     "0400083847453404 3443413000",
                                                     "4738180701103041",
                                                     "00082846422000"};
  const bool letter = glyph >= 10;
  canvas.fill(letter ? rgb(0xF5C518) : rgb(0x123C86));
  if (glyph >= static_cast<int>(strokes.size())) return;

  std::vector<glm::vec2> points;
  for (std::string_view rest = strokes[glyph]; !rest.empty();) {
    points.emplace_back(0.26F + 0.12F * static_cast<float>(rest[0] - '0'),
                        0.2F + 0.075F * static_cast<float>(rest[1] - '0'));
    rest.remove_prefix(2);
    if (!rest.empty() && rest[0] != ' ') continue;
    canvas.stroke(points, 0.125F, letter ? rgb(0x10213F) : rgb(0xFFFFFF));
    points.clear();
    if (!rest.empty()) rest.remove_prefix(1);
  }
}

}  // namespace aisle
