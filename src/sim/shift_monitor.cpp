#include "sim/shift_monitor.hpp"

namespace aisle {

ShiftMonitor::ShiftMonitor(const WatchedState& subject, FlightStats& stats,
                           fo::ShiftEvent& before_shift, fo::ShiftEvent& shifted)
    : subject_(subject),
      stats_(stats),
      subscriptions_{before_shift.subscribe([this](const Shift& shift) { before(shift); }),
                     shifted.subscribe([this](const Shift& /*shift*/) { after(); })} {
  audit_.watch(std::string(chunks_system), [this](std::vector<EnginePoint>& points) {
    const auto side = static_cast<std::size_t>(subject_.streamer.slots_per_side());
    points.reserve(side * side);
    for (const Chunk& chunk : subject_.streamer.chunks()) points.push_back(chunk.position);
  });
  for (const auto& exhibit : subject.exhibits) {
    audit_.watch(std::string(exhibit->name()),
                 [&exhibit](std::vector<EnginePoint>& points) { exhibit->sample(points); });
  }
}

void ShiftMonitor::before(const Shift& shift) {
  audit_.before(subject_.origin);
  record_ = {.tick = subject_.tick,
             .shift = shift,
             .camera_before = subject_.camera.position,
             .old_origin = subject_.origin.position()};
}

void ShiftMonitor::after() {
  for (const fo::Finding& finding : audit_.after(subject_.origin)) {
    stats_.add_miss(finding.name, finding.distance);
  }
  record_.camera_after = subject_.camera.position;
  stats_.add_shift(record_);
}

}  // namespace aisle
