#pragma once

// What the jitter meter sends through the vertex stage, and how it scores what comes back.

#include <optional>
#include <span>
#include <vector>

#include "render/draw/scanner.hpp"
#include "render/render_view.hpp"

namespace aisle {

struct Probe {
  glm::vec3 local;  ///< These two are the vertex stage's input, as for any vertex.
  glm::vec3 anchor;
  glm::dvec2 exact_px;  ///< Where it belongs, from integer cells and doubles.
};

struct ProbeSet {
  glm::mat4 view_projection;
  glm::ivec2 size;
  std::vector<Probe> probes;
};

/// Points all over the view, 2 to 20 m ahead, each placed by the chunk that it is in.
ProbeSet scenery_probes(const RenderView& view);

/// A corner of each of the scanner's parts.
ProbeSet scanner_probes(const RenderView& view, const Scanner& scanner);

struct PixelError {
  double rms_px = 0;
  double worst_px = 0;
};

/// Nothing where the picture has collapsed.
using Reading = std::optional<PixelError>;

/// Sums errors over any number of probe sets.
class ErrorTally {
 public:
  /// `clip` is where the vertex stage put each probe. Those behind the eye or not finite are lost.
  void add(const ProbeSet& set, std::span<const glm::vec4> clip);

  /// Collapsed when more than 1% were lost.
  Reading reading() const;

 private:
  int kept_ = 0;
  int lost_ = 0;
  double sum_of_squares_ = 0;
  double worst_px_ = 0;
};

}  // namespace aisle
