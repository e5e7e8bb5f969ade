#include "world/building.hpp"

#include <cstdlib>

#include <glm/gtc/type_precision.hpp>

namespace aisle {
namespace {

constexpr Colour steel_white = rgb(0xC9CED4);
constexpr float truss_bottom_m = 13.3F;

/// Adds a Warren truss, one span long, from `start` along `direction`.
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

}  // namespace

std::array<Spot, 4> columns_of(const Layout& layout) {
  const bool east = layout.district().rows_run_east;
  std::array<Spot, 4> columns{};
  for (std::size_t index = 0; index < columns.size(); ++index) {
    constexpr auto offset_cm = static_cast<int>(column_offset_m * 100);
    Spot& column = columns[index];
    column = {static_cast<std::int16_t>(square_corners[index].x_cm + offset_cm),
              static_cast<std::int16_t>(square_corners[index].z_cm + offset_cm),
              east ? Facing::south : Facing::west};
    // A row of deep fixtures stands a little off the grid, and the column moves to its spine.
    const int grid_cm = east ? column.z_cm : column.x_cm;
    for (const Run& run : layout.runs()) {
      const std::int16_t spine_cm = east ? run.z_cm : run.x_cm;
      if (run.facing != column.facing || std::abs(spine_cm - grid_cm) > 200) continue;
      if (east ? run.x_cm > column.x_cm : run.z_cm > column.z_cm) break;
      (east ? column.z_cm : column.x_cm) = spine_cm;
    }
  }
  return columns;
}

Model column_model() {
  constexpr float guard_m = 1.1F;
  const auto [low, high] = column_bounds;
  Model model;
  add_box(model, low, {high.x, guard_m, high.z}, Material::hazard, rgb(0xF5C518),
          face::standing & ~face::top, lod::nearby)
      .tiles.y = 3;
  add_box(model, {low.x, guard_m, low.z}, high - glm::vec3(0, 0.05F, 0), Material::plain,
          rgb(0x7F8791), face::standing & ~face::top, lod::all);
  return model;
}

Model roof_model() {
  Model model;
  for (const glm::vec3& lamp : lamp_positions) {
    add_cylinder(model, lamp, 0.3F, 0.07F, Material::glow, rgb(0xFFF1D6), lod::close);
    add_cylinder(model, lamp + glm::vec3(0, 0.07F, 0), 0.36F, 0.26F, Material::steel, rgb(0x8A9098),
                 lod::close)
        .taper = 0.4F;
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

std::array<Sign, 10> signs_of(ChunkCoord chunk, District district) {
  std::array<Sign, 10> signs{};
  std::size_t count = 0;
  const auto add = [&](Spot spot, std::int64_t cell, int aisle) {
    const auto number = static_cast<int>(floor_mod(cell, 999));
    const glm::u8vec4 glyphs(number / 100, number / 10 % 10, number % 10, 10 + aisle);
    signs.at(count++) = {spot, {glyphs.x, glyphs.y, glyphs.z, glyphs.w}};
  };
  for (int aisle = 0; aisle < chunk_size / aisle_pitch_m; ++aisle) {
    const auto across_cm = static_cast<std::int16_t>(aisle * aisle_pitch_m * 100);
    // Both border aisles get a sign, and so does each inner aisle that runs along the rows.
    if (aisle == 0 || !district.rows_run_east) {
      for (const Facing way : {Facing::south, Facing::north})
        add({across_cm, 2000, way}, chunk.x, aisle);
    }
    if (aisle == 0 || district.rows_run_east) {
      for (const Facing way : {Facing::east, Facing::west})
        add({1200, across_cm, way}, chunk.z, aisle);
    }
  }
  return signs;
}

Model sign_model() {
  constexpr float bottom = 5.6F;
  constexpr float top = 6.35F;
  Model model;
  for (const float x : {-1.0F, -0.5F, 0.0F, 0.5F}) {
    add_box(model, {x, bottom, 0}, {x + 0.5F, top, 0.04F}, Material::glyphs, {}, face::front,
            lod::all);
  }
  add_box(model, {-1, bottom - 0.08F, 0}, {1, bottom, 0.04F}, Material::plain, rgb(0xF5C518),
          face::front | face::bottom, lod::all);
  add_box(model, {0.8F, top, -0.01F}, {0.835F, truss_bottom_m, 0.01F}, Material::plain,
          rgb(0x6B7078), face::front | face::back, lod::close);
  return model;
}

}  // namespace aisle
