#pragma once

#include <functional>

#include "hud/widgets/context.hpp"

namespace aisle {

struct PanelStyle {
  enum class Height : std::uint8_t { from_top, from_bottom, whole_area };

  Height height = Height::from_top;
  bool takes_mouse = false;  ///< Otherwise a click on it goes through to the warehouse.
  glm::vec2 padding{10, 8};  ///< At a scale of 1, as is the spacing between its items.
  glm::vec2 spacing{6, 2};
  Colour background = palette::panel;
  float opacity = 1;
};

/// A fixed Dear ImGui window as wide as `area`, and as tall as its contents but no taller than
/// `area`. Returns its bounds.
Rect put_panel(const char* name, const Rect& area, const PanelStyle& style,
               const std::function<void()>& contents);

}  // namespace aisle
