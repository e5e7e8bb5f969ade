#pragma once

// What a key and a button of the controls bar both do.

#include "hud/commands.hpp"

namespace aisle {

enum class UserAction : std::uint8_t {
  toggle_rebasing,
  next_mode,
  toggle_compare,
  toggle_outlines,
  toggle_autopilot,
  toggle_reference,
  toggle_lab,
  toggle_hud,
  next_page,
  previous_page,
  throw_crate,
  start_tour,
  restart,
  quick_save,
  quick_load,
  full_screen,
  screenshot,
};

/// What an action asks for, given how things stand.
Commands commands_for(UserAction action, Settings settings, ViewSettings view);

/// `step` counts from 0 to 9, as the keys do.
Teleport teleport_to_step(std::size_t step);

}  // namespace aisle
