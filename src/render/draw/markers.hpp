#pragma once

#include <vector>

#include "sim/simulation.hpp"

namespace aisle {

/// Adds the pillar at engine zero, the ghosts of earlier origins, and the policy's boundary.
void add_markers(const Simulation& simulation, const Eye& eye, std::vector<Line>& lines);

}  // namespace aisle
