#pragma once

#include <array>

#include "meter/probes.hpp"

namespace aisle {

/// One trip of some probe sets through the GPU.
class ProbeRun {
 public:
  void send(std::vector<ProbeSet> sets, const Program& surface);

  /// One reading for each set. Both wait for the GPU, if it has not finished yet.
  std::vector<Reading> each() const;
  void add_all_to(ErrorTally& tally) const;

 private:
  template <class Visit>
  void read(Visit visit) const;

  std::vector<ProbeSet> sets_;
  VertexProbe probe_;
};

/// Measures the same things in every frame. It reads each run two frames late, so nothing waits.
class JitterMeter {
 public:
  /// Returns a reading for each set. Their number must not change without a restart.
  std::vector<Reading> update(std::vector<ProbeSet> sets, const Program& surface);

  /// After a change of mode or place: the next reading waits for its own run, rather than be stale.
  void restart() { sent_ = 0; }

 private:
  std::array<ProbeRun, 3> runs_;
  std::size_t sent_ = 0;
};

}  // namespace aisle
