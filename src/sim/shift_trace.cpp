#include "sim/shift_trace.hpp"

#include <utility>

namespace aisle {

ShiftTracer::ShiftTracer(const WatchedState& subject, fo::ShiftEvent& before_shift,
                         fo::ShiftEvent& shifted)
    : subject_(subject),
      subscriptions_{before_shift.subscribe([this](const Shift& /*shift*/) {
                       if (wanted_ && !trace_) begun_ = snapshot();
                     }),
                     shifted.subscribe([this](const Shift& shift) { finish(shift); })} {}

void ShiftTracer::want(bool wanted) {
  wanted_ = wanted;
  if (!wanted) trace_.reset();
}

ShiftTrace ShiftTracer::snapshot() const {
  ShiftTrace now{subject_.streamer, subject_.tick};
  now.origin_before = now.origin_after = subject_.origin.position();
  now.camera = {subject_.camera.position, subject_.camera.position};
  for (const Chunk& chunk : subject_.streamer.chunks()) {
    now.chunks.push_back({chunk.position, chunk.position});
  }
  for (const auto& exhibit : subject_.exhibits) {
    std::vector<EnginePoint> points;
    exhibit->sample(points);
    now.systems.push_back({exhibit->name(), {}});
    for (const EnginePoint point : points) now.systems.back().points.push_back({point, point});
  }
  return now;
}

/// A shift makes and destroys nothing, so the two snapshots list the same things in the same order.
void ShiftTracer::finish(const Shift& shift) {
  if (!begun_) return;
  ShiftTrace trace = *std::exchange(begun_, std::nullopt);
  const ShiftTrace now = snapshot();
  trace.shift = shift;
  trace.origin_after = now.origin_after;
  trace.camera.after = now.camera.after;
  for (std::size_t index = 0; index < trace.chunks.size(); ++index) {
    trace.chunks[index].after = now.chunks.at(index).after;
  }
  for (std::size_t system = 0; system < trace.systems.size(); ++system) {
    std::vector<ShiftTrace::Move>& points = trace.systems[system].points;
    for (std::size_t index = 0; index < points.size(); ++index) {
      points[index].after = now.systems.at(system).points.at(index).after;
    }
  }
  trace_ = std::move(trace);
}

}  // namespace aisle
