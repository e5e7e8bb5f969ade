#include "meter/probes.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace aisle {
namespace {

constexpr int probe_count = 128;

/// Gives rays that are scattered over the view. Each goes one metre along the line of sight.
class ViewRays {
 public:
  explicit ViewRays(const ProbeView& view)
      : half_view_(glm::vec2(view.lens.size) / (2 * view.lens.focal_px())),
        axes_(view.eye.look.axes()) {}

  glm::vec3 next() {
    const float right = rng_.range(-1, 1) * half_view_.x;
    const float up = rng_.range(-1, 1) * half_view_.y;
    return axes_ * glm::vec3(right, up, -1);
  }

 private:
  glm::vec2 half_view_;
  glm::mat3 axes_;
  Rng rng_{1};
};

}  // namespace

ProbeSet::ProbeSet(const ProbeView& view)
    : batch{view.lens.view_projection(view.eye.look, ModeTransform(view.mode, view.eye).camera()),
            {}},
      size(view.lens.size) {}

void ProbeSet::add(const ProbeView& view, const ProbeVertex& vertex, glm::dvec3 from_eye) {
  if (const auto exact = view.lens.project(view.eye.look, from_eye)) {
    batch.vertices.push_back(vertex);
    exact_px.push_back(*exact);
  }
}

ProbeSet scenery_probes(const ProbeView& view, const Streamer& streamer, float nearest_m) {
  ProbeSet set(view);
  const Eye& eye = view.eye;
  const WorldPoint stored_eye = eye.origin.to_world(eye.engine);
  const bool above_the_chunks = streamer.chunks().empty();
  if (!above_the_chunks && streamer.find(chunk_under(stored_eye)) == nullptr) {
    set.unplaced = probe_count;
    return set;
  }

  std::array<WorldPoint, probe_count> points;
  ViewRays rays(view);
  for (int index = 0; index < probe_count; ++index) {
    const float ahead_m = nearest_m + probe_depth_m * static_cast<float>(index) / (probe_count - 1);
    points[index] = stored_eye + to_offset(rays.next() * ahead_m);
  }
  std::stable_sort(points.begin(), points.end(), [](const WorldPoint& a, const WorldPoint& b) {
    return std::tuple(a.cell().x, a.cell().z) < std::tuple(b.cell().x, b.cell().z);
  });

  const ModeTransform transform(view.mode, eye);
  const Chunk* chunk = nullptr;
  for (const WorldPoint& point : points) {
    if (chunk == nullptr || chunk->coord != chunk_under(point)) {
      chunk = streamer.find(chunk_under(point));
    }
    if (chunk == nullptr && !above_the_chunks) continue;
    // High up, a probe is a vertex of the chunk that would be stacked on that one. With nothing
    // loaded, it is placed as a chunk would be that arrived in its cell.
    const WorldPoint corner(point.cell());
    const glm::vec3 anchor =
        chunk != nullptr
            ? transform.place(chunk->position + Offset{0, static_cast<float>(height_m(corner)), 0})
            : transform.place(corner);
    const glm::vec3 local = to_glm(point.offset());
    set.add(view, {local, anchor}, eye.exact_offset_to(corner) + glm::dvec3(local));
  }
  return set;
}

ProbeSet scanner_probes(const ProbeView& view, const Scanner& scanner) {
  ProbeSet set(view);
  const glm::vec3 anchor = ModeTransform(view.mode, view.eye).place(scanner.position);
  const auto from_eye = fo::convert<glm::dvec3>(scanner.position - view.eye.world);
  for (const glm::vec3 corner : scanner_corners()) {
    const glm::vec3 local = scanner.rotation * corner;
    set.add(view, {local, anchor}, from_eye + glm::dvec3(local));
  }
  return set;
}

ProbeSet moving_probes(ProbeView view, float ahead_m, Rng& rng) {
  const auto scattered = [&](double by_m) {
    return fo::Delta{fine_fraction(rng) - 0.5, fine_fraction(rng) - 0.5, fine_fraction(rng) - 0.5} *
           by_m;
  };
  Eye& eye = view.eye;
  eye.world = eye.world + scattered(8 * ModeTransform(view.mode, eye).step_m(eye.world));
  eye.engine = eye.origin.to_engine(eye.world);

  ProbeSet set(view);
  const ModeTransform transform(view.mode, eye);
  const glm::vec2 half_view = glm::vec2(view.lens.size) / (2 * view.lens.focal_px());
  const glm::mat3 axes = eye.look.axes();
  for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}}) {
    const glm::vec3 local = to_glm(scattered(ahead_m / 5));
    const WorldPoint position =
        eye.world + to_offset(axes * glm::vec3(corner * half_view, -1) * ahead_m - local);
    set.add(view, {local, transform.place(position)},
            fo::convert<glm::dvec3>(position - eye.world) + glm::dvec3(local));
  }
  return set;
}

std::vector<glm::vec4> place_on_cpu(std::span<const ProbeBatch> batches) {
  std::vector<glm::vec4> clip;
  for (const auto& [matrix, vertices] : batches) {
    for (const ProbeVertex& vertex : vertices) {
      // The columns are summed from first to last, as shaders usually do and GLM does not.
      const glm::vec3 point = vertex.local + vertex.anchor;
      clip.push_back(matrix[0] * point.x + matrix[1] * point.y + matrix[2] * point.z + matrix[3]);
    }
  }
  return clip;
}

double fine_fraction(Rng& rng) {
  return static_cast<double>(rng.next() >> 11) * 0x1p-53;
}

std::optional<glm::dvec2> to_pixel(glm::vec4 clip, glm::ivec2 size) {
  const glm::dvec2 pixel =
      (glm::dvec2(clip.x, -clip.y) / double{clip.w} + 1.0) * glm::dvec2(size) / 2.0;
  if (!(clip.w > 0) || !std::isfinite(pixel.x + pixel.y)) return std::nullopt;
  return pixel;
}

void ErrorTally::add(const ProbeSet& set, std::span<const glm::vec4> clip) {
  lost_ += set.unplaced;
  for (std::size_t index = 0; index < set.exact_px.size(); ++index) {
    const std::optional<glm::dvec2> pixel = to_pixel(clip[index], set.size);
    if (!pixel) {
      ++lost_;
      continue;
    }
    const double error = glm::distance(*pixel, set.exact_px[index]);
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
