#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace aisle {

/// Dear ImGui may wrap a line after any point or comma, even in "6.25 cm". This swaps those inside
/// a word, and the space after a number, for characters that look the same but never end a line.
std::string with_unbreakable_numbers(std::string_view utf8);

/// What a font shows for a character that it lacks.
inline constexpr char16_t missing_glyph = u'□';

std::string utf8_of_character(char32_t code);

/// Gives the text with what `replace` makes of each character that is not ASCII.
std::string with_characters_replaced(std::string_view utf8,
                                     const std::function<std::string(char32_t)>& replace);

/// Gives the text in characters that a font has. A sign that it lacks becomes the nearest thing in
/// ASCII, and any other character one placeholder.
std::string spell_out_missing(std::string_view utf8, const std::function<bool(char32_t)>& has);

}  // namespace aisle
