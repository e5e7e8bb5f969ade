// Where each panel goes. What must be read hangs from the top, so that the middle of the view and
// the scanner, low on the right of each side, stay in sight.

#include <cfloat>

#include "hud/docks/reference_dock.hpp"
#include "hud/hud.hpp"
#include "hud/panels/controls_bar.hpp"
#include "hud/widgets/panel.hpp"
#include "hud/widgets/text.hpp"
#include "meter/loupe.hpp"

namespace aisle {
namespace {

using enum PanelStyle::Height;

/// Only the counter lights up at a shift. The point of a shift is that the view does not change.
Colour counter_background(const HudData& data) {
  return mix(palette::panel, palette::shifted, data.shift_pulse() * data.shift_pulse());
}

Rect put_badge(const ModeSpec& mode, const Rect& area) {
  const float width = std::max(text_size(Font::small, mode.summary).x, scaled(130)) + scaled(24);
  return put_panel("badge", area.centre_column(width), {.padding = {10, 6}}, [&] {
    put_centred(Font::bold, mode.colour, mode.title);
    put_centred(Font::small, palette::prose, mode.summary);
  });
}

}  // namespace

void Hud::lay_out(const HudData& data) {
  const ViewSettings& view = data.view;
  free_ = plan_.inside;
  if (figure_) return lay_out_figure(data, *figure_);
  draw_annotations(data);

  if (!view.shows_panels() && data.app.offer_hud) {
    Action show = action_named("hud");
    show.label = "Show HUD";
    if (const std::string key = key_name_of(show, data.app); plan_.compact() && !key.empty()) {
      show.label += " (" + key + ")";
    }
    put_panel("show", free_.right_column(button_width(show, data) + scaled(10)),
              {.height = from_bottom, .takes_mouse = true, .padding = {4, 4}},
              [&] { action_button(show, data, -FLT_MIN, commands_); });
  }
  if (plan_.form == Form::tall && view.shows_panels()) lay_out_controls(data, false);
  if (plan_.dock) lay_out_dock(data, *plan_.dock);
  if (view.shows_panels() && free_.size().y > 0) {
    plan_.compact() ? lay_out_compact(data) : lay_out_full(data);
  }
  if (free_.size().y > 0) lay_out_messages(data);
  if (view.hud && data.settings().compare) divider_ = draw_divider(data, plan_, commands_);
  if (view.hud && !data.app.bug_mark) draw_labels(data);
}

void Hud::lay_out_dock(const HudData& data, Rect dock) {
  if (plan_.form == Form::tall) {
    dock.high.y = free_.high.y;
    free_.high.y = dock.low.y - plan_.gap;
  } else {
    free_.low.x = dock.high.x + plan_.gap;
  }

  // The meter goes under the lab, except on Advise, which is about another game and needs the room.
  const bool lab = data.view.dock == Dock::lab;
  if (lab && !plan_.compact() && data.view.lab_page != LabPage::advise) {
    const Rect meter =
        put_panel("lab meter", dock, {.height = from_bottom}, [&] { put_meter(data, errors_); });
    dock.high.y = meter.low.y - plan_.gap;
  }
  put_panel("dock", dock,
            {.height = whole_area, .takes_mouse = true, .padding = {14, 12}, .spacing = {6, 5}},
            [&] { lab ? lab_.put(data, plan_, commands_) : put_reference(data, commands_); });
}

void Hud::lay_out_full(const HudData& data) {
  const bool wipe = data.settings().compare.has_value();
  lay_out_controls(data, false);
  Rect left = free_.left_column(scaled(252));
  Rect right = free_.right_column(scaled(180));
  left.high.y = lay_out_touch_controls(data, free_);

  const auto stack = [&](const char* name, const PanelStyle& style, void (*put)(const HudData&)) {
    right.low.y = put_panel(name, right, style, [&] { put(data); }).high.y + plan_.gap;
  };
  // The wipe's right side, the boost button and the tour's subjects each need some of this room.
  stack("counter", {.background = counter_background(data)}, put_counter);
  if (!wipe || !plan_.dock) stack("ring", {}, put_ring);
  if (!wipe && !data.app.platform.touch && !data.app.caption) stack("minimap", {}, put_minimap);
  free_.high.x = right.low.x - plan_.gap;

  if (!plan_.dock) {
    if (data.app.caption) {
      put_panel("meter", left, {}, [&] { put_meter(data, errors_); });
    } else {
      put_panel("telemetry", left, {.takes_mouse = true},
                [&] { put_telemetry(data, errors_, commands_); });
    }
    // Where there is room, what goes between the two columns is centred on the screen.
    free_.low.x = left.high.x + plan_.gap;
    if (plan_.size.x > scaled(1060)) free_.high.x = plan_.size.x - free_.low.x;
  }
  // The wipe's own labels name both modes.
  if (!wipe && data.loupe == nullptr)
    take_from_top(put_badge(spec_of(data.settings().mode), free_));
}

void Hud::lay_out_compact(const HudData& data) {
  const bool in_corner = plan_.form == Form::wide && !plan_.dock;
  Rect area = in_corner ? free_.left_column(scaled(236)) : free_;
  area.high.y = lay_out_touch_controls(data, free_);
  const Rect status = put_panel("status", area,
                                {.takes_mouse = data.view.details,
                                 .padding = {10, 6},
                                 .background = counter_background(data)},
                                [&] { put_compact_status(data, errors_, commands_); });
  if (in_corner) {
    free_.low.x = status.high.x + plan_.gap;
  } else {
    take_from_top(status);
  }
  if (plan_.form == Form::wide) lay_out_controls(data, in_corner);
}

void Hud::lay_out_controls(const HudData& data, bool at_top) {
  if (data.app.caption) return;  // The tour has buttons of its own.
  const Rect bar = put_controls_bar(data, free_, at_top, close_menus_, commands_);
  if (at_top) {
    take_from_top(bar);
  } else {
    free_.high.y = bar.low.y - plan_.gap;
  }
}

/// Returns how far down a panel at the left may reach.
float Hud::lay_out_touch_controls(const HudData& data, Rect area) {
  const bool tall = plan_.form == Form::tall;
  if (!(data.app.platform.touch || tall) || plan_.dock || data.app.caption) return area.high.y;
  // A short screen has room for the loupe or for the pads.
  if (data.loupe != nullptr && plan_.compact() && plan_.size.y < scaled(760)) return area.high.y;
  // On a narrow screen, the wipe's two scanners fill the lower corners, so the pads go above them.
  const bool raised = tall && data.settings().compare;
  if (raised) area.high.y = plan_.size.y * 0.6F;

  float top = area.high.y;
  const auto [stick, boost] = touch_.draw(area, tall && !raised);
  context_.inventory.controls.push_back({"Fly", stick});
  context_.inventory.controls.push_back({"Boost", boost});
  for (const Rect& pad : {stick, boost}) {
    context_.inventory.panels.push_back({pad});
    top = std::min(top, pad.low.y - plan_.gap);
  }
  free_.high.y = std::min(free_.high.y, top);
  return top;
}

void Hud::lay_out_caption(const HudData& data) {
  take_from_top(
      put_panel("caption", free_.centre_column(scaled(620)),
                {.takes_mouse = data.view.shows_panels(), .padding = {12, 6}, .spacing = {3, 3}},
                [&] { put_caption(data, commands_); }));
}

void Hud::lay_out_messages(const HudData& data) {
  const ViewSettings& view = data.view;
  if (data.app.caption) lay_out_caption(data);
  if (!view.hud) return;
  const bool labelled = data.settings().compare || data.loupe != nullptr;
  if (labelled) lay_out_wipe_labels(data);

  // A caption may speak of a message, so those stay in a clip of the tour that hides the panels.
  const std::vector<Message> messages = messages_for(data);
  if ((view.panels || data.app.caption) && !messages.empty() && free_.size().y > scaled(30)) {
    take_from_top(put_panel("messages", free_.centre_column(scaled(500)),
                            {.takes_mouse = true, .padding = {8, 5}},
                            [&] { put_messages(messages, data, commands_); }));
  } else if (view.panels && !data.app.caption && !plan_.dock && !(labelled && plan_.compact())) {
    lay_out_hint(data);
  }
}

/// The sides' labels stand on either side of the divider, or as near to it as the free area allows.
/// The slider is above them, so that it stays under the hand that drags it.
void Hud::lay_out_wipe_labels(const HudData& data) {
  const bool crowded = data.app.caption || (plan_.dock && plan_.compact());
  if (!figure_ && !crowded && free_.size().y > scaled(120)) {
    take_from_top(put_panel("wipe distance", free_.centre_column(scaled(400)),
                            {.takes_mouse = true, .padding = {5, 4}},
                            [&] { put_wipe_distance(data, commands_); }));
  }
  if (free_.size().y < scaled(40)) return;

  const bool wipe = data.settings().compare.has_value();
  const float widest = std::max(text_size(Font::bold, spec_of(data.measured_mode()).title).x,
                                text_size(Font::bold, spec_of(Mode::floating).title).x);
  const float wanted = data.loupe != nullptr ? scaled(370) : widest + scaled(22);
  const float half = std::floor(std::min(wanted, free_.size().x / 2));
  const float divider = std::floor(plan_.divider_on_screen(data.view.divider) * plan_.size.x);
  const float middle = std::max(std::min(divider, free_.high.x - half), free_.low.x + half);
  const Rect both{{middle - half, free_.low.y}, {middle + half, free_.high.y}};
  const float width = half - std::round(scaled(5));

  std::vector<Rect> labels;
  const auto add = [&](const char* name, const Rect& area, bool right_side) {
    labels.push_back(
        put_panel(name, area, {.padding = {6, 3}}, [&] { put_wipe_label(data, right_side); }));
  };
  if (wipe) add("wipe left", both.left_column(width), false);
  add("wipe right", wipe ? both.right_column(width) : free_.centre_column(width), true);
  take_from_top(labels.front().high.y > labels.back().high.y ? labels.front() : labels.back());
  if (data.loupe != nullptr) lay_out_loupe(data, labels);
}

/// A pane hangs under each label, and leaves room below for a message.
void Hud::lay_out_loupe(const HudData& data, std::span<const Rect> labels) {
  const float top = free_.low.y - plan_.gap;
  const float for_message = data.view.visiting && data.view.panels ? scaled(72) : 0;
  const float width = labels[0].size().x;
  const float height = std::min(max_loupe_height(width), free_.size().y - for_message);
  if (height < scaled(40)) return;

  const int zoom = data.loupe->zoom_for({width, height});
  const glm::vec2 size = glm::ivec2(width, height) / zoom * zoom;
  HudInventory& inventory = context_.inventory;
  inventory.loupe_zoom = zoom;
  for (const Rect& label : labels) {
    const glm::vec2 corner{std::floor(label.centre().x - size.x / 2), top};
    const Rect pane{corner, corner + size};
    draw_loupe_pane(data, &label == &labels.back(), pane, zoom);
    inventory.loupe_panes.push_back(pane);
    inventory.panels.push_back({.bounds = pane, .opaque = true});
  }
  take_from_top(inventory.loupe_panes.back());
}

void Hud::lay_out_hint(const HudData& data) {
  const float opacity = hint_opacity(data);
  if (opacity == 0 || free_.size().y < scaled(50)) return;
  const std::string hint = hint_for(data);
  // Where it would lie on the scanner, the hint goes at the top.
  const bool at_top = plan_.compact() || plan_.size.x < scaled(1200);
  put_panel("hint", free_.centre_column(text_size(Font::small, hint).x + scaled(28)),
            {.height = at_top ? from_top : from_bottom,
             .padding = {12, 5},
             .background = with_alpha(palette::panel, 0.8F),
             .opacity = opacity},
            [&] { put_text(Font::small, palette::text, hint); });
}

}  // namespace aisle
