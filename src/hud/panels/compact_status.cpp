#include "hud/format.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/panel.hpp"

namespace aisle {

Rect draw_compact_status(const Painter& painter, const HudData& data, glm::vec2 at, float width) {
  const Settings& settings = data.sim.settings;
  const float pulse = data.shift_pulse() * data.shift_pulse();
  Panel panel(painter, at, width);
  const Rect rows = panel.take(48);

  // The counter, over how near the next shift is.
  const std::string shifts = format_count(static_cast<std::int64_t>(data.sim.stats.shifts));
  const Font digits = shifts.size() > 3 ? Font::bold : Font::large;
  const float counter_width = std::max(painter.measure(digits, shifts).x, 46.0F);
  const float counter_left = rows.high.x - counter_width;
  painter.text({rows.high.x, rows.low.y}, Font::small, palette::accent, "SHIFTS", Align::right);
  painter.text({rows.high.x, rows.low.y + (digits == Font::large ? 11.0F : 20.0F)}, digits,
               mix(palette::text, palette::accent, pulse), shifts, Align::right);
  if (data.eye.rebased) {
    const fo::Policy policy = settings.rebase_policy();
    const float share = 1 - std::max(policy.margin(data.eye.engine), 0.0F) / policy.threshold;
    const Rect bar{{counter_left, rows.high.y - 4}, rows.high - glm::vec2(0, 1)};
    painter.fill(bar, palette::raised);
    painter.fill({bar.low, {counter_left + counter_width * share, bar.high.y}}, palette::accent);
  }

  const float room = counter_left - rows.low.x - 6;
  const Colour colour = colour_of(settings.flown_mode());
  const std::string_view headline =
      settings.compare ? "WIPE VIEW" : spec_of(settings.mode).headline;
  painter.disc(rows.low + glm::vec2(4, 8), 4, colour);
  painter.text(rows.low + glm::vec2(13, 0), Font::bold, colour,
               painter.shortened(Font::bold, headline, room - 13));
  const auto line = [&](float y, std::string_view label, std::string_view value, Colour ink) {
    painter.text(rows.low + glm::vec2(0, y + 1), Font::small, palette::dim, label);
    painter.text(rows.low + glm::vec2(54, y), Font::mono, ink,
                 painter.shortened(Font::mono, value, room - 54));
  };
  if (const Colour moving = colour_of(data.movement); moving != palette::good) {
    line(18, "Motion", format_percent(data.movement.error()) + " wrong", moving);
  } else {
    line(18, "Out", format_length(data.distance_out_m()), palette::text);
  }
  line(33, "Jitter", data.readings.lucky() ? "none, by luck" : format_error(data.readings.scenery),
       colour_of(data.readings));

  if (data.view.auto_quality) {
    panel.take(15);
    painter.text(rows.low + glm::vec2(0, 49), Font::small, palette::dim, "Quality");
    painter.text(rows.low + glm::vec2(54, 49), Font::small, palette::dim,
                 format_quality(data.view, data.stats.scale));
  }

  return panel.finish(pulse);
}

}  // namespace aisle
