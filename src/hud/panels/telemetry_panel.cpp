#include <fmt/format.h>

#include "hud/format.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/panel.hpp"

namespace aisle {
namespace {

/// One row if all the values fit in it, and otherwise a row each.
void add_axes(Panel& panel, std::string_view label, std::string_view axes,
              std::span<const std::string> values) {
  std::string joined;
  for (const std::string& value : values) joined += (joined.empty() ? "" : "  ") + value;
  if (joined.size() <= 28) return panel.row(label, joined);
  for (std::size_t axis = 0; axis < values.size(); ++axis) {
    panel.row(fmt::format("{} {}", label, axes[axis]), values[axis]);
  }
}

std::string format_heading(Look look) {
  constexpr std::array points{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
  const auto yaw = static_cast<int>(std::lround(look.yaw_deg)) % 360;
  return fmt::format("{} {:03}°  pitch {:+}°", points[(yaw + 22) / 45 % 8], yaw,
                     std::lround(look.pitch_deg));
}

}  // namespace

Rect draw_telemetry(const Painter& painter, const HudData& data, glm::vec2 at, float width) {
  using fo::Axis;
  const SimStatus& sim = data.sim;
  const FlightStats& stats = sim.stats;
  const WorldPoint world = sim.pose.position;
  const WorldPoint origin = sim.origin.position();
  const bool rebasing = sim.settings.rebasing();

  Panel panel(painter, at, width);
  panel.title("WORLD POSITION", format_length(data.distance_out_m()) + " out");
  panel.row("X", format_exact(world, Axis::x, 3));
  panel.row("Y", format_exact(world, Axis::y, 3));
  panel.row("Z", format_exact(world, Axis::z, 3));
  panel.rule();

  panel.title("ORIGIN + ENGINE",
              rebasing ? fmt::format("start + {} shift{}", stats.shifts_since_reset,
                                     stats.shifts_since_reset == 1 ? "" : "s")
                       : "origin stuck at zero",
              palette::dim);
  add_axes(panel, "Origin", "XYZ",
           std::array{format_exact(origin, Axis::x, 0), format_exact(origin, Axis::y, 0),
                      format_exact(origin, Axis::z, 0)});
  panel.row("Engine", format_engine(sim.camera.position, true),
            rebasing ? palette::good : palette::bad);
  add_axes(panel, "Chunk", "XZ",
           std::array{format_count(world.cell().x), format_count(world.cell().z)});
  // With rebasing off there is no engine position, so this gives the step at the threshold.
  const float rebased_step_m = rebasing
                                   ? float_step_m(sim.camera.position)
                                   : float_step_m(static_cast<float>(sim.settings.threshold_m));
  panel.row("Float step, rebased", format_length(rebased_step_m),
            rebasing ? palette::good : palette::dim);
  panel.row("Float step, not rebased", format_length(data.world_step_m()),
            rebasing ? palette::dim : palette::bad);
  panel.rule();

  panel.row("Heading", format_heading(sim.camera.look));
  panel.row("Speed",
            fmt::format("{:.1f} m/s  (base {:.3g})", sim.speed_mps(), sim.settings.base_speed_mps));
  panel.row("Flown / shifted",
            format_length(stats.odometer_m) + " / " + format_length(stats.shifted_m));
  panel.row("Frame", fmt::format("{:.1f} ms  {} draws", data.frame_ms, data.stats.draw_calls));
  panel.row("Quality", format_quality(data.view, data.stats.scale));
  panel.row("Chunks",
            fmt::format("{} loaded, {} drawn", sim.chunks.size(), data.stats.chunks_drawn));
  return panel.finish();
}

}  // namespace aisle
