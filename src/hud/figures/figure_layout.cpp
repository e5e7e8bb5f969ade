// Where a figure goes when it has the screen to itself. Only a tour's caption and the way back
// may share it.

#include <algorithm>
#include <cfloat>
#include <cmath>

#include <imgui.h>

#include "hud/figures/figures.hpp"
#include "hud/hud.hpp"
#include "hud/panels/controls_bar.hpp"
#include "hud/widgets/panel.hpp"
#include "hud/widgets/text.hpp"

namespace aisle {
namespace {

// These are the largest that figures get, at a scale of 1.
constexpr glm::vec2 drawing_size{1000, 560};
constexpr float panel_width = 760;
constexpr glm::vec2 inspector_size{1300, 720};

/// The middle of the area, no larger than this size at a scale of 1.
Rect centred_in(const Rect& area, glm::vec2 max_size) {
  const glm::vec2 size = scaled(max_size.x, max_size.y);
  return area.centre_column(size.x).grown({0, std::min(size.y - area.size().y, 0.0F) / 2});
}

/// It has no grip, since the distance is the figure's one control.
void paint_fixed_divider(float share, glm::vec2 screen) {
  const float x = std::floor(share * screen.x);
  Painter::over_scene().fill(Rect{{x, 0}, {x, screen.y}}.grown(scaled(1, 0)), palette::text);
}

/// The inspector goes back to the flight, and a figure that the reference opened goes back there.
std::optional<Action> way_out_of_figure(const ViewSettings& view) {
  if (!view.figure) return action_named("fly-on");
  if (view.dock != Dock::reference) return std::nullopt;
  Action back = action_named("fly-on");
  back.label = "Back";
  back.keys = {Key::escape};
  return back;
}

/// The inspector has a title beside its button. Any other figure has only the button, in a corner.
Rect put_way_out(const Action& leave, const Rect& area, const HudData& data, Commands& commands) {
  const bool inspecting = !data.view.figure;
  const float button_px = button_width(leave, data) + scaled(10);
  const Rect bar = inspecting ? area.centre_column(scaled(inspector_size.x))
                              : area.right_column(button_px + scaled(20));
  return put_panel("leave", bar, {.takes_mouse = true, .padding = {10, 4}}, [&] {
    if (inspecting) {
      const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
      ImGui::AlignTextToFramePadding();
      put_token(Font::bold, palette::accent, "Stopped on a shift");
      ImGui::SameLine(right - button_px);
    }
    action_button(leave, data, -FLT_MIN, commands);
  });
}

}  // namespace

void Hud::lay_out_figure(const HudData& data, Figure figure) {
  if (hides_scene(figure)) {
    Painter::over_scene().fill({{0, 0}, plan_.size}, palette::well);
  } else {
    draw_annotations(data);
  }
  if (data.app.caption) lay_out_caption(data);
  if (const std::optional<Action> leave = way_out_of_figure(data.view)) {
    take_from_top(put_way_out(*leave, free_, data, commands_));
  }

  const auto fill_panel = [&](glm::vec2 max_size, const auto& put) {
    const PanelStyle style{
        .height = PanelStyle::Height::whole_area, .takes_mouse = true, .spacing = {6, 4}};
    put_panel("figure", centred_in(free_, max_size), style,
              [&] { put(ImGui::GetContentRegionAvail().y); });
  };
  const PanelStyle at_top{.takes_mouse = true, .spacing = {6, 4}};
  switch (figure) {
    case Figure::number_line:
      return fill_panel(drawing_size,
                        [&](float height) { put_number_line(data, height, commands_); });
    case Figure::lattice:
      return fill_panel(drawing_size, [&](float height) { put_lattice(data, height, commands_); });
    case Figure::advise: {
      // It grows downward with the length of the verdict, so the slider stays under the hand.
      Rect area = centred_in(free_, {panel_width, 290});
      area.high.y = free_.high.y;
      put_panel("figure", area, at_top, [&] { put_advice_figure(data, commands_); });
      return;
    }
    case Figure::shift:
      return fill_panel(inspector_size, [&](float height) {
        const ShiftTrace* const trace = data.sim().shift_trace();
        if (trace != nullptr) put_shift_inspector(data, *trace, height, commands_);
      });
    case Figure::distance:
      paint_fixed_divider(plan_.divider_on_screen(data.view.divider), plan_.size);
      take_from_top(put_panel("figure", free_.centre_column(scaled(panel_width)), at_top,
                              [&] { put_distance_figure(data, commands_); }));
      // The loupe goes at the bottom, over the floor, so that the scenery can be compared too.
      free_.low.y =
          std::max(free_.low.y,
                   free_.high.y - std::round(max_loupe_height(free_.size().x / 2) + scaled(24)));
      return lay_out_wipe_labels(data);
    case Figure::forget:
      put_panel("switch", free_.centre_column(scaled(520)),
                {.height = PanelStyle::Height::from_bottom, .takes_mouse = true, .spacing = {6, 5}},
                [&] { put_forget_switch(data, commands_); });
  }
}

}  // namespace aisle
