#include "render/lens.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace aisle {
namespace {

/// Where a point of the picture, given in shares of its size, is on a plane one metre ahead.
glm::vec2 ahead_of(const Lens& lens, glm::vec2 share) {
  return (share - 0.5F) * (glm::vec2(lens.size) / lens.focal_px());
}

}  // namespace

float Lens::focal_px() const {
  return static_cast<float>(size.y) / 2 / std::tan(glm::radians(fov_deg) / 2);
}

glm::mat4 Lens::view_projection(Look look, glm::vec3 camera, float near_m) const {
  // The usual depth row subtracts two nearly equal numbers. Far out it would clip the whole picture
  // away, before there was much of the vertices' own error to see.
  glm::mat4 projection(0);
  projection[0][0] = 2 * focal_px() / static_cast<float>(size.x);
  projection[1][1] = 2 * focal_px() / static_cast<float>(size.y);
  projection[2][3] = -1;
  projection[3][2] = near_m;
  return projection * glm::translate(glm::mat4(glm::transpose(look.axes())), -camera);
}

std::optional<glm::dvec2> Lens::project(Look look, glm::dvec3 from_eye) const {
  const glm::dvec3 seen = from_eye * glm::dmat3(look.axes());
  if (seen.z >= 0) return std::nullopt;
  const double focal = size.y / 2.0 / std::tan(glm::radians(double{fov_deg}) / 2);
  return glm::dvec2(size) / 2.0 + glm::dvec2(seen.x, -seen.y) * (focal / -seen.z);
}

Frustum::Frustum(Look look, glm::vec2 low, glm::vec2 high, float slack_m) : slack_m_(slack_m) {
  const auto inward = [&](glm::vec3 seen) { return look.axes() * glm::normalize(seen); };
  normals_ = glm::transpose(glm::mat4x3(inward({1, 0, low.x}), inward({-1, 0, -high.x}),
                                        inward({0, 1, low.y}), inward({0, -1, -high.y})));
}

Frustum::Frustum(const Lens& lens, Look look, Band band, float slack_m)
    : Frustum(look, ahead_of(lens, {band.left, 0}), ahead_of(lens, {band.right, 1}), slack_m) {}

Frustum::Frustum(const Lens& lens, Look look, const PixelRect& patch, float slack_m)
    : Frustum(look, ahead_of(lens, glm::vec2(patch.corner) / glm::vec2(lens.size)),
              ahead_of(lens, glm::vec2(patch.corner + patch.size) / glm::vec2(lens.size)),
              slack_m) {}

}  // namespace aisle
