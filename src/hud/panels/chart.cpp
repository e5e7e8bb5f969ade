#include <cmath>

#include <fmt/format.h>

#include "hud/panels/panels.hpp"

namespace aisle {

void draw_chart(const Painter& painter, const ChartModel& chart, glm::vec2 mark, const Rect& area) {
  glm::vec2 pen = area.low;
  for (const ChartModel::Series& series : chart.series) {
    const float width = painter.measure(Font::small, series.name).x;
    if (pen.x + width > area.high.x) pen = {area.low.x, pen.y + 13};
    pen.x += 11 + painter.text(pen, Font::small, series.colour, series.name);
  }

  const Rect plot{{area.low.x + 62, pen.y + 24}, area.high - glm::vec2(14, 17)};
  const auto at = [&](float x, float y) {
    return glm::vec2(plot.low.x + plot.size().x * x, plot.high.y - plot.size().y * y);
  };
  painter.plate(plot.grown({4, 4}), palette::well, 4);
  for (const ChartModel::Level& level : chart.levels) {
    painter.line(at(0, level.y), at(1, level.y), palette::rule);
    painter.text(at(0, level.y) - glm::vec2(7, 7), Font::small, palette::dim, level.name,
                 Align::right);
  }
  for (const int power : {0, 5, 10, 15, 20}) {
    painter.text(at(chart_x(std::pow(10.0, power)), 0) + glm::vec2(0, 4), Font::small, palette::dim,
                 power == 0 ? "0 m" : fmt::format("1e{}", power), Align::centre);
  }
  for (const ChartModel::Series& series : chart.series) {
    std::vector<glm::vec2> points;
    for (const glm::vec2 point : series.points) points.push_back(at(point.x, point.y));
    painter.polyline(points, series.colour, 1.6F);
  }
  painter.line(at(mark.x, 0), at(mark.x, 1), palette::accent);
  if (mark.y >= 0) painter.disc(at(mark.x, mark.y), 3.5F, palette::accent);
}

}  // namespace aisle
