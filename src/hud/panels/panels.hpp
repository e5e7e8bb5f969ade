#pragma once

// The read-outs, one source file each. Each returns the bounds of what it drew.

#include <vector>

#include "hud/chart_model.hpp"
#include "hud/data.hpp"
#include "hud/screen_plan.hpp"
#include "hud/widgets/hotspots.hpp"

namespace aisle {

Rect draw_telemetry(const Painter& painter, const HudData& data, glm::vec2 at, float width);
Rect draw_counter(const Painter& painter, const HudData& data, glm::vec2 at, float width);
Rect draw_ring(const Painter& painter, const HudData& data, glm::vec2 at, float width);
Rect draw_minimap(const Painter& painter, const HudData& data, glm::vec2 at, float width);

/// Draws the policy's boundary around `zero` on a map with north up.
void draw_boundary(const Painter& painter, const HudData& data, glm::vec2 zero, float per_m,
                   Colour colour, float width);

using ErrorHistory = RingBuffer<Readings, 120>;

/// Frames in a row whose errors have one colour.
struct HistoryStretch {
  std::size_t first_age;
  std::size_t end_age;
  Colour colour;
};
std::vector<HistoryStretch> stretches_of(const ErrorHistory& history);

/// Green only where it is right, and not by luck.
Colour colour_of(const Readings& readings);
Colour colour_of(const Movement& movement);

inline constexpr float meter_height = 128;
Rect draw_meter(const Painter& painter, const HudData& data, const ErrorHistory& history,
                glm::vec2 at, float width);

/// For a small screen, in place of all the above: the mode, the distance, the jitter and the
/// counter.
Rect draw_compact_status(const Painter& painter, const HudData& data, glm::vec2 at, float width);

/// Centred at the top of `area`.
Rect draw_badge(const Painter& painter, const HudData& data, const Rect& area);

/// Why the picture is wrong, or the camera is stuck, and notices; from the top of `area`.
std::optional<Rect> draw_warnings(const Painter& painter, const HudData& data, const Rect& area);

/// The tour's caption and its buttons, at the top of `area`.
Rect draw_caption(const Painter& painter, const HudData& data, const Rect& area, Hotspots& hotspots,
                  Commands& commands);

/// What to try first, while the run is young.
std::optional<Rect> draw_hint(const Painter& painter, const HudData& data, const Rect& area,
                              bool at_top);

/// The exhibits' labels, where they overlap none of `taken` and no nearer label.
void draw_labels(const Painter& painter, const HudData& data, glm::vec2 screen,
                 std::vector<Rect> taken);

/// The outlines, the paths of a throw in the wipe, and a bug demo's marks.
void draw_annotations(const Painter& painter, const HudData& data, glm::vec2 screen);

/// The wipe's divider, which can be dragged.
void draw_divider(const Painter& painter, const HudData& data, const ScreenPlan& plan,
                  Hotspots& hotspots, Commands& commands);

/// Each side's mode and error, at the top of `area` and as near to the divider as that allows.
inline constexpr float wipe_labels_height = 38;
Rect draw_wipe_labels(const Painter& painter, const HudData& data, const ScreenPlan& plan,
                      const Rect& area);

/// `mark` is where the user is on it. It has no dot if its Y is negative.
void draw_chart(const Painter& painter, const ChartModel& chart, glm::vec2 mark, const Rect& area);

/// The camera's position along the axis that it faces, as the bits of a float, with and without
/// rebasing.
inline constexpr float float_bits_height = 150;
void draw_float_bits(const Painter& painter, const HudData& data, const Rect& area);

}  // namespace aisle
