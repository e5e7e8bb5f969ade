#pragma once

#include <memory>

#include "sim/exhibit.hpp"

namespace aisle {

/// The classic multiplayer bug, on purpose.
inline constexpr ExhibitSwitch engine_positions_switch{"engine-positions",
                                                       "The companion sends engine positions"};

/// The other players and the companion, as drones.
std::unique_ptr<Exhibit> make_peers();

}  // namespace aisle
