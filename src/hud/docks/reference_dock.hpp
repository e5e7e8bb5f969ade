#pragma once

#include "hud/docks/dock.hpp"
#include "hud/reference.hpp"

namespace aisle {

/// The pages that H opens.
void put_reference(const HudData& data, Commands& commands);

/// Coloured code with its live values beside it. A line that is too wide wraps.
void put_code(const HudData& data, std::span<const CodeLine> lines);

/// The camera's position along the axis that it faces, as the bits of a float, with and without
/// rebasing.
void put_float_bits(const HudData& data);

}  // namespace aisle
