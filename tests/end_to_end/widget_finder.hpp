#pragma once

#include <string>
#include <vector>

#include <glm/vec2.hpp>

namespace aisle::test {

/// A widget's label, after any names that its code pushes on Dear ImGui's ID stack.
using WidgetName = std::vector<std::string>;

/// Where to click in the lab to press these widgets one after another. It finds them by running a
/// HUD of `least_hud_size` in this process, so that tests hold no coordinates.
std::vector<glm::ivec2> find_in_lab(const std::vector<WidgetName>& widgets);

inline constexpr glm::ivec2 least_hud_size{960, 540};

}  // namespace aisle::test
