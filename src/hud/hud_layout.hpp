#pragma once

#include "hud/commands.hpp"
#include "hud/data.hpp"
#include "hud/screen_plan.hpp"

namespace aisle {

/// A frame of the HUD while it is being laid out. Each panel takes its room from an edge of `free`.
struct HudLayout {
  const HudData& data;
  const ScreenPlan& plan;
  Commands& commands;
  Rect free = plan.inside;

  void take_from_top(const Rect& panel) { free.low.y = panel.high.y + plan.gap; }
  void take_from_bottom(const Rect& panel) { free.high.y = panel.low.y - plan.gap; }
};

/// Puts a label for each side of the wipe at the top of the free area, and the loupe under them.
void lay_out_wipe_labels(HudLayout& layout);

/// The most room that the loupe's panes take, when each is this wide.
float max_loupe_height(const ScreenPlan& plan, float width);

}  // namespace aisle
