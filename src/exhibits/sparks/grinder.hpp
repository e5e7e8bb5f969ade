#pragma once

#include "world/model.hpp"

namespace aisle::grinder {

// Relative to the middle of the station's foot. The aisle is on its -X side.

/// Where the wheel meets the work.
inline constexpr glm::vec3 contact{-0.3F, 1.02F, 0.52F};

/// The lamp whose motes are the emitter-local effect.
inline constexpr glm::vec3 lamp{-0.25F, 2.2F, -0.35F};

Model model();

}  // namespace aisle::grinder
