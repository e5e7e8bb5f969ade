#pragma once

#include <vector>

#include "meter/jitter_meter.hpp"

namespace aisle {

struct SweepRow {
  Mode mode = Mode::floating;
  double distance_m = 0;
  Reading error;
};

/// Measures every mode at 0 and at each power of ten from 1e3 to 1e20 m, one row at a time.
class PrecisionSweep {
 public:
  static constexpr int poses_per_row = 96;
  static constexpr int distance_count = 19;
  static constexpr std::size_t row_count = count_of<Mode> * distance_count;

  explicit PrecisionSweep(const Lens& lens) : lens_(lens) {}

  bool done() const { return rows_.size() == row_count; }
  void measure_next_row(const Program& surface);

  const Lens& lens() const { return lens_; }
  std::span<const SweepRow> rows() const { return rows_; }

 private:
  Lens lens_;
  ProbeRun run_;
  std::vector<SweepRow> rows_;
};

/// The sweep's poses around X = Z = distance. They are the same at every distance: fractional,
/// looking all around, and every other one on the edge of the default ring.
std::vector<Eye> sweep_eyes(double distance_m);

}  // namespace aisle
