#pragma once

// The conveyor's shape, in chunk-local space. Cartons ride south, from one hood to the other.

#include <vector>

#include "exhibits/common/floor_plan.hpp"

namespace aisle::conveyor {

inline constexpr float speed_mps = 0.9F;
inline constexpr float hood_m = 1.2F;  ///< Each hood's length.
inline constexpr glm::vec3 foot = plan::foot_of(plan::conveyor);
inline constexpr Bounds belt{{plan::conveyor.low.x + 0.08F, 0.3F, plan::conveyor.low.z},
                             {plan::conveyor.high.x - 0.08F, 0.72F, plan::conveyor.high.z}};

/// Cartons appear and vanish here, out of sight.
inline constexpr glm::vec3 inlet{foot.x, belt.high.y, belt.low.z + hood_m / 2};
inline constexpr glm::vec3 outlet{foot.x, belt.high.y, belt.high.z - hood_m / 2};

/// The hoods' walls and roofs.
std::vector<Bounds> hood_panels();

/// Relative to `foot`.
Model model();

}  // namespace aisle::conveyor
