#pragma once

// What the HUD's panels hold. A function named put_ fills Dear ImGui's current window, and
// hud_layout.cpp decides where that window is. One named draw_ paints over the scene.

#include <string>
#include <vector>

#include "hud/actions.hpp"
#include "hud/screen_plan.hpp"
#include "hud/widgets/painter.hpp"

namespace aisle {

using ErrorHistory = RingBuffer<Readings, 120>;

void put_telemetry(const HudData& data, const ErrorHistory& history, Commands& commands);

/// A small screen has this in place of the telemetry, the counter, the ring and the badge.
void put_compact_status(const HudData& data, const ErrorHistory& history, Commands& commands);

void put_meter(const HudData& data, const ErrorHistory& history);
void put_counter(const HudData& data);
void put_ring(const HudData& data);
void put_minimap(const HudData& data);

/// The ring and the minimap both show the policy's boundary and the camera, with north up.
void paint_boundary(const HudData& data, glm::vec2 zero, float px_per_m, Colour colour,
                    float width);
void paint_camera(const HudData& data, glm::vec2 at);

/// The tour's caption and its buttons.
void put_caption(const HudData& data, Commands& commands);

/// A notice, or the reason why the picture is wrong or the camera is stuck.
struct Message {
  std::string text;
  Colour colour;
  const Action* remedy = nullptr;  ///< It gets a button.
};
std::vector<Message> messages_for(const HudData& data);
void put_messages(std::span<const Message> messages, const HudData& data, Commands& commands);

/// The sentence that says how to fly, with keys or with fingers.
std::string flying_help(const AppStatus& app);

/// What to try first. It fades once the user has had time to read it and has flown a little.
std::string hint_for(const HudData& data);
float hint_opacity(const HudData& data);

inline constexpr float max_distance_power = 20;

/// The slider that goes from zero to 1e20 m, as the next item. Returns its track.
Rect put_distance_slider(const HudData& data, Commands& commands);

/// The top of the wipe's label: the distance, the loupe's button, and what the errors mean.
void put_wipe_distance(const HudData& data, Commands& commands);

/// One line that says what the errors on the wipe's labels are.
void put_error_legend(const GameNeeds& game);

/// One side of the wipe: its mode, and the worst error in its view.
void put_wipe_label(const HudData& data, bool right_side);

/// The frame and the trace, over what the renderer will draw in that pane.
void draw_loupe_pane(const HudData& data, bool right_side, const Rect& pane, int zoom);

/// Draws the wipe's divider, and returns the area in which it can be picked up.
Rect draw_divider(const HudData& data, const ScreenPlan& plan, Commands& commands);

/// The outlines, the paths of a throw in the wipe, and a bug demo's marks.
void draw_annotations(const HudData& data);

/// The labels of the pillar, a broken scanner and the exhibits. One that would overlap a panel or a
/// nearer label is left out.
void draw_labels(const HudData& data);

}  // namespace aisle
