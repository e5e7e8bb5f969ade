#include "render/draw/floor_shadows.hpp"

#include <algorithm>

#include "render/bake/textures.hpp"

namespace aisle {
namespace {

constexpr int shadow_side = FloorShadows::tile_side;
constexpr float shadow_texel_m = chunk_size_m / (shadow_side - 1);
using ShadowTile = std::array<float, std::size_t{shadow_side} * shadow_side>;

/// Darkens a footprint, and its surroundings out to `reach_m`. The falloff is one curve along X
/// times one along Z, so a texel costs a multiplication.
void cast_shade(ShadowTile& tile, const Bounds& bounds, float reach_m, float darkness) {
  const auto falloff = [&](int axis) {
    std::array<float, shadow_side> curve{};
    for (int index = 0; index < shadow_side; ++index) {
      const float at = static_cast<float>(index) * shadow_texel_m;
      const float away = std::max({bounds.low[axis] - at, at - bounds.high[axis], 0.0F});
      const float nearness = std::max(1 - away / reach_m, 0.0F);
      curve[index] = nearness * nearness;
    }
    return curve;
  };
  const auto across = falloff(0);
  const auto down = falloff(2);
  for (int z = 0; z < shadow_side; ++z) {
    if (down[z] == 0) continue;
    for (int x = 0; x < shadow_side; ++x) {
      float& light = tile[z * shadow_side + x];
      light *= 1 - darkness * down[z] * across[x];
    }
  }
}

}  // namespace

glm::ivec2 FloorShadows::tile_for(const Chunk& chunk, const Streamer& streamer) {
  if (streamer.slots_a_side() != tiles_a_side_) {
    tiles_a_side_ = streamer.slots_a_side();
    baked_.assign(static_cast<std::size_t>(tiles_a_side_) * tiles_a_side_, std::nullopt);
    bind_texture(Unit::shadows, GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, tiles_a_side_ * tile_side, tiles_a_side_ * tile_side, 0,
                 GL_RED, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  }

  const auto slot = static_cast<int>(streamer.slot_of(chunk.coord));
  const glm::ivec2 where{slot % tiles_a_side_, slot / tiles_a_side_};
  if (baked_[slot] == chunk.layout) return where;
  baked_[slot] = chunk.layout;

  ShadowTile tile;
  tile.fill(1);
  for (const Run& run : chunk.layout.runs()) {
    const FixtureSpec spec = spec_of(run.fixture);
    cast_shade(tile, run.bounds(), 0.8F, spec.boxy ? 0.62F : 0.2F);
    cast_shade(tile, run.bounds(), std::min(0.6F + spec.height_m() / 3, border_clearance_m), 0.4F);
  }
  std::array<std::uint8_t, tile.size()> bytes;
  std::transform(tile.begin(), tile.end(), bytes.begin(),
                 [](float light) { return static_cast<std::uint8_t>(light * 255); });
  bind_texture(Unit::shadows, GL_TEXTURE_2D, texture_);
  glTexSubImage2D(GL_TEXTURE_2D, 0, where.x * tile_side, where.y * tile_side, tile_side, tile_side,
                  GL_RED, GL_UNSIGNED_BYTE, bytes.data());
  return where;
}

void FloorShadows::describe_to(const Program& floor) const {
  const float texel = 1.0F / static_cast<float>(tiles_a_side_ * tile_side);
  floor.set("shadow_scale", glm::vec2(texel / shadow_texel_m, texel * tile_side));
  floor.set("shadow_inset", texel / 2);
}

}  // namespace aisle
