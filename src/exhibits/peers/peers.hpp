#pragma once

#include <memory>

#include "sim/exhibit.hpp"

namespace aisle {

/// The other players and the companion, as drones.
std::unique_ptr<Exhibit> make_peers();

}  // namespace aisle
