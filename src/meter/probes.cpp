#include "meter/probes.hpp"

#include <cmath>

#include "world/rng.hpp"

namespace aisle {
namespace {

ProbeSet no_probes(const RenderView& view) {
  return {view.lens.view_projection(view.eye.look, view.transform.camera()), view.lens.size, {}};
}

void add_probe(const RenderView& view, const WorldPoint& anchor, glm::vec3 local, ProbeSet& set) {
  const glm::dvec3 from_eye = fo::convert<glm::dvec3>(anchor - view.eye.world) + glm::dvec3(local);
  if (const auto exact = view.lens.project(view.eye.look, from_eye)) {
    set.probes.push_back({local, view.transform.place(anchor), *exact});
  }
}

}  // namespace

ProbeSet scenery_probes(const RenderView& view) {
  constexpr int count = 128;
  const glm::vec2 half_view = glm::vec2(view.lens.size) / (2 * view.focal_px);
  ProbeSet set = no_probes(view);
  Rng rng(1);
  for (int index = 0; index < count; ++index) {
    const glm::vec3 ray{rng.range(-1, 1) * half_view.x, rng.range(-1, 1) * half_view.y, -1};
    const float ahead_m = 2 + 18 * static_cast<float>(index) / (count - 1);
    const WorldPoint point = view.eye.world + to_offset(view.axes * ray * ahead_m);
    add_probe(view, WorldPoint(point.cell()), to_glm(point.offset()), set);
  }
  return set;
}

ProbeSet scanner_probes(const RenderView& view, const Scanner& scanner) {
  ProbeSet set = no_probes(view);
  for (const Part& part : scanner_model()) {
    add_probe(view, scanner.position, scanner.rotation * (part.centre + part.half_size), set);
  }
  return set;
}

void ErrorTally::add(const ProbeSet& set, std::span<const glm::vec4> clip) {
  for (std::size_t index = 0; index < set.probes.size(); ++index) {
    const glm::dvec4 at = clip[index];
    const glm::dvec2 px = (glm::dvec2(at.x, -at.y) / at.w + 1.0) * glm::dvec2(set.size) / 2.0;
    const double error = glm::distance(px, set.probes[index].exact_px);
    if (!(at.w > 0) || !std::isfinite(error)) {
      ++lost_;
      continue;
    }
    ++kept_;
    sum_of_squares_ += error * error;
    worst_px_ = std::max(worst_px_, error);
  }
}

Reading ErrorTally::reading() const {
  if (kept_ == 0 || lost_ * 100 > kept_ + lost_) return std::nullopt;
  return PixelError{std::sqrt(sum_of_squares_ / kept_), worst_px_};
}

}  // namespace aisle
