#pragma once

#include <array>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

namespace aisle {

/// Capitals and digits stand on Y = 0 and are this high. Digits are 4 wide.
inline constexpr float stroke_font_height = 8;

/// The font takes one byte for each character, so this is the micro sign of Latin-1.
inline constexpr char micro_sign = '\xB5';

/// One line that a pen draws without being lifted.
using PenStroke = std::vector<glm::vec2>;

/// The font has the digits, and only those letters that the signs, the scanner and the markers
/// use. Any other character has no strokes.
std::vector<PenStroke> strokes_of(char character);

/// A line of text, as pairs of points in the font's units. It is centred on zero.
struct Typeset {
  std::vector<std::array<glm::vec2, 2>> segments;
  float width = 0;
};

Typeset typeset(std::string_view text);

}  // namespace aisle
