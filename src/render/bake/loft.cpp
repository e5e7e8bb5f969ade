#include "render/bake/loft.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/constants.hpp>

#include "render/bake/mesher.hpp"

namespace aisle {

Quad skinned_quad(const std::array<glm::vec3, 4>& points, const std::array<glm::vec3, 4>& normals,
                  const Skin& skin) {
  const std::array<glm::vec2, 4> tiles{
      {skin.low, {skin.high.x, skin.low.y}, skin.high, {skin.low.x, skin.high.y}}};
  Corners corners;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    corners[index] =
        vertex_of(skin.material, skin.colour, points[index], normals[index], tiles[index]);
  }
  Quad quad(corners);
  quad.area *= facet_weight;
  return quad;
}

Quad Loft::quad(std::size_t ring, std::size_t point, const Skin& skin) const {
  const std::size_t count = rings[0].size();
  const std::array<std::array<std::size_t, 2>, 4> places{
      {{ring + 1, point}, {ring + 1, point + 1}, {ring, point + 1}, {ring, point}}};
  const auto unit = [](glm::vec3 way) { return way / (glm::length(way) + 1e-9F); };
  std::array<glm::vec3, 4> points{};
  std::array<glm::vec3, 4> normals{};
  for (std::size_t index = 0; index < places.size(); ++index) {
    const auto [row, column] = places[index];
    const auto& above = rings[std::max(row, std::size_t{1}) - 1];
    const auto& below = rings[std::min(row + 1, rings.size() - 1)];
    const glm::vec3 along = below[column % count] - above[column % count];
    const glm::vec3 around =
        rings[row][(column + 1) % count] - rings[row][(column + count - 1) % count];
    points[index] = rings[row][column % count];
    normals[index] = unit(glm::cross(unit(along), unit(around)));
  }
  return skinned_quad(points, normals, skin);
}

std::vector<Joint> smoothed(std::span<const Joint> joints) {
  std::vector<Joint> finer{joints.front()};
  for (std::size_t index = 1; index < joints.size(); ++index) {
    const Joint& a = joints[index - 1];
    const Joint& b = joints[index];
    for (const float share : {0.25F, 0.75F}) {
      finer.push_back({glm::mix(a.centre, b.centre, share), glm::mix(a.radius, b.radius, share),
                       glm::mix(a.stretch, b.stretch, share)});
    }
  }
  finer.push_back(joints.back());
  return finer;
}

Loft limb(std::vector<Joint> joints, int sides) {
  const Joint end = joints.back();
  const glm::vec3 onward = glm::normalize(end.centre - joints[joints.size() - 2].centre);
  for (const float angle : {0.55F, 1.05F, 1.56F}) {
    joints.push_back({end.centre + onward * (end.radius * std::sin(angle)),
                      end.radius * std::cos(angle), end.stretch});
  }

  Loft loft;
  glm::vec3 across{1, 0, 0};
  for (std::size_t index = 0; index < joints.size(); ++index) {
    const Joint& joint = joints[index];
    const glm::vec3 along = glm::normalize(joints[std::min(index + 1, joints.size() - 1)].centre -
                                           joints[std::max(index, std::size_t{1}) - 1].centre);
    // Each ring starts as near as it can to where the last did, so that the tube does not twist.
    across = glm::normalize(across - along * glm::dot(across, along));
    std::vector<glm::vec3>& ring = loft.rings.emplace_back();
    for (int side = 0; side < sides; ++side) {
      const float angle =
          glm::two_pi<float>() * static_cast<float>(side) / static_cast<float>(sides);
      ring.push_back(joint.centre + joint.radius * (across * (joint.stretch * std::cos(angle)) +
                                                    glm::cross(across, along) * std::sin(angle)));
    }
  }
  return loft;
}

}  // namespace aisle
