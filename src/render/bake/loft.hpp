#pragma once

// Smooth surfaces that are stretched over rings of points, for shapes that boxes cannot make.

#include <span>
#include <vector>

#include "render/quad.hpp"

namespace aisle {

/// What covers one quad.
struct Skin {
  Material material = Material::plain;
  Colour colour;
  /// The texture's coordinates at the bottom left and the top right, counted in tiles.
  glm::vec2 low{0.5F};
  glm::vec2 high{0.5F};
};

/// Makes a quad from points that run anticlockwise from the bottom left.
Quad skinned_quad(const std::array<glm::vec3, 4>& points, const std::array<glm::vec3, 4>& normals,
                  const Skin& skin);

/// A tube through closed rings that all have the same number of points. Seen from outside with the
/// first ring at the top, each ring runs from left to right.
struct Loft {
  std::vector<std::vector<glm::vec3>> rings;

  /// The quad that has this point of this ring at its top left.
  Quad quad(std::size_t ring, std::size_t point, const Skin& skin) const;
};

/// A place along a limb. The limb is `stretch` times as wide along X as it is thick.
struct Joint {
  glm::vec3 centre;
  float radius;
  float stretch = 1;
};

/// Cuts the corners of a path, which doubles its joints and keeps its ends.
std::vector<Joint> smoothed(std::span<const Joint> joints);

/// A tube along a path, which is open at its start and round at its end.
Loft limb(std::vector<Joint> joints, int sides);

}  // namespace aisle
