#include "hud/widgets/field_text.hpp"

#include "hud/widgets/glyphs.hpp"
#include "sim/coordinates.hpp"

namespace aisle {
namespace {

// The stand-ins are rare ideographs, which no font of ours has. If one of them is typed, it gets a
// stand-in too, so nothing is lost.
constexpr char32_t first_stand_in = 0x3400;
constexpr char32_t last_stand_in = 0x4DBF;

bool needs_stand_in(char32_t code) {
  const bool is_private = code >= 0xE000 && code <= 0xF8FF;
  return code > 0xFFFF || is_private || (code >= first_stand_in && code <= last_stand_in);
}

}  // namespace

std::string FieldText::for_a_field(std::string_view pasted) {
  std::string text = replaced(replaced(std::string(trimmed(pasted)), "\r\n", "\n"), "\r", "\n");
  text = replaced(replaced(text, "\n", "¶"), "\t", "»");
  return with_characters_replaced(text, [this](char32_t code) { return for_a_field(code); });
}

std::string FieldText::for_a_field(char32_t typed) {
  if (typed > 0x10FFFF || (typed >= 0xD800 && typed <= 0xDFFF)) return "";
  if (!needs_stand_in(typed)) return utf8_of_character(typed);

  if (stood_in_for_.find(typed) == std::u32string::npos) {
    if (stood_in_for_.size() > last_stand_in - first_stand_in) return "\uFFFD";
    stood_in_for_ += typed;
  }
  return utf8_of_character(first_stand_in + static_cast<char32_t>(stood_in_for_.find(typed)));
}

std::string FieldText::restored(std::string_view field) const {
  return with_characters_replaced(field, [this](char32_t code) {
    const bool stands_in = code >= first_stand_in && code - first_stand_in < stood_in_for_.size();
    return utf8_of_character(stands_in ? stood_in_for_[code - first_stand_in] : code);
  });
}

std::string with_lines_restored(std::string_view field) {
  return replaced(replaced(std::string(field), "¶", "\n"), "»", "\t");
}

}  // namespace aisle
