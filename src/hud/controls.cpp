#include "hud/controls.hpp"

#include "hud/actions.hpp"
#include "hud/format.hpp"
#include "sim/landmarks.hpp"

namespace aisle {
namespace {

Control control_for(const HudData& data, UserAction action, std::string key, std::string label,
                    bool lit = false) {
  return {std::move(key), std::move(label), commands_for(action, data.sim.settings, data.view),
          Menu::none, lit};
}

}  // namespace

KeyNames button_names() {
  KeyNames names;
  for (const auto& [key, name] :
       {std::pair{'R', "Rebasing"}, std::pair{'C', "Compare"}, std::pair{'H', "Explain"},
        std::pair{'T', "Tour"}, std::pair{'M', "Mode"}, std::pair{'O', "Outlines"},
        std::pair{'P', "Autopilot"}, std::pair{'F', "Throw"}}) {
    names.set(key, name);
  }
  return names;
}

std::vector<Control> flying_hints(const HudData& data) {
  const KeyNames& keys = data.app.keys;
  return {{keys['W'] + keys['A'] + keys['S'] + keys['D'], "fly"},
          {"Shift", "boost"},
          {keys['Q'] + " " + keys['E'], "down, up"},
          data.app.mouse_captured ? Control{"Esc", "free mouse"} : Control{"Click", "look"}};
}

std::vector<Control> main_controls(const HudData& data) {
  using enum UserAction;
  static const KeyNames labels = button_names();
  const Settings& settings = data.sim.settings;
  const auto letter = [&](UserAction action, char key, bool lit = false) {
    return control_for(data, action, data.app.keys[key], labels[key], lit);
  };
  std::vector<Control> controls{letter(toggle_rebasing, 'R', settings.rebasing()),
                                letter(toggle_reference, 'H', data.view.overlay),
                                letter(toggle_compare, 'C', settings.compare.has_value()),
                                {"0–9", "Teleport", {}, Menu::teleport},
                                letter(start_tour, 'T'),
                                control_for(data, toggle_lab, "Tab", "Lab", data.view.lab),
                                letter(next_mode, 'M'),
                                letter(toggle_outlines, 'O', data.view.outlines)};
  if (data.sim.has("crates")) controls.push_back(letter(throw_crate, 'F'));
  controls.push_back(letter(toggle_autopilot, 'P', settings.autopilot));
  return controls;
}

std::vector<Control> other_controls(const HudData& data) {
  using enum UserAction;
  const PlatformTraits& platform = data.app.platform;
  const auto function_key = [&](UserAction action, const char* key, const char* label) {
    return control_for(data, action, platform.owns_all_keys ? key : "", label);
  };
  std::vector<Control> controls{
      function_key(quick_save, "F5", "Save place"),
      function_key(quick_load, "F9", "Load place"),
      {"", platform.shares_links ? "Copy link" : "Copy view", {CopyView{}}},
      function_key(screenshot, "F12", "Picture")};
  if (platform.full_screen) controls.push_back(function_key(full_screen, "F11", "Full screen"));
  controls.push_back(control_for(data, restart, "Backspace", "Restart"));
  // Only a key can bring it back.
  if (!platform.touch) {
    const std::string key = platform.owns_all_keys ? "F1" : data.app.keys['U'];
    controls.push_back(control_for(data, toggle_hud, key, "Hide HUD"));
  }
  return controls;
}

std::vector<Control> teleport_controls() {
  std::vector<Control> controls;
  for (std::size_t step = 0; step < teleport_distances_m.size(); ++step) {
    controls.push_back({std::to_string(step),
                        format_length(teleport_distances_m[step]),
                        {teleport_to_step(step)}});
  }
  return controls;
}

}  // namespace aisle
