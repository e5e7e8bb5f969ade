#include "render/bake/mesher.hpp"

#include <algorithm>

#include "render/bake/materials.hpp"
#include "render/colour.hpp"

namespace aisle {
namespace {

/// Lamps hang over the aisles, so a fixture's front gets more light than its sides.
float facing_light(glm::vec3 normal) {
  const glm::vec3 share = normal * normal;
  return share.x * 0.66F + share.y * (normal.y > 0 ? 1.1F : 0.4F) + share.z * 0.9F;
}

/// How much of the light reaches a point of a part, past the shelf above it.
float openness(const FixtureSpec& spec, const Part& part, glm::vec3 point) {
  if (spec.levels == 0) return std::min(1.0F, 0.55F + 0.5F * point.y);

  const float inside = std::clamp((spec.depth_m() - point.z - 0.06F) / spec.depth_m(), 0.0F, 1.0F);
  const float level = std::floor(part.centre.y / spec.level_m());
  const float up = std::clamp(point.y / spec.level_m() - level, 0.0F, 1.0F);
  if (part.centre.y > spec.wall_m()) return 1 - (1 - up) * (0.15F + 0.5F * inside);

  const bool frame = part.material == Material::upright || part.material == Material::beam ||
                     part.material == Material::plain || part.material == Material::hazard;
  if (frame) return 1 - 0.7F * inside;
  return (1 - 0.62F * up * up) / (1 + 4.5F * inside);
}

class PartMesher {
 public:
  PartMesher(const Part& part, const MeshOptions& options, std::vector<Quad>& quads)
      : part_(part),
        options_(options),
        quads_(quads),
        turn_(glm::mat3_cast(options.rotation * part.rotation)),
        centre_(options.rotation * part.centre),
        albedo_(to_linear(part.colour)) {}

  void box() {
    // For each face in the order of `face`: the axis that it faces, and those of its texture.
    constexpr std::array<glm::ivec3, 3> face_axes{{{0, 2, 1}, {1, 0, 2}, {2, 0, 1}}};
    for (int index = 0; index < 6; ++index) {
      if ((part_.faces & (1 << index)) == 0) continue;
      const glm::ivec3 axes = face_axes[index / 2];
      const float sign = index % 2 == 0 ? 1 : -1;
      glm::vec3 normal{0};
      glm::vec3 across{0};
      glm::vec3 up{0};
      normal[axes.x] = sign;
      across[axes.y] = axes.x == 0 ? -sign : axes.x == 2 ? sign : 1;
      up[axes.z] = axes.x == 1 ? -sign : 1;
      add({normal - across - up, normal + across - up, normal + across + up, normal - across + up},
          {normal, normal}, {part_.first_tile[axes.y], part_.first_tile[axes.z]},
          {part_.tiles[axes.y], part_.tiles[axes.z]}, axes.x == 1);
    }
  }

  void cylinder() {
    constexpr int sides = 12;
    static const auto rim = [] {
      std::array<glm::vec3, sides + 1> points{};
      for (int side = 0; side <= sides; ++side) {
        const float angle = glm::two_pi<float>() * static_cast<float>(side % sides) / sides;
        points[side] = {std::sin(angle), 0, std::cos(angle)};
      }
      return points;
    }();
    constexpr glm::vec3 up{0, 1, 0};
    constexpr glm::vec2 mid_tile{0.5F};
    for (int side = 0; side < sides; ++side) {
      const glm::vec3 a = rim[side];
      const glm::vec3 b = rim[side + 1];
      add({a - up, b - up, b + up, a + up}, {a, b}, {0.5F, 0}, {0, 1}, false);
      if (side % 2 != 0) continue;
      const glm::vec3 c = rim[side + 2];
      if ((part_.faces & face::top) != 0) {
        add({up, a + up, b + up, c + up}, {up, up}, mid_tile, {0, 0}, true);
      }
      if ((part_.faces & face::bottom) != 0) {
        add({-up, c - up, b - up, a - up}, {-up, -up}, mid_tile, {0, 0}, true);
      }
    }
  }

 private:
  /// `points` are in units of the part's half size. The normals are its left and right edge's.
  void add(const std::array<glm::vec3, 4>& points, const std::array<glm::vec3, 2>& normals,
           glm::vec2 first_tile, glm::vec2 tiles, bool horizontal) {
    constexpr std::array<glm::vec2, 4> unit{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    const bool glows = part_.material == Material::glow;
    const auto sheet = static_cast<std::uint8_t>(sheet_of(part_.material, horizontal));
    const std::array facing{facing_light(turn_ * normals[0]), facing_light(turn_ * normals[1])};

    Quad& quad = quads_.emplace_back();
    for (int index = 0; index < 4; ++index) {
      const glm::vec3 point = centre_ + turn_ * (points[index] * part_.half_size);
      float light = facing[index == 1 || index == 2 ? 1 : 0];
      if (options_.fixture) light *= openness(*options_.fixture, part_, point);
      Colour baked = encode(albedo_ * (glows ? 0.5F : light / 2));
      baked.a = glows ? 0 : 255;
      const glm::vec2 uv = (first_tile + tiles * unit[index]) * (uv_steps / sheet_tiles);
      quad.corners[index] = {point, glm::u16vec2(uv), baked, {sheet, 0, 0, 0}};
    }

    const auto corner = [&](int index) { return quad.corners[index].local; };
    quad.centre = (corner(0) + corner(2)) / 2.0F;
    quad.radius_m = glm::distance(corner(1), quad.centre);
    quad.area = glm::cross(corner(2) - corner(0), corner(3) - corner(1)) / 2.0F;
    quad.top_m = std::max({corner(0).y, corner(1).y, corner(2).y, corner(3).y});
  }

  const Part& part_;
  const MeshOptions& options_;
  std::vector<Quad>& quads_;
  glm::mat3 turn_;
  glm::vec3 centre_;
  glm::vec3 albedo_;
};

}  // namespace

void mesh_part(const Part& part, const MeshOptions& options, std::vector<Quad>& quads) {
  PartMesher mesher(part, options, quads);
  if (part.shape == Shape::box) return mesher.box();
  mesher.cylinder();
}

}  // namespace aisle
