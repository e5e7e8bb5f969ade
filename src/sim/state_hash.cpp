#include "sim/state_hash.hpp"

#include <bit>

namespace aisle {

std::uint64_t state_hash(const Simulation& sim) {
  std::uint64_t hash = 0;
  const auto add = [&hash](auto... words) {
    hash = hash_words(std::array{static_cast<std::uint64_t>(words)...}, hash);
  };
  const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value); };
  const auto add_floats = [&](const auto& point) {
    add(bits(point.x), bits(point.y), bits(point.z));
  };

  for (const WorldPoint& point : {sim.origin().position(), sim.pose().position}) {
    add(point.cell().x, point.cell().y, point.cell().z);
    add_floats(point.offset());
  }
  add_floats(sim.camera().position);
  add_floats(sim.camera().previous);
  add(bits(sim.camera().look.yaw_deg), bits(sim.camera().look.pitch_deg));

  for (const Chunk& chunk : sim.streamer().chunks()) {
    if (chunk.position != sim.origin().to_engine(in_chunk(chunk.coord))) add_floats(chunk.position);
  }
  std::vector<EnginePoint> points;
  for (const auto& exhibit : sim.exhibits()) {
    points.clear();
    exhibit->sample(points);
    for (const EnginePoint point : points) add_floats(point);
  }
  return hash;
}

}  // namespace aisle
