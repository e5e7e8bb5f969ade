#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "hud/widgets/rect.hpp"

namespace aisle {

/// A tick on a slider's track. Its label is centred on the stretch that begins there.
struct SliderMark {
  std::string_view label;
  float share = 0;
  float length = 0;
};

struct Scrubber {
  Rect picture;                     ///< For the caller to paint in.
  Rect track;                       ///< It has no height.
  std::optional<float> dragged_to;  ///< From 0 to 1, while it is held.

  float x_of(float share) const { return track.low.x + share * track.size().x; }
};

/// The room that a scrubber takes below its picture, in pixels.
float scrubber_height();

/// A figure's slider, under room for a picture that can be dragged in the same way.
Scrubber put_scrubber(const char* name, float share, std::span<const SliderMark> marks,
                      float picture_height = 0);

}  // namespace aisle
