// The lab's pages that show measurements of the simulation, and advice.

#include <fmt/format.h>
#include <imgui.h>

#include "hud/format.hpp"
#include "hud/panels/lab_panel.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/widgets.hpp"
#include "sim/landmarks.hpp"

namespace aisle {
namespace {

constexpr std::array<std::string_view, 4> screen_names{"720p", "1080p", "1440p", "4K"};
constexpr std::array<glm::ivec2, 4> screen_sizes{
    {{1280, 720}, {1920, 1080}, {2560, 1440}, {3840, 2160}}};

/// Fields for a game's needs, two to a row. Each can be typed into, or halved and doubled.
class NeedsForm {
 public:
  NeedsForm(const Theme& theme, double& typed, std::string& error)
      : theme_(theme), typed_(typed), error_(error), width_(free_width(theme) / 2) {}

  /// `unit_size` is the unit that is shown, in the value's own.
  template <class Real>
  void field(const char* name, const char* unit, Real& value, Limits<Real> limits,
             double unit_size = 1) {
    if (count_++ % 2 == 1) ImGui::SameLine((width_ + 3) * theme_.scale);
    ImGui::PushID(name);
    ImGui::BeginGroup();
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    window_painter(theme_).text(glm::vec2(cursor.x, cursor.y) / theme_.scale, Font::small,
                                palette::dim, fmt::format("{}, {}", name, unit));
    ImGui::Dummy({0, 9 * theme_.scale});

    const ImVec2 square{24 * theme_.scale, 0};
    const float gap = 2 * theme_.scale;
    if (ImGui::Button("-", square)) value = std::max(value / 2, limits.low);
    ImGui::SameLine(0, gap);
    ImGui::SetNextItemWidth((width_ - 56) * theme_.scale);
    double shown = value / unit_size;
    if (ImGui::InputDouble("##value", &shown, 0, 0, "%.6g")) typed_ = shown;
    if (ImGui::IsItemDeactivatedAfterEdit()) {
      const auto wanted = static_cast<Real>(std::clamp(typed_ * unit_size, -1e30, 1e30));
      error_ = limits.contain(wanted)
                   ? ""
                   : fmt::format("{} must be from {:g} to {:g} {}.", name, limits.low / unit_size,
                                 limits.high / unit_size, unit);
      if (error_.empty()) value = wanted;
    }
    ImGui::SameLine(0, gap);
    if (ImGui::Button("+", square)) value = std::min(value * 2, limits.high);
    ImGui::EndGroup();
    ImGui::PopID();
  }

 private:
  const Theme& theme_;
  double& typed_;
  std::string& error_;
  float width_;
  int count_ = 0;
};

void put_advice_table(const Theme& theme, const Advice& advice) {
  const Painter painter = window_painter(theme);
  const Rect table = take_space(theme, 15 * static_cast<float>(advice.modes.size() + 1));
  float y = table.low.y;
  const auto put = [&](float from_right, Font font, Colour colour, std::string_view text) {
    painter.text({table.high.x - from_right, y}, font, colour, text, Align::right);
  };
  put(118, Font::small, palette::dim, "worst error");
  put(48, Font::small, palette::dim, "speed error");
  put(0, Font::small, palette::dim, "enough");
  for (const ModeAdvice& row : advice.modes) {
    y += 15;
    const auto colour = [](bool fine) { return fine ? palette::text : palette::bad; };
    painter.text({table.low.x, y}, Font::text, colour_of(row.mode), name_of(row.mode));
    put(118, Font::mono, colour(row.error_px && *row.error_px <= advice.needs.budget_px),
        row.error_px ? format_pixels(*row.error_px) : "collapsed");
    put(48, Font::mono, colour(row.speed_error <= tolerable_speed_error),
        format_percent(row.speed_error));
    put(0, Font::text, row.ok ? palette::good : palette::bad, row.ok ? "yes" : "no");
  }
}

/// The wipe, with plain floats on its right, and the game's own view, speed and threshold.
void go_to_edge(const Advice& advice, Settings& settings, ViewSettings& view, Commands& commands) {
  settings.compare = Mode::off;
  settings.threshold_m = advice.threshold_m;
  settings.base_speed_mps =
      std::clamp(advice.needs.slowest_mps, base_speed_limits_mps.low, base_speed_limits_mps.high);
  view.lab = false;
  view.drift = true;
  view.fov_deg = advice.needs.fov_deg;
  commands.emplace_back(Teleport{clear_aisle_at(advice.needs.reach_m)});
}

}  // namespace

void put_simulation_page(const Theme& theme, const HudData& data, ViewSettings& view) {
  put_text(theme, Font::text, palette::prose,
           "Floats round motion too. Each trial runs the demo's own camera and physics, against "
           "the same trial at zero.");
  choose(theme, "Trial", view.trial);
  put_text(theme, Font::small, palette::dim,
           fmt::format("The error in {}.", description_of(view.trial)));
  const float room = ImGui::GetContentRegionAvail().y / theme.scale - 42;
  draw_chart(window_painter(theme), trial_chart(data.trials, view.trial),
             {chart_x(data.distance_out_m()), -1},
             take_space(theme, std::clamp(room, 140.0F, 280.0F)));

  for (const Mode mode : {Mode::floating, Mode::off}) {
    const TrialRow* here = nullptr;
    for (const TrialRow& row : data.trials) {
      if (row.mode == mode && row.trial == view.trial &&
          row.distance_m <= 1.01 * data.distance_out_m())
        here = &row;
    }
    if (here == nullptr) continue;
    put_text(theme, Font::text, colour_of(mode),
             fmt::format("At {}, {} rebasing: {}", format_length(here->distance_m),
                         rebases(mode) ? "with" : "without",
                         here->error_m ? format_length(*here->error_m) : "it cannot run"));
  }
}

void AdvisePage::draw(const Theme& theme, const HudData& data, Settings& settings,
                      ViewSettings& view, Commands& commands) {
  GameNeeds& needs = view.needs;
  std::vector<std::string_view> names;
  std::size_t lit = game_presets.size();
  for (const GamePreset& preset : game_presets) {
    if (preset.needs == needs) lit = names.size();
    names.push_back(preset.name);
  }
  if (const auto pressed = pills("games", names, lit)) {
    needs = game_presets[*pressed].needs;
    error_.clear();
  }

  if (data.advice != nullptr) {
    put_text(theme, Font::bold, palette::accent, data.advice->verdict);
    put_advice_table(theme, *data.advice);
    if (ImGui::Button("Take me to this game's edge", {-1, 0}))
      go_to_edge(*data.advice, settings, view, commands);
  }

  NeedsForm form(theme, typed_, error_);
  form.field("Reach", "km", needs.reach_m, reach_limits_m, 1000);
  form.field("Nearest object", "m", needs.nearest_m, nearest_probe_limits_m);
  form.field("Slowest speed", "m/s", needs.slowest_mps, slowest_limits_mps);
  form.field("Tick rate", "Hz", needs.tick_rate_hz, tick_rate_limits_hz);
  form.field("Field of view", "degrees", needs.fov_deg, fov_limits_deg);
  form.field("Error allowed", "px", needs.budget_px, budget_limits_px);
  if (!error_.empty()) put_text(theme, Font::small, palette::bad, error_);
  put_label(theme, "Screen");
  const auto size = static_cast<std::size_t>(
      std::find(screen_sizes.begin(), screen_sizes.end(), needs.size) - screen_sizes.begin());
  if (const auto pressed = pills("screens", screen_names, size))
    needs.size = screen_sizes[*pressed];

  if (data.advice == nullptr) return;
  std::string assumed = "Assumed:";
  for (const std::string& line : assumptions_of(*data.advice)) assumed += " " + line;
  put_text(theme, Font::small, palette::dim, assumed);
}

}  // namespace aisle
