#pragma once

#include "sim/commands.hpp"

namespace aisle {

/// What a key asks for, given how things stand. Keys that act on the window or on files are not
/// here.
Commands commands_for_key(int glfw_key, Settings settings, ViewSettings view);

/// The keys that the tour takes for itself while it runs.
std::optional<TourAction> tour_action_for_key(int glfw_key);

}  // namespace aisle
