#include "render/draw/backdrop.hpp"

#include <algorithm>
#include <cmath>

#include <glm/packing.hpp>

#include "render/colour.hpp"

namespace aisle {
namespace {

/// The box that stands for all of a district's rows.
struct TypicalRow {
  Fixture fixture;
  float height_m;
  float cut_share;  ///< Of rows, by the cross aisle.
};

// In the order of DistrictKind.
constexpr std::array<TypicalRow, district_kind_count> typical_rows{{
    {Fixture::rack5, 7.7F, 0.65F},
    {Fixture::shelving, 2.4F, 0.65F},
    {Fixture::cantilever, 5.4F, 0.65F},
    {Fixture::bulk_high, 2.15F, 1},
    {Fixture::room, 1.3F, 1},
    {Fixture::bench, 0.9F, 1},
}};

/// How far off the ground is when something `size_m` across, seen at a slant, is well under a
/// pixel.
float merges_at_m(const RenderView& view, float size_m) {
  return 3 * std::sqrt(size_m * view.altitude_m * view.focal_px);
}

void draw_belt(const Program& program, const RenderView& view, glm::vec2 lower, glm::vec2 upper,
               RenderStats& stats) {
  constexpr int sides = 24;
  program.set("view_projection", view.lens.view_projection(view.eye.look, glm::vec3(0)));
  program.set("pixel_to_ray", view.pixel_to_ray());
  program.set("belt", glm::vec4(glm::normalize(lower), glm::normalize(upper)));
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 2 * sides + 2);
  stats.count_draw(sides);
}

}  // namespace

Backdrop::Backdrop(std::span<const MeanColours, fixture_count> means) {
  float total_weight = 0;
  for (int kind = 0; kind < district_kind_count; ++kind) {
    const TypicalRow& row = typical_rows[kind];
    const DistrictStyle& style = style_of(static_cast<DistrictKind>(kind));
    const MeanColours& mean = means[static_cast<int>(row.fixture)];
    const float pitch_m = static_cast<float>(row_pitch_cm(static_cast<DistrictKind>(kind))) / 100;
    const std::array<glm::vec4, 4> colours{
        {{mean.top, row.height_m},
         {mean.front, spec_of(row.fixture).depth_m() * aisle_pitch_m / pitch_m},
         {mean.end, pitch_m},
         {to_linear(style.floor), row.cut_share}}};
    const auto weight = static_cast<float>(style.weight);
    total_weight += weight;
    for (int index = 0; index < 4; ++index) {
      const glm::vec4 colour = colours[index];
      rows_[kind][index] = glm::packUnorm4x8({glm::sqrt(glm::vec3(colour)), colour.a * 25 / 255});
      mean_row_[index] += colour * weight;
    }
  }
  for (glm::vec4& colour : mean_row_) colour /= total_weight;
}

void Backdrop::draw(const RenderView& view, std::uint64_t seed, Programs& programs,
                    RenderStats& stats) {
  const float altitude_m = view.altitude_m;
  const ChunkCoord chunk = chunk_under(view.eye.world);
  const glm::vec2 known_m{
      std::min(merges_at_m(view, slot_cm / 100.0F) + view.quality.view_m, 1950.0F) *
          (1 - glm::smoothstep(3000.0F, 5000.0F, altitude_m)),
      std::min({merges_at_m(view, district_chunks * chunk_size_m), 6 * view.haze_m(), 65'000.0F})};
  map_.cover(seed, chunk, known_m.x, known_m.y);

  glBindVertexArray(no_vertices_.id());
  glDepthMask(GL_FALSE);
  select_depth_range(default_near_m);
  const Program& ground = programs.use(Shader::far_ground, view);
  constexpr int period = LayoutMap::districts_a_side * district_chunks;
  const glm::vec3 large = view.transform.pattern_origin(view.transform.camera());
  const glm::vec3 pattern = large == glm::vec3(0) ? view.eye_in_hall : large;
  ground.set("eye_chunk", glm::ivec2(floor_mod(chunk.x, period), floor_mod(chunk.z, period)));
  ground.set("eye_pattern", glm::vec2(pattern.x, pattern.z));
  ground.set("known_scale", 1.0F / (known_m * known_m + 1e-6F));
  ground.set("altitude", altitude_m);
  glUniform4uiv(ground.location("rows"), district_kind_count, &rows_[0].x);
  ground.set("mean_row", std::span<const glm::vec4>(mean_row_));
  draw_belt(ground, view, {view.reach_m(0.6F), -altitude_m}, {1, 0}, stats);

  const Program& sky = programs.use(Shader::sky, view);
  const float thin_air = altitude_m / (altitude_m + 15'000);
  sky.set("zenith_colour",
          glm::mix(glm::vec3(0.1F, 0.26F, 0.68F), glm::vec3(0.004F, 0.012F, 0.09F), thin_air));
  sky.set("cloudiness", 1 - glm::smoothstep(4000.0F, 9000.0F, altitude_m));
  draw_belt(sky, view, {1, 0}, {0, 1}, stats);
  glDepthMask(GL_TRUE);
}

}  // namespace aisle
