#include <imgui.h>

#include "hud/format.hpp"
#include "hud/panels/panels.hpp"

namespace aisle {

void draw_divider(const Painter& painter, const HudData& data, const ScreenPlan& plan,
                  Hotspots& hotspots, Commands& commands) {
  const float x = std::floor(plan.divider_on_screen(data.view.divider) * plan.size.x);
  const bool above_dock = plan.form == Form::tall && plan.dock;
  const glm::vec2 grip{x, above_dock ? plan.dock->low.y - 24 : plan.size.y * 0.62F};
  // A finger that drags across the line anywhere else is looking around.
  const Rect reach = painter.theme().touch ? Rect{grip - 26.0F, grip + 26.0F}
                                           : Rect{{x - 16, 0}, {x + 16, plan.size.y}};
  const Hotspots::Response response =
      hotspots.button(painter.theme(), "divider", reach, Hotspots::Layer::under_all);
  if (response.hovered || response.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (response.held && ImGui::IsMousePosValid()) {
    const float from_left = ImGui::GetIO().MousePos.x / plan.scale - plan.wipe_left();
    ViewSettings view = data.view;
    view.divider = std::clamp(from_left / (plan.size.x - plan.wipe_left()), 0.02F, 0.98F);
    commands.emplace_back(view);
  }

  const Colour colour = response.hovered || response.held ? palette::accent : palette::text;
  painter.fill({{x - 1, 0}, {x + 1, plan.size.y}}, colour);
  painter.disc(grip, 13, colour);
  for (const float side : {-1.0F, 1.0F}) {
    painter.triangle(grip + glm::vec2(9 * side, 0), grip + glm::vec2(3, 5) * side,
                     grip + glm::vec2(3, -5) * side, palette::ink);
  }
}

Rect draw_wipe_labels(const Painter& painter, const HudData& data, const ScreenPlan& plan,
                      const Rect& area) {
  const float widest = painter.measure(Font::bold, name_of(data.measured_mode())).x;
  const glm::vec2 tag_size{std::max(std::ceil(widest) + 16, 104.0F), wipe_labels_height};
  const float reach = std::max(area.size().x / 2 - tag_size.x - 6, 0.0F);
  const float divider = std::floor(plan.divider_on_screen(data.view.divider) * plan.size.x);
  const float middle = std::clamp(divider, area.centre().x - reach, area.centre().x + reach);
  for (const float side : {-1.0F, 1.0F}) {
    const Mode mode = side < 0 ? Mode::floating : data.measured_mode();
    const Reading& reading = side < 0 ? data.readings.left : data.readings.scenery;
    const glm::vec2 top{middle + side * (tag_size.x / 2 + 6), area.low.y};
    painter.fill({top - glm::vec2(tag_size.x / 2, 0), top + tag_size * glm::vec2(0.5F, 1)},
                 palette::panel, 8);
    painter.text(top + glm::vec2(0, 3), Font::bold, colour_of(mode), name_of(mode), Align::centre);
    const bool lucky = side > 0 && data.readings.lucky();
    painter.text(top + glm::vec2(0, 20), Font::mono, lucky ? palette::warm : palette::text,
                 lucky ? "lucky pose" : format_error(reading), Align::centre);
  }
  return {{middle - tag_size.x - 6, area.low.y},
          {middle + tag_size.x + 6, area.low.y + tag_size.y}};
}

}  // namespace aisle
