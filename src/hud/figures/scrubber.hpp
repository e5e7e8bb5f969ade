#pragma once

#include <span>

#include "hud/figures/figure_slider.hpp"
#include "hud/widgets/rect.hpp"

namespace aisle {

struct Scrubber {
  Rect picture;  ///< For the caller to paint in.
  Rect track;    ///< It has no height.

  float x_of(float share) const { return track.low.x + share * track.size().x; }
};

/// The room that a scrubber takes below its picture, in pixels.
float scrubber_height();

/// A figure's slider, under room for a picture that can be dragged in the same way.
/// Dragging it makes a tour wait.
Scrubber put_scrubber(const char* name, Figure figure, std::span<const SliderMark> marks,
                      float picture_height, const HudData& data, Commands& commands);

}  // namespace aisle
