#include <fmt/format.h>

#include "hud/panels/chart_scale.hpp"
#include "hud/panels/panels.hpp"

namespace aisle {

void draw_chart(const Painter& painter, const HudData& data, const Rect& area) {
  const Rect plot{area.low + glm::vec2(56, 24), area.high - glm::vec2(14, 17)};
  const auto at = [&](float x, float y) {
    return glm::vec2(plot.low.x + plot.size().x * x, plot.high.y - plot.size().y * y);
  };
  painter.plate(plot.grown({4, 4}), palette::well, 4);

  const auto add_level = [&](float y, std::string_view name) {
    painter.line(at(0, y), at(1, y), palette::rule);
    painter.text(at(0, y) - glm::vec2(7, 7), Font::small, palette::dim, name, Align::right);
  };
  for (const double pixels : {0.01, 1.0, 100.0})
    add_level(chart_y(pixels), fmt::format("{} px", pixels));
  add_level(1, "collapsed");
  for (const int power : {0, 5, 10, 15, 20}) {
    painter.text(at(chart_x(std::pow(10.0, power)), 0) + glm::vec2(0, 4), Font::small, palette::dim,
                 power == 0 ? "0 m" : fmt::format("1e{}", power), Align::centre);
  }

  float legend_x = plot.low.x - 4;
  for (const Mode mode : all_of<Mode>()) {
    legend_x +=
        12 + painter.text({legend_x, area.low.y + 2}, Font::small, colour_of(mode), name_of(mode));
    std::vector<glm::vec2> points;
    for (const SweepRow& row : data.sweep) {
      if (row.mode == mode) points.push_back(at(chart_x(row.distance_m), chart_y(row.error)));
    }
    painter.polyline(points, colour_of(mode), 1.6F);
  }

  const fo::Delta out = data.eye.world.to_doubles();
  const float here = chart_x(std::max({std::abs(out.x), std::abs(out.y), std::abs(out.z)}));
  painter.line(at(here, 0), at(here, 1), palette::accent);
  painter.disc(at(here, chart_y(data.readings.scenery)), 3.5F, palette::accent);
}

}  // namespace aisle
