#include "app/figure_stage.hpp"

#include <algorithm>
#include <string>

namespace aisle {
namespace {

/// The camera heads east from just inside the threshold, so that the very next tick shifts.
SceneCommands stage_a_shift(const Simulation& sim) {
  constexpr int threshold_m = 140;
  const auto fly_east = [](Settings& settings) {
    settings.mode = Mode::floating;
    settings.compare.reset();
    settings.policy = PolicyShape::ring;
    settings.threshold_m = threshold_m;
    settings.autopilot = true;
    settings.autopilot_mps = 45;
  };
  ChunkCoord chunk = chunk_under(sim.pose().position);
  chunk.x = std::clamp(chunk.x, threshold_m - edge_cell, edge_cell - 1);
  const Pose pose{in_chunk(chunk, {0.37F, eye_height_m, 0.29F}), {90, 0}};
  return {Change<Settings>{fly_east},
          Teleport{pose, Origin(pose.position - Offset{threshold_m - 1, 0, 0})},
          Change<ViewSettings>{[](ViewSettings& view) { view.inspector.open = true; }}};
}

}  // namespace

SceneCommands stage_for(Figure figure, const Simulation& sim) {
  const Settings& settings = sim.settings();
  if (figure == Figure::shift) return stage_a_shift(sim);
  if (figure == Figure::distance) {
    // The scanner is shown only in the loupe.
    return {change(&Settings::compare, settings.compare.value_or(Mode::off)),
            change(&ViewSettings::drift, true), change(&ViewSettings::loupe, true),
            change(&ViewSettings::markers, false)};
  }
  if (figure != Figure::forget) return {};

  // An article's frame is small, so the lens is longer, unless one has been chosen.
  SceneCommands commands{Change<ViewSettings>{[](ViewSettings& view) {
    view.markers = false;
    view.fov_deg = view.fov_deg.value_or(48);
  }}};
  if (settings.mistakes.any()) return commands;  // Its demo is playing already.
  std::string system(sim.has("crates") ? "crates" : chunks_system);
  for (const std::string& forgotten : settings.forgotten) {
    if (sim.has(forgotten)) system = forgotten;
  }
  commands.emplace_back(ShowBug{system});
  return commands;
}

}  // namespace aisle
