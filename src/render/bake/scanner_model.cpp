#include "render/bake/scanner_model.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

#include "render/bake/displays.hpp"
#include "render/bake/loft.hpp"

namespace aisle {
namespace {

/// The tables in this file are in millimetres.
constexpr float mm = 0.001F;

constexpr Colour shell_yellow = rgb(0xF0B014);
constexpr Colour rubber_black = rgb(0x2B2E34);
constexpr Colour glove_teal = rgb(0x327A88);

enum class Panel { rubber, shell, title, readout, keypad };

/// One cut across the body, and what lies between it and the next.
struct Section {
  float z;
  float half_width;
  float half_panel;
  float thickness;  ///< As a share of the whole.
  Panel panel;
};

constexpr std::array<Section, 12> sections{{{-108, 36, 30, 0.02F, Panel::rubber},
                                            {-107, 41, 35, 0.75F, Panel::rubber},
                                            {-103, 46, 40, 1.05F, Panel::rubber},
                                            {-96, 47, 40, 1, Panel::shell},
                                            {-89, 47, 40, 1, Panel::title},
                                            {-68, 47, 40, 1, Panel::readout},
                                            {-30, 47, 40, 1, Panel::shell},
                                            {-22, 46, 40, 1, Panel::shell},
                                            {-10, 37, 32, 1, Panel::keypad},
                                            {60, 37, 32, 1, Panel::rubber},
                                            {72, 35, 29, 0.95F, Panel::rubber},
                                            {77, 28, 22, 0.02F, Panel::rubber}}};
constexpr std::size_t readout_section = 5;
constexpr std::size_t keypad_section = 8;
constexpr float face_mm = 12;

/// The first point of each ring is the panel's left edge.
const Loft& body() {
  static const Loft loft = [] {
    Loft made;
    for (const Section& section : sections) {
      const float side = section.half_width;
      const std::array<glm::vec2, 5> half{{{section.half_panel, face_mm},
                                           {side - 3, face_mm},
                                           {side, 7},
                                           {side, -9},
                                           {side - 8, -17}}};
      std::vector<glm::vec3>& ring = made.rings.emplace_back();
      const auto add = [&](glm::vec2 at, float sign) {
        ring.push_back(mm * glm::vec3(sign * at.x, section.thickness * at.y, section.z));
      };
      add(half[0], -1);
      for (const glm::vec2 at : half) add(at, 1);
      for (std::size_t index = half.size() - 1; index > 0; --index) add(half[index], -1);
    }
    return made;
  }();
  return loft;
}

Skin skin_of(Material material, Colour colour, const TileArea& area) {
  return {material, colour, area.low, area.high};
}

/// The keys stand on their own pictures in the keypad's texture, which remain when rounding has
/// flattened the keys themselves.
void add_keys(std::vector<Quad>& quads) {
  const Section& top = sections[keypad_section];
  const Section& bottom = sections[keypad_section + 1];
  for (const TileArea& key : keypad_keys()) {
    const auto corners = [&](float inset, float rise_mm) {
      const glm::vec2 low = key.low + inset;
      const glm::vec2 high = key.high - inset;
      const auto at = [&](float x, float y) {
        return mm * glm::vec3((2 * x - 1) * top.half_panel, face_mm + rise_mm,
                              glm::mix(bottom.z, top.z, y));
      };
      return std::array{at(low.x, low.y), at(high.x, low.y), at(high.x, high.y), at(low.x, high.y)};
    };
    constexpr float slope = 0.018F;
    constexpr glm::vec3 up{0, 1, 0};
    const auto foot = corners(0, 0);
    const auto cap = corners(slope, 2.5F);
    const glm::vec2 tile = keypad_area.low;
    quads.push_back(
        skinned_quad(cap, {up, up, up, up},
                     {Material::gear, {}, tile + key.low + slope, tile + key.high - slope}));
    for (std::size_t edge = 0; edge < foot.size(); ++edge) {
      const std::size_t next = (edge + 1) % foot.size();
      const glm::vec3 out = glm::normalize(glm::cross(foot[next] - foot[edge], up));
      quads.push_back(skinned_quad({foot[edge], foot[next], cap[next], cap[edge]},
                                   {out, out, up, up}, {Material::matte, rubber_black}));
    }
  }
}

using Path = std::vector<Joint>;

Path in_metres(Path path) {
  for (Joint& joint : path) joint = {joint.centre * mm, joint.radius * mm, joint.stretch};
  return path;
}

/// The thumb grows out of the wrist in one piece, and the palm lies behind the body. The fingers
/// come from there round the body's left side.
std::vector<Path> glove_paths() {
  std::vector<Path> paths{in_metres({{{45, -24, 128}, 23, 1.15F},
                                     {{40, -22, 106}, 23, 1.25F},
                                     {{47, -14, 80}, 24, 1.05F},
                                     {{60, -2, 52}, 15.5F},
                                     {{54, 14, 22}, 13},
                                     {{37, 24, 2}, 11}}),
                          in_metres({{{42, -25, 122}, 21, 1.2F},
                                     {{20, -27, 92}, 22, 1.7F},
                                     {{8, -32, 60}, 16, 2.7F},
                                     {{8, -33, 10}, 13, 3}})};
  for (const auto& [z, radius] : {std::pair(-6.0F, 10.4F), {16, 10.8F}, {37, 10.3F}, {56, 9}}) {
    const float side = -37 - radius;
    paths.push_back(in_metres({{{0, -34, z + 24}, radius + 1},
                               {{side - 4, -30, z + 12}, radius + 0.8F},
                               {{side - 5, 4, z + 3}, radius},
                               {{side + 7, 16, z}, radius - 1}}));
  }
  for (Path& path : paths) path = smoothed(path);
  return paths;
}

/// Darkens each vertex by whichever joint of the glove hides most of its sky.
void shade_by_glove(std::vector<Quad>& quads) {
  const std::vector<Path> paths = glove_paths();
  for (Quad& quad : quads) {
    for (Vertex& corner : quad.corners) {
      const glm::vec3 normal = glm::vec3(corner.normal) / 127.0F;
      // What is behind the body gets little light too.
      float hidden = 0.7F * (1 - glm::smoothstep(-40 * mm, -5 * mm, corner.position.y)) *
                     (1 - glm::smoothstep(70 * mm, 110 * mm, corner.position.z));
      for (const Path& path : paths) {
        for (const Joint& joint : path) {
          const glm::vec3 to = joint.centre - corner.position;
          const float away = std::max(glm::length(to), joint.radius);
          const float size = joint.radius / away;
          hidden = std::max(hidden, size * size * glm::dot(normal, to) / away);
        }
      }
      corner.paint = with_alpha(corner.paint, 1 - 0.8F * hidden);
    }
  }
}

/// Gives the thumb and the palm the normals of one surface that flows over both, so that no crease
/// shows where they cross.
void blend_normals(std::span<const Path> paths, std::vector<Quad>& quads) {
  Path joints;
  for (const Path& path : paths) std::ranges::copy(smoothed(path), std::back_inserter(joints));
  for (Quad& quad : quads) {
    for (Vertex& corner : quad.corners) {
      glm::vec3 outward{0};
      for (const Joint& joint : joints) {
        const glm::vec3 radii = joint.radius * glm::vec3(joint.stretch, 1, 1);
        const glm::vec3 away = (corner.position - joint.centre) / radii;
        outward += away / radii * std::exp(-2.5F * glm::dot(away, away));
      }
      corner.normal = glm::i8vec4(glm::vec4(glm::normalize(outward), 0) * 127.0F);
    }
  }
}

/// Spreads one area of a sheet over the whole of a limb.
void add_limb(const Loft& loft, Colour colour, const TileArea& area, std::vector<Quad>& quads) {
  const glm::vec2 step =
      (area.high - area.low) / glm::vec2(loft.rings[0].size(), loft.rings.size() - 1);
  for (std::size_t ring = 0; ring + 1 < loft.rings.size(); ++ring) {
    for (std::size_t point = 0; point < loft.rings[0].size(); ++point) {
      const glm::vec2 from = area.low + step * glm::vec2(point, ring);
      quads.push_back(loft.quad(
          ring, point,
          {Material::gear, colour, {from.x, from.y + step.y}, {from.x + step.x, from.y}}));
    }
  }
}

}  // namespace

std::span<const glm::vec3> scanner_corners() {
  static const std::vector<glm::vec3> corners = [] {
    std::vector<glm::vec3> all;
    for (const Section& section : sections) {
      for (const float x : {-section.half_width, section.half_width}) {
        for (const float y : {-17.0F, face_mm})
          all.push_back(mm * glm::vec3(x, section.thickness * y, section.z));
      }
    }
    return all;
  }();
  return corners;
}

std::vector<Quad> mesh_scanner() {
  std::vector<Quad> quads;
  for (std::size_t ring = 0; ring + 1 < sections.size(); ++ring) {
    const Panel panel = sections[ring].panel;
    for (std::size_t point = 0; point < body().rings[0].size(); ++point) {
      Skin skin = panel == Panel::rubber ? Skin{Material::matte, rubber_black}
                                         : Skin{Material::plain, shell_yellow};
      if (point == 0 && panel == Panel::readout) continue;
      if (point == 0 && panel == Panel::title) skin = skin_of(Material::display, {}, title_area);
      if (point == 0 && panel == Panel::keypad)
        skin = skin_of(Material::gear, shell_yellow, keypad_area);
      quads.push_back(body().quad(ring, point, skin));
    }
  }
  add_keys(quads);
  return quads;
}

std::vector<Quad> mesh_readout(int readout) {
  return {body().quad(readout_section, 0, skin_of(Material::readout, {}, readout_area(readout)))};
}

std::vector<Quad> mesh_hand(Detail detail) {
  const bool close = detail == Detail::close;
  std::vector<Quad> quads;
  const auto add_path = [&](const Path& path, int sides, const TileArea& area) {
    add_limb(limb(close ? smoothed(path) : path, close ? 2 * sides : sides), glove_teal, area,
             quads);
  };
  const std::vector<Path> paths = glove_paths();
  add_path(paths[0], 12, glove_area);
  add_path(paths[1], 12, plain_cloth_area);
  blend_normals(std::span(paths).first(2), quads);
  for (const Path& finger : std::span(paths).subspan(2)) add_path(finger, 8, glove_area);

  const int sides = close ? 24 : 12;
  add_limb(limb(in_metres({{{54, -24, 152}, 27, 1.17F}, {{44, -23, 128}, 27, 1.2F}}), sides),
           rgb(0x30353D), cuff_area, quads);
  add_limb(limb(in_metres({{{140, -50, 400}, 46, 1.1F},
                           {{66, -27, 184}, 38, 1.1F},
                           {{59, -25, 165}, 34, 1.1F}}),
                sides),
           rgb(0xE2621B), plain_cloth_area, quads);
  shade_by_glove(quads);
  return quads;
}

}  // namespace aisle
