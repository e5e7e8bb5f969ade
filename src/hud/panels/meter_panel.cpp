#include <cmath>

#include "hud/format.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/panel.hpp"

namespace aisle {

Rect draw_meter(const Painter& painter, const HudData& data, const ErrorHistory& history,
                glm::vec2 at, float width) {
  const Reading& now = data.readings.scenery;
  Panel panel(painter, at, width);
  panel.title("JITTER, MEASURED", name_of(data.measured_mode()), colour_of(data.measured_mode()));

  Rect graph = panel.take(meter_height - 67);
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

  std::vector<glm::vec2> worst;
  std::vector<glm::vec2> rms;
  for (std::size_t age = 0; age < history.size(); ++age) {
    const float x =
        graph.high.x - graph.size().x * static_cast<float>(age) / ErrorHistory::capacity;
    const PixelError error = history[age].value_or(PixelError{1e9, 1e9});
    worst.emplace_back(x, y_of(error.worst_px));
    rms.emplace_back(x, y_of(error.rms_px));
  }
  painter.polyline(rms, palette::dim);
  painter.polyline(worst, colour_of(now));

  panel.take(4);
  panel.row("RMS / worst",
            now ? format_pixels(now->rms_px) + " / " + format_error(now) : format_error(now),
            colour_of(now));
  panel.row("Scanner, 0.4 m away", format_error(data.readings.scanner),
            colour_of(data.readings.scanner));
  return panel.finish();
}

}  // namespace aisle
