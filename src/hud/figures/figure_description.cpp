#include <fmt/format.h>

#include "hud/advice_text.hpp"
#include "hud/figures/figure_slider.hpp"
#include "hud/figures/figures.hpp"
#include "hud/format.hpp"
#include "hud/reference.hpp"

namespace aisle {

std::string describe_figure(Figure figure, const HudData& data) {
  const auto floats_at = [](double distance_m) {
    return fmt::format("At {} from zero, floats are {} apart.", format_length(distance_m),
                       format_length(float_step_m(static_cast<float>(distance_m))));
  };
  switch (figure) {
    case Figure::number_line:
    case Figure::lattice: return floats_at(slider_distance_m(data.view.point_share));
    case Figure::distance: return floats_at(data.distance_out_m());
    case Figure::shift: {
      const ShiftTrace* const trace = data.sim().shift_trace();
      if (trace == nullptr || data.view.inspector.playing) return "One shift, a step at a time.";
      return describe_step(*trace, data.view.inspector.share);
    }
    case Figure::forget: {
      const bool broken = data.app.bug && data.settings().has_bug(*data.app.bug);
      return std::string(broken ? pitfall_of(*data.app.bug) : "Nothing is seen to move.");
    }
    case Figure::advise: break;
  }
  const Advice* const advice = data.measured.advice;
  return fmt::format("Play reaches {}. {}", format_length(data.view.needs.reach_m),
                     advice != nullptr ? verdict_for(*advice) : "");
}

}  // namespace aisle
