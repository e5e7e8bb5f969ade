#include "render/draw/layout_map.hpp"

#include <algorithm>

namespace aisle {
namespace {

std::uint16_t summarise(District district) {
  static_assert(district_kind_count <= 8, "a kind has three bits");
  return static_cast<std::uint16_t>(static_cast<int>(district.kind) |
                                    (district.rows_run_east ? 8 : 0));
}

}  // namespace

std::uint16_t summarise(const Layout& layout) {
  const District district = layout.district();
  const int pitch_cm = row_pitch_cm(district.kind);
  int summary = summarise(district) | layout.cross_aisle() << 4;
  for (const Run& run : layout.runs()) {
    if (run.bays * spec_of(run.fixture).length_cm == row_slots * slot_cm) continue;
    const int spine_cm = district.rows_run_east ? run.z_cm : run.x_cm;
    summary |= 256 << (spine_cm - first_spine_cm + pitch_cm / 2) / pitch_cm;
  }
  return static_cast<std::uint16_t>(summary);
}

LayoutMap::LayoutMap() {
  bind_texture(Unit::layouts, texture_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R16UI, districts_a_side, districts_a_side + chunks_a_side, 0,
               GL_RED_INTEGER, GL_UNSIGNED_SHORT, nullptr);
  set_sampling(GL_NEAREST, GL_NEAREST);
}

void LayoutMap::cover(std::uint64_t seed, ChunkCoord centre, float chunks_m, float districts_m) {
  if (std::exchange(seed_, seed) != seed) districts_.known = chunks_.known = {};
  cover(chunks_, centre, chunks_m);
  cover(districts_, centre, districts_m);
}

void LayoutMap::cover(Level& level, ChunkCoord centre, float reach_m) {
  const int size = level.chunks_a_cell;
  const ChunkCoord cell{(centre.x - floor_mod(centre.x, size)) / size,
                        (centre.z - floor_mod(centre.z, size)) / size};
  const int reach =
      std::min(static_cast<int>(reach_m) / (chunk_size * size) + 2, level.side / 2 - 1);
  const Area wanted{{cell.x - reach, cell.z - reach}, {cell.x + reach + 1, cell.z + reach + 1}};
  const auto within = [&](ChunkCoord coord) {
    return ChunkCoord{std::clamp(coord.x, wanted.low.x, wanted.end.x),
                      std::clamp(coord.z, wanted.low.z, wanted.end.z)};
  };
  const Area kept{within(level.known.low), within(level.known.end)};

  fill(level, {wanted.low, {wanted.end.x, kept.low.z}});
  fill(level, {{wanted.low.x, kept.end.z}, wanted.end});
  fill(level, {{wanted.low.x, kept.low.z}, {kept.low.x, kept.end.z}});
  fill(level, {{kept.end.x, kept.low.z}, {wanted.end.x, kept.end.z}});
  level.known = wanted;
}

void LayoutMap::fill(const Level& level, const Area& area) {
  const glm::ivec2 size(area.end.x - area.low.x, area.end.z - area.low.z);
  if (size.x == 0 || size.y == 0) return;
  const glm::ivec2 first(floor_mod(area.low.x, level.side), floor_mod(area.low.z, level.side));
  const glm::ivec2 room = level.side - first;
  if (size.x > room.x) {
    fill(level, {area.low, {area.low.x + room.x, area.end.z}});
    return fill(level, {{area.low.x + room.x, area.low.z}, area.end});
  }
  if (size.y > room.y) {
    fill(level, {area.low, {area.end.x, area.low.z + room.y}});
    return fill(level, {{area.low.x, area.low.z + room.y}, area.end});
  }

  texels_.clear();
  for (std::int64_t z = area.low.z; z < area.end.z; ++z) {
    for (std::int64_t x = area.low.x; x < area.end.x; ++x) {
      const ChunkCoord chunk{x * level.chunks_a_cell, z * level.chunks_a_cell};
      texels_.push_back(level.chunks_a_cell == 1 ? summarise(Layout(seed_, chunk))
                                                 : summarise(district_of(seed_, chunk)));
    }
    if (size.x % 2 != 0) texels_.push_back(0);  // OpenGL starts each row on four bytes.
  }
  bind_texture(Unit::layouts, texture_);
  glTexSubImage2D(GL_TEXTURE_2D, 0, first.x, level.first_row + first.y, size.x, size.y,
                  GL_RED_INTEGER, GL_UNSIGNED_SHORT, texels_.data());
}

}  // namespace aisle
