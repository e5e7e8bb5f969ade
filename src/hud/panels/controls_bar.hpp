#pragma once

#include "hud/controls.hpp"
#include "hud/widgets/hotspots.hpp"

namespace aisle {

/// The row of buttons, and the menu that one of them may have open.
class ControlsBar {
 public:
  /// Centred at the top or the bottom of `area`. On a large screen it takes as many rows as it
  /// needs; on a small one, what does not fit in one row goes under "More".
  Rect draw(const Painter& painter, const HudData& data, const Rect& area, bool at_top,
            Hotspots& hotspots, Commands& commands);

  /// Call it in each frame, after all else: a menu lies over the panels. It stays within `area`.
  void draw_menu(const Theme& theme, const HudData& data, const Rect& area, Hotspots& hotspots,
                 Commands& commands);

  void close_menu() { menu_ = Menu::none; }

 private:
  void put(const Painter& painter, const Control& control, const Rect& cell, Hotspots& hotspots,
           Commands& commands);

  Menu menu_ = Menu::none;
  std::optional<Rect> opener_;  ///< The open menu's button, if this frame has drawn it.
  Rect bounds_;
  std::vector<Control> overflow_;
};

}  // namespace aisle
