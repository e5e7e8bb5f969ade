#pragma once

#include <vector>

#include "meter/advice.hpp"
#include "meter/loupe.hpp"
#include "sim/ring_buffer.hpp"

namespace aisle {

/// Follows the view, or one side of the wipe, over the last few frames, in the terms of the user's
/// game.
class SideWatch {
 public:
  /// Measures this view as the advisor does. `scenery` is the meter's reading of it, which counts
  /// too, so that a chunk that has missed a shift shows.
  void measure(const ProbeView& view, const Reading& scenery, const GameNeeds& game);

  /// Adds where the loupe's point is drawn in this frame. Null ends the trace.
  void trace(const Loupe* loupe, const Eye& eye, Mode mode);

  /// The worst error of the last 60 frames, in the game's pixels.
  Reading worst() const;

  /// The point's last 180 places, oldest first.
  const std::vector<glm::vec2>& traced() const { return traced_; }

 private:
  Rng rng_{5};
  RingBuffer<Reading, 60> errors_;
  std::vector<glm::vec2> traced_;
};

}  // namespace aisle
