#pragma once

#include "sim/modes.hpp"

namespace aisle {

/// The gap between the numbers that a mode has for absolute positions near a point.
float world_step_m(Mode mode, const WorldPoint& point);

/// One mode's numbers for one eye, which must come from a simulation in that mode's space.
class ModeTransform {
 public:
  ModeTransform(Mode mode, const Eye& eye) : mode_(mode), eye_(eye) {}

  /// The position that the view matrix subtracts.
  glm::vec3 camera() const;

  /// The position that the vertex stage adds to a model's vertices.
  glm::vec3 place(const WorldPoint& point) const;
  glm::vec3 place(EnginePoint point) const;

  /// What shaders add to a chunk-local position before they key a pattern to it.
  glm::vec3 pattern_origin(glm::vec3 anchor) const {
    return spec_of(mode_).world_patterns ? anchor : glm::vec3(0);
  }

  /// How far from its true place this mode can draw something near the eye.
  float slack_m() const { return 3 * world_step_m(mode_, eye_.world); }

 private:
  Mode mode_;
  Eye eye_;
};

}  // namespace aisle
