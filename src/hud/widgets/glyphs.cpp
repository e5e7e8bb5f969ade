#include "hud/widgets/glyphs.hpp"

#include <algorithm>
#include <bit>

namespace aisle {
namespace {

std::size_t utf8_length(char lead) {
  return std::clamp(std::countl_one(static_cast<unsigned char>(lead)), 1, 4);
}

char32_t code_point_of(std::string_view character) {
  char32_t code = static_cast<unsigned char>(character[0]) & (0x7FU >> character.size());
  for (const char byte : character.substr(1)) code = code << 6 | (byte & 0x3F);
  return code;
}

std::string stand_in_for(char32_t code, bool has_placeholder) {
  switch (code) {
    case U'–':
    case U'—':
    case U'−': return "-";
    case U'‘':
    case U'’': return "'";
    case U'“':
    case U'”': return "\"";
    case U'\u2024': return ".";
    case U'\u201A': return ",";
    case U'…': return "..";
    case U'←': return "<-";
    case U'→': return "->";
    case U'\u200D':
    case U'\uFE0F': return "";  // These only say how the emoji beside them is drawn.
    default: return has_placeholder ? utf8_of_character(missing_glyph) : "?";
  }
}

}  // namespace

std::string with_unbreakable_numbers(std::string_view utf8) {
  std::string kept;
  for (std::size_t at = 0; at < utf8.size(); ++at) {
    const bool inside_word = at + 1 < utf8.size() && utf8[at + 1] != ' ';
    const bool after_digit = at > 0 && utf8[at - 1] >= '0' && utf8[at - 1] <= '9';
    if (utf8[at] == '.' && inside_word) {
      kept += "\u2024";
    } else if (utf8[at] == ',' && inside_word) {
      kept += "\u201A";
    } else if (utf8[at] == ' ' && after_digit) {
      kept += "\u00A0";
    } else {
      kept += utf8[at];
    }
  }
  return kept;
}

std::string utf8_of_character(char32_t code) {
  const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  const unsigned lead_marks = trailing == 0 ? 0 : 0xFF80U >> trailing;
  std::string bytes(1, static_cast<char>(lead_marks | code >> (6 * trailing)));
  for (int left = trailing - 1; left >= 0; --left) {
    bytes += static_cast<char>(0x80 | (code >> (6 * left) & 0x3F));
  }
  return bytes;
}

std::string with_characters_replaced(std::string_view utf8,
                                     const std::function<std::string(char32_t)>& replace) {
  std::string text;
  while (!utf8.empty()) {
    const std::string_view character = utf8.substr(0, utf8_length(utf8[0]));
    utf8.remove_prefix(character.size());
    if (character.size() == 1) {
      text += character;
    } else {
      text += replace(code_point_of(character));
    }
  }
  return text;
}

std::string spell_out_missing(std::string_view utf8, const std::function<bool(char32_t)>& has) {
  return with_characters_replaced(utf8, [&](char32_t code) {
    return has(code) ? utf8_of_character(code) : stand_in_for(code, has(missing_glyph));
  });
}

}  // namespace aisle
