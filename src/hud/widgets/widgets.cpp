#include "hud/widgets/widgets.hpp"

#include <cfloat>

#include "hud/widgets/imgui_compat.hpp"
#include "hud/widgets/painter.hpp"

namespace aisle {

Rect last_item_bounds() {
  return {from_imgui(ImGui::GetItemRectMin()), from_imgui(ImGui::GetItemRectMax())};
}

void name_last_item(std::string_view name) {
  if (!ImGui::IsItemVisible()) return;
  HudContext::current().inventory.controls.push_back({std::string(name), last_item_bounds()});
}

Rect take_space(float height) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, std::round(height)});
  return last_item_bounds();
}

bool button(const std::string& label, float width) {
  const bool pressed = ImGui::Button(label.c_str(), {width, 0});
  name_last_item(label);
  return pressed;
}

bool checkbox(std::string_view label, bool checked) {
  const bool clicked = ImGui::Checkbox(std::string(label).c_str(), &checked);
  name_last_item(label);
  return clicked;
}

void put_label(std::string_view name) {
  ImGui::Dummy({scaled(72), ImGui::GetFrameHeight()});
  const Rect cell = last_item_bounds();
  Painter::in_window().text({cell.low.x, cell.centre().y}, {0, 0.5F}, Font::small, palette::dim,
                            name);
  ImGui::SameLine(0, 0);
  ImGui::SetNextItemWidth(-FLT_MIN);
}

std::optional<std::size_t> choice_grid(const char* name, std::span<const std::string_view> choices,
                                       std::size_t lit, int columns) {
  std::optional<std::size_t> pressed;
  if (!ImGui::BeginTable(name, columns, ImGuiTableFlags_SizingStretchSame)) return pressed;
  // The buttons fill their cells, so their labels may use the padding too.
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  for (std::size_t index = 0; index < choices.size(); ++index) {
    ImGui::TableNextColumn();
    if (index == lit) {
      ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(palette::ink));
      for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive}) {
        ImGui::PushStyleColor(part, to_imgui(palette::accent));
      }
    }
    if (button(std::string(choices[index]), -FLT_MIN)) pressed = index;
    if (index == lit) ImGui::PopStyleColor(4);
  }
  ImGui::PopStyleVar();
  ImGui::EndTable();
  return pressed;
}

std::optional<std::size_t> choice_list(const char* name, std::span<const std::string_view> choices,
                                       std::size_t chosen) {
  std::optional<std::size_t> pressed;
  const std::string id = std::string("##") + name;
  if (!ImGui::BeginCombo(id.c_str(), std::string(choices[chosen]).c_str(),
                         ImGuiComboFlags_HeightLargest)) {
    name_last_item(name);
    return pressed;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_SelectableTextAlign, {0, 0.5F});
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const ImVec2 size{0, ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.y};
    if (ImGui::Selectable(std::string(choices[index]).c_str(), index == chosen, 0, size)) {
      pressed = index;
    }
    name_last_item(std::string(name) + ": " + std::string(choices[index]));
  }
  ImGui::PopStyleVar();
  ImGui::EndCombo();
  return pressed;
}

}  // namespace aisle
