#pragma once

// What the figures share: a panel to stand in, and a slider of distance.

#include <array>
#include <functional>
#include <string>

#include "hud/hud_layout.hpp"
#include "hud/widgets/panel.hpp"
#include "scenes/figures/scrubber.hpp"

namespace aisle {

// These are the largest that figures get, at a scale of 1.
inline constexpr glm::vec2 drawing_size{1000, 560};
inline constexpr float figure_panel_width = 760;

/// The middle of the area, no larger than this size at a scale of 1.
Rect centred_in(const Rect& area, glm::vec2 max_size);

/// Puts the figure's contents in a panel, and returns its bounds. `put` is given the height that is
/// left, and returns where the slider has been dragged to, which becomes ViewSettings::slider.
using FigureContents = std::function<std::optional<float>(float height)>;
Rect put_figure_panel(HudLayout& layout, const Rect& area, PanelStyle::Height height,
                      const FigureContents& put);

/// The same, with a panel that fills the middle of the screen.
void fill_figure_panel(HudLayout& layout, glm::vec2 max_size, const FigureContents& put);

/// The whole metres for which a slider of distance stands: from 0 to 10,000 km, ever faster.
double slider_distance_m(float share);
float slider_share_of(double distance_m);

/// The powers of ten on that slider.
std::array<SliderMark, 6> slider_distance_marks();

/// For a screen reader.
std::string describe_float_step(double distance_m);

}  // namespace aisle
