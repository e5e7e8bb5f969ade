#pragma once

#include "hud/commands.hpp"
#include "platform/events.hpp"

namespace aisle {

/// What a key asks for, given how things stand. The tour takes some keys for itself.
Commands commands_for_key(Key pressed, const Settings& settings, const ViewSettings& view,
                          bool touring);

}  // namespace aisle
