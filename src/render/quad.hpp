#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include <glm/gtc/type_precision.hpp>

#include "world/model.hpp"

namespace aisle {

/// Texture coordinates are fixed point, with this many steps to a sheet.
inline constexpr float uv_steps = 1024;

/// Whether a surface gives its own light, which nothing that falls on it changes.
enum class Glow : std::uint8_t { none, lamp, screen };

struct Vertex {
  glm::vec3 position{0};  ///< In the model's own space.
  glm::u16vec2 uv{0};
  /// It is encoded as colour.hpp says. Alpha is the share of light that gets past the shelves.
  Colour paint;
  glm::i8vec4 normal{0};  ///< It is scaled by 127. W is the depth of the sheet's relief.
  std::uint8_t sheet = 0;
  /// If not 0, it says which of the instance's four picks chooses its tile.
  std::uint8_t glyph = 0;
  std::uint8_t gloss = 0;
  Glow glows = Glow::none;
};
static_assert(sizeof(Vertex) == 28);

/// A quad's vertices, anticlockwise from the bottom left.
using Corners = std::array<Vertex, 4>;

/// A face, with the numbers that FaceCuller needs to cull it on its own.
struct Quad {
  explicit Quad(const Corners& of)
      : centre((of[0].position + of[2].position) / 2.0F),
        area(glm::cross(of[2].position - of[0].position, of[3].position - of[1].position) / 2.0F),
        top_m(std::max({of[0].position.y, of[1].position.y, of[2].position.y, of[3].position.y})),
        plain(of[0].sheet == static_cast<int>(Material::plain)),
        parallelogram(glm::distance(of[0].position + of[2].position,
                                    of[1].position + of[3].position) < 1e-5F),
        corners(of) {}

  glm::vec3 centre;
  glm::vec3 area;  ///< The normal, as long as the quad's area.
  float top_m;
  bool plain;          ///< Whether its sheet is the blank one.
  bool parallelogram;  ///< Only these go into an OcclusionBuffer.
  Corners corners;
};

}  // namespace aisle
