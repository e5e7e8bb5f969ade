#pragma once

#include "hud/commands.hpp"

namespace aisle {

/// What a key asks for, given how things stand. The tour takes some keys for itself.
Commands commands_for_key(int glfw_key, const Settings& settings, const ViewSettings& view,
                          bool touring);

}  // namespace aisle
