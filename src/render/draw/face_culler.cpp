#include "render/draw/face_culler.hpp"

#include <algorithm>
#include <cmath>

#include "render/draw/trim.hpp"

namespace aisle {
namespace {

/// llvmpipe rasterises nothing until a flush. One after each batch lets its threads work on that
/// while this one culls and transforms the next.
constexpr std::size_t batch_quads = 800;

}  // namespace

void FaceCuller::draw(const RenderView& view, std::span<const Anchor> anchors,
                      std::span<Instance> layer, Plain plain, OcclusionBuffer* occlusion,
                      RenderStats& stats) {
  ray_to_pixel_ = glm::inverse(view.pixel_to_ray());
  std::sort(layer.begin(), layer.end(),
            [](const Instance& a, const Instance& b) { return a.distance_m < b.distance_m; });
  for (const Instance& instance : layer) {
    add(view, anchors[instance.data.spot.w], instance, plain == Plain::draw ? quads_ : set_aside_,
        occlusion);
    if (quads_.size() >= batch_quads) send(quads_, stats);
  }
  send(quads_, stats);
}

void FaceCuller::add(const RenderView& view, const Anchor& anchor, const Instance& instance,
                     Quads& plain, OcclusionBuffer* occlusion) {
  const glm::i16vec4 spot = instance.data.spot;
  const BayTransform bay = Spot{spot.x, spot.y, static_cast<Facing>(spot.z)}.transform();
  const glm::quat rotation(anchor.rotation.w, glm::vec3(anchor.rotation));
  const glm::mat3 axes = glm::mat3_cast(rotation) * glm::mat3(bay.along, {0, 1, 0}, bay.front);
  const glm::vec3 from_eye = anchor.in_hall - view.eye_in_hall + bay.corner;
  const glm::vec3 eye = -from_eye * axes;
  // From above, the floor shows through wherever a face is left out, and a small picture would lose
  // whole benches. So there it keeps every face that a picture of 720 rows would.
  const float focal_px = std::max(view.focal_px, 500 * open_air_share(view.altitude_m));
  const float min_solid_angle = view.quality.min_px / (focal_px * focal_px);
  const bool painted = instance.bays > 0;
  const InstanceData& data = instance.data;
  // Occlusion goes by where the mode puts the faces, since that is where they are drawn.
  const glm::vec3 zero = ray_to_pixel_ * (anchor.position - view.transform.camera() + bay.corner);
  glm::mat3 to_pixel = ray_to_pixel_ * axes;
  if (painted) to_pixel[0] *= instance.bays;

  for (const Quad& quad : prefabs_.quads(instance.mesh)) {
    glm::vec3 to_eye = eye - quad.centre;
    if (painted) to_eye.x = eye.x - quad.centre.x * static_cast<float>(instance.bays);
    const float facing = glm::dot(quad.area, to_eye);
    if (facing <= 0 || quad.top_m < instance.hidden_below_m) continue;
    const float squared = glm::dot(to_eye, to_eye);
    if (!painted && facing < min_solid_angle * squared * std::sqrt(squared)) continue;
    Corners corners = quad.corners;
    if (occlusion != nullptr && quad.parallelogram) {
      const glm::vec3 first = corners[0].position;
      const std::optional<Patch> seen =
          occlusion->add({zero + to_pixel * first, to_pixel * (corners[1].position - first),
                          to_pixel * (corners[3].position - first)});
      if (!seen) continue;
      if (!painted) trim(corners, *seen);
    }
    (quad.plain ? plain : quads_)
        .push_back(
            {{{corners[0], data}, {corners[1], data}, {corners[2], data}, {corners[3], data}}});
  }
}

void FaceCuller::send(Quads& quads, RenderStats& stats) {
  if (quads.empty()) return;
  buffer_.stream(std::as_bytes(std::span(quads)));
  QuadBuffer::draw(0, quads.size());
  glFlush();
  stats.count_draw(quads.size());
  quads.clear();
}

}  // namespace aisle
