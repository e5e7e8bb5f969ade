#pragma once

#include "hud/view_settings.hpp"
#include "meter/advisor.hpp"
#include "meter/precision_sweep.hpp"
#include "meter/trials.hpp"

namespace aisle {

/// What the lab's pages show, measured on this machine for the settings in use.
struct LabResults {
  /// Does a frame's share of whatever the open page still lacks.
  void update(const ViewSettings& view, const Settings& settings, const Lens& lens,
              const Program& surface);

  PrecisionSweep sweep;
  TrialSweep trials;
  std::optional<Advice> advice;
};

}  // namespace aisle
