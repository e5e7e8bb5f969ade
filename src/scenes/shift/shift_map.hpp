#pragma once

#include <cstdint>

#include <glm/vec2.hpp>

#include "hud/data.hpp"
#include "hud/widgets/rect.hpp"
#include "scenes/shift/shift_steps.hpp"

namespace aisle {

enum class ShiftSpace : std::uint8_t { world, engine };

/// Where a map has an engine position from before or after the shift, in metres to the right and
/// down. North is up, but a vertical shift is seen from the side. A world position is the origin
/// plus the engine position, both from the same side of the shift. It is measured from the old
/// origin, so that the two spaces begin as the same picture.
glm::vec2 place_in(ShiftSpace space, const ShiftTrace& trace, EnginePoint point, bool after);

/// Paints the warehouse as it stands once `step` has been taken.
void paint_shift_map(const HudData& data, const ShiftTrace& trace, ShiftStep step, ShiftSpace space,
                     const Rect& map);

}  // namespace aisle
