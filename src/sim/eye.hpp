#pragma once

#include "sim/camera.hpp"
#include "sim/streamer.hpp"

namespace aisle {

/// The one exact pose that a frame is drawn from, and one simulation's numbers for it.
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

  /// From where the floats put the eye to a point, with no rounding that matters. A picture is
  /// judged from there: whether the camera itself is in the right place is the simulation's affair.
  glm::dvec3 exact_offset_to(const WorldPoint& point) const {
    const WorldPoint stored = origin.to_world(engine);
    const fo::Delta rest = fo::convert<fo::Delta>(engine) - (stored - origin.position());
    return fo::convert<glm::dvec3>(point - stored - rest);
  }

  /// From the exact pose, since a small step added to a large float would round to nothing.
  Eye moved(Offset by) const {
    Eye eye = *this;
    eye.engine = origin.to_engine(world + by);
    eye.world = rebased ? origin.to_world(eye.engine) : world + by;
    return eye;
  }
};

}  // namespace aisle
