#include <fmt/format.h>

#include "hud/advice_text.hpp"
#include "hud/docks/lab.hpp"
#include "hud/figures/figures.hpp"
#include "hud/figures/scrubber.hpp"
#include "hud/format.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {

void put_advice_figure(const HudData& data, Commands& commands) {
  const GameNeeds& needs = data.view.needs;
  put_token(Font::bold, palette::accent, "How far from zero does play get?");
  put_aside(Font::mono, palette::good, format_length(needs.reach_m));
  put_scrubber("Reach", Figure::advise, slider_distance_marks(), 0, data, commands);

  if (data.measured.advice == nullptr) return;
  take_space(scaled(6));
  put_advice_table(*data.measured.advice);
  take_space(scaled(6));
  put_text(Font::bold, palette::text, verdict_for(*data.measured.advice));
  put_text(Font::small, palette::dim,
           fmt::format("For a {}×{} screen, an error of up to {:g} px, things as near as {}, and "
                       "speeds down to {:g} m/s.",
                       needs.size.x, needs.size.y, needs.budget_px, format_length(needs.nearest_m),
                       needs.slowest_mps));
}

}  // namespace aisle
