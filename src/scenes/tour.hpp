#pragma once

#include <optional>
#include <span>

#include "hud/data.hpp"
#include "scenes/scene.hpp"

namespace aisle {

/// One scene of the tour, and what is said about it.
struct TourStop {
  std::string_view title;
  int seconds = 0;
  SceneMaker make;
  std::string_view caption;       ///< It may name live values in braces.
  std::optional<glm::vec2> drag;  ///< The stretch of the slider that the tour drags through.
};

std::span<const TourStop> tour_stops();

/// Where a tour has got to. A pause keeps it from going to the next stop, but this one plays on.
struct Tour {
  std::size_t stop = 0;
  int ticks = 0;
  bool paused = false;
  bool taken_over = false;  ///< Whether the reader has moved this stop's slider.

  /// How far through this stop it is, from 0 to 1.
  float progress() const;

  /// Where the tour holds the slider, unless the reader has taken it.
  std::optional<float> slider() const;

  Caption caption() const;
};

}  // namespace aisle
