#pragma once

// Everything solid that is drawn, from a rack to a robot, is a list of parts.

#include <algorithm>
#include <cstdint>
#include <vector>

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

namespace aisle {

/// An sRGB colour with straight alpha.
struct Colour {
  std::uint8_t r = 255;
  std::uint8_t g = 255;
  std::uint8_t b = 255;
  std::uint8_t a = 255;

  friend bool operator==(Colour, Colour) = default;
};

/// `alpha` is clamped to between 0 and 1.
constexpr Colour with_alpha(Colour colour, float alpha) {
  colour.a = static_cast<std::uint8_t>(std::clamp(alpha, 0.0F, 1.0F) * 255);
  return colour;
}

constexpr Colour rgb(std::uint32_t hex, float alpha = 1) {
  return with_alpha({static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
                     static_cast<std::uint8_t>(hex)},
                    alpha);
}

/// Each material is a generated texture of 4 x 4 tiles, which a part's colour tints.
enum class Material : std::uint8_t {
  plain,
  carton,     ///< Brown cardboard. Each tile is one carton, with tape and labels.
  box,        ///< The same cartons in white cardboard, which takes any tint.
  flat_pack,  ///< Each tile is one thin pack.
  wrap,
  pallet,
  upright,
  beam,
  mesh,
  timber,
  fabric,
  bin,
  hazard,     ///< Black stripes.
  glyphs,     ///< The characters of render/bake/glyphs.hpp, in reading order.
  picture,    ///< A different painting on each tile.
  wallpaper,  ///< A different pattern on each row of tiles.
  books,
  rug,
  gear,     ///< The scanner's keypad and the glove. See render/bake/displays.hpp.
  display,  ///< A lit screen. The first row of tiles has monitors.
  readout,  ///< A lit screen with the scanner's digits.
  glow,     ///< Plain and emissive.
  steel,    ///< Plain and polished.
  matte,    ///< Plain and dull.
};

enum class Shape : std::uint8_t { box, cylinder };  ///< A cylinder's axis is the part's Y.

/// Bit masks of a box's faces, named for the direction that they face before the part is rotated.
namespace face {
inline constexpr std::uint8_t right = 1, left = 2, top = 4, bottom = 8, front = 16, back = 32;
inline constexpr std::uint8_t sides = left | right, all = 63;
inline constexpr std::uint8_t standing = all & ~bottom;
inline constexpr std::uint8_t shelved = sides | top | front;
}  // namespace face

/// Bit masks of the levels of detail at which a part is drawn.
namespace lod {
inline constexpr std::uint8_t close = 1, middle = 2, distant = 4;
inline constexpr std::uint8_t nearby = close | middle, all = 7;
}  // namespace lod

struct Part {
  glm::vec3 centre{0};  ///< In metres, in model space, where the front faces +Z.
  glm::vec3 half_size{0.5F};
  Material material = Material::plain;
  Colour colour;
  Shape shape = Shape::box;
  glm::quat rotation{1, 0, 0, 0};  ///< About the centre.
  std::uint8_t faces = face::all;
  std::uint8_t lods = lod::nearby;
  glm::ivec3 first_tile{0};  ///< The tile of the texture at which the faces start, on each axis.
  /// How many tiles the faces span, so that one box can look like a stack of cartons.
  glm::ivec3 tiles{1};
  /// The radius of a box's edges. If it equals the smallest half size, the box is a capsule.
  float rounding_m = 0;
  float taper = 1;  ///< A cylinder's top radius, as a share of its bottom one.

  friend bool operator==(const Part&, const Part&) = default;
};

using Model = std::vector<Part>;

/// Adds the box between two corners. The reference lasts until the next part is added.
inline Part& add_box(Model& model, glm::vec3 low, glm::vec3 high, Material material, Colour colour,
                     std::uint8_t faces = face::all, std::uint8_t lods = lod::nearby) {
  return model.emplace_back(Part{.centre = (low + high) / 2.0F,
                                 .half_size = (high - low) / 2.0F,
                                 .material = material,
                                 .colour = colour,
                                 .faces = faces,
                                 .lods = lods});
}

/// Adds a square bar between two points, which must not be one above the other.
inline Part& add_bar(Model& model, glm::vec3 from, glm::vec3 to, float thickness, Colour colour,
                     std::uint8_t faces = face::all, std::uint8_t lods = lod::nearby) {
  const glm::vec3 half{thickness / 2, thickness / 2, glm::distance(from, to) / 2};
  return model.emplace_back(Part{.centre = (from + to) / 2.0F,
                                 .half_size = half,
                                 .colour = colour,
                                 .rotation = glm::quatLookAt(glm::normalize(to - from), {0, 1, 0}),
                                 .faces = faces,
                                 .lods = lods});
}

/// Adds a capsule whose two round ends are centred on `from` and `to`.
inline Part& add_capsule(Model& model, glm::vec3 from, glm::vec3 to, float radius, Colour colour,
                         std::uint8_t lods = lod::nearby) {
  return model.emplace_back(
      Part{.centre = (from + to) / 2.0F,
           .half_size = {radius, radius, glm::distance(from, to) / 2 + radius},
           .material = Material::matte,
           .colour = colour,
           .rotation = glm::quat({0, 0, 1}, glm::normalize(to - from)),
           .lods = lods,
           .rounding_m = radius});
}

/// Adds an upright cylinder that stands on `base`.
inline Part& add_cylinder(Model& model, glm::vec3 base, float radius, float height,
                          Material material, Colour colour, std::uint8_t lods = lod::nearby) {
  Part& part = add_box(model, base - glm::vec3(radius, 0, radius),
                       base + glm::vec3(radius, height, radius), material, colour, face::all, lods);
  part.shape = Shape::cylinder;
  return part;
}

}  // namespace aisle
