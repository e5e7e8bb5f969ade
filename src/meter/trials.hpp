#pragma once

// Short trials of the simulation, through the demo's own camera, physics and rebaser.

#include <vector>

#include "meter/trial_row.hpp"
#include "sim/settings.hpp"

namespace aisle {

/// Where a trial's subjects got to, from where its camera began. Empty if it cannot run.
using TrialOutcome = std::vector<fo::Delta>;

/// The camera walks at 1.4 m/s, 10° east of north, from X = Z = distance. With rebasing it starts
/// about a metre inside the policy's boundary, where floats are coarsest, and so meets a real
/// shift. `settings` gives the mode, policy, threshold and forgotten systems.
TrialOutcome run_trial(Trial trial, Settings settings, double distance_m);

/// The furthest that a subject is from where it was in the reference.
std::optional<double> trial_error_m(const TrialOutcome& outcome, const TrialOutcome& reference);

/// Runs every trial in every mode at every distance of the sweep, one distance at a time, against
/// the same trial in plain floats at zero.
class TrialSweep {
 public:
  /// Starts again if the policy, threshold or forgotten systems differ.
  void set_settings(const Settings& settings);

  bool done() const;
  void measure_next_distance();

  /// By distance, then by trial, then by mode.
  std::span<const TrialRow> rows() const { return rows_; }

 private:
  Settings settings_;
  std::size_t measured_ = 0;
  std::array<TrialOutcome, count_of<Trial>> references_;
  std::vector<TrialRow> rows_;
};

}  // namespace aisle
