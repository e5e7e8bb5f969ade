#pragma once

// The advisor is a pure function of a game's needs. It does an engine's float arithmetic on the
// CPU, so it needs no window. docs/precision.md gives the method.

#include <vector>

#include "meter/advice.hpp"
#include "meter/probes.hpp"

namespace aisle {

/// A long flight meets worse luck than the advisor's views do, and a GPU may round in another
/// order. A smaller threshold costs next to nothing, so one is chosen that leaves this much room.
inline constexpr float threshold_headroom = 1.3F;

Advice advise(const GameNeeds& needs);

/// The views by which a mode's drawing is judged. A mode that rebases has its camera
/// `engine_reach_m` from the origin.
std::vector<ProbeSet> edge_views(const GameNeeds& needs, Mode mode, double engine_reach_m);

/// What to set beside `floating` in the wipe, and where, so that it shows what the verdict says.
struct EdgeComparison {
  Mode rival = Mode::off;
  double distance_m = 0;  ///< The reach, or less if the rival would draw nothing there.
};

EdgeComparison comparison_for(const Advice& advice);

}  // namespace aisle
