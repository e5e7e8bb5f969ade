#pragma once

#include "meter/trial_row.hpp"
#include "sim/exhibit_set.hpp"

namespace aisle {

/// The bodies of a trial, on a bare floor beside the camera. They keep in `seen` what the trial
/// compares: where the crate first lands, where the stack's crates are, or the lamp's whole path.
/// There are none for a walk, or in a build without physics.
Exhibits physics_trial(Trial trial, std::vector<WorldPoint>& seen);

}  // namespace aisle
