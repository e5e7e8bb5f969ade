#pragma once

// What each figure's slider stands for. A drag, the arrow keys and the tour all move it through
// here.

#include <array>
#include <string_view>

#include "hud/commands.hpp"
#include "hud/data.hpp"

namespace aisle {

/// A tick on a slider's track. Its label is centred on the stretch that begins there.
struct SliderMark {
  std::string_view label;
  float share = 0;
  float length = 0;
};

/// The whole metres from zero for which a slider of distance stands: from 0 to 10,000 km, ever
/// faster. Every figure but `shift` and `forget` has such a slider.
double slider_distance_m(float share);

/// The powers of ten on that slider.
std::array<SliderMark, 6> slider_distance_marks();

/// Where a figure's slider stands, from 0 to 1.
float slider_share(Figure figure, const ViewSettings& view, const Simulation& sim);

/// Gives the commands that put it somewhere else. The figure `forget` has a switch instead.
SceneCommands slide_to(Figure figure, float share, const Simulation& sim);

}  // namespace aisle
