// The inspector, on a shift that is staged for it.

#include <algorithm>

#include "scenes/flight.hpp"
#include "scenes/shift/inspector.hpp"
#include "sim/landmarks.hpp"

namespace aisle {
namespace {

/// The shift is short enough for each chunk's racks to be seen on the maps.
constexpr int staged_threshold_m = 140;

/// The camera heads north from just inside the threshold, until it has shifted.
std::unique_ptr<Scene> make_shift_figure(const SceneStart& start) {
  Settings settings = start.settings;
  settings.mode = Mode::floating;
  settings.compare.reset();
  settings.policy = PolicyShape::ring;
  settings.threshold_m = staged_threshold_m;
  settings.autopilot = true;
  settings.autopilot_mps = 45;

  ChunkCoord chunk = chunk_under(start.pose_or(default_start()).position);
  chunk.z = std::clamp(chunk.z, 1 - edge_cell, edge_cell - staged_threshold_m);
  const Pose pose{in_chunk(chunk, {0.37F, eye_height_m, 0.29F}), {}};
  auto flight = std::make_unique<Flight>(settings, start.view, pose, start.exhibits);
  flight->apply(Teleport{pose, Origin(pose.position + Offset{0, 0, staged_threshold_m})});
  while (flight->sim().shift_trace() == nullptr) flight->tick({});
  return std::make_unique<Inspector>(start.view, std::move(flight));
}

}  // namespace

SceneSpec shift_spec() {
  return {{"shift", "The idea", "One shift",
           "A step at a time. {key:inspect} does the same for your own last shift."},
          make_shift_figure};
}

}  // namespace aisle
