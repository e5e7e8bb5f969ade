#pragma once

#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

#include "hud/view_settings.hpp"

namespace aisle::test {

inline constexpr glm::ivec2 full_hud_size{960, 540};

/// Where to click in a window of `full_hud_size` for the control of that name. It finds that out by
/// running a HUD in this process, so that tests hold no coordinates.
glm::ivec2 find_in_lab(LabPage page, std::string_view name);

/// The same for controls that each appear once the one before has been clicked.
std::vector<glm::ivec2> find_in_turn(const std::vector<std::string_view>& names);

}  // namespace aisle::test
