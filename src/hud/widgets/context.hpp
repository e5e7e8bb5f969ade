#pragma once

#include <string>
#include <vector>

#include "hud/widgets/field_text.hpp"
#include "hud/widgets/rect.hpp"
#include "hud/widgets/theme.hpp"

namespace aisle {

/// What a frame of the HUD has put on the screen, and where.
struct HudInventory {
  struct Panel {
    Rect bounds;
    float content_height = 0;
    bool takes_mouse = false;
    bool opaque = false;

    friend bool operator==(const Panel&, const Panel&) = default;
  };

  /// A widget that is in view. Tests find it by this name.
  struct Control {
    std::string name;
    Rect bounds;

    friend bool operator==(const Control&, const Control&) = default;
  };

  std::vector<Panel> panels;
  std::vector<Control> controls;
  std::vector<Rect> labels;       ///< Those of things in the warehouse.
  std::vector<Rect> loupe_panes;  ///< The HUD leaves these for the renderer to fill.
  int loupe_zoom = 1;             ///< Each pane's sides are whole multiples of this.

  friend bool operator==(const HudInventory&, const HudInventory&) = default;
};

/// Owns Dear ImGui's context, and keeps beside it what our own widgets share. Like Dear ImGui's
/// widgets, ours act on whichever context is current.
class HudContext {
 public:
  HudContext();
  ~HudContext();
  HudContext(const HudContext&) = delete;
  HudContext& operator=(const HudContext&) = delete;

  static HudContext& current();

  Theme theme;
  HudInventory inventory;
  FieldText field_text;
};

inline const Theme& current_theme() {
  return HudContext::current().theme;
}

/// Turns a length at a scale of 1 into pixels.
inline float scaled(float length) {
  return length * current_theme().scale;
}

inline glm::vec2 scaled(float x, float y) {
  return {scaled(x), scaled(y)};
}

}  // namespace aisle
