#pragma once

// The four modes. They share one vertex stage, and differ only in the numbers made here.

#include "sim/camera.hpp"
#include "sim/streamer.hpp"

namespace aisle {

/// The one exact pose that a frame is drawn from, and the simulation's own view of it.
struct Eye {
  WorldPoint world;
  EnginePoint engine;
  Look look;
  Origin origin;
  bool rebased = true;  ///< Otherwise the origin is world zero, and engine points are large.

  /// From the eye to a point, as well as it is known. Culling works on these, so what is visible
  /// depends neither on the origin nor on the mode.
  glm::vec3 offset_to(EnginePoint point) const { return to_glm(point - engine); }
  glm::vec3 offset_to(const Chunk& chunk) const {
    return rebased ? offset_to(chunk.position) : to_glm(in_chunk(chunk.coord) - world);
  }
};

class ModeTransform {
 public:
  ModeTransform(Mode mode, const Eye& eye);

  /// The position that the view matrix subtracts.
  glm::vec3 camera() const { return camera_; }

  /// The position that the vertex stage adds to a model's vertices.
  glm::vec3 place(const WorldPoint& point) const;
  glm::vec3 place(EnginePoint point) const;

  /// How far from its true place this mode can draw something near the eye.
  float slack_m() const;

 private:
  Mode mode_;
  Eye eye_;
  bool native_;  ///< The simulation's engine space is the space that this mode draws in.
  glm::vec3 camera_{0};
};

}  // namespace aisle
