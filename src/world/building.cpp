#include "world/building.hpp"

namespace aisle {
namespace {

constexpr Colour steel_white = rgb(0xC9CED4);
constexpr float truss_bottom_m = 13.3F;

/// A Warren truss along one side of the square, starting at `start`.
void add_truss(Model& model, glm::vec3 start, glm::vec3 direction, float chord_m) {
  constexpr int panels = 10;
  const glm::vec3 rise{0, roof_height_m - start.y - 0.1F, 0};
  const glm::vec3 end = start + direction * span_m;
  add_bar(model, start, end, chord_m, steel_white, face::sides | face::top | face::bottom,
          lod::all);
  add_bar(model, start + rise, end + rise, chord_m, steel_white, face::sides | face::bottom);
  const glm::vec3 step = direction * (span_m / panels);
  for (int panel = 0; panel < panels; ++panel) {
    const glm::vec3 from = start + step * static_cast<float>(panel);
    const bool up = panel % 2 == 0;
    add_bar(model, up ? from : from + rise, up ? from + step + rise : from + step, 0.09F,
            steel_white, face::sides);
  }
}

void add_sign(Model& model, const BayTransform& transform, std::int64_t cell, int aisle) {
  constexpr float glyph_m = 0.5F;
  constexpr float bottom = 5.6F;
  constexpr float top = 6.35F;
  const auto add = [&](glm::vec3 low, glm::vec3 high, Material material, Colour colour,
                       std::uint8_t faces) -> Part& {
    Part& part = add_box(model, low, high, material, colour, faces, lod::all);
    part.centre = transform.to_chunk(part.centre);
    part.rotation = glm::quatLookAt(-transform.front, {0, 1, 0});
    return part;
  };

  const auto number = static_cast<int>(floor_mod(cell, 1000));
  const std::array glyphs{number / 100, number / 10 % 10, number % 10, 10 + aisle};
  float x = -2 * glyph_m;
  for (const int glyph : glyphs) {
    add({x, bottom, 0}, {x + glyph_m, top, 0.04F}, Material::glyphs, {}, face::front).first_tile = {
        glyph % 4, glyph / 4, 0};
    x += glyph_m;
  }
  add({-x, bottom - 0.08F, 0}, {x, bottom, 0.04F}, Material::plain, rgb(0xF5C518),
      face::front | face::bottom);
  add({0.8F, top, -0.01F}, {0.835F, truss_bottom_m, 0.01F}, Material::plain, rgb(0x6B7078),
      face::front | face::back)
      .lods = lod::close;
}

}  // namespace

Model column_model() {
  Model model;
  const glm::vec3 foot{column_offset_m, 0, column_offset_m};
  const auto add_length = [&](float bottom, float top, float half, Material material, Colour colour,
                              std::uint8_t lods) {
    add_box(model, foot + glm::vec3(-half, bottom, -half), foot + glm::vec3(half, top, half),
            material, colour, face::standing, lods)
        .tiles.y = 2;
  };
  add_length(0, 1.1F, 0.18F, Material::hazard, rgb(0xF5C518), lod::nearby);
  add_length(0, roof_height_m - 0.05F, 0.15F, Material::plain, steel_white, lod::all);
  return model;
}

Model roof_model() {
  Model model;
  for (const glm::vec3& lamp : lamp_positions) {
    add_cylinder(model, lamp, 0.3F, 0.07F, Material::glow, rgb(0xFFF1D6), lod::close);
    add_cylinder(model, lamp + glm::vec3(0, 0.07F, 0), 0.34F, 0.2F, Material::plain, rgb(0x565C64),
                 lod::close);
    add_box(model, lamp + glm::vec3(-0.015F, 0.27F, -0.015F),
            {lamp.x + 0.015F, roof_height_m, lamp.z + 0.015F}, Material::plain, rgb(0x565C64),
            face::sides | face::front | face::back, lod::close);
  }
  for (const float z : {column_offset_m - aisle_pitch_m, column_offset_m}) {
    add_truss(model, {0, truss_bottom_m, z}, {1, 0, 0}, 0.18F);
  }
  add_truss(model, {column_offset_m, truss_bottom_m - 0.25F, 0}, {0, 0, 1}, 0.26F);
  return model;
}

void add_signs(Model& model, ChunkCoord chunk, District district) {
  for (int aisle = 0; aisle < chunk_size / aisle_pitch_m; ++aisle) {
    const auto across = static_cast<float>(aisle * aisle_pitch_m);
    // Both border aisles have a sign, and the inner aisles in the way that the rows run.
    for (const float way : {1.0F, -1.0F}) {
      if (aisle == 0 || !district.rows_run_east) {
        add_sign(model, {{across, 0, 20}, {way, 0, 0}, {0, 0, way}}, chunk.x, aisle);
      }
      if (aisle == 0 || district.rows_run_east) {
        add_sign(model, {{12, 0, across}, {0, 0, -way}, {way, 0, 0}}, chunk.z, aisle);
      }
    }
  }
}

}  // namespace aisle
