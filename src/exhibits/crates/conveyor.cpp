#include "exhibits/crates/conveyor.hpp"

#include "exhibits/common/paint.hpp"

namespace aisle::conveyor {
namespace {

constexpr float half_width = half_size.x;
constexpr float half_length = half_size.z;
constexpr float deck = belt.high.y;
constexpr float hood_top = plan::conveyor_size_m.y;

/// `end` is -1 for the north end and 1 for the south.
void add_hood(Model& parts, float end, Colour livery) {
  const float middle = end * (half_length - hood_m / 2);
  const auto add = [&](float x, float bottom, float top, float z, Material material, Colour colour,
                       std::uint8_t lods) -> Part& {
    return add_box(parts, {-x, bottom, middle - z}, {x, top, middle + z}, material, colour,
                   face::standing, lods);
  };
  constexpr float half = hood_m / 2;
  add(half_width, deck - 0.14F, hood_top - 0.06F, half, Material::plain, paint::shell, lod::all);
  add(half_width + 0.02F, hood_top - 0.06F, hood_top, half + 0.02F, Material::plain, livery,
      lod::all);
  add(half_width - 0.03F, 0.14F, deck - 0.14F, half - 0.03F, Material::plain, livery, lod::all);
  add(half_width - 0.02F, 0, 0.14F, half - 0.02F, Material::hazard, paint::yellow, lod::nearby)
      .tiles = {3, 1, 4};

  // A curtain of rubber strips hangs over the mouth.
  const float mouth = middle - end * (half + 0.012F);
  for (int strip = 0; strip < 5; ++strip) {
    const float x = -0.39F + 0.158F * static_cast<float>(strip);
    add_box(parts, {x, deck + 0.02F, mouth - 0.01F}, {x + 0.148F, hood_top - 0.2F, mouth + 0.01F},
            Material::plain, paint::rubber, face::front | face::back);
  }
  add_box(parts, {-0.39F, hood_top - 0.17F, mouth - 0.015F},
          {0.39F, hood_top - 0.13F, mouth + 0.015F}, Material::glow, paint::cyan);

  // The closed end of the hood has a hatch, a number plate and louvres.
  const auto add_to_back = [&](glm::vec2 low, glm::vec2 high, float proud_m, Material material,
                               Colour colour, std::uint8_t lods) -> Part& {
    const float z = end * half_length;
    return add_box(parts, {low, z - proud_m}, {high, z + proud_m}, material, colour, face::all,
                   lods);
  };
  add_to_back({-0.38F, 0.74F}, {0.12F, 1.32F}, 0.015F, Material::plain, paint::graphite,
              lod::nearby);
  add_to_back({-0.34F, 0.78F}, {0.08F, 1.28F}, 0.022F, Material::mesh, rgb(0x9FD4EE), lod::close);
  add_to_back({0.2F, 1.08F}, {0.38F, 1.32F}, 0.012F, Material::glyphs, {}, lod::close)
      .first_tile = {0, 3, 0};
  for (int slat = 0; slat < 4; ++slat) {
    const float y = 0.75F + 0.07F * static_cast<float>(slat);
    add_to_back({0.2F, y}, {0.38F, y + 0.03F}, 0.012F, Material::plain, paint::graphite,
                lod::close);
  }
  add(half_width + 0.012F, deck - 0.15F, deck - 0.09F, half + 0.012F, Material::plain,
      paint::yellow, lod::close);

  // The controls face the aisle.
  add_box(parts, {half_width, 0.98F, middle - 0.3F}, {half_width + 0.025F, 1.36F, middle + 0.3F},
          Material::plain, paint::graphite);
  add_box(parts, {half_width, 1.1F, middle - 0.25F}, {half_width + 0.035F, 1.32F, middle + 0.25F},
          Material::display, {}, face::right);
  for (int lamp = 0; lamp < 3; ++lamp) {
    const float z = middle + 0.2F - 0.1F * static_cast<float>(lamp);
    add_box(parts, {half_width, 1.015F, z - 0.025F}, {half_width + 0.04F, 1.065F, z + 0.025F},
            Material::glow, std::array{paint::green, paint::yellow, paint::red}[lamp], face::all,
            lod::close);
  }
  const glm::vec3 beacon{0.3F, hood_top, middle};
  add_cylinder(parts, beacon, 0.045F, 0.14F, Material::plain, paint::graphite, lod::close);
  add_cylinder(parts, beacon + glm::vec3(0, 0.14F, 0), 0.05F, 0.13F, Material::glow, paint::green);
}

}  // namespace

std::vector<Bounds> hood_panels() {
  constexpr float panel_m = 0.05F;
  constexpr Bounds all{{-half_width, 0, -half_length}, {half_width, hood_top, half_length}};
  std::vector<Bounds> panels;
  for (const float z : {all.low.z, all.high.z - hood_m}) {
    panels.push_back({{all.low.x, hood_top - panel_m, z}, {all.high.x, hood_top, z + hood_m}});
    for (const float x : {all.low.x, all.high.x - panel_m}) {
      panels.push_back({{x, 0, z}, {x + panel_m, hood_top, z + hood_m}});
    }
  }
  for (const float z : {all.low.z, all.high.z - panel_m}) {
    panels.push_back({{all.low.x, 0, z}, {all.high.x, hood_top, z + panel_m}});
  }
  return panels;
}

Model model(Colour livery) {
  Model parts;
  add_hood(parts, 1, livery);
  add_hood(parts, -1, livery);

  constexpr float open = half_length - hood_m;
  for (const float x : {half_width - 0.08F, -half_width + 0.01F}) {
    add_box(parts, {x, deck + 0.01F, -open}, {x + 0.07F, deck + 0.04F, open}, Material::plain,
            paint::yellow, face::sides | face::top);
    add_box(parts, {x, deck - 0.16F, -open}, {x + 0.07F, deck + 0.01F, open}, Material::plain,
            livery, face::sides, lod::all);
    for (int leg = 0; leg < 4; ++leg) {
      const float z = open * (static_cast<float>(leg) - 1.5F) / 2;
      add_box(parts, {x + 0.005F, 0, z - 0.035F}, {x + 0.065F, deck - 0.16F, z + 0.035F},
              Material::plain, paint::steel, face::sides | face::front | face::back);
    }
    add_box(parts, {x + 0.02F, 0.18F, -open}, {x + 0.05F, 0.22F, open}, Material::plain,
            paint::steel, face::sides | face::top, lod::close);
  }
  add_box(parts, {-half_width + 0.08F, deck - 0.1F, -open}, {half_width - 0.08F, deck, open},
          Material::plain, rgb(0x2B3036), face::top | face::bottom, lod::all);
  return parts;
}

}  // namespace aisle::conveyor
