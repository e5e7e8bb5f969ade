#include "render/draw/backdrop.hpp"

#include <algorithm>
#include <cmath>

#include "render/colour.hpp"

namespace aisle {
namespace {

/// The box that stands for all of a district's rows.
struct TypicalRow {
  Fixture fixture;
  float height_m;
  float cut_share;  ///< The share of rows that the cross aisle cuts.
  // These two correct for what a plain box misses of the real rows. They are fitted to the rows'
  // colour from above.
  glm::vec3 tint{1};
  float floor_shade = 1;
};

// In the order of DistrictKind.
constexpr std::array<TypicalRow, district_kind_count> typical_rows{{
    {Fixture::rack5, 7.7F, 0.65F, {1.42F, 1.22F, 1.05F}},
    {Fixture::shelving, 2.4F, 0.65F, {1.02F, 1.09F, 1.06F}},
    {Fixture::cantilever, 5.4F, 0.65F},
    {Fixture::bulk_high, 2.15F, 1, glm::vec3(1.1F)},
    {Fixture::room, 1.3F, 1, {0.96F, 0.96F, 0.89F}},
    {Fixture::bench, 0.9F, 1, {1.15F, 1.18F, 0.95F}, 0.8F},
}};

/// The distance at which something `size_m` across, lying on the floor, is well under a pixel.
float merges_at_m(const RenderView& view, float size_m) {
  return 3 * std::sqrt(size_m * view.altitude_m * view.focal_px);
}

void draw_belt(const Program& program, const RenderView& view, glm::vec2 lower, glm::vec2 upper,
               RenderStats& stats) {
  constexpr int sides = 24;
  program.set("view_projection", view.lens.view_projection(view.eye.look, glm::vec3(0)));
  program.set("pixel_to_ray", view.pixel_to_ray());
  program.set("altitude", view.altitude_m);
  program.set("belt", glm::vec4(glm::normalize(lower), glm::normalize(upper)));
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 2 * sides + 2);
  stats.count_draw(sides);
}

}  // namespace

Backdrop::Backdrop(std::span<const MeanColours, fixture_count> means) {
  for (int kind = 0; kind < district_kind_count; ++kind) {
    const TypicalRow& row = typical_rows[kind];
    const DistrictStyle& style = style_of(static_cast<DistrictKind>(kind));
    const MeanColours& mean = means[static_cast<int>(row.fixture)];
    const float pitch_m = static_cast<float>(row_pitch_cm(static_cast<DistrictKind>(kind))) / 100;
    const std::array<glm::vec4, 4> parts{
        {{mean.top * row.tint, row.height_m},
         {mean.front * row.tint, spec_of(row.fixture).depth_m() * aisle_pitch_m / pitch_m},
         {mean.end, pitch_m},
         {to_linear(style.floor) * row.floor_shade, row.cut_share}}};
    rows_.insert(rows_.end(), parts.begin(), parts.end());
  }
}

void Backdrop::draw(const RenderView& view, std::uint64_t seed, Programs& programs,
                    RenderStats& stats) {
  glBindVertexArray(no_vertices_.id());
  glDepthMask(GL_FALSE);
  // Under the roof, the hall's haze hides all that is beyond the chunks.
  if (!view.under_roof()) draw_ground(view, seed, programs, stats);
  draw_belt(programs.use(Shader::sky, view), view, {1, 0}, {0, 1}, stats);
  glDepthMask(GL_TRUE);
}

void Backdrop::draw_ground(const RenderView& view, std::uint64_t seed, Programs& programs,
                           RenderStats& stats) {
  const float altitude_m = view.altitude_m;
  const ChunkCoord chunk = chunk_under(view.eye.world);
  const float chunks_m =
      std::min(merges_at_m(view, slot_cm / 100.0F) + view.quality.view_m, 1950.0F) *
      (1 - glm::smoothstep(3000.0F, 5000.0F, altitude_m));
  // Districts have half faded at this distance, and are gone at three times it.
  const float districts_m = std::min(2000 + 0.9F * altitude_m, 5200.0F);
  map_.cover(seed, chunk, chunks_m, 3.03F * districts_m);

  const Program& ground = programs.use(Shader::far_ground, view);
  constexpr int period = LayoutMap::districts_a_side * district_chunks;
  const glm::vec3 large = view.transform.pattern_origin(view.transform.camera());
  const glm::vec3 pattern = large == glm::vec3(0) ? view.eye_in_hall : large;
  ground.set("rows", std::span<const glm::vec4>(rows_));
  ground.set("eye_chunk", glm::ivec2(floor_mod(chunk.x, period), floor_mod(chunk.z, period)));
  ground.set("eye_pattern", glm::vec2(pattern.x, pattern.z));
  ground.set("reach_m", glm::vec2(chunks_m, districts_m));
  draw_belt(ground, view, {view.reach_m(fade_start), -altitude_m}, {1, 0}, stats);
}

}  // namespace aisle
