#pragma once

// The loupe magnifies one patch of the picture that the user's game would draw, around the scanner.
// Nothing in it depends on the window.

#include <optional>

#include "meter/probes.hpp"

namespace aisle {

class Loupe {
 public:
  /// `game` is the game's own lens. The scanner is held `ahead_m` away in its picture.
  Loupe(const Eye& eye, TickTime time, const Lens& game, float ahead_m);

  const Lens& lens() const { return lens_; }
  const Scanner& scanner() const { return scanner_; }

  /// How many of the window's pixels each of the game's covers, in a pane of that size.
  int zoom_for(glm::vec2 pane_px) const;

  /// The patch of the game's picture. It stands still, so that the scanner sways within it.
  PixelRect patch(glm::ivec2 size) const;

  /// Where the vertex stage puts the scanner's marked point, in the game's pixels right and down
  /// from the patch's middle. Nothing if it is behind the eye.
  std::optional<glm::vec2> traced_point(const Eye& eye, Mode mode) const;

 private:
  Lens lens_;
  Scanner scanner_;
  float ahead_m_;
  glm::ivec2 middle_;  ///< From the top left.
};

/// Whether a picture that is drawn at that share of the lens's size hides an error that would show.
bool scale_hides_error(Mode mode, const WorldPoint& place, const Lens& lens, float scale);

}  // namespace aisle
