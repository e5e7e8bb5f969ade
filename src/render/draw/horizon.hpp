#pragma once

#include <cstdint>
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

  /// Call this after the last add_wall(), and before hidden_below().
  void finish();

  /// Returns a height below which nothing over the footprint of `bounds` can be seen. It may be
  /// lower than the true one, but is never higher.
  float hidden_below(const Bounds& bounds) const;

 private:
  std::vector<glm::vec2> edges_;      ///< The direction at which each sector starts.
  std::vector<std::int16_t> slopes_;  ///< They are stored ring by ring, and then sector by sector.
};

}  // namespace aisle
