#pragma once

#include <cstdint>

#include "sim/simulation.hpp"

namespace aisle {

/// A digest of the origin, the camera, every exhibit's positions and any chunk that is out of its
/// place. It does not depend on the view distance, nor on what has been drawn.
std::uint64_t state_hash(const Simulation& sim);

}  // namespace aisle
