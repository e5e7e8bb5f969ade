#include <cmath>

#include <fmt/format.h>

#include "hud/format.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {
namespace {

/// The worst error and the RMS error of the last two seconds, on a logarithmic scale.
void put_history(const ErrorHistory& history) {
  Rect graph = take_space(scaled(31));
  graph.high.x -= scaled(28);
  const auto y_of = [&](double pixels) {
    constexpr double lowest = -4;
    constexpr double highest = 3;
    const double share = (std::log10(std::max(pixels, 1e-9)) - lowest) / (highest - lowest);
    return graph.high.y - 1 -
           (graph.size().y - 2) * static_cast<float>(std::clamp(share, 0.0, 1.0));
  };
  const Painter painter = Painter::in_window();
  painter.fill(graph, palette::well, 3);
  painter.line({graph.low.x, y_of(1)}, {graph.high.x, y_of(1)}, with_alpha(palette::dim, 0.4F));
  painter.text({graph.high.x + scaled(4), y_of(1)}, {0, 0.5F}, Font::small, palette::dim, "1 px");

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
  // Each frame keeps the colour that it had.
  for (std::size_t age = 0; age + 1 < history.size(); ++age) {
    painter.line(worst[age], worst[age + 1], colour_of(history[age]));
  }
}

void put_movement(const Movement& movement) {
  const double asked_mps = fo::length(movement.asked_m) * ticks_per_second;
  const double made_mps = fo::length(movement.made_m) * ticks_per_second;
  if (asked_mps == 0) {
    put_row("Moved / asked", "at rest", palette::dim);
    put_row("Heading error", "at rest", palette::dim);
    return;
  }
  const std::optional<double> heading_deg = movement.heading_error_deg();
  const Colour colour = colour_of(movement);
  put_row("Moved / asked", fmt::format("{:.4g} / {:.4g} m/s", made_mps, asked_mps), colour);
  put_row("Heading error", heading_deg ? fmt::format("{:.1f}°", *heading_deg) : "stuck", colour);
}

}  // namespace

void put_meter(const HudData& data, const ErrorHistory& history) {
  const Readings& readings = data.readings();
  const ModeSpec& mode = spec_of(data.measured_mode());
  put_title("IN THIS WINDOW", mode.title, mode.colour);
  put_history(history);
  if (readings.lucky()) {
    put_row("Exact by luck; nearby", format_error(readings.nearby), palette::warm);
  } else {
    put_row("Scenery, 2 to 20 m", format_error(readings.scenery), colour_of(readings.scenery));
  }
  put_row(data.view.visiting ? "Scanner" : "Scanner, at 40 cm", format_error(readings.scanner),
          colour_of(readings.scanner));
  put_movement(data.movement());
}

}  // namespace aisle
