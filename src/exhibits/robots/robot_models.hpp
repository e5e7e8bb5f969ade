#pragma once

#include <vector>

#include "world/model.hpp"

namespace aisle {

inline constexpr float robot_deck_m = 0.42F;

/// Stands on its own zero and faces +Z.
Model robot_model();

/// The things that a robot may carry, each standing on its own zero.
std::vector<Model> load_models();

}  // namespace aisle
