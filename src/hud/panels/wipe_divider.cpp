#include <imgui.h>

#include "hud/format.hpp"
#include "hud/panels/panels.hpp"

namespace aisle {
namespace {

/// Returns whether the mouse is on the divider.
bool drag_divider(const HudData& data, glm::vec2 screen, float scale, Commands& commands) {
  const Rect grip = divider_grip(data.view, screen);
  const ImVec2 size{grip.size().x * scale, grip.size().y * scale};
  ImGui::SetNextWindowPos({grip.low.x * scale, grip.low.y * scale});
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
  ImGui::Begin("divider", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::InvisibleButton("grip", size);
  const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
  if (hot) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
    ViewSettings view = data.view;
    view.divider = std::clamp(ImGui::GetIO().MousePos.x / (screen.x * scale), 0.02F, 0.98F);
    commands.emplace_back(view);
  }
  ImGui::End();
  ImGui::PopStyleVar();
  return hot;
}

}  // namespace

Rect divider_grip(const ViewSettings& view, glm::vec2 screen) {
  const float x = view.divider * screen.x;
  return {{x - 16, 0}, {x + 16, screen.y}};
}

void draw_divider(const Painter& painter, const HudData& data, glm::vec2 screen,
                  Commands& commands) {
  const bool hot = drag_divider(data, screen, painter.theme().scale, commands);
  const Colour colour = hot ? palette::accent : palette::text;
  const glm::vec2 grip{std::floor(data.view.divider * screen.x), screen.y * 0.66F};
  painter.fill({{grip.x - 1, 0}, {grip.x + 1, screen.y}}, colour);
  painter.disc(grip, 13, colour);
  for (const float side : {-1.0F, 1.0F}) {
    painter.triangle(grip + glm::vec2(9 * side, 0), grip + glm::vec2(3, 5) * side,
                     grip + glm::vec2(3, -5) * side, palette::ink);
  }
}

Rect draw_wipe_labels(const Painter& painter, const HudData& data, glm::vec2 screen,
                      const Rect& area) {
  constexpr glm::vec2 tag_size{104, 40};
  const float reach = std::max(area.size().x / 2 - tag_size.x - 6, 0.0F);
  const float middle = std::clamp(std::floor(data.view.divider * screen.x), area.centre().x - reach,
                                  area.centre().x + reach);
  for (const float side : {-1.0F, 1.0F}) {
    const Mode mode = side < 0 ? Mode::floating : data.measured_mode();
    const Reading& reading = side < 0 ? data.readings.left : data.readings.scenery;
    const glm::vec2 top{middle + side * (tag_size.x / 2 + 6), area.low.y};
    painter.fill({top - glm::vec2(tag_size.x / 2, 0), top + tag_size * glm::vec2(0.5F, 1)},
                 palette::panel, 8);
    painter.text(top + glm::vec2(0, 4), Font::bold, colour_of(mode), name_of(mode), Align::centre);
    painter.text(top + glm::vec2(0, 21), Font::mono, palette::text, format_error(reading),
                 Align::centre);
  }
  return {{middle - tag_size.x - 6, area.low.y},
          {middle + tag_size.x + 6, area.low.y + tag_size.y}};
}

}  // namespace aisle
