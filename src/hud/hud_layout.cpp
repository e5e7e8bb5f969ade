// Where each panel goes. What must be read hangs from the top, so that the middle of the view and
// the scanner, low on the right of each side, stay in sight.

#include <imgui.h>

#include "hud/hud.hpp"
#include "hud/panels/overlay.hpp"

namespace aisle {
namespace {

bool shows_panels(const ViewSettings& view) {
  return view.hud && view.panels;
}

}  // namespace

void Hud::lay_out(const HudData& data) {
  const ViewSettings& view = data.view;
  free_ = plan_.inside;
  if (view.hud && data.sim.settings.compare) {
    draw_divider(painter(), data, plan_, hotspots_, commands_);
  }
  draw_annotations(painter(), data, plan_.size);

  const bool tall = plan_.form == Form::tall;
  if (tall && shows_panels(view)) lay_out_controls(data, false);
  if (plan_.dock) lay_out_dock(data, *plan_.dock);
  if (shows_panels(view) && free_.size().y > 0) {
    plan_.compact() ? lay_out_compact(data) : lay_out_full(data);
  }
  if (free_.size().y > 0) lay_out_messages(data);
  if (view.hud && !data.app.bug_mark) draw_labels(painter(), data, plan_.size, panels_);
  controls_.draw_menu(theme_, data, plan_.inside, hotspots_, commands_);
}

void Hud::lay_out_dock(const HudData& data, Rect dock) {
  if (plan_.form == Form::tall) {
    // A phone's keys come up over the lower half.
    if (theme_.touch && wants_text()) dock.low.y = free_.low.y;
    dock.high.y = free_.high.y;
    free_.high.y = dock.low.y - panel_gap;
  } else {
    free_.low.x = dock.high.x + panel_gap;
  }

  if (data.view.overlay) {
    draw_overlay(theme_, data, dock, commands_);
  } else {
    // The advice is about another game, and needs the room.
    if (!plan_.compact() && data.view.lab_page != LabPage::advise) {
      const glm::vec2 at{dock.low.x, dock.high.y - meter_height};
      place_opaque(draw_meter(painter(), data, errors_, at, dock.size().x));
      dock.high.y = at.y - panel_gap;
    }
    lab_.draw(theme_, data, dock, commands_);
  }
  hotspots_.reserve("dock", place_opaque(dock));
}

void Hud::lay_out_full(const HudData& data) {
  constexpr float left_width = 252;
  constexpr float right_width = 180;
  constexpr float bar_room = 62;  // For two rows.
  glm::vec2 right{free_.high.x - right_width, free_.low.y};
  const auto stack = [&](auto draw_panel) {
    right.y = place_opaque(draw_panel(painter(), data, right, right_width)).high.y + panel_gap;
  };
  // The wipe's right side needs the room, as does the boost button.
  const bool wipe = data.sim.settings.compare.has_value();
  stack(draw_counter);
  if (!wipe || !plan_.dock) stack(draw_ring);
  if (!wipe && !theme_.touch && !data.app.caption) stack(draw_minimap);

  Rect left_column{free_.low, free_.low};
  if (plan_.dock) {
    free_.high.x = right.x - panel_gap;
  } else if (data.app.caption) {
    // The tour's subjects need the room.
    left_column = place_opaque(draw_meter(painter(), data, errors_, free_.low, left_width));
  } else {
    left_column = place_opaque(draw_telemetry(painter(), data, free_.low, left_width));
    const glm::vec2 below{free_.low.x, left_column.high.y + panel_gap};
    // On a short screen the meter gives way, to the longest numbers or to the stick.
    const float lowest =
        theme_.touch ? free_.high.y - bar_room - TouchControls::height : plan_.size.y;
    if (below.y + meter_height <= lowest) {
      left_column.high = place_opaque(draw_meter(painter(), data, errors_, below, left_width)).high;
    }
    if (left_column.high.y + bar_room > free_.high.y) free_.low.x = left_column.high.x + panel_gap;
  }
  lay_out_controls(data, false);
  lay_out_touch_controls(data, free_);

  free_.high.x = right.x - panel_gap;
  if (!plan_.dock) {
    // Where there is room, what is centred is centred on the screen.
    free_.low.x = left_column.high.x + panel_gap;
    if (plan_.size.x > 1060) free_.high.x = plan_.size.x - free_.low.x;
  }
  // In the tour, the wipe's own tags say enough.
  if (!data.app.caption || !wipe) {
    free_.low.y = place_opaque(draw_badge(painter(), data, free_)).high.y + panel_gap;
  }
}

void Hud::lay_out_compact(const HudData& data) {
  const bool in_corner = plan_.form == Form::wide && !plan_.dock;
  const Rect whole = free_;
  const Rect status = place_opaque(
      draw_compact_status(painter(), data, free_.low, in_corner ? 228 : free_.size().x));
  if (in_corner) {
    free_.low.x = status.high.x + panel_gap;
  } else {
    free_.low.y = status.high.y + panel_gap;
  }
  if (plan_.form == Form::wide) lay_out_controls(data, in_corner);
  lay_out_touch_controls(data, whole);
}

void Hud::lay_out_controls(const HudData& data, bool at_top) {
  if (data.app.caption) return;  // It has buttons of its own.
  const Rect bar =
      place_opaque(controls_.draw(painter(), data, free_, at_top, hotspots_, commands_));
  if (at_top) {
    free_.low.y = bar.high.y + panel_gap;
  } else {
    free_.high.y = bar.low.y - panel_gap;
  }
}

void Hud::lay_out_touch_controls(const HudData& data, Rect area) {
  const bool tall = plan_.form == Form::tall;
  if (!(theme_.touch || tall) || plan_.dock || data.app.caption) return;
  for (const Rect& pad : touch_.draw(painter(), area, tall)) {
    place(pad);
    // Messages keep to the column between the pads, or above them.
    if (tall) {
      free_.high.y = std::min(free_.high.y, pad.low.y - panel_gap);
    } else if (pad.centre().x > area.centre().x) {
      free_.high.x = std::min(free_.high.x, pad.low.x - panel_gap);
    }
  }
}

void Hud::lay_out_messages(const HudData& data) {
  const ViewSettings& view = data.view;
  if (data.app.caption) {
    const Rect caption = place(draw_caption(painter(), data, free_, hotspots_, commands_));
    free_.low.y = caption.high.y + panel_gap / 2;
  }
  if (!view.hud) return;
  if (data.sim.settings.compare && free_.size().y >= wipe_labels_height) {
    free_.low.y = place(draw_wipe_labels(painter(), data, plan_, free_)).high.y + panel_gap / 2;
  }
  // A caption may speak of a warning, so those stay in a clip of the tour.
  if (view.panels || data.app.caption) {
    if (const auto warnings = draw_warnings(painter(), data, free_)) {
      free_.low.y = place(*warnings).high.y;
    }
  }
  if (view.panels && !data.app.caption) {
    // Where it would lie on the scanner, the hint goes with the other messages.
    const bool at_top = plan_.compact() || plan_.size.x < 1200;
    if (const auto hint = draw_hint(painter(), data, free_, at_top)) place(*hint);
  }
}

Painter Hud::painter() const {
  return {*ImGui::GetBackgroundDrawList(), theme_};
}

Rect Hud::place(const Rect& panel) {
  return panels_.emplace_back(panel);
}

Rect Hud::place_opaque(const Rect& panel) {
  const Rect inside = panel.grown({-4, -4});  // Clear of the rounded corners.
  const glm::ivec2 low = inside.low * plan_.scale;
  const glm::ivec2 high = inside.high * plan_.scale;
  const auto height = static_cast<int>(std::lround(plan_.size.y * plan_.scale));
  covered_.push_back({{low.x, height - high.y}, high - low});
  return place(panel);
}

}  // namespace aisle
