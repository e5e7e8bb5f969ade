#include <algorithm>
#include <cfloat>

#include <fmt/format.h>
#include <imgui.h>

#include "hud/format.hpp"
#include "hud/live_values.hpp"
#include "hud/panels/controls_bar.hpp"
#include "hud/panels/panels.hpp"
#include "hud/reference.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"
#include "sim/mode_transform.hpp"

namespace aisle {
namespace {

/// The conveyors, at 0.9 m/s, are the first of the exhibits to stop.
std::optional<Message> slow_things_stopped(const HudData& data, float step_m) {
  const float slowest_mps = step_m / 2 * ticks_per_second;
  if (data.settings().rebasing() || !data.settings().exhibits || !data.sim().has("crates") ||
      slowest_mps < 0.9F) {
    return std::nullopt;
  }
  const bool robots = data.sim().has("robots") && slowest_mps > 1.3F;
  return Message{fmt::format("{} have stopped: under {:.2g} m/s, a tick's move rounds to nothing.",
                             robots ? "Robots and conveyors" : "Conveyors", slowest_mps),
                 palette::bad};
}

/// Says what large floats have broken here, if anything, and which key undoes it.
std::optional<Message> float_failure(const HudData& data) {
  const Simulation& sim = data.sim();
  const Settings& settings = sim.settings();
  if (settings.compare || spec_of(settings.mode).numbers == WorldNumbers::cells)
    return std::nullopt;

  std::string text;
  const float step_m = world_step_m(settings.mode, sim.pose().position);
  if (!data.readings().scenery || (settings.mode == Mode::off && step_m >= 4)) {
    text += "The picture has collapsed. ";
  }
  const auto asked_mps = static_cast<float>(fo::length(sim.movement().asked_m) * ticks_per_second);
  const float speed = asked_mps > 0 ? asked_mps : settings.base_speed_mps;
  const bool stuck = data.speed_mps() == 0;
  if (!settings.rebasing() && stuck && speed * tick_s <= step_m / 2) {
    text += fmt::format("Movement is frozen: a tick at {:.4g} m/s is {}, under half a step. ",
                        speed, format_length(speed * tick_s));
  }
  if (sim.exhibits_suspended() && settings.exhibits) {
    text += "Exhibits are suspended, since their bodies would coincide. ";
  }
  if (text.empty()) return slow_things_stopped(data, step_m);
  text += fmt::format("The {} step here is {}. ",
                      spec_of(settings.mode).numbers == WorldNumbers::doubles ? "double" : "float",
                      format_length(step_m));
  text += with_live_values(settings.rebasing() ? "Press {key:mode} until it says Floating origin."
                                               : "Press {key:rebasing} to rebase again.",
                           data);
  return Message{text, palette::bad};
}

/// Says what the inspector is waiting for.
Message waiting_message(const HudData& data) {
  if (!data.settings().rebasing()) {
    return {"No shift will come to inspect while rebasing is off.", palette::accent,
            &action_named("rebasing")};
  }
  const bool flying = data.view.shift_wait == ShiftWait::flying;
  return {with_live_values("The flight will stop at the next shift, {margin} away.", data),
          palette::accent, &action_named(flying ? "stop-waiting" : "fly-to-shift")};
}

}  // namespace

std::vector<Message> messages_for(const HudData& data) {
  std::vector<Message> list;
  for (const std::string& notice : data.app.notices) {
    const bool undoable = notice == quick_save_replaced_notice && data.app.can_undo_quick_save;
    list.push_back({notice, palette::cool, undoable ? &action_named("undo-save") : nullptr});
  }
  // The tour says the rest itself.
  if (data.app.caption || !data.view.shows_panels()) return list;
  if (const auto own = data.app.scene->message()) list.push_back(*own);
  if (const auto failure = float_failure(data)) list.push_back(*failure);
  if (data.readings().lucky()) {
    list.push_back(
        {fmt::format("This pose is round, so it is exact here by luck. A third of a metre "
                     "away, the error is {}.",
                     format_error(data.readings().nearby)),
         palette::warm});
  }
  if (data.sim().movement().at_edge) {
    list.push_back(
        {"The world ends here, 1.4e20 m out: any further, and the difference of two "
         "cells could overflow an int64.",
         palette::warm});
  }

  std::string caught;
  for (const MissedShift& miss : data.sim().stats().missed) {
    if (miss.healed) continue;
    caught += fmt::format("{}{} by {}", caught.empty() ? "" : ", ", miss.system,
                          format_length(miss.distance_m));
  }
  if (!caught.empty()) {
    list.push_back({fmt::format("The audit caught a shift moving {}.", caught), palette::bad});
  }
  const std::vector<std::string> forgotten(data.settings().forgotten.begin(),
                                           data.settings().forgotten.end());
  if (!forgotten.empty() && data.app.scene->bug().empty()) {
    list.push_back({forgotten.size() == 1
                        ? fmt::format("Forgetting {}. {}", forgotten[0], pitfall_of(forgotten[0]))
                        : fmt::format("Forgetting {} systems.", forgotten.size()),
                    palette::warm, &action_named("heal")});
  }
  if (data.view.shift_wait != ShiftWait::none) list.push_back(waiting_message(data));
  return list;
}

void put_messages(std::span<const Message> messages, const HudData& data, Commands& commands) {
  if (!ImGui::BeginTable("messages", 3)) return;
  const auto has_remedy = [](const Message& message) { return message.remedy != nullptr; };
  float remedy_width = 1;
  for (const Message& message : messages) {
    if (!has_remedy(message)) continue;
    remedy_width = std::max({remedy_width, scaled(64), button_width(*message.remedy, data)});
  }
  ImGui::TableSetupColumn("stripe", ImGuiTableColumnFlags_WidthFixed, scaled(5));
  ImGui::TableSetupColumn("text", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("remedy", ImGuiTableColumnFlags_WidthFixed, remedy_width);
  for (const Message& message : messages) {
    ImGui::TableNextRow();
    ImGui::TableSetColumnIndex(1);
    put_text(Font::text, palette::text, message.text);
    const Rect text = last_item_bounds();
    ImGui::TableSetColumnIndex(0);
    const float left = ImGui::GetCursorScreenPos().x;
    Painter::in_window().fill({{left, text.low.y}, {left + scaled(3), text.high.y}},
                              message.colour);
    ImGui::TableSetColumnIndex(2);
    if (has_remedy(message)) action_button(*message.remedy, data, -FLT_MIN, commands);
  }
  ImGui::EndTable();
}

}  // namespace aisle
