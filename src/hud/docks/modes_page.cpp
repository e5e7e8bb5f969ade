#include <cmath>
#include <vector>

#include <fmt/format.h>
#include <imgui.h>

#include "hud/docks/lab.hpp"
#include "hud/format.hpp"
#include "hud/live_values.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/painter.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"
#include "sim/landmarks.hpp"

namespace aisle {
namespace {

void put_mode_choices(const HudData& data, Commands& commands) {
  const Settings& settings = data.settings();
  if (!current_theme().compact && !current_theme().touch) {
    put_title("MODE", with_live_values("{key:mode} picks the next", data));
  }
  std::array<std::string_view, count_of<Mode>> titles;
  for (std::size_t row = 0; row < titles.size(); ++row) titles[row] = mode_table[row].title;
  if (const auto mode =
          choice_grid("Mode", titles, static_cast<std::size_t>(settings.flown_mode()), 2)) {
    commands.emplace_back(change(&Settings::mode, static_cast<Mode>(*mode)));
    commands.emplace_back(change(&Settings::compare, std::nullopt));
  }

  // The wipe's left side is the first mode, so its place in this list turns the wipe off.
  titles[0] = "nothing";
  put_label("Compare");
  const auto compared = static_cast<std::size_t>(settings.compare.value_or(Mode::floating));
  if (const auto mode = choice_list("Compare with", titles, compared)) {
    commands.emplace_back(change(
        &Settings::compare, *mode == 0 ? std::nullopt : std::optional(static_cast<Mode>(*mode))));
  }
}

void put_distance_with_landmarks(const HudData& data, Commands& commands) {
  put_label("Distance");
  const Rect track = put_distance_slider(data, commands);
  const Painter painter = Painter::in_window();
  const float top = take_space(scaled(24)).low.y;
  float drop = 0;
  for (const Landmark& landmark : landmarks) {
    const float share = static_cast<float>(std::log10(landmark.distance_m)) / max_distance_power;
    const glm::vec2 at{glm::mix(track.low.x, track.high.x, share), top + scaled(drop - 1)};
    painter.line({at.x, track.high.y}, at, palette::dim);
    painter.text(at, {0.5F, 0}, Font::small, palette::dim, landmark.name);
    drop = 12 - drop;
  }
}

/// Drawing comes first, and then each trial of the simulation.
void put_chart_choices(const ViewSettings& view, Commands& commands) {
  std::vector<std::string_view> charts{"drawing"};
  for (const std::string_view name : names_of(Trial{})) charts.push_back(name);
  const std::size_t lit =
      view.lab_page == LabPage::modes ? 0 : 1 + static_cast<std::size_t>(view.trial);
  const auto chart = choice_grid("Chart", charts, lit, static_cast<int>(charts.size()));
  if (!chart) return;
  commands.emplace_back(
      change(&ViewSettings::lab_page, *chart == 0 ? LabPage::modes : LabPage::simulation));
  if (*chart > 0) {
    commands.emplace_back(change(&ViewSettings::trial, static_cast<Trial>(*chart - 1)));
  }
}

void put_trial(const HudData& data) {
  const Trial trial = data.view.trial;
  put_text(Font::small, palette::dim,
           fmt::format("The error in {}, against the same at world zero.", description_of(trial)));
  put_chart(trial_chart(data.measured.trials, trial), {chart_x(data.distance_out_m()), -1},
            scaled(150) + 5 * ImGui::GetFrameHeightWithSpacing());

  if (data.measured.trial_here.empty()) return;
  put_title("WHERE YOU ARE", format_length(data.distance_out_m()) + " out", palette::text);
  for (const Mode mode : modes_that_simulate_apart(trial)) {
    const auto& error_m = data.measured.trial_here[static_cast<std::size_t>(mode)].error_m;
    put_row(spec_of(mode).title, error_m ? format_length(*error_m) : "cannot run", colour_of(mode));
  }
}

}  // namespace

void put_modes_page(const HudData& data, Commands& commands) {
  put_chart_choices(data.view, commands);
  if (data.view.lab_page == LabPage::simulation) {
    put_trial(data);
  } else {
    put_chart(precision_chart(data.measured.sweep),
              {chart_x(data.distance_out_m()), chart_y(data.readings().scenery)},
              scaled(56) + 5 * ImGui::GetFrameHeightWithSpacing());
  }
  put_distance_with_landmarks(data, commands);
  put_mode_choices(data, commands);
}

}  // namespace aisle
