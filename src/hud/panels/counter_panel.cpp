#include "hud/format.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/text.hpp"

namespace aisle {

void put_counter(const HudData& data) {
  const FlightStats& stats = data.sim().stats();
  put_text(Font::small, palette::accent, "ORIGIN SHIFTS");
  put_aside(Font::large, mix(palette::text, palette::accent, data.shift_pulse()),
            format_count(static_cast<std::int64_t>(stats.shifts)));
  // The start, a teleport and turning rebasing on all place the origin, which is not a shift.
  if (!data.settings().rebasing()) {
    put_text(Font::small, palette::bad, "Origin stuck at world zero");
  } else if (stats.shifts_since_reset == 0) {
    put_text(Font::small, palette::dim,
             fo::distance(data.sim().camera().position, {}) < chunk_size_m
                 ? "Origin placed beside you"
                 : "Origin still where it was placed");
  } else {
    put_row("Last", format_heading(stats.log[0].shift));
  }
}

}  // namespace aisle
