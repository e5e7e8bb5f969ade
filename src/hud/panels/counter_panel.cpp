#include "hud/format.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/panel.hpp"

namespace aisle {

Rect draw_counter(const Painter& painter, const HudData& data, glm::vec2 at, float width) {
  const FlightStats& stats = data.sim.stats;
  const float pulse = data.shift_pulse() * data.shift_pulse();

  Panel panel(painter, at, width);
  const Rect head = panel.take(28);
  painter.text(head.low + glm::vec2(0, 1), Font::small, palette::accent, "SHIFTS");
  painter.text({head.high.x, head.low.y - 4}, Font::large,
               mix(palette::text, palette::accent, pulse),
               format_count(static_cast<std::int64_t>(stats.shifts)), Align::right);
  if (stats.log.empty()) {
    panel.row("Last", "none yet", palette::dim);
  } else {
    panel.row("Last", format_shift(stats.log[0].shift));
  }

  // Only this card pulses. The point of a shift is that the view does not change.
  return panel.finish(pulse);
}

}  // namespace aisle
