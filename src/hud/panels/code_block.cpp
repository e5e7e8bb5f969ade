#include "hud/panels/code_block.hpp"

#include <algorithm>
#include <cctype>

#include "hud/live_values.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {
namespace {

constexpr float code_line_height = 17;

/// Takes one token from the front of `code`, and says what colour it has.
std::pair<std::string_view, Colour> next_token(std::string_view& code) {
  constexpr std::array<std::string_view, 14> keywords{"if",      "for",    "in",     "each", "not",
                                                      "return",  "repeat", "else",   "var",  "void",
                                                      "foreach", "new",    "struct", "class"};
  const auto in_word = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) || c == '_';
  };
  const auto take = [&](std::size_t length) {
    const std::string_view token = code.substr(0, length);
    code.remove_prefix(token.size());
    return token;
  };

  if (code.starts_with("//")) return {take(code.size()), palette::dim};
  if (!in_word(code[0])) return {take(1), palette::prose};
  const std::string_view word =
      take(std::find_if_not(code.begin(), code.end(), in_word) - code.begin());
  if (std::find(keywords.begin(), keywords.end(), word) != keywords.end()) {
    return {word, palette::violet};
  }
  if (word[0] >= '0' && word[0] <= '9') return {word, palette::warm};
  return {word, code.starts_with('(') ? palette::cool : palette::text};
}

struct CodeToken {
  glm::vec2 at;  ///< From the block's top left.
  std::string text;
  Colour colour;
  Font font = Font::mono;
};

/// Sets one line at `y`, and returns the y below it.
float set_line(const Painter& painter, std::string_view code, const std::string& value, float width,
               float y, std::vector<CodeToken>& tokens) {
  const float space = painter.measure(Font::mono, " ").x;
  const float indent =
      space * static_cast<float>(std::min(code.find_first_not_of(' '), code.size()));
  float x = 0;
  const auto wrap_before = [&](std::string_view word) {
    if (x <= indent || x + painter.measure(Font::mono, word).x <= width) return;
    x = indent + 4 * space;
    y += code_line_height;
  };
  while (!code.empty()) {
    const auto [token, colour] = next_token(code);
    // A comment is one token, but may wrap between its words.
    for (std::string_view rest = token; !rest.empty();) {
      const std::string_view word = rest.substr(0, rest.find(' ', 1));
      rest.remove_prefix(word.size());
      wrap_before(word);
      tokens.push_back({{x, y}, std::string(word), colour});
      x += painter.measure(Font::mono, word).x;
    }
  }

  if (!value.empty()) {
    const auto fits = [&](Font font) { return x + 8 + painter.measure(font, value).x < width; };
    if (!fits(Font::small)) {
      x = -8;
      y += code_line_height;
    }
    const Font font = fits(Font::mono) ? Font::mono : Font::small;
    tokens.push_back(
        {{width - painter.measure(font, value).x, y + (font == Font::small ? 1.0F : 0.0F)},
         value,
         palette::good,
         font});
  }
  return y + code_line_height;
}

}  // namespace

void put_code(const Theme& theme, const HudData& data, std::span<const CodeLine> lines) {
  constexpr glm::vec2 padding{9, 6};
  const Painter painter = window_painter(theme);
  const float width = free_width(theme) - 2 * padding.x;
  std::vector<CodeToken> tokens;
  std::vector<float> tops{0};
  for (const CodeLine& line : lines) {
    const std::string value = with_live_values(line.value, data);
    tops.push_back(set_line(painter, line.code, value, width, tops.back(), tokens));
  }

  const Rect box = take_space(theme, tops.back() + 2 * padding.y);
  painter.plate(box, palette::well, 5);
  const float pulse = data.shift_pulse();
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (!lines[index].on_shift) continue;
    const glm::vec2 corner{box.low.x, box.low.y + padding.y + tops[index]};
    const float bottom = box.low.y + padding.y + tops[index + 1];
    painter.fill({corner, {box.high.x, bottom}}, with_alpha(palette::accent, 0.3F * pulse));
    painter.fill({corner, {box.low.x + 2, bottom}}, with_alpha(palette::accent, 0.3F + pulse));
  }
  for (const CodeToken& token : tokens) {
    painter.text(box.low + padding + token.at + glm::vec2(0, 1), token.font, token.colour,
                 token.text);
  }
}

}  // namespace aisle
