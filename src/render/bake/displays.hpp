#pragma once

// The pictures on screens, and on the scanner and its glove.

#include <array>
#include <string>

#include "render/bake/canvas.hpp"

namespace aisle {

/// A rectangle of a sheet, counted in tiles from the bottom left.
struct TileArea {
  glm::vec2 low;
  glm::vec2 high;
};

/// Material::display has monitors in its first row of tiles, and then the scanner's title.
inline constexpr TileArea title_area{{0.01F, 1.02F}, {0.99F, 1.28F}};
void paint_display(Canvas& canvas);

/// These are the parts of Material::gear.
inline constexpr TileArea keypad_area{{1, 1}, {2, 2}};
inline constexpr TileArea glove_area{{3, 1}, {4, 2}};
inline constexpr TileArea cuff_area{{1, 3}, {2, 4}};
inline constexpr TileArea plain_cloth_area{{3.25F, 3.25F}, {3.75F, 3.75F}};
void paint_gear(Canvas& canvas);

/// Where each key is within the keypad's tile. The first is the trigger.
std::array<TileArea, 10> keypad_keys();

/// A float step is a power of two, so Material::readout has room for every one that can be read.
inline constexpr int readout_count = 32;
int readout_for(float step_m);
TileArea readout_area(int readout);

/// What a readout says, such as "3.1 cm", in the characters of stroke_font.hpp.
std::string readout_text(int readout);
void paint_readouts(Canvas& canvas);

}  // namespace aisle
