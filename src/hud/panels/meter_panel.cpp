#include <cmath>

#include <fmt/format.h>

#include "hud/format.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/panel.hpp"

namespace aisle {
namespace {

void add_movement(Panel& panel, const Movement& movement) {
  const double asked_mps = fo::length(movement.asked_m) * ticks_per_second;
  const double made_mps = fo::length(movement.made_m) * ticks_per_second;
  const std::optional<double> heading_deg = movement.heading_error_deg();
  const Colour colour = asked_mps == 0 ? palette::dim : colour_of(movement);
  panel.row("Moved / asked",
            asked_mps == 0 ? "at rest" : fmt::format("{:.4g} / {:.4g} m/s", made_mps, asked_mps),
            colour);
  panel.row("Heading error",
            heading_deg      ? fmt::format("{:.1f}°", *heading_deg)
            : asked_mps == 0 ? "at rest"
                             : "stuck",
            colour);
}

}  // namespace

Colour colour_of(const Readings& readings) {
  return readings.lucky() ? palette::warm : colour_of(readings.scenery);
}

Colour colour_of(const Movement& movement) {
  if (movement.error() > tolerable_speed_error) return palette::bad;
  return movement.error() > tolerable_speed_error / 10 ? palette::warm : palette::good;
}

std::vector<HistoryStretch> stretches_of(const ErrorHistory& history) {
  std::vector<HistoryStretch> stretches;
  for (std::size_t age = 0; age < history.size(); ++age) {
    const Colour colour = colour_of(history[age]);
    if (stretches.empty() || stretches.back().colour != colour)
      stretches.push_back({age, age, colour});
    ++stretches.back().end_age;
  }
  return stretches;
}

Rect draw_meter(const Painter& painter, const HudData& data, const ErrorHistory& history,
                glm::vec2 at, float width) {
  const Reading& now = data.readings.scenery;
  Panel panel(painter, at, width);
  panel.title("ERROR, MEASURED", name_of(data.measured_mode()), colour_of(data.measured_mode()));

  Rect graph = panel.take(meter_height - 97);
  graph.high.x -= 28;
  const auto y_of = [&](double pixels) {
    constexpr double lowest = -4;
    constexpr double highest = 3;
    const double share = (std::log10(std::max(pixels, 1e-9)) - lowest) / (highest - lowest);
    return graph.high.y - 1 -
           (graph.size().y - 2) * static_cast<float>(std::clamp(share, 0.0, 1.0));
  };
  painter.plate(graph, palette::well, 3);
  painter.fill({{graph.low.x, y_of(1)}, {graph.high.x, y_of(1) + 1}},
               with_alpha(palette::dim, 0.4F));
  painter.text({graph.high.x + 4, y_of(1) - 6}, Font::small, palette::dim, "1 px");

  // Each stretch keeps the colour that it had.
  std::vector<glm::vec2> worst;
  std::vector<glm::vec2> rms;
  for (std::size_t age = 0; age < history.size(); ++age) {
    const float x =
        graph.high.x - graph.size().x * static_cast<float>(age) / ErrorHistory::capacity;
    const PixelError error = history[age].scenery.value_or(PixelError{1e9, 1e9});
    worst.emplace_back(x, y_of(error.worst_px));
    rms.emplace_back(x, y_of(error.rms_px));
  }
  painter.polyline(rms, palette::dim);
  for (const HistoryStretch& stretch : stretches_of(history)) {
    const std::size_t end = std::min(stretch.end_age + 1, worst.size());
    painter.polyline(std::span(worst).subspan(stretch.first_age, end - stretch.first_age),
                     stretch.colour);
  }

  panel.take(4);
  if (data.readings.lucky()) {
    panel.row("Exact by luck; nearby", format_error(data.readings.nearby), palette::warm);
  } else {
    panel.row("Scenery, 2 to 20 m", format_error(now), colour_of(now));
  }
  panel.row("Scanner, 0.4 m away", format_error(data.readings.scanner),
            colour_of(data.readings.scanner));
  add_movement(panel, data.movement);
  return panel.finish();
}

}  // namespace aisle
