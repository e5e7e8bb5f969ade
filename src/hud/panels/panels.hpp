#pragma once

// What the HUD's panels hold. A function named put_ fills Dear ImGui's current window, and
// hud_layout.cpp decides where that window is. One named draw_ paints over the warehouse.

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

/// The tour's caption and its buttons.
void put_caption(const HudData& data, Commands& commands);

std::vector<Message> messages_for(const HudData& data);
void put_messages(std::span<const Message> messages, const HudData& data, Commands& commands);

/// The sentence that lists the keys that fly.
std::string flying_help(const AppStatus& app);

/// The line that says what to try next, in the words of a keyboard or a finger.
std::string hint_for(Lesson lesson, const HudData& data);
float hint_width(Lesson lesson, const HudData& data);
void put_hint(Lesson lesson, const HudData& data);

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

/// The outlines, the paths of a throw in the wipe, and a bug demo's marks. They keep off the
/// loupe, so call it once that has been laid out.
void draw_annotations(const HudData& data);

/// The exhibits' labels name things that mean nothing to a newcomer, such as the companion. So they
/// wait until the exhibits are the subject, or there are real players to tell apart.
bool exhibits_are_labelled(const HudData& data);

/// The labels of the origin's pillar, a broken scanner and the exhibits. One that would overlap a
/// panel or a nearer label is left out.
void draw_labels(const HudData& data);

}  // namespace aisle
