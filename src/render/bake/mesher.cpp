#include "render/bake/mesher.hpp"

#include <algorithm>

#include "render/bake/materials.hpp"
#include "render/colour.hpp"

namespace aisle {
namespace {

/// How much of the light reaches a point of a part, past the shelf above it.
float openness(const FixtureSpec& spec, const Part& part, glm::vec3 point) {
  if (spec.levels == 0) return std::min(1.0F, 0.55F + 0.5F * point.y);

  const float inside = std::clamp((spec.depth_m() - point.z - 0.06F) / spec.depth_m(), 0.0F, 1.0F);
  const float level = std::floor(part.centre.y / spec.level_m());
  const float up = std::clamp(point.y / spec.level_m() - level, 0.0F, 1.0F);
  if (part.centre.y > spec.height_m() - 0.1F) return 1;
  if (part.centre.y > spec.wall_m()) return 1 - (1 - up) * (0.15F + 0.5F * inside);

  const bool frame = part.material == Material::upright || part.material == Material::beam ||
                     part.material == Material::plain || part.material == Material::hazard;
  if (frame) return 1 - 0.7F * inside;
  return (1 - 0.62F * up * up) / (1 + 4.5F * inside);
}

/// Where to cut a side of a rounded box, from -half to half, with `steps` facets in each eighth of
/// a turn.
std::vector<float> cuts_across(float half, float radius, int steps) {
  std::vector<float> cuts;
  for (int step = steps; step >= 0; --step) {
    const float angle =
        glm::quarter_pi<float>() * static_cast<float>(step) / static_cast<float>(steps);
    cuts.push_back(radius - half - radius * std::tan(angle));
  }
  for (int step = radius < half ? steps : steps - 1; step >= 0; --step) cuts.push_back(-cuts[step]);
  return cuts;
}

class PartMesher {
 public:
  PartMesher(const Part& part, const std::optional<FixtureSpec>& fixture, std::vector<Quad>& quads)
      : part_(part), fixture_(fixture), quads_(quads), turn_(glm::mat3_cast(part.rotation)) {}

  void box(Detail detail) {
    const glm::vec3 half = part_.half_size;
    const float min_half = std::min({half.x, half.y, half.z});
    const bool close = detail == Detail::close;
    const bool capsule = part_.rounding_m >= min_half;
    const float radius = close || capsule ? std::min(part_.rounding_m, min_half) : 0;
    const int steps = close && capsule ? 3 : 1;

    // Each pair of opposite faces has the axis of its normal, and then the two axes of its texture.
    constexpr std::array<glm::ivec3, 3> face_axes{{{0, 2, 1}, {1, 0, 2}, {2, 0, 1}}};
    for (int index = 0; index < 6; ++index) {
      if ((part_.faces & (1 << index)) == 0) continue;
      const glm::ivec3 axes = face_axes[index / 2];
      const float sign = index % 2 == 0 ? 1 : -1;
      const glm::vec2 extent{half[axes.y], half[axes.z]};
      const auto corner = [&](float across, float up) {
        glm::vec3 point;
        point[axes.x] = sign * half[axes.x];
        point[axes.y] = across * (axes.x == 0 ? -sign : axes.x == 2 ? sign : 1);
        point[axes.z] = up * (axes.x == 1 ? -sign : 1);
        glm::vec3 normal{0};
        normal[axes.x] = sign;
        if (radius > 0) {
          const glm::vec3 core = glm::clamp(point, radius - half, half - radius);
          normal = glm::normalize(point - core);
          point = core + normal * radius;
        }
        const glm::vec2 share = 0.5F + 0.5F * glm::vec2(across, up) / extent;
        const glm::vec2 tile = glm::vec2(part_.first_tile[axes.y], part_.first_tile[axes.z]) +
                               glm::vec2(part_.tiles[axes.y], part_.tiles[axes.z]) * share;
        return vertex(point, normal, tile, axes.x == 1);
      };
      const auto add = [&](glm::vec2 low, glm::vec2 high) -> Quad& {
        return quads_.emplace_back(Corners{corner(low.x, low.y), corner(high.x, low.y),
                                           corner(high.x, high.y), corner(low.x, high.y)});
      };

      if (radius == 0) {
        if (extent.x * extent.y > 0) add(-extent, extent);
        continue;
      }
      const std::vector<float> xs = cuts_across(extent.x, radius, steps);
      const std::vector<float> ys = cuts_across(extent.y, radius, steps);
      for (std::size_t y = 1; y < ys.size(); ++y) {
        for (std::size_t x = 1; x < xs.size(); ++x) {
          add({xs[x - 1], ys[y - 1]}, {xs[x], ys[y]}).area *= facet_weight;
        }
      }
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
    const auto at = [&](glm::vec3 outward, float y) {
      return (outward * (y > 0 ? part_.taper : 1) + glm::vec3(0, y, 0)) * part_.half_size;
    };
    const auto wall = [&](int side, float y) {
      const glm::vec3 normal =
          (rim[side] + glm::vec3(0, (1 - part_.taper) / 2, 0)) / part_.half_size;
      return vertex(at(rim[side], y), glm::normalize(normal), {0.5F, 0.5F + y / 2}, false);
    };
    const auto lid = [&](glm::vec3 outward, float y) {
      return vertex(at(outward, y), {0, y, 0}, glm::vec2(0.5F), true);
    };
    for (int side = 0; side < sides; ++side) {
      quads_.emplace_back(
          Corners{wall(side, -1), wall(side + 1, -1), wall(side + 1, 1), wall(side, 1)});
      if (side % 2 != 0) continue;
      const auto [a, b, c] = std::array{rim[side], rim[side + 1], rim[side + 2]};
      if ((part_.faces & face::top) != 0) {
        quads_.emplace_back(Corners{lid({}, 1), lid(a, 1), lid(b, 1), lid(c, 1)});
      }
      if ((part_.faces & face::bottom) != 0) {
        quads_.emplace_back(Corners{lid({}, -1), lid(c, -1), lid(b, -1), lid(a, -1)});
      }
    }
  }

 private:
  /// `point` and `normal` are in the part's own space.
  Vertex vertex(glm::vec3 point, glm::vec3 normal, glm::vec2 tile, bool horizontal) const {
    const glm::vec3 position = part_.centre + turn_ * point;
    Vertex made =
        vertex_of(part_.material, part_.colour, position, turn_ * normal, tile, horizontal);
    if (fixture_) made.paint = with_alpha(made.paint, openness(*fixture_, part_, position));
    return made;
  }

  const Part& part_;
  const std::optional<FixtureSpec>& fixture_;
  std::vector<Quad>& quads_;
  glm::mat3 turn_;
};

}  // namespace

Vertex vertex_of(Material material, Colour colour, glm::vec3 position, glm::vec3 normal,
                 glm::vec2 tile, bool lid) {
  const Finish finish = finish_of(material);
  const bool screen = material == Material::display || material == Material::readout;
  return {.position = position,
          .uv = glm::u16vec2(tile * (uv_steps / sheet_tiles) + 0.5F),
          .paint = encode(to_linear(colour)),
          .normal = glm::i8vec4(glm::vec4(normal, finish.relief) * 127.0F),
          .sheet = static_cast<std::uint8_t>(sheet_of(material, lid)),
          .gloss = static_cast<std::uint8_t>(finish.gloss * 255),
          .glows = material == Material::glow ? Glow::lamp
                   : screen                   ? Glow::screen
                                              : Glow::none};
}

void mesh_part(const Part& part, Detail detail, const std::optional<FixtureSpec>& fixture,
               std::vector<Quad>& quads) {
  if ((part.lods & (1 << static_cast<int>(detail))) == 0) return;
  PartMesher mesher(part, fixture, quads);
  if (part.shape == Shape::box) return mesher.box(detail);
  mesher.cylinder();
}

}  // namespace aisle
