#pragma once

// Which layout suits a screen, and how large it is drawn. No Dear ImGui is needed for that.

#include <optional>

#include "hud/view_settings.hpp"
#include "hud/widgets/rect.hpp"

namespace aisle {

enum class Form : std::uint8_t {
  none,  ///< Too small for any HUD.
  full,
  tall,  ///< Compact, as for a phone that is held upright.
  wide,  ///< Compact, as for one on its side.
};

struct Display {
  glm::ivec2 pixels{0};
  float scale = 1;  ///< 2 on a display that is set to 200%.
  bool touch = false;
};

/// Between panels, and around them, in the HUD's units.
inline constexpr float panel_gap = 8;

/// The smallest screen that the full layout fits, in the HUD's units.
inline constexpr glm::vec2 least_full_screen{960, 540};

struct ScreenPlan {
  Form form = Form::none;
  float scale = 1;           ///< Pixels to one of the HUD's units.
  glm::vec2 size{0};         ///< In those units, as is all that follows.
  Rect inside;               ///< Within the margin.
  std::optional<Rect> dock;  ///< The reference or the lab.

  bool compact() const { return form != Form::full; }

  /// Where the wipe's divider can go: all that a dock leaves uncovered.
  float wipe_left() const { return dock && form != Form::tall ? dock->high.x : 0; }

  /// From ViewSettings::divider to a share of the whole screen's width.
  float divider_on_screen(float divider) const;
};

ScreenPlan plan_screen(const Display& display, const ViewSettings& view);

}  // namespace aisle
