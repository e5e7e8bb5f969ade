#pragma once

// The values that have both a flag and a field or a slider in the lab. The flag's row and the
// widget share one Value, so a text means the same on the command line, in a link and in the lab.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "hud/preferences.hpp"
#include "meter/advice.hpp"
#include "sim/settings.hpp"

namespace aisle {

/// One member of `Owner`, as text.
template <class Owner>
struct Value {
  std::string_view label;
  /// Throws BadValue, and then leaves the owner as it was.
  void (*read)(Owner& owner, std::string_view text);
  /// Reads back as the very same value, and needs no quoting in a shell.
  std::string (*write)(const Owner& owner);
  /// The value for people: rounded, and with its unit.
  std::string (*show)(const Owner& owner);
};

extern const Value<Settings> threshold_value;
extern const Value<Settings> seed_value;
extern const Value<Settings> key_speed_value;
extern const Value<Settings> autopilot_speed_value;

extern const Value<Preferences> fov_value;
extern const Value<Preferences> sensitivity_value;
extern const Value<Preferences> hud_scale_value;

extern const Value<GameNeeds> reach_value;
extern const Value<GameNeeds> nearest_value;
extern const Value<GameNeeds> slowest_value;
extern const Value<GameNeeds> fastest_value;
extern const Value<GameNeeds> game_size_value;
extern const Value<GameNeeds> game_fov_value;
extern const Value<GameNeeds> tick_rate_value;
extern const Value<GameNeeds> budget_value;

/// All that describe a game, in the order in which the lab and the copied advice list them.
std::span<const Value<GameNeeds>* const> game_values();

/// Throws BadValue if values that are each allowed contradict one another.
void check_together(const GameNeeds& needs);

/// A saved place has these two as well. They throw BadValue.
std::uint64_t read_seed(std::string_view text);
WorldPoint read_position(std::string_view text);

}  // namespace aisle
