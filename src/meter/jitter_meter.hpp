#pragma once

#include <array>

#include "meter/probes.hpp"
#include "render/gl/quad_stream.hpp"

namespace aisle {

/// One trip of a probe set through the GPU, caught by transform feedback.
class ProbeRun {
 public:
  /// `surface` is the very program that draws the warehouse.
  void send(ProbeSet set, const Program& surface);

  /// Waits for the GPU, if it has not finished yet.
  void read_into(ErrorTally& tally) const;

 private:
  ProbeSet set_{};
  QuadStream vertices_;
  Buffer results_;
};

/// Measures one thing in every frame. It reads each run two frames late, so nothing waits.
class JitterMeter {
 public:
  Reading update(ProbeSet set, const Program& surface);

  /// After a change of mode or place: the next reading waits for its own run, rather than be stale.
  void restart() { sent_ = 0; }

 private:
  std::array<ProbeRun, 3> runs_;
  std::size_t sent_ = 0;
};

}  // namespace aisle
