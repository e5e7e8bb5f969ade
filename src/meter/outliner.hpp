#pragma once

#include <map>

#include "meter/outlines.hpp"
#include "meter/probes.hpp"

namespace aisle {

/// Picks the goods that are largest in view, and finds where the vertex stage puts their fronts.
class Outliner {
 public:
  /// Waits for the GPU.
  Outlines outline(const ProbeView& view, Band band, const Streamer& streamer,
                   const Program& surface);

 private:
  using Face = std::array<glm::vec3, 4>;

  struct Candidate {
    float prominence;
    const Chunk* chunk;
    Face corners;  ///< Chunk-local.
  };

  std::vector<Candidate> candidates(const ProbeView& view, Band band, const Streamer& streamer);

  /// The fronts of a bay's large boxes, in its own space.
  const std::vector<Face>& fronts_of(Fixture fixture, int variant);

  std::map<std::pair<Fixture, int>, std::vector<Face>> fronts_;
  VertexProbe probe_;
};

}  // namespace aisle
