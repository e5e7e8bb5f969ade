#include <algorithm>
#include <cmath>
#include <string>

#include <imgui.h>

#include "hud/format.hpp"
#include "hud/widgets/painter.hpp"
#include "hud/widgets/text.hpp"
#include "scenes/figures/figure_panel.hpp"
#include "scenes/figures/float_grid.hpp"
#include "scenes/scene.hpp"

namespace aisle {
namespace {

std::string in_metres(double metres, int decimals) {
  return format_exact(WorldPoint::from_doubles(metres, 0, 0), fo::Axis::x, decimals) + " m";
}

/// The line is as long as the slider's track, and shows the one metre that begins at `start_m`.
void paint_number_line(const Scrubber& scrubber, double start_m, double point_m) {
  const Painter painter = Painter::in_window();
  const Rect& picture = scrubber.picture;
  const float line_y = std::round(picture.centre().y + scaled(6));
  const float tick = std::clamp(picture.size().y * 0.1F, scaled(9), scaled(22));
  const auto on_line = [&](double metres) {
    return glm::vec2(scrubber.x_of(static_cast<float>(metres - start_m)), line_y);
  };
  const auto label = [&](glm::vec2 at, Colour colour, std::string_view text) {
    const float half = text_size(Font::bold, text).x / 2 + scaled(6);
    at.x = std::max(std::min(at.x, picture.high.x - half), picture.low.x + half);
    painter.text(at, centred, Font::bold, colour, text);
  };

  painter.fill(picture, palette::well, 6);
  const std::vector<float> floats =
      floats_between(start_m, start_m + 1, scaled(2) / scrubber.track.size().x);
  const Rect band = Rect{on_line(start_m), on_line(start_m + 1)}.grown({0, tick});
  if (floats.empty()) painter.fill(band, with_alpha(palette::cool, 0.6F));
  painter.line(on_line(start_m), on_line(start_m + 1), palette::dim, 1.5F);
  const float tick_width = std::max(std::round(scaled(floats.size() > 20 ? 1 : 2)), 1.0F);
  for (const float value : floats) {
    const float x = std::floor(on_line(value).x);
    painter.fill({{x, band.low.y}, {x + tick_width, band.high.y}}, palette::cool);
  }

  const glm::vec2 margin = scaled(8, 6);
  painter.text(picture.low + margin, {0, 0}, Font::small, palette::cool,
               floats.empty() ? "One metre. Its floats are too close to tell apart."
                              : "One metre, with a tick at every float.");
  painter.text({picture.low.x + margin.x, picture.high.y - margin.y}, {0, 1}, Font::small,
               palette::dim, in_metres(start_m, 0));
  painter.text(picture.high - margin, {1, 1}, Font::small, palette::dim, in_metres(start_m + 1, 0));

  const glm::vec2 point = on_line(point_m) - glm::vec2(0, 1.6F * tick + scaled(12));
  const glm::vec2 stored = on_line(stored_as_float(point_m));
  painter.line(point, on_line(point_m), with_alpha(palette::good, 0.5F));
  painter.line(point, stored, palette::bad, 2);
  painter.disc(point, scaled(7), palette::good);
  painter.disc(stored, scaled(9), palette::well);
  painter.disc(stored, scaled(7), palette::warm);
  label(point - scaled(0, 18), palette::good, "the point");
  label(stored + glm::vec2(0, tick + scaled(12)), palette::warm, "its float");
}

/// Returns where the slider has been dragged to.
std::optional<float> put_number_line(float share, float height) {
  // The point crosses most of its metre while the slider goes from end to end, so it moves smoothly
  // however fast the whole metres change. It stops short of the ends, which are floats themselves.
  const double start_m = slider_distance_m(share);
  const double point_m = start_m + std::lerp(0.03, 0.8, double{share});
  const double stored_m = stored_as_float(point_m);

  const float top = ImGui::GetCursorPosY();
  put_text(Font::bold, palette::accent, "Drag the point away from zero");
  put_row("The point is at", in_metres(point_m, 4), palette::good);
  put_row("Its float holds", in_metres(stored_m, 4), palette::warm);
  put_row("Float step", format_length(float_step_m(static_cast<float>(point_m))), palette::cool);

  const float room = height - (ImGui::GetCursorPosY() - top) - scrubber_height();
  const Scrubber scrubber =
      put_scrubber("Point", share, slider_distance_marks(), std::max(room, scaled(110)));
  paint_number_line(scrubber, start_m, point_m);
  return scrubber.dragged_to;
}

class NumberLine final : public Drawing {
 public:
  using Drawing::Drawing;

  float slider() const override { return view().slider.value_or(view().point_share); }

  void lay_out(HudLayout& layout) const override {
    fill_figure_panel(layout, drawing_size,
                      [&](float height) { return put_number_line(slider(), height); });
  }

  std::string describe(const HudData& /*data*/) const override {
    return describe_float_step(slider_distance_m(slider()));
  }
};

void put_number_line_in_page(const HudData& data, Commands& commands) {
  if (const auto share = put_number_line(data.view.point_share, scaled(260))) {
    commands.emplace_back(change(&ViewSettings::point_share, *share));
  }
}

}  // namespace

SceneSpec number_line_spec() {
  return {{.name = "number-line", .put_in_page = put_number_line_in_page}, make_scene<NumberLine>};
}

}  // namespace aisle
