// Where each panel goes. What must be read hangs from the top, so that the middle of the view and
// the scanner, low on the right of each side, stay in sight.

#include "hud/hud_layout.hpp"

#include <cfloat>

#include "hud/docks/reference_dock.hpp"
#include "hud/hud.hpp"
#include "hud/panels/controls_bar.hpp"
#include "hud/widgets/panel.hpp"
#include "hud/widgets/text.hpp"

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

/// A panel that holds one button, in a corner on the right.
Rect put_corner_button(HudLayout& layout, const Action& action, PanelStyle::Height height) {
  const HudData& data = layout.data;
  return put_panel(action.id.c_str(),
                   layout.free.right_column(button_width(action, data) + scaled(10)),
                   {.height = height, .takes_mouse = true, .padding = {4, 4}},
                   [&] { action_button(action, data, -FLT_MIN, layout.commands); });
}

void lay_out_caption(HudLayout& layout) {
  const HudData& data = layout.data;
  layout.take_from_top(
      put_panel("caption", layout.free.centre_column(scaled(620)),
                {.takes_mouse = data.view.shows_panels(), .padding = {12, 6}, .spacing = {3, 3}},
                [&] { put_caption(data, layout.commands); }));
}

/// Only a tour's caption or the way back shares the screen with a figure.
void lay_out_figure(HudLayout& layout) {
  const HudData& data = layout.data;
  if (data.app.scene->screen() == Screen::figure) {
    Painter::over_warehouse().fill({{0, 0}, layout.plan.size}, palette::well);
  }
  if (data.app.caption) {
    lay_out_caption(layout);
  } else if (data.app.can_go_back) {
    const Rect back = put_corner_button(layout, action_named("back"), from_top);
    // A low screen has more width than height to spare.
    if (layout.plan.form == Form::wide) {
      layout.free.high.x = back.low.x - layout.plan.gap;
    } else {
      layout.take_from_top(back);
    }
  }
  data.app.scene->lay_out(layout);
}

void lay_out_hint(HudLayout& layout, Lesson lesson) {
  if (layout.free.size().y < scaled(50)) return;
  // Where it would lie on the scanner, the hint goes at the top.
  const bool at_top = layout.plan.compact() || layout.plan.size.x < scaled(1200);
  const Rect hint = put_panel("hint", layout.free.centre_column(hint_width(lesson, layout.data)),
                              {.height = at_top ? from_top : from_bottom, .padding = {12, 7}},
                              [&] { put_hint(lesson, layout.data); });
  at_top ? layout.take_from_top(hint) : layout.take_from_bottom(hint);
}

void lay_out_messages(HudLayout& layout) {
  const HudData& data = layout.data;
  const std::vector<Message> messages = messages_for(data);
  if (messages.empty() || layout.free.size().y <= scaled(30)) return;
  const Rect panel = put_panel("messages", layout.free.centre_column(scaled(500)),
                               {.takes_mouse = true, .padding = {8, 5}},
                               [&] { put_messages(messages, data, layout.commands); });
  layout.take_from_top(panel);
}

/// The slider is above the wipe's labels, so that it stays under the hand that drags it.
void lay_out_wipe(HudLayout& layout) {
  const HudData& data = layout.data;
  const bool crowded = data.app.caption || (layout.plan.dock && layout.plan.compact());
  if (!crowded && layout.free.size().y > scaled(120)) {
    layout.take_from_top(put_panel("wipe distance", layout.free.centre_column(scaled(400)),
                                   {.takes_mouse = true, .padding = {5, 4}},
                                   [&] { put_wipe_distance(data, layout.commands); }));
  }
  // The loupe leaves room below it for what the scene has to say.
  const float for_message = data.app.scene->message() && data.view.panels ? scaled(104) : 0;
  layout.free.high.y -= for_message;
  lay_out_wipe_labels(layout);
  layout.free.high.y += for_message;
}

/// What goes between the two columns of panels.
void lay_out_middle(HudLayout& layout) {
  const HudData& data = layout.data;
  if (data.app.caption) lay_out_caption(layout);
  if (data.view.hud && (data.settings().compare || data.loupe != nullptr)) lay_out_wipe(layout);
  if (data.app.lesson && data.view.shows_panels() && !layout.plan.dock) {
    lay_out_hint(layout, *data.app.lesson);
  }
  lay_out_messages(layout);
}

}  // namespace

void Hud::lay_out(HudLayout& layout) {
  const HudData& data = layout.data;
  data.app.scene->is_figure() ? lay_out_figure(layout) : lay_out_flight(layout);
  if (data.app.scene->screen() != Screen::figure) draw_annotations(data);
}

void Hud::lay_out_flight(HudLayout& layout) {
  const HudData& data = layout.data;
  const ViewSettings& view = data.view;
  if (!view.shows_panels() && data.app.offer_hud) {
    Action show = action_named("hud");
    show.label = "Show HUD";
    if (const std::string key = key_name_of(show, data.app); plan_.compact() && !key.empty()) {
      show.label += " (" + key + ")";
    }
    put_corner_button(layout, show, from_bottom);
  }
  if (plan_.form == Form::tall && view.shows_panels()) lay_out_controls(layout, false);
  if (plan_.dock) lay_out_dock(layout, *plan_.dock);
  if (view.shows_panels() && layout.free.size().y > 0) {
    plan_.compact() ? lay_out_compact(layout) : lay_out_full(layout);
  }
  if (layout.free.size().y > 0) lay_out_middle(layout);
  if (view.hud && data.settings().compare) divider_ = draw_divider(data, plan_, commands_);
  if (view.hud && !data.app.scene->bug_mark()) draw_labels(data);
}

void Hud::lay_out_dock(HudLayout& layout, Rect dock) {
  const HudData& data = layout.data;
  if (plan_.form == Form::tall) {
    dock.high.y = layout.free.high.y;
    layout.take_from_bottom(dock);
  } else {
    layout.free.low.x = dock.high.x + plan_.gap;
  }

  // The meter goes under the lab, on the tab that is about what it measures.
  const bool lab = data.view.dock == Dock::lab;
  if (lab && !plan_.compact() && data.view.lab_page < LabPage::advise) {
    const Rect meter =
        put_panel("lab meter", dock, {.height = from_bottom}, [&] { put_meter(data, errors_); });
    dock.high.y = meter.low.y - plan_.gap;
  }
  put_panel("dock", dock,
            {.height = whole_area, .takes_mouse = true, .padding = {14, 12}, .spacing = {6, 5}},
            [&] { lab ? lab_.put(data, plan_, commands_) : put_reference(data, commands_); });
}

void Hud::lay_out_full(HudLayout& layout) {
  const HudData& data = layout.data;
  Rect& free = layout.free;
  const bool wipe = data.settings().compare.has_value();
  lay_out_controls(layout, false);
  Rect left = free.left_column(scaled(252));
  Rect right = free.right_column(scaled(180));
  left.high.y = lay_out_touch_controls(layout);

  const auto stack = [&](const char* name, const PanelStyle& style, void (*put)(const HudData&)) {
    right.low.y = put_panel(name, right, style, [&] { put(data); }).high.y + plan_.gap;
  };
  // The wipe's right side, the boost button and the tour's subjects each need some of this room.
  stack("counter", {.background = counter_background(data)}, put_counter);
  if (!wipe || !plan_.dock) stack("ring", {}, put_ring);
  if (!wipe && !data.app.platform.touch && !data.app.caption) stack("minimap", {}, put_minimap);
  free.high.x = right.low.x - plan_.gap;

  if (!plan_.dock) {
    put_panel("telemetry", left, {.takes_mouse = true},
              [&] { put_telemetry(data, errors_, commands_); });
    // Where there is room, what goes between the two columns is centred on the screen.
    free.low.x = left.high.x + plan_.gap;
    if (plan_.size.x > scaled(1060)) free.high.x = plan_.size.x - free.low.x;
  }
  // The wipe's own labels name both modes.
  if (!wipe && data.loupe == nullptr) {
    layout.take_from_top(put_badge(spec_of(data.settings().mode), free));
  }
}

void Hud::lay_out_compact(HudLayout& layout) {
  const HudData& data = layout.data;
  const bool in_corner = plan_.form == Form::wide && !plan_.dock;
  Rect area = in_corner ? layout.free.left_column(scaled(236)) : layout.free;
  area.high.y = lay_out_touch_controls(layout);
  const Rect status = put_panel("status", area,
                                {.takes_mouse = data.view.details,
                                 .padding = {10, 6},
                                 .background = counter_background(data)},
                                [&] { put_compact_status(data, errors_, commands_); });
  if (in_corner) {
    layout.free.low.x = status.high.x + plan_.gap;
  } else {
    layout.take_from_top(status);
  }
  if (plan_.form == Form::wide) lay_out_controls(layout, in_corner);
}

void Hud::lay_out_controls(HudLayout& layout, bool at_top) {
  if (layout.data.app.caption) return;  // The tour has buttons of its own.
  const Rect bar = put_controls_bar(layout.data, layout.free, at_top, close_menus_, commands_);
  at_top ? layout.take_from_top(bar) : layout.take_from_bottom(bar);
}

/// Returns how far down a panel at the left may reach.
float Hud::lay_out_touch_controls(HudLayout& layout) {
  const HudData& data = layout.data;
  Rect area = layout.free;
  const bool tall = plan_.form == Form::tall;
  if (!has_touch_controls() || plan_.dock || data.app.caption) return area.high.y;
  if (data.loupe != nullptr && !plan_.fits_loupe_and_pads()) return area.high.y;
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
  layout.free.high.y = std::min(layout.free.high.y, top);
  return top;
}

}  // namespace aisle
