#pragma once

#include <array>
#include <cstdint>

#include <glm/gtc/type_precision.hpp>

#include "world/model.hpp"

namespace aisle {

/// Texture coordinates are fixed point, with this many steps to a sheet.
inline constexpr float uv_steps = 1024;

struct Vertex {
  glm::vec3 local;  ///< Relative to the anchor that it is drawn with.
  glm::u16vec2 uv;
  Colour baked;       ///< Half of colour times light, encoded. Alpha is 0 on what glows.
  glm::u8vec4 picks;  ///< Small whole numbers, whose meaning is the shader's.
};
static_assert(sizeof(Vertex) == 24);

/// Anticlockwise from the bottom left.
using Corners = std::array<Vertex, 4>;

/// A face, with what it takes to cull it on its own.
struct Quad {
  glm::vec3 centre;
  float radius_m;
  glm::vec3 area;  ///< The normal, as long as the quad's area.
  float top_m;
  Corners corners;
};

}  // namespace aisle
