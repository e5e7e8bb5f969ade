#include <algorithm>
#include <cctype>

#include "hud/docks/reference_dock.hpp"
#include "hud/live_values.hpp"
#include "hud/widgets/imgui_compat.hpp"
#include "hud/widgets/painter.hpp"
#include "hud/widgets/text.hpp"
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

void put_code_line(std::string_view code, const std::string& value) {
  put_token(Font::mono, palette::prose, "");
  while (!code.empty()) {
    const auto [token, colour] = next_token(code);
    ImGui::SameLine(0, 0);
    if (text_size(Font::mono, token).x > ImGui::GetContentRegionAvail().x) {
      ImGui::NewLine();
      ImGui::SetCursorPosX(ImGui::GetCursorPosX() + scaled(40));
    }
    put_token(Font::mono, colour, token);
  }
  if (!value.empty()) put_aside(Font::mono, palette::good, value);
}

}  // namespace

void put_code(const HudData& data, std::span<const CodeLine> lines) {
  // A table has square corners, so a thick rounded outline in its own colour is drawn around it.
  constexpr float border = 6;
  take_space(0);
  ImGui::Indent(scaled(border));
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, to_imgui(glm::round(scaled(3, 1))));
  if (ImGui::BeginTable("code", 1, ImGuiTableFlags_PadOuterX | ImGuiTableFlags_SizingStretchSame,
                        {-scaled(border), 0})) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, to_imgui(scaled(8, 2)));
    const Colour lit = mix(palette::well, palette::accent, 0.06F + 0.25F * data.shift_pulse());
    for (const CodeLine& line : lines) {
      ImGui::TableNextColumn();
      const Colour background = line.on_shift ? lit : palette::well;
      ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, to_imgui(background));
      put_code_line(line.code, with_live_values(line.value, data));
    }
    ImGui::PopStyleVar();
    ImGui::EndTable();
    Painter::in_window().outline(last_item_bounds().grown(scaled(border, border) / 2.0F),
                                 palette::well, 3, border + 2);
  }
  ImGui::PopStyleVar();
  ImGui::Unindent(scaled(border));
  take_space(0);
}

}  // namespace aisle
