#include "render/lens.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace aisle {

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

Frustum::Frustum(const Lens& lens, Look look, Band band, float slack_m) : slack_m_(slack_m) {
  const glm::vec2 extent = glm::vec2(lens.size) / lens.focal_px();
  const auto inward = [&](glm::vec3 seen) { return look.axes() * glm::normalize(seen); };
  normals_ = {inward({1, 0, (band.left - 0.5F) * extent.x}),
              inward({-1, 0, (0.5F - band.right) * extent.x}), inward({0, 1, -extent.y / 2}),
              inward({0, -1, -extent.y / 2})};
}

bool Frustum::sees(const Bounds& from_eye) const {
  const glm::vec3 centre = (from_eye.low + from_eye.high) / 2.0F;
  const glm::vec3 half = from_eye.high - centre;
  for (int side = 0; side < 4; ++side) {
    const glm::vec3 normal = normals_[side];
    if (glm::dot(normal, centre) + glm::dot(glm::abs(normal), half) < -slack_m_) return false;
  }
  return true;
}

}  // namespace aisle
