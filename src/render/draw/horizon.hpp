#pragma once

#include <vector>

#include "world/layout.hpp"

namespace aisle {

/// Occlusion culling for a world whose occluders all stand on the floor. For each compass bearing
/// and each distance it keeps the steepest line of sight that a nearer wall blocks.
/// All positions are relative to the eye.
class OcclusionHorizon {
 public:
  OcclusionHorizon();

  void clear();

  /// Adds an opaque wall between two points (X and Z), from the floor up to `top`.
  void add_wall(glm::vec2 a, glm::vec2 b, float top);

  /// Call after the last wall and before the first question.
  void finish();

  /// Over the footprint of `bounds`, nothing below this height can be seen. Never too high.
  float hidden_below(const Bounds& bounds) const;

 private:
  std::vector<glm::vec2> edges_;  ///< The direction at which each sector starts.
  std::vector<float> slopes_;     ///< Ring by ring, sector by sector.
};

}  // namespace aisle
