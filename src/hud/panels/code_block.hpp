#pragma once

#include "hud/data.hpp"
#include "hud/reference.hpp"
#include "hud/widgets/theme.hpp"

namespace aisle {

/// Coloured code with its live values, in Dear ImGui's current window. What is too wide wraps.
void put_code(const Theme& theme, const HudData& data, std::span<const CodeLine> lines);

}  // namespace aisle
