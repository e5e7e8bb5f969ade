// The wipe's label, with its distance slider and its loupe.

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <imgui.h>

#include "hud/format.hpp"
#include "hud/panels/controls_bar.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"
#include "sim/landmarks.hpp"

namespace aisle {
namespace {

Mode mode_of_side(const HudData& data, bool right_side) {
  return right_side ? data.measured_mode() : Mode::floating;
}

void paint_tag(const Painter& painter, glm::vec2 corner, const std::string& text) {
  const glm::vec2 size = text_size(Font::small, text) + scaled(8, 2);
  const Rect tag{{corner.x, corner.y - size.y}, {corner.x + size.x, corner.y}};
  painter.fill(tag, with_alpha(palette::panel, 0.85F));
  painter.text(tag.centre(), centred, Font::small, palette::text, text);
}

}  // namespace

Rect put_distance_slider(const HudData& data, Commands& commands) {
  const double out_m = data.distance_out_m();
  auto power = static_cast<float>(std::log10(std::max(out_m, 1.0)));
  if (ImGui::SliderFloat("##distance", &power, 0, max_distance_power, "",
                         ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
    const WorldPoint place = clear_aisle_at(std::pow(10.0, power)).position;
    commands.emplace_back(Teleport{{place, data.eye.look}});
  }
  name_last_item("Distance");

  // The distance is written at whichever end the handle is not.
  const Rect track = last_item_bounds().grown(-scaled(7, 0));
  const float end = power < max_distance_power / 2 ? 1 : 0;
  Painter::in_window().text({glm::mix(track.low.x, track.high.x, end), track.centre().y},
                            {end, 0.5F}, Font::bold, palette::text,
                            format_length(out_m) + " from zero");
  return track;
}

void put_wipe_distance(const HudData& data, Commands& commands) {
  const Action& loupe = action_named("loupe");
  const float button_px = button_width(loupe, data);
  ImGui::SetNextItemWidth(-button_px - ImGui::GetStyle().ItemSpacing.x);
  put_distance_slider(data, commands);
  ImGui::SameLine();
  action_button(loupe, data, button_px, commands);
  put_error_legend(data.view.needs);
}

void put_error_legend(const GameNeeds& game) {
  put_centred(Font::small, palette::prose,
              fmt::format("Jitter at {}, on a {}×{} screen", format_length(game.nearest_m),
                          game.size.x, game.size.y));
}

void put_wipe_label(const HudData& data, bool right_side) {
  const ModeSpec& mode = spec_of(mode_of_side(data, right_side));
  const Reading& worst = data.measured.sides.at(right_side ? 1 : 0).worst;
  const Colour colour = colour_of_jitter(worst, data.view.needs);
  if (data.loupe == nullptr) {
    put_centred(Font::bold, mode.colour, mode.title);
    put_centred(Font::mono, colour, format_error(worst));
  } else {
    put_text(Font::bold, mode.colour, mode.title);
    put_aside(Font::mono, colour, format_error(worst));
  }
}

void draw_loupe_pane(const HudData& data, bool right_side, const Rect& pane, int zoom) {
  const Painter painter = Painter::over_warehouse();
  painter.push_clip(pane);
  // The patch's middle is the corner of a pixel, and is rounded down from its bottom left.
  const glm::vec2 half = glm::floor(pane.size() / static_cast<float>(2 * zoom));
  const glm::vec2 middle = glm::vec2(pane.low.x, pane.high.y) + half * glm::vec2(zoom, -zoom);
  std::vector<glm::vec2> trace;
  for (const glm::vec2 point : data.measured.sides.at(right_side ? 1 : 0).trace) {
    // A point that is far outside the pane is pulled in, so that its lines can be rasterised.
    const float pull = std::min(pane.size().x / std::max(glm::length(point), 1.0F), 1.0F);
    const glm::vec2 at = middle + point * (pull * static_cast<float>(zoom));
    if (trace.empty() || glm::distance(trace.back(), at) >= 2) trace.push_back(at);
  }
  if (!trace.empty()) {
    // Each is a line of its own, since a polyline grows spikes where it doubles back.
    for (const auto& [colour, width] :
         {std::pair(with_alpha(palette::ink, 0.6F), 3.0F), {palette::text, 1.2F}}) {
      for (std::size_t end = 1; end < trace.size(); ++end) {
        painter.line(trace[end - 1], trace[end], colour, width);
      }
    }
    painter.disc(trace.back(), scaled(4.5F), palette::ink);
    painter.disc(trace.back(), scaled(3), palette::text);
  }
  const char* subject = pane.size().x > scaled(300) ? "The scanner in your hand, " : "";
  paint_tag(painter, {pane.low.x, pane.high.y},
            fmt::format("{}×{}. White: one corner's path", subject, zoom));
  painter.pop_clip();
  painter.outline(pane, colour_of(mode_of_side(data, right_side)), 0, 2);
}

}  // namespace aisle
