#include <fmt/format.h>

#include "hud/figures/figures.hpp"
#include "hud/figures/scrubber.hpp"
#include "hud/format.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/text.hpp"

namespace aisle {

void put_distance_figure(const HudData& data, Commands& commands) {
  put_token(Font::bold, palette::accent, format_length(data.distance_out_m()) + " from zero");
  put_aside(Font::small, palette::cool,
            fmt::format("plain floats are {} apart", format_length(data.world_step_m())));
  put_scrubber("Distance", Figure::distance, slider_distance_marks(), 0, data, commands);
  put_error_legend(data.view.needs);
}

}  // namespace aisle
