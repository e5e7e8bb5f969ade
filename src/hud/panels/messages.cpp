#include <fmt/format.h>

#include "hud/format.hpp"
#include "hud/panels/panels.hpp"
#include "hud/reference.hpp"
#include "sim/mode_transform.hpp"

namespace aisle {
namespace {

struct Warning {
  std::string text;
  Colour colour;
};

/// What large floats have broken here, if anything, and the way back.
std::optional<Warning> float_failure(const HudData& data) {
  const SimStatus& sim = data.sim;
  const Settings& settings = sim.settings;
  if (settings.compare || spec_of(settings.mode).numbers == WorldNumbers::cells)
    return std::nullopt;

  std::string text;
  const float step_m = world_step_m(settings.mode, sim.pose.position);
  if (!data.readings.scenery || (settings.mode == Mode::off && step_m >= 4)) {
    text += "The picture has collapsed. ";
  }
  const auto asked_mps = static_cast<float>(fo::length(sim.movement.asked_m) * ticks_per_second);
  const float speed = asked_mps > 0 ? asked_mps : settings.base_speed_mps;
  const bool stuck = sim.speed_mps() == 0;
  if (!settings.rebasing() && stuck && speed * tick_s <= step_m / 2) {
    text += fmt::format("Movement is frozen: a tick at {:.4g} m/s is {}, under half a step. ",
                        speed, format_length(speed * tick_s));
  }
  if (sim.exhibits_suspended && settings.exhibits) {
    text += "Exhibits are suspended, since their bodies would coincide. ";
  }
  if (text.empty()) return std::nullopt;
  text +=
      fmt::format("{} here are {} apart. ",
                  spec_of(settings.mode).numbers == WorldNumbers::doubles ? "Doubles" : "Floats",
                  format_length(step_m));
  text += !settings.rebasing()
              ? fmt::format("Press {} to rebase again.", data.app.keys['R'])
              : fmt::format("Press {} until the mode is floating.", data.app.keys['M']);
  return Warning{text, palette::bad};
}

std::vector<Warning> warnings(const HudData& data) {
  std::vector<Warning> list;
  for (const std::string& notice : data.app.notices) list.push_back({notice, palette::cool});
  // A caption of the tour says these things itself.
  if (const auto failure = float_failure(data); failure && !data.app.caption)
    list.push_back(*failure);
  if (data.readings.lucky() && !data.app.caption) {
    list.push_back({fmt::format("This pose is round, so {} is exact here by luck. A third of a "
                                "metre away, its error is {}.",
                                name_of(data.measured_mode()), format_error(data.readings.nearby)),
                    palette::warm});
  }
  if (data.sim.movement.at_edge) {
    list.push_back(
        {"The world ends here, 1.4e20 m out: any further, and the difference of two "
         "cells could overflow an int64.",
         palette::warm});
  }

  std::string caught;
  for (const MissedShift& miss : data.sim.stats.missed) {
    if (miss.healed) continue;
    caught += fmt::format("{}{} by {}", caught.empty() ? "" : ", ", miss.system,
                          format_length(miss.distance_m));
  }
  if (!caught.empty()) {
    list.push_back({fmt::format("The audit caught a shift moving {}.", caught), palette::bad});
  }
  const std::vector<std::string> forgotten(data.sim.settings.forgotten.begin(),
                                           data.sim.settings.forgotten.end());
  if (forgotten.size() == 1 && !data.app.caption) {
    list.push_back({fmt::format("Forgetting {}. {} Heal it {}in the pitfalls ({}) or the lab.",
                                forgotten[0], pitfall_of(forgotten[0]),
                                data.app.showing_bug ? "with Esc, " : "", data.app.keys['H']),
                    palette::warm});
  } else if (forgotten.size() > 1) {
    list.push_back(
        {fmt::format("Forgetting {} systems. The lab (Tab) has their switches.", forgotten.size()),
         palette::warm});
  }
  return list;
}

}  // namespace

Rect draw_badge(const Painter& painter, const HudData& data, const Rect& area) {
  const Settings& settings = data.sim.settings;
  const Mode mode = settings.flown_mode();
  const ModeSpec& measured = spec_of(data.measured_mode());
  const std::string line = fmt::format("{}: {}", measured.name, measured.summary);

  const float width = std::max(painter.measure(Font::small, line).x, 150.0F) + 24;
  Rect badge = centred_column(area, width);
  badge.high.y = badge.low.y + 43;
  painter.plate(badge, palette::panel, 8);
  const glm::vec2 at{badge.centre().x + 7, badge.low.y + 6};
  const std::string_view title = settings.compare ? "WIPE VIEW" : measured.headline;
  const float used = painter.text(at, Font::bold, colour_of(mode), title, Align::centre);
  painter.disc(at + glm::vec2(-used / 2 - 10, 8), 4, colour_of(mode));
  painter.text({badge.centre().x, at.y + 18}, Font::small, palette::prose,
               painter.shortened(Font::small, line, badge.size().x - 8), Align::centre);
  return badge;
}

std::optional<Rect> draw_warnings(const Painter& painter, const HudData& data, const Rect& area) {
  const Rect column = centred_column(area, 500);
  const float width = column.size().x - 26;
  float y = column.low.y;
  for (const Warning& warning : warnings(data)) {
    const Rect card{{column.low.x, y},
                    {column.high.x, y + painter.measure(Font::text, warning.text, width).y + 14}};
    if (card.high.y > column.high.y) break;
    painter.plate(card, palette::panel, 6);
    painter.fill({card.low + 6.0F, {card.low.x + 9, card.high.y - 6}}, warning.colour);
    painter.paragraph(card.low + glm::vec2(16, 7), width, Font::text, palette::text, warning.text);
    y = card.high.y + 4;
  }
  if (y == column.low.y) return std::nullopt;
  return Rect{column.low, {column.high.x, y}};
}

}  // namespace aisle
