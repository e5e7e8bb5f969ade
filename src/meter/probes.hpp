#pragma once

// What the jitter meter sends through the vertex stage, and how it scores what comes back.

#include <span>
#include <vector>

#include "meter/reading.hpp"
#include "render/draw/scanner.hpp"
#include "render/draw/vertex_probe.hpp"
#include "world/rng.hpp"

namespace aisle {

inline constexpr float default_nearest_probe_m = 2;
inline constexpr float probe_depth_m = 18;  ///< The depth from the nearest probe to the furthest.

/// One mode's picture from one eye.
struct ProbeView {
  Eye eye;
  Lens lens;
  Mode mode = Mode::floating;
};

struct ProbeSet {
  explicit ProbeSet(const ProbeView& view);

  /// `from_eye` is where the vertex belongs. One that belongs behind the eye is left out.
  void add(const ProbeView& view, const ProbeVertex& vertex, glm::dvec3 from_eye);

  ProbeBatch batch;
  glm::ivec2 size;
  std::vector<glm::dvec2> exact_px;  ///< Where each vertex belongs, from integers and doubles.
  /// Probes that found no chunk, because the camera's floats are far off.
  int unplaced = 0;
};

/// Returns probes all over the view. Each is a vertex of the loaded chunk that it is in, and takes
/// that chunk's own shifted position, so a chunk that missed a shift shows.
ProbeSet scenery_probes(const ProbeView& view, const Streamer& streamer,
                        float nearest_m = default_nearest_probe_m);

/// Returns a probe at one corner of each of the scanner's parts.
ProbeSet scanner_probes(const ProbeView& view, const Scanner& scanner);

/// A vertex in each corner of the view, where errors are magnified most. Each belongs to a small
/// thing with a position of its own, which moves with the camera as a cockpit does. The camera is
/// first nudged by a few steps of its numbers, so that it rounds too, and is not exact by luck.
ProbeSet moving_probes(ProbeView view, float ahead_m, Rng& rng);

/// Does the sum of place.glsl in floats, and returns every vertex's clip position. A GPU may order
/// or fuse its operations differently, so the two agree in the size of their errors, though not in
/// each rounding.
std::vector<glm::vec4> place_on_cpu(std::span<const ProbeBatch> batches);

/// From 0 to 1, with every bit of a double. Floats far out would hold Rng::range's ten exactly.
double fine_fraction(Rng& rng);

/// Returns where a clip position lands, in pixels from the top left. It returns nothing if the
/// position is behind the eye, or is not finite.
std::optional<glm::dvec2> to_pixel(glm::vec4 clip, glm::ivec2 size);

/// Sums errors over any number of probe sets.
class ErrorTally {
 public:
  /// `clip` is where the vertex stage put each probe.
  void add(const ProbeSet& set, std::span<const glm::vec4> clip);

  /// The picture counts as collapsed when more than 1% of the probes were lost.
  Reading reading() const;

 private:
  int kept_ = 0;
  int lost_ = 0;
  double sum_of_squares_ = 0;
  double worst_px_ = 0;
};

}  // namespace aisle
