#include "exhibits/robots/errand.hpp"

#include <algorithm>

#include "exhibits/common/floor_plan.hpp"

namespace aisle {
namespace {

bool in_a_fixture(const Layout& layout, glm::vec3 point) {
  return std::any_of(layout.runs().begin(), layout.runs().end(), [&](const Run& run) {
    return glm::clamp(point, run.bounds().low, run.bounds().high) == point;
  });
}

Stop stop_at_a_bay(const LayoutSource& layouts, ChunkCoord chunk, Rng& rng) {
  const Layout layout = layouts.layout(chunk);
  glm::vec3 point{chunk_size_m / 2, 0, chunk_size_m / 2};

  for (int attempt = 0; attempt < 64; ++attempt) {
    const Run& run = layout.runs()[rng.below(static_cast<int>(layout.runs().size()))];
    const FixtureSpec spec = spec_of(run.fixture);
    const BayTransform bay = run.bay_transform(rng.below(run.bays));
    const glm::vec3 front = bay.to_chunk(glm::vec3(spec.length_m() / 2, 0, spec.depth_m() + 1.1F));
    // Some aisles are too narrow to drive, and a pause in a border aisle would hold up the traffic.
    if (in_a_fixture(layout, front + bay.front * 1.4F)) continue;
    if (std::min(front.x, front.z) < 4 || std::max(front.x, front.z) > chunk_size_m - 4) continue;
    point = front;
    break;
  }
  return {chunk, in_chunk(chunk, {point.x, 0, point.z}), rng.between(60, 150)};
}

}  // namespace

Errand plan_errand(const LayoutSource& layouts, ChunkCoord home, Rng& rng) {
  constexpr float near = plan::lane_m;
  constexpr float far = chunk_size_m - plan::lane_m;
  const ChunkCoord next{home.x, home.z - 1};
  const WorldPoint out = in_chunk(home, {near, 0, 0});
  const WorldPoint back = in_chunk(home, {far, 0, 0});
  return {{{home, in_chunk(home, {near, 0, far - 1})},
           {home, out},
           {next, out},
           stop_at_a_bay(layouts, next, rng),
           {next, back},
           {home, back},
           {home, in_chunk(home, {far, 0, far - 1})},
           stop_at_a_bay(layouts, home, rng)}};
}

}  // namespace aisle
