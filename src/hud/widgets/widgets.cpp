#include "hud/widgets/widgets.hpp"

#include <string>

#include <imgui.h>

namespace aisle {

void begin_dock(const char* name, const Rect& bounds, const Theme& theme) {
  ImGui::SetNextWindowPos({bounds.low.x * theme.scale, bounds.low.y * theme.scale});
  ImGui::SetNextWindowSize({bounds.size().x * theme.scale, bounds.size().y * theme.scale});
  ImGui::Begin(
      name, nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground);
  Painter(*ImGui::GetBackgroundDrawList(), theme).plate(bounds, palette::panel, 8);
}

void put_dock_title(const Theme& theme, std::string_view title, std::string_view keys) {
  const Rect line = take_space(theme, 18);
  const Painter painter = window_painter(theme);
  painter.text(line.low, Font::bold, palette::text, title);
  painter.text({line.high.x, line.low.y + 1}, Font::small, palette::dim, keys, Align::right);
}

Painter window_painter(const Theme& theme) {
  return {*ImGui::GetWindowDrawList(), theme};
}

float free_width(const Theme& theme) {
  return ImGui::GetContentRegionAvail().x / theme.scale;
}

Rect take_space(const Theme& theme, float height) {
  const ImVec2 cursor = ImGui::GetCursorScreenPos();
  const glm::vec2 low = glm::vec2(cursor.x, cursor.y) / theme.scale;
  const glm::vec2 size{free_width(theme), height};
  ImGui::Dummy({size.x * theme.scale, size.y * theme.scale});
  return {low, low + size};
}

void put_text(const Theme& theme, Font font, Colour colour, std::string_view text) {
  const Painter painter = window_painter(theme);
  const float width = free_width(theme);
  painter.paragraph(take_space(theme, painter.measure(font, text, width).y).low, width, font,
                    colour, text);
}

void put_label(const Theme& theme, std::string_view name) {
  const ImVec2 cursor = ImGui::GetCursorScreenPos();
  window_painter(theme).text(glm::vec2(cursor.x, cursor.y) / theme.scale + glm::vec2(0, 4),
                             Font::small, palette::dim, name);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + 72 * theme.scale);
  ImGui::SetNextItemWidth(-1);
}

std::optional<std::size_t> pills(const char* id, std::span<const std::string_view> names,
                                 std::size_t lit) {
  const ImGuiStyle& style = ImGui::GetStyle();
  const float left = ImGui::GetCursorPosX();
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  std::optional<std::size_t> pressed;
  ImGui::PushID(id);
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string name(names[index]);
    const float gap = style.ItemSpacing.x * 0.7F;
    const float width = ImGui::CalcTextSize(name.c_str()).x + 2 * style.FramePadding.x;
    if (index > 0 && ImGui::GetItemRectMax().x + gap + width <= right) {
      ImGui::SameLine(0, gap);
    } else {
      ImGui::SetCursorPosX(left);
    }
    if (index == lit) {
      for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive}) {
        ImGui::PushStyleColor(part, style.Colors[ImGuiCol_CheckMark]);
      }
      ImGui::PushStyleColor(ImGuiCol_Text, style.Colors[ImGuiCol_WindowBg]);
    }
    if (ImGui::Button(name.c_str())) pressed = index;
    if (index == lit) ImGui::PopStyleColor(4);
  }
  ImGui::PopID();
  return pressed;
}

}  // namespace aisle
