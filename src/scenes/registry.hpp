#pragma once

#include <span>
#include <string_view>

#include "scenes/scene.hpp"

namespace aisle {

/// Throws std::out_of_range for a name that the registry lacks.
const SceneSpec& scene_named(std::string_view name);

std::span<const SceneListing> scene_listings();

/// The names that --figure takes, in the order in which the article shows them.
std::span<const std::string_view> figure_names();

}  // namespace aisle
