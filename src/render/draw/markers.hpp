#pragma once

#include <vector>

#include "sim/simulation.hpp"

namespace aisle {

/// Adds the pillar at engine zero, the ghosts of earlier origins, and the hem of the threshold's
/// curtain. RenderSide::threshold asks for the curtain itself.
void add_markers(const Simulation& simulation, const Eye& eye, std::vector<Line>& lines);

}  // namespace aisle
