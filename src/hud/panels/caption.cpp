#include <fmt/format.h>

#include "hud/live_values.hpp"
#include "hud/panels/panels.hpp"

namespace aisle {
namespace {

/// Right to left along `row`. Returns where they end.
float draw_tour_buttons(const Painter& painter, const HudData& data, const Rect& row,
                        Hotspots& hotspots, Commands& commands) {
  struct TourButton {
    TourAction action;
    std::string_view label;
    std::string key;
  };
  const std::array<TourButton, 4> buttons{
      {{TourAction::leave, "Leave", data.app.keys['T']},
       {TourAction::next, "Next", "→"},
       {TourAction::pause, data.app.caption->paused ? "Play" : "Pause", "Space"},
       {TourAction::previous, "Back", "←"}}};
  const Theme& theme = painter.theme();
  float right = row.high.x;
  for (const TourButton& button : buttons) {
    const std::string key = theme.touch || theme.compact ? "" : button.key + " ";
    const float key_width = painter.measure(Font::small, key).x;
    const float width = key_width + (theme.touch ? 52.0F : 44.0F);
    const Rect cell{{right - width, row.low.y}, {right, row.high.y}};
    const Hotspots::Response response = hotspots.button(theme, button.label, cell);
    if (response.clicked) commands.emplace_back(button.action);
    painter.fill(cell, response.hovered ? palette::hovered : palette::field, 5);
    const float label_width = painter.measure(Font::small, button.label).x;
    const glm::vec2 at = cell.centre() - glm::vec2((key_width + label_width) / 2, 6.5F);
    painter.text(at, Font::small, palette::dim, key);
    painter.text(at + glm::vec2(key_width, 0), Font::small, palette::text, button.label);
    right = cell.low.x - 3;
  }
  return right - 7;
}

void draw_tour_progress(const Painter& painter, const Caption& caption, const Rect& row) {
  const float each = (row.size().x + 3) / static_cast<float>(caption.steps);
  for (int step = 0; step < caption.steps; ++step) {
    const glm::vec2 at{row.low.x + each * static_cast<float>(step), row.centre().y - 1.5F};
    const float done =
        std::clamp(static_cast<float>(caption.step - step) + caption.progress, 0.0F, 1.0F);
    painter.fill({at, at + glm::vec2(each - 3, 3)}, palette::raised);
    painter.fill({at, at + glm::vec2((each - 3) * done, 3)}, palette::accent);
  }
}

}  // namespace

Rect draw_caption(const Painter& painter, const HudData& data, const Rect& area, Hotspots& hotspots,
                  Commands& commands) {
  const Caption& caption = *data.app.caption;
  const std::string text = with_live_values(caption.text, data);
  const bool has_buttons = data.view.hud && data.view.panels;
  Rect card = centred_column(area, 620);
  const Rect inner = card.grown({-12, -8});
  const float text_bottom = inner.low.y + 19 + painter.measure(Font::text, text, inner.size().x).y;
  const float row_height = !has_buttons ? 5.0F : painter.theme().touch ? 32.0F : 20.0F;
  Rect row{{inner.low.x, text_bottom + 4}, {inner.high.x, text_bottom + 4 + row_height}};
  card.high.y = row.high.y + 7;

  painter.plate(card, palette::panel, 8);
  const float used = painter.text(
      {inner.high.x, inner.low.y + 1}, Font::small, palette::dim,
      fmt::format("{}{} of {}", caption.paused ? "paused, " : "", caption.step + 1, caption.steps),
      Align::right);
  painter.text(inner.low, Font::bold, palette::accent,
               painter.shortened(Font::bold, caption.title, inner.size().x - used - 6));
  painter.paragraph(inner.low + glm::vec2(0, 19), inner.size().x, Font::text, palette::text, text);
  if (has_buttons) row.high.x = draw_tour_buttons(painter, data, row, hotspots, commands);
  draw_tour_progress(painter, caption, row);
  return card;
}

std::optional<Rect> draw_hint(const Painter& painter, const HudData& data, const Rect& area,
                              bool at_top) {
  constexpr std::uint64_t hint_ticks = std::uint64_t{20} * ticks_per_second;
  if (data.sim.tick >= hint_ticks || data.view.overlay || data.view.lab) return std::nullopt;
  const KeyNames& keys = data.app.keys;
  const std::string hint =
      painter.theme().touch
          ? "Drag to look. Hold Boost, and watch the shifts. Rebasing breaks it; Explain says why."
          : fmt::format(
                "Hold Shift to go fast. {} breaks it, {} explains it, {} takes you on a tour.",
                keys['R'], keys['H'], keys['T']);
  const float opacity = std::min(static_cast<float>(hint_ticks - data.sim.tick) / 60, 1.0F);
  Rect card = centred_column(area, painter.measure(Font::small, hint).x + 27);
  const float width = card.size().x - 24;
  const float height = painter.measure(Font::small, hint, width).y + 10;
  // It gives way to anything that needs its room.
  const glm::vec2 room = area.size();
  if (room.y < height || (at_top && area.low.y + height > area.high.y * 0.4F)) return std::nullopt;
  card.low.y = at_top ? area.low.y : area.high.y - height;
  card.high.y = card.low.y + height;
  painter.fill(card, with_alpha(palette::panel, 0.7F * opacity), 11);
  painter.paragraph(card.low + glm::vec2(13, 5), width, Font::small,
                    with_alpha(palette::text, opacity), hint);
  return card;
}

}  // namespace aisle
