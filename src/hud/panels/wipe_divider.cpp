#include "hud/panels/panels.hpp"
#include "hud/widgets/imgui_compat.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {

Rect draw_divider(const HudData& data, const ScreenPlan& plan, Commands& commands) {
  const float x = std::floor(plan.divider_on_screen(data.view.divider) * plan.size.x);
  const bool above_dock = plan.form == Form::tall && plan.dock;
  const glm::vec2 grip{x, above_dock ? plan.dock->low.y - scaled(24) : plan.size.y * 0.62F};
  // A finger that drags across the line anywhere but at the grip is looking around.
  const Rect reach = current_theme().touch ? Rect{grip, grip}.grown(scaled(26, 26))
                                           : Rect{{x, 0}, {x, plan.size.y}}.grown(scaled(16, 0));

  // This window stays behind the panels, so that they keep their clicks where it crosses them.
  ImGui::SetNextWindowPos(to_imgui(reach.low));
  ImGui::SetNextWindowSize(to_imgui(reach.size()));
  ImGui::Begin("divider", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::SetCursorPos({0, 0});
  ImGui::InvisibleButton("grip", to_imgui(reach.size()));
  name_last_item("Divider");
  const bool held = ImGui::IsItemActive();
  const bool lit = held || ImGui::IsItemHovered();
  ImGui::End();

  if (lit) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (held && ImGui::IsMousePosValid()) {
    const float share =
        (ImGui::GetIO().MousePos.x - plan.wipe_left()) / (plan.size.x - plan.wipe_left());
    commands.emplace_back(
        change(&ViewSettings::divider, std::clamp(share, divider_limits.low, divider_limits.high)));
  }

  const Painter painter = Painter::over_warehouse();
  const Colour colour = lit ? palette::accent : palette::text;
  Rect line = Rect{{x, 0}, {x, plan.size.y}}.grown(scaled(1, 0));
  // The loupe's panes are no windows, so the line has to keep off them by itself.
  for (const Rect& pane : HudContext::current().inventory.loupe_panes) {
    if (pane.overlaps(line)) line.low.y = pane.high.y;
  }
  painter.fill(line, colour);
  if (grip.y - scaled(13) < line.low.y) return reach;
  painter.disc(grip, scaled(13), colour);
  for (const float side : {-1.0F, 1.0F}) {
    painter.triangle(grip + scaled(9, 0) * side, grip + scaled(3, 5) * side,
                     grip + scaled(3, -5) * side, palette::ink);
  }
  return reach;
}

}  // namespace aisle
