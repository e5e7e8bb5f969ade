// The telemetry opens with the few numbers that tell the story. The rest are under Details.

#include <cfloat>

#include <fmt/format.h>

#include "hud/format.hpp"
#include "hud/panels/controls_bar.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/imgui_compat.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {
namespace {

using fo::Axis;

/// The values share one row if they fit in it, and otherwise get a row each.
void put_axes(std::string_view label, std::string_view axes, std::span<const std::string> values) {
  std::string joined;
  for (const std::string& value : values) joined += (joined.empty() ? "" : "  ") + value;
  if (joined.size() <= 26) return put_row(label, joined);
  for (std::size_t axis = 0; axis < values.size(); ++axis) {
    put_row(fmt::format("{} {}", label, axes[axis]), values[axis]);
  }
}

std::string format_look(Look look) {
  constexpr std::array points{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
  const auto yaw = static_cast<int>(std::lround(look.yaw_deg)) % 360;
  return fmt::format("{} {:03}°  pitch {:+}°", points[(yaw + 22) / 45 % 8], yaw,
                     std::lround(look.pitch_deg));
}

std::string format_speed(const HudData& data) {
  return fmt::format("{:.1f} m/s", data.speed_mps());
}

void put_rule() {
  const Rect space = take_space(scaled(5));
  const float y = std::floor(space.centre().y);
  Painter::in_window().fill({{space.low.x, y}, {space.high.x, y + 1}}, palette::rule);
}

void put_world_position(const HudData& data) {
  const WorldPoint world = data.sim().pose().position;
  put_row("X", format_exact(world, Axis::x, 3));
  put_row("Y", format_exact(world, Axis::y, 3));
  put_row("Z", format_exact(world, Axis::z, 3));
}

void put_engine_position(const HudData& data) {
  const EnginePoint camera = data.sim().camera().position;
  const Colour colour = data.settings().rebasing() ? palette::good : palette::bad;
  put_title("ENGINE POSITION", "from the origin");
  put_row("X, Y, Z", format_engine(camera, true), colour);
  put_row("Float step", format_length(float_step_m(camera)), colour);
}

/// What is wrong here: the picture's jitter, and the movement's error if it has one.
void put_errors(const HudData& data) {
  // The wipe's labels give the same reading for each side.
  if (!data.settings().compare && data.loupe == nullptr) {
    put_row("Jitter at " + format_length(data.view.needs.nearest_m), format_error(data.jitter()),
            colour_of_jitter(data.jitter(), data.view.needs));
  }
  if (const Colour colour = colour_of(data.movement()); colour != palette::good) {
    put_row("Motion", format_percent(data.movement().error()) + " wrong", colour);
  }
}

void put_details(const HudData& data, const ErrorHistory& history) {
  const Simulation& sim = data.sim();
  const FlightStats& stats = sim.stats();
  const WorldPoint origin = sim.origin().position();
  const auto cell = sim.pose().position.cell();

  put_rule();
  put_title("ORIGIN",
            data.settings().rebasing()
                ? fmt::format("shifted {} time{} since it was placed", stats.shifts_since_reset,
                              stats.shifts_since_reset == 1 ? "" : "s")
                : "stuck at world zero");
  put_axes("Origin", "XYZ",
           std::array{format_exact(origin, Axis::x, 0), format_exact(origin, Axis::y, 0),
                      format_exact(origin, Axis::z, 0)});
  put_axes("Chunk", "XZ", std::array{format_count(cell.x), format_count(cell.z)});
  if (data.settings().rebasing()) {
    put_row("Step without rebasing", format_length(data.world_step_m()));
  } else {
    const auto threshold_m = static_cast<float>(data.settings().threshold_m);
    put_row("Step with rebasing", format_length(float_step_m(threshold_m)));
  }

  put_rule();
  put_row("Heading", format_look(sim.camera().look));
  put_row("Base speed", fmt::format("{:.3g} m/s", data.settings().base_speed_mps));
  put_row("Flown / shifted",
          format_length(stats.odometer_m) + " / " + format_length(stats.shifted_m));
  put_row("Frame", fmt::format("{:.1f} ms  {} draws", data.frame_ms, data.stats.draw_calls));
  put_row("Quality", fmt::format("{}{} at {:.0f}%", data.preferences.quality ? "" : "auto: ",
                                 name_of(data.quality), 100 * data.stats.scale));
  put_row("Chunks", fmt::format("{} loaded, {} drawn", sim.streamer().chunks().size(),
                                data.stats.chunks_drawn));
  put_rule();
  put_meter(data, history);
}

/// It comes before the details, so that it stays under the cursor when they open.
void put_details_button(const HudData& data, Commands& commands) {
  take_space(scaled(1));
  action_button(action_named("details"), data, -FLT_MIN, commands);
}

}  // namespace

void put_telemetry(const HudData& data, const ErrorHistory& history, Commands& commands) {
  put_title("WORLD POSITION", format_length(data.distance_out_m()) + " from zero", palette::text);
  put_world_position(data);
  put_row("Speed", format_speed(data));
  put_rule();
  put_engine_position(data);
  put_errors(data);
  if (data.app.caption) return;
  put_details_button(data, commands);
  if (data.view.details) put_details(data, history);
}

void put_compact_status(const HudData& data, const ErrorHistory& history, Commands& commands) {
  const Settings& settings = data.settings();
  const auto shifts = static_cast<std::int64_t>(data.sim().stats().shifts);
  put_text(Font::bold, colour_of(settings.flown_mode()), spec_of(settings.flown_mode()).title);
  put_aside(Font::bold, palette::accent,
            format_count(shifts) + (shifts == 1 ? " shift" : " shifts"));

  // The bar fills as the camera nears the threshold.
  const fo::Policy policy = settings.rebase_policy();
  const float margin_m = std::max(policy.margin(data.eye.engine), 0.0F);
  ImGui::PushStyleColor(ImGuiCol_PlotHistogram, to_imgui(palette::threshold));
  ImGui::ProgressBar(data.eye.rebased ? 1 - margin_m / policy.threshold : 0, {-FLT_MIN, scaled(3)},
                     "");
  ImGui::PopStyleColor();

  put_text(Font::mono, palette::text, format_length(data.distance_out_m()) + " from zero");
  put_aside(Font::mono, palette::text, format_speed(data));
  // The tour and a dock need the room.
  const bool brief = data.app.caption || data.view.dock != Dock::none;
  if (!brief) {
    put_row("Engine position", format_engine(data.sim().camera().position, false),
            settings.rebasing() ? palette::good : palette::bad);
  }
  put_errors(data);
  if (brief || !data.view.details) return;
  put_details_button(data, commands);
  put_world_position(data);
  put_engine_position(data);
  put_details(data, history);
}

}  // namespace aisle
