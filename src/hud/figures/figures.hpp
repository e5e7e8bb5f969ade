#pragma once

// The teaching figures. Each has one idea and one control, and is written once: --figure, the tour
// and the reference all call these. Like the panels, they fill Dear ImGui's current window, and
// those that take a height in pixels fill that much of it.

#include <string>

#include "hud/commands.hpp"
#include "hud/data.hpp"

namespace aisle {

/// A point that is dragged away from zero, and the float that it snaps to.
void put_number_line(const HudData& data, float height, Commands& commands);

/// A carton that is dragged away from zero, with its corners on the lattice of floats.
void put_lattice(const HudData& data, float height, Commands& commands);

/// The slider that takes the wipe and its loupe away from zero.
void put_distance_figure(const HudData& data, Commands& commands);

/// One real shift in two frames of reference, a step at a time.
void put_shift_inspector(const HudData& data, const ShiftTrace& trace, float height,
                         Commands& commands);

/// What the inspector's latest step did, in one line.
std::string describe_step(const ShiftTrace& trace, float share);

/// The switch that leaves the system of the running bug demo out of every shift.
void put_forget_switch(const HudData& data, Commands& commands);

/// The advice for a game whose reach is dragged.
void put_advice_figure(const HudData& data, Commands& commands);

/// What a figure shows where its control now stands, in one line for a screen reader.
std::string describe_figure(Figure figure, const HudData& data);

}  // namespace aisle
