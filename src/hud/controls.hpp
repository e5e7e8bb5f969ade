#pragma once

// What the controls bar offers, apart from how it is drawn.

#include <string>
#include <vector>

#include "hud/data.hpp"

namespace aisle {

enum class Menu : std::uint8_t { none, teleport, more };

/// A button if it has commands or a menu, and otherwise a hint.
struct Control {
  std::string key;  ///< Empty where no key does it.
  std::string label;
  Commands commands;
  Menu opens = Menu::none;
  bool lit = false;

  bool is_button() const { return !commands.empty() || opens != Menu::none; }
};

/// How to fly with keys and a mouse.
std::vector<Control> flying_hints(const HudData& data);

/// The most useful come first, since a small screen has room for only those.
std::vector<Control> main_controls(const HudData& data);

/// Those that are always under "More".
std::vector<Control> other_controls(const HudData& data);

std::vector<Control> teleport_controls();

/// For a screen with no keyboard: the buttons' names, for text that says what to press.
KeyNames button_names();

}  // namespace aisle
