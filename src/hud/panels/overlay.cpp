#include "hud/panels/overlay.hpp"

#include <algorithm>
#include <cctype>

#include <imgui.h>

#include "hud/live_values.hpp"
#include "hud/panels/panels.hpp"
#include "hud/reference.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {
namespace {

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

void put_code(const Theme& theme, const HudData& data, std::span<const CodeLine> lines) {
  constexpr float line_height = 17;
  const Painter painter = window_painter(theme);
  const Rect box = take_space(theme, line_height * static_cast<float>(lines.size()) + 12);
  painter.plate(box, palette::well, 5);

  float y = box.low.y + 6;
  for (const CodeLine& line : lines) {
    if (line.on_shift) {
      const float pulse = data.shift_pulse();
      painter.fill({{box.low.x, y}, {box.high.x, y + line_height}},
                   with_alpha(palette::accent, 0.3F * pulse));
      painter.fill({{box.low.x, y}, {box.low.x + 2, y + line_height}},
                   with_alpha(palette::accent, 0.3F + pulse));
    }
    float x = box.low.x + 9;
    for (std::string_view rest = line.code; !rest.empty();) {
      const auto [token, colour] = next_token(rest);
      x += painter.text({x, y + 1}, Font::mono, colour, token);
    }
    const std::string value = with_live_values(line.value, data);
    const bool fits = x + 8 + painter.measure(Font::mono, value).x < box.high.x - 8;
    painter.text({box.high.x - 8, y + (fits ? 1.0F : 2.0F)}, fits ? Font::mono : Font::small,
                 palette::good, value, Align::right);
    y += line_height;
  }
}

void put_pitfall(const Theme& theme, const HudData& data, const PageBlock& block,
                 Commands& commands) {
  if (!data.sim.has(block.system)) return;
  const bool forgotten = data.sim.settings.forgotten.has(block.system);
  ImGui::PushID(block.system.c_str());
  if (ImGui::Button(forgotten ? "Heal" : "Show me", {72 * theme.scale, 0})) {
    if (forgotten) {
      Settings healed = data.sim.settings;
      healed.forgotten.set(block.system, false);
      commands.emplace_back(healed);
    } else {
      ViewSettings unobstructed =
          data.view;  // The overlay would cover half of what there is to see.
      unobstructed.overlay = false;
      commands.insert(commands.end(), {unobstructed, ShowBug{block.system}});
    }
  }
  ImGui::PopID();
  ImGui::SameLine();
  put_text(theme, Font::text, forgotten ? palette::warm : palette::prose, block.text);
}

void put_block(const Theme& theme, const HudData& data, const PageBlock& block,
               Commands& commands) {
  using Kind = PageBlock::Kind;
  switch (block.kind) {
    case Kind::heading:
      take_space(theme, 1);
      return put_text(theme, Font::bold, palette::accent, with_live_values(block.text, data));
    case Kind::bullet: {
      const ImVec2 at = ImGui::GetCursorScreenPos();
      window_painter(theme).disc(glm::vec2(at.x, at.y) / theme.scale + glm::vec2(4, 8), 2,
                                 palette::accent);
      ImGui::SetCursorPosX(ImGui::GetCursorPosX() + 14 * theme.scale);
      [[fallthrough]];
    }
    case Kind::paragraph:
      return put_text(theme, Font::text, palette::prose, with_live_values(block.text, data));
    case Kind::code: return put_code(theme, data, block.lines);
    case Kind::pitfall: return put_pitfall(theme, data, block, commands);
    case Kind::float_bits:
      return draw_float_bits(window_painter(theme), data, take_space(theme, float_bits_height));
  }
}

}  // namespace

void draw_overlay(const Theme& theme, const HudData& data, const Rect& bounds, Commands& commands) {
  const std::span<const Page> pages = reference_pages();
  const auto current = static_cast<std::size_t>(data.view.overlay_tab);
  begin_dock("reference", bounds, theme);
  put_dock_title(theme, "Floating origin", with_live_values("← → pages     {H} closes", data));

  std::vector<std::string_view> titles;
  for (const Page& page : pages) titles.emplace_back(page.title);
  if (const auto pressed = pills("tabs", titles, current)) {
    ViewSettings view = data.view;
    view.overlay_tab = static_cast<int>(*pressed);
    commands.emplace_back(view);
  }
  take_space(theme, 2);

  ImGui::BeginChild(pages[current].title.c_str());
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(8 * theme.scale, 8 * theme.scale));
  for (const PageBlock& block : pages[current].blocks) put_block(theme, data, block, commands);
  ImGui::PopStyleVar();
  ImGui::EndChild();
  ImGui::End();
}

}  // namespace aisle
