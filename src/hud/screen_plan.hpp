#pragma once

// Which layout suits a screen, and how large it is drawn. No Dear ImGui is needed for that.

#include <optional>

#include "hud/data.hpp"
#include "hud/widgets/rect.hpp"

namespace aisle {

enum class Form : std::uint8_t {
  none,  ///< The screen is too small for any HUD.
  full,
  tall,  ///< Compact, as for a phone that is held upright.
  wide,  ///< Compact, as for a phone on its side.
};

struct Display {
  glm::ivec2 pixels{0};
  float scale = 1;  ///< This is 2 on a display that is set to 200%.
  bool touch = false;
};

/// The smallest screen that the full layout fits, in pixels at a scale of 1.
inline constexpr glm::vec2 min_full_screen{960, 540};

/// All lengths are in pixels, from the top left.
struct ScreenPlan {
  Form form = Form::none;
  float scale = 1;          ///< Every length in the HUD's code is multiplied by this.
  float max_hud_scale = 1;  ///< A larger preference than this would not fit on the screen.
  glm::vec2 size{0};
  float gap = 0;             ///< Between panels.
  Rect inside;               ///< Within the margin.
  std::optional<Rect> dock;  ///< The reference or the lab.

  bool compact() const { return form != Form::full; }

  /// A short screen has room for the loupe or for the touch controls, but not for both.
  bool fits_loupe_and_pads() const { return !compact() || size.y >= 760 * scale; }

  /// The wipe divides only the part of the screen that a dock leaves uncovered, which starts here.
  float wipe_left() const { return dock && form != Form::tall ? dock->high.x : 0; }

  /// Turns ViewSettings::divider into a share of the whole screen's width.
  float divider_on_screen(float divider) const;
};

ScreenPlan plan_screen(const Display& display, Dock dock = Dock::none, float hud_scale = 1);

/// The plan for whatever the scene shows. A figure that is alone needs less room than the HUD, so
/// it keeps its size in an article and fills a large screen.
ScreenPlan plan_view(const Display& display, const ViewSettings& view, const AppStatus& app,
                     float hud_scale);

}  // namespace aisle
