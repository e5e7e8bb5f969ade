#include <algorithm>
#include <array>

#include <imgui.h>

#include "hud/docks/lab.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {
namespace {

void put_quality(std::optional<Quality> quality, Commands& commands) {
  std::vector<std::string_view> names{"auto"};
  for (const std::string_view name : names_of(Quality{})) names.push_back(name);
  put_label("Quality");
  const std::size_t lit = quality ? 1 + static_cast<std::size_t>(*quality) : 0;
  const auto pressed = choice_grid("Quality", names, lit, 4);
  if (!pressed) return;
  quality = *pressed == 0 ? std::nullopt : std::optional(static_cast<Quality>(*pressed - 1));
  commands.insert(commands.end(), {change(&Preferences::quality, quality), EndOverride::quality});
}

void put_switches(const HudData& data, Commands& commands) {
  const auto put_switch = [&]<class Values>(const char* label, const Values& values,
                                            bool Values::*field) {
    ImGui::TableNextColumn();
    if (checkbox(label, values.*field)) commands.emplace_back(toggle(field));
  };
  if (!ImGui::BeginTable("switches", 2, ImGuiTableFlags_SizingStretchSame)) return;
  put_switch("Idle sway", data.view, &ViewSettings::drift);
  put_switch("Invert look", data.preferences, &Preferences::invert_y);
  put_switch("Markers", data.view, &ViewSettings::markers);
  put_switch("Exhibits", data.settings(), &Settings::exhibits);
  if (data.sim().has("sound")) put_switch("Mute", data.preferences, &Preferences::muted);
  ImGui::EndTable();
}

}  // namespace

void OptionsPage::put(const HudData& data, const ScreenPlan& plan, Commands& commands) {
  put_seed(data, commands);
  put_quality(data.preferences.quality, commands);
  put_sliders(data, plan, commands);
  put_switches(data, commands);
  const std::array<std::string, 6> actions{"details", "outlines", "loupe",
                                           "hud",     "picture",  "report"};
  put_action_grid(actions, 3, data, commands);
}

void OptionsPage::put_seed(const HudData& data, Commands& commands) {
  put_label(seed_value.label);
  ImGui::BeginDisabled(data.app.connected);
  if (const auto text = seed_.put(bind_value(seed_value, data.settings()), seed_value.label)) {
    commands.emplace_back(change_to(seed_value, *text));
  }
  ImGui::EndDisabled();
  seed_.put_refusal();
  if (data.app.connected) {
    put_text(Font::small, palette::dim, "The seed is shared with the other players.");
  }
}

void OptionsPage::put_sliders(const HudData& data, const ScreenPlan& plan, Commands& commands) {
  const Preferences& preferences = data.preferences;
  if (const auto text = fov_.put(bind_value(fov_value, preferences), fov_limits_deg)) {
    commands.insert(commands.end(), {change_to(fov_value, *text), EndOverride::field_of_view});
  }
  if (const auto text =
          sensitivity_.put(bind_value(sensitivity_value, preferences), sensitivity_limits)) {
    commands.emplace_back(change_to(sensitivity_value, *text));
  }
  // The slider ends where this screen has no more room.
  const Limits<float> scales{
      hud_scale_limits.low,
      std::clamp(plan.max_hud_scale, hud_scale_limits.low, hud_scale_limits.high)};
  if (const auto text = hud_scale_.put(bind_value(hud_scale_value, preferences), scales)) {
    commands.emplace_back(change_to(hud_scale_value, *text));
  }
}

}  // namespace aisle
