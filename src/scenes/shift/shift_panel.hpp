#pragma once

#include <optional>

#include "hud/data.hpp"
#include "scenes/shift/shift_steps.hpp"

namespace aisle {

/// Fills `height` pixels of the current window with the views before and after a shift, its two
/// maps, and the step at `share`. Returns where the slider has been dragged to.
std::optional<float> put_shift_panel(const HudData& data, const ShiftTrace& trace, float share,
                                     float height);

}  // namespace aisle
