#include "sim/shift_trace.hpp"

#include <algorithm>

namespace aisle {

Streamer ShiftTrace::streamer_of(const Snapshot& snapshot) const {
  Streamer streamer(seed, view_distance_m);
  streamer.restore(snapshot.chunks);
  return streamer;
}

std::vector<std::string_view> ShiftTrace::left_behind() const {
  const auto moved = [&](EnginePoint from, EnginePoint to) { return !missed(from, to); };
  std::vector<std::string_view> names;
  if (!std::ranges::equal(before.chunks, after.chunks, moved, &Chunk::position, &Chunk::position)) {
    names.push_back(chunks_system);
  }
  for (std::size_t index = 0; index < before.systems.size(); ++index) {
    const auto& [name, points] = before.systems[index];
    if (!std::ranges::equal(points, after.systems[index].points, moved)) names.push_back(name);
  }
  return names;
}

ShiftTracer::ShiftTracer(const WatchedState& subject, fo::ShiftEvent& before_shift,
                         fo::ShiftEvent& shifted)
    : subject_(subject),
      subscriptions_{before_shift.subscribe([this](const Shift& /*shift*/) {
                       if (started_) take(trace_.before);
                     }),
                     shifted.subscribe([this](const Shift& shift) {
                       if (!started_) return;
                       take(trace_.after);
                       trace_.tick = subject_.tick;
                       trace_.shift = shift;
                       trace_.seed = subject_.streamer.seed();
                       trace_.view_distance_m = subject_.streamer.view_distance_m();
                       recorded_ = true;
                     })} {}

void ShiftTracer::take(ShiftTrace::Snapshot& snapshot) const {
  snapshot.origin = subject_.origin;
  snapshot.camera = subject_.camera;

  const auto side = static_cast<std::size_t>(subject_.streamer.slots_per_side());
  snapshot.chunks.reserve(side * side);
  snapshot.chunks.assign(subject_.streamer.chunks().begin(), subject_.streamer.chunks().end());

  const ExhibitSet& exhibits = subject_.exhibits;
  snapshot.systems.resize(exhibits.end() - exhibits.begin());
  auto system = snapshot.systems.begin();
  for (const auto& exhibit : exhibits) {
    system->name = exhibit->name();
    system->points.clear();
    exhibit->sample(system->points);
    ++system;
  }
  snapshot.exhibits.clear();
  exhibits.draw(1, snapshot.exhibits);
}

}  // namespace aisle
