#pragma once

// The one table of what the user can ask for with a key or a button. The keyboard, the bar and its
// menus, the tour's buttons, --help and every sentence that names a key all read it.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hud/commands.hpp"
#include "hud/data.hpp"

namespace aisle {

/// Where an action's button is.
enum class ActionGroup : std::uint8_t {
  bar,
  teleport,   ///< In the lab.
  more,       ///< In the bar's More menu.
  tour,       ///< On the tour's caption.
  figure,     ///< In a figure, if it has one.
  elsewhere,  ///< Beside whatever it is about, or nowhere.
};

struct Action {
  using Condition = bool (*)(const HudData& data);

  std::string id;  ///< Text names its key as {key:id}.
  ActionGroup group;
  std::vector<Key> keys;
  std::string label;
  std::string_view help;  ///< Its line in --help, if it has one.
  Commands commands;
  Condition lit = nullptr;      ///< Whether what it toggles is on.
  Condition offered = nullptr;  ///< Whether it has a button here. Null means always.
};

std::span<const Action> all_actions();

/// Throws std::out_of_range for an id that the table lacks.
const Action& action_named(std::string_view id);

/// The tour and the figures have keys of their own. Those that fly or change the mode do not work
/// there, so a caption cannot be made untrue.
enum class KeyContext : std::uint8_t { flight, figure, tour };

/// Null if the key does nothing.
const Action* action_for_key(Key pressed, KeyContext context);

/// The name of the first of its keys that works on this platform. It is empty if there is none,
/// or if the user has only a touch screen.
std::string key_name_of(const Action& action, const AppStatus& app);

}  // namespace aisle
