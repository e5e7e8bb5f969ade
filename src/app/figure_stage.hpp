#pragma once

// What each teaching figure needs of the simulation behind it.

#include "hud/commands.hpp"
#include "sim/simulation.hpp"

namespace aisle {

/// The shift figure loads so few chunks that each one's racks can be seen.
inline constexpr float shift_figure_view_m = 48;

/// Gives the commands that set the scene, near where the camera is.
SceneCommands stage_for(Figure figure, const Simulation& sim);

}  // namespace aisle
