#include "hud/panels/lab_panel.hpp"

#include <cmath>

#include <fmt/format.h>
#include <imgui.h>

#include "hud/format.hpp"
#include "hud/panels/panels.hpp"
#include "hud/reference.hpp"
#include "hud/widgets/widgets.hpp"
#include "sim/coordinates.hpp"
#include "sim/landmarks.hpp"

namespace aisle {
namespace {

bool slider(const Theme& theme, const char* name, float& value, Limits<float> limits,
            const char* format, ImGuiSliderFlags flags = 0) {
  put_label(theme, name);
  ImGui::PushID(name);
  const bool changed = ImGui::SliderFloat("##value", &value, limits.low, limits.high, format,
                                          flags | ImGuiSliderFlags_AlwaysClamp);
  ImGui::PopID();
  return changed;
}

void put_shift_button(const Settings& settings, Commands& commands) {
  ImGui::BeginDisabled(!settings.rebasing());
  if (ImGui::Button("Shift now", {-1, 0})) commands.emplace_back(ForceShift{});
  ImGui::EndDisabled();
}

void put_distance_slider(const Theme& theme, const HudData& data, Commands& commands) {
  constexpr float most = 20;
  const double out_m = data.distance_out_m();
  float power = static_cast<float>(std::log10(std::max(out_m, 1.0)));
  if (slider(theme, "Distance", power, {0, most}, "",
             ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
    commands.emplace_back(Teleport{clear_aisle_at(std::pow(10.0, power))});
  }
  const Painter painter = window_painter(theme);
  const float left = ImGui::GetItemRectMin().x / theme.scale + 7;
  const float right = ImGui::GetItemRectMax().x / theme.scale - 7;
  const float top = ImGui::GetItemRectMin().y / theme.scale + 3;
  if (power < most / 2) {
    painter.text({right, top}, Font::text, palette::text, format_length(out_m), Align::right);
  } else {
    painter.text({left, top}, Font::text, palette::text, format_length(out_m));
  }

  const Rect scale = take_space(theme, 24);
  float drop = 0;
  for (const Landmark& landmark : landmarks) {
    const float x =
        glm::mix(left, right, static_cast<float>(std::log10(landmark.distance_m)) / most);
    painter.fill({{x, scale.low.y - 5}, {x + 1, scale.low.y - 1 + drop}}, palette::dim);
    painter.text({x, scale.low.y - 1 + drop}, Font::small, palette::dim, landmark.name,
                 Align::centre);
    drop = 12 - drop;
  }
}

void put_precision(const Theme& theme, Settings& settings) {
  const Mode mode = settings.mode;
  choose(theme, "Mode", settings.mode);
  if (settings.mode != mode) settings.compare.reset();

  auto names = names_of(Mode{});
  names[0] = "nothing";
  put_label(theme, "Compare");
  const auto lit = static_cast<std::size_t>(settings.compare.value_or(Mode::floating));
  if (const auto pressed = pills("compare", names, lit)) {
    settings.compare = *pressed == 0 ? std::nullopt : std::optional(static_cast<Mode>(*pressed));
  }
}

void put_shifting(const Theme& theme, const HudData& data, Settings& settings, Commands& commands) {
  choose(theme, "Policy", settings.policy);
  put_label(theme, "Threshold");
  ImGui::SliderInt("##threshold", &settings.threshold_m, threshold_limits_m.low,
                   threshold_limits_m.high, "%d m",
                   ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
  slider(theme, "Autopilot", settings.autopilot_mps, autopilot_limits_mps, "%.0f m/s",
         ImGuiSliderFlags_Logarithmic);
  put_label(theme, "");
  ImGui::Checkbox("Fly by itself", &settings.autopilot);
  ImGui::SameLine();
  put_shift_button(settings, commands);

  put_text(theme, Font::small, palette::accent, "RECENT SHIFTS");
  const auto& log = data.sim.stats.log;
  std::string lines = log.empty() ? "none yet" : "";
  for (std::size_t age = 0; age < log.size(); ++age) {
    lines += fmt::format("{:>4}  {:<17} camera {}\n", log[age].number, format_shift(log[age].shift),
                         format_engine(log[age].camera_after, false));
  }
  put_text(theme, Font::mono, palette::prose, lines);
}

void put_quality(const Theme& theme, ViewSettings& view) {
  std::vector<std::string_view> names{"auto"};
  for (const std::string_view name : names_of(Quality{})) names.push_back(name);
  put_label(theme, "Quality");
  const std::size_t lit = view.auto_quality ? 0 : 1 + static_cast<std::size_t>(view.quality);
  if (const auto pressed = pills("Quality", names, lit)) {
    view.auto_quality = *pressed == 0;
    if (!view.auto_quality) view.quality = static_cast<Quality>(*pressed - 1);
  }
}

void put_forgetting(const Theme& theme, const HudData& data, Settings& settings,
                    Commands& commands) {
  put_text(theme, Font::small, palette::dim, "Tick a system to leave it out of every shift.");
  int column = 0;
  for (const std::string_view system : data.sim.systems) {
    if (column > 0) ImGui::SameLine(static_cast<float>(column) * 84 * theme.scale);
    column = (column + 1) % 4;
    bool forgotten = settings.forgotten.has(system);
    ImGui::Checkbox(std::string(system).c_str(), &forgotten);
    settings.forgotten.set(system, forgotten);
  }
  put_shift_button(settings, commands);
  for (const ExhibitSwitch& offered : data.sim.switches) {
    bool on = settings.switches.has(offered.name);
    ImGui::Checkbox(std::string(offered.label).c_str(), &on);
    settings.switches.set(offered.name, on);
  }
  for (const std::string& system : settings.forgotten) {
    put_text(theme, Font::text, palette::warm, pitfall_of(system));
  }
}

}  // namespace

void LabPanel::draw(const Theme& theme, const HudData& data, const Rect& bounds,
                    Commands& commands) {
  Settings settings = data.sim.settings;
  ViewSettings view = data.view;

  begin_dock("lab", bounds, theme);
  const auto page = static_cast<std::size_t>(view.lab_page);
  const DockHead head =
      put_dock_head(theme, "Precision lab", "Tab closes", names_of(LabPage{}), page);
  view.lab_page = static_cast<LabPage>(head.page.value_or(page));
  view.lab = !head.closed;
  ImGui::Separator();

  ImGui::BeginChild(name_of(view.lab_page).data());
  if (view.lab_page == LabPage::modes) {
    put_precision(theme, settings);
    put_label(theme, "");
    ImGui::Checkbox("Drift slowly, to show jitter", &view.drift);
    put_distance_slider(theme, data, commands);
    places_.draw_go_to(theme, data, commands);
    const float room = ImGui::GetContentRegionAvail().y / theme.scale - 2;
    draw_chart(window_painter(theme), precision_chart(data.sweep),
               {chart_x(data.distance_out_m()), chart_y(data.readings.scenery)},
               take_space(theme, std::clamp(room, 120.0F, 260.0F)));
  } else if (view.lab_page == LabPage::simulation) {
    put_simulation_page(theme, data, view);
  } else if (view.lab_page == LabPage::advise) {
    advise_.draw(theme, data, settings, view, commands);
  } else if (view.lab_page == LabPage::shifting) {
    put_shifting(theme, data, settings, commands);
  } else if (view.lab_page == LabPage::forgetting) {
    put_forgetting(theme, data, settings, commands);
  } else if (view.lab_page == LabPage::places) {
    places_.draw_go_to(theme, data, commands);
    places_.draw_saved(theme, data, commands);
  } else if (view.lab_page == LabPage::options) {
    draw_world(theme, data, settings);
    put_quality(theme, view);
    slider(theme, "Field of view", view.fov_deg, fov_limits_deg, "%.0f°");
    slider(theme, "Mouse", view.sensitivity, sensitivity_limits, "%.2f×",
           ImGuiSliderFlags_Logarithmic);
    // The scale applies on release. Applied at once, it would move this slider under the mouse.
    slider(theme, "HUD scale", dragged_hud_scale_, hud_scale_limits, "%.2f×");
    if (ImGui::IsItemDeactivatedAfterEdit()) view.hud_scale = dragged_hud_scale_;
    if (!ImGui::IsItemActive()) dragged_hud_scale_ = view.hud_scale;
    ImGui::Checkbox("Invert the mouse's Y", &view.invert_y);
    if (data.sim.has("sound")) ImGui::Checkbox("Mute", &settings.muted);
    ImGui::Checkbox("Pillar, ring and scanner", &view.markers);
    ImGui::Checkbox("Outline where things belong", &view.outlines);
    ImGui::Checkbox("Exhibits", &settings.exhibits);
  }
  ImGui::EndChild();
  ImGui::End();

  if (settings != data.sim.settings) commands.emplace_back(settings);
  if (view != data.view) commands.emplace_back(view);
}

void LabPanel::draw_world(const Theme& theme, const HudData& data, Settings& settings) {
  if (!typing_seed_ && !bad_seed_) {
    seed_ = {};
    std::to_string(settings.seed).copy(seed_.data(), seed_.size() - 1);
  }
  put_label(theme, "Seed");
  ImGui::BeginDisabled(data.app.connected);
  if (ImGui::InputText("##seed", seed_.data(), seed_.size())) {
    const std::optional<std::uint64_t> seed = parse_whole_number(seed_.data());
    settings.seed = seed.value_or(settings.seed);
    bad_seed_ = !seed;
  }
  typing_seed_ = ImGui::IsItemActive();
  ImGui::EndDisabled();
  if (data.app.connected) {
    put_text(theme, Font::small, palette::dim, "The seed is shared with the other players.");
  } else if (bad_seed_) {
    put_text(theme, Font::small, palette::bad,
             "A seed is a whole number from 0 to 2^64 - 1, such as 42.");
  }
}

}  // namespace aisle
