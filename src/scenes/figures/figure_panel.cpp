#include "scenes/figures/figure_panel.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <imgui.h>

#include "hud/format.hpp"

namespace aisle {
namespace {

// The slider is logarithmic in the distance plus 300 m, so that it can begin at zero.
constexpr double slider_knee_m = 300;
constexpr double slider_end_m = 1e7;

}  // namespace

Rect centred_in(const Rect& area, glm::vec2 max_size) {
  const glm::vec2 size = scaled(max_size.x, max_size.y);
  return area.centre_column(size.x).grown({0, std::min(size.y - area.size().y, 0.0F) / 2});
}

Rect put_figure_panel(HudLayout& layout, const Rect& area, PanelStyle::Height height,
                      const FigureContents& put) {
  return put_panel("figure", area, {.height = height, .takes_mouse = true, .spacing = {6, 4}}, [&] {
    if (const std::optional<float> share = put(ImGui::GetContentRegionAvail().y)) {
      layout.commands.emplace_back(change(&ViewSettings::slider, share));
    }
  });
}

void fill_figure_panel(HudLayout& layout, glm::vec2 max_size, const FigureContents& put) {
  put_figure_panel(layout, centred_in(layout.free, max_size), PanelStyle::Height::whole_area, put);
}

double slider_distance_m(float share) {
  return std::round(slider_knee_m * std::expm1(share * std::log1p(slider_end_m / slider_knee_m)));
}

float slider_share_of(double distance_m) {
  return static_cast<float>(std::log1p(std::min(distance_m, slider_end_m) / slider_knee_m) /
                            std::log1p(slider_end_m / slider_knee_m));
}

std::array<SliderMark, 6> slider_distance_marks() {
  return {{{"0", 0},
           {"1 km", slider_share_of(1e3)},
           {"10 km", slider_share_of(1e4)},
           {"100 km", slider_share_of(1e5)},
           {"1,000 km", slider_share_of(1e6)},
           {"10,000 km", 1}}};
}

std::string describe_float_step(double distance_m) {
  const double from_m = std::max(distance_m, 1.0);  // At zero itself the step has no plain unit.
  return fmt::format("At {} from zero, the float step is {}.", format_length(from_m),
                     format_length(float_step_m(static_cast<float>(from_m))));
}

}  // namespace aisle
