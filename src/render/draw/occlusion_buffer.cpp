#include "render/draw/occlusion_buffer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace aisle {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

/// A face is tested as if it were this much nearer, so that rounding cannot hide a label behind the
/// face that it lies on.
constexpr float depth_margin = 1.001F;

/// Bounds the part of a face that is between `low` and `high` in the picture, with depth as Z. It
/// returns nothing if the face is all outside them, or is all clipped by the near plane.
std::optional<Bounds> bounds_of(const Parallelogram& face, glm::vec2 low, glm::vec2 high) {
  glm::vec4 inside(-infinity);
  Bounds bounds{glm::vec3(infinity), glm::vec3(-infinity)};
  for (const glm::vec3& corner : {face.corner, face.corner + face.across, face.corner + face.up,
                                  face.corner + face.across + face.up}) {
    const glm::vec2 at(corner);
    inside = glm::max(inside, glm::vec4(at - low * corner.z, high * corner.z - at));
    const glm::vec3 seen = glm::vec3(at, 1) * (1 / std::max(corner.z, 1e-6F));
    bounds = {glm::min(bounds.low, seen), glm::max(bounds.high, seen)};
  }
  constexpr float clipped = 1 / default_near_m;
  if (std::min({inside.x, inside.y, inside.z, inside.w}) < 0 || bounds.low.z > clipped) {
    return std::nullopt;
  }
  // The corners of a face that reaches behind the eye do not bound it.
  if (bounds.high.z < clipped) {
    low = glm::max(low, glm::vec2(bounds.low));
    high = glm::min(high, glm::vec2(bounds.high));
  }
  return Bounds{{low, bounds.low.z}, {high, bounds.high.z}};
}

/// Grows a patch to take in the point with this (s / w, t / w, 1 / w). A point beyond the horizon
/// of the face's plane makes it whole.
Patch grown(const Patch& patch, glm::vec3 over_w) {
  if (over_w.z <= 0) return {};
  const glm::vec2 on_face = glm::vec2(over_w) / over_w.z;
  return {glm::min(patch.low, on_face), glm::max(patch.high, on_face)};
}

}  // namespace

void OcclusionBuffer::Tile::add(TileMask pixels, float furthest) {
  if (furthest <= depth) return;
  if (pixels == whole_tile) {
    depth = furthest;
    if (mask_depth < furthest) mask = 0;
  } else if ((pixels & ~mask) != 0) {
    mask_depth = mask == 0 ? furthest : std::min(mask_depth, furthest);
    mask |= pixels;
    if (mask == whole_tile) *this = {.depth = mask_depth};
  }
}

void OcclusionBuffer::clear(const PixelRect& area, float near_m) {
  first_ = area.corner / tile_px;
  end_ = (area.corner + area.size + tile_px - 1) / tile_px;
  near_depth_ = 1 / std::max(near_m, default_near_m);
  tiles_.assign(static_cast<std::size_t>(end_.x) * end_.y, {});
}

void OcclusionBuffer::cover(const PixelRect& rect) {
  const glm::ivec2 first = glm::max((rect.corner + tile_px - 1) / tile_px, first_);
  const glm::ivec2 end = glm::min((rect.corner + rect.size) / tile_px, end_);
  for (int row = first.y; row < end.y; ++row) {
    for (int column = first.x; column < end.x; ++column) tile_at({column, row}).depth = infinity;
  }
}

std::optional<Patch> OcclusionBuffer::add(const Parallelogram& face) {
  const float volume = glm::dot(glm::cross(face.across, face.up), face.corner);
  if (!std::isnormal(volume)) return std::nullopt;  // It is edge on.
  const auto bounds = bounds_of(face, first_ * tile_px, glm::vec2(end_ * tile_px) - 0.25F);
  if (!bounds) return std::nullopt;

  // The face's s / w, t / w and 1 / w are linear in a pixel's (x, y, 1), and so are its edges. That
  // holds even where it reaches behind the eye, so it needs no clipping.
  const glm::vec3 s = glm::cross(face.up, face.corner) * (1 / volume);
  const glm::vec3 t = glm::cross(face.corner, face.across) * (1 / volume);
  const glm::vec3 depth = glm::cross(face.across, face.up) * (1 / volume);
  const std::array edges{TileEdge(s), TileEdge(t), TileEdge(depth - s), TileEdge(depth - t)};
  const float depth_spread = (std::abs(depth.x) + std::abs(depth.y)) * (tile_px / 2.0F);
  const auto tile_of = [](float px) { return static_cast<int>(px) / tile_px; };

  const auto add_to_tile = [&](glm::ivec2 at) {
    Tile& tile = tile_at(at);
    const glm::vec2 middle = at * tile_px + tile_px / 2;
    const float middle_depth = glm::dot(depth, glm::vec3(middle, 1));
    const float nearest = std::min(middle_depth + depth_spread, bounds->high.z) * depth_margin;
    if (nearest < tile.depth) return false;
    if (nearest > near_depth_) return true;
    TileCover cover;
    for (const TileEdge& edge : edges) edge.cut(middle, cover);
    if ((nearest < tile.mask_depth ? cover.maybe & ~tile.mask : cover.maybe) == 0) return false;
    tile.add(cover.surely, std::max(middle_depth - depth_spread, bounds->low.z));
    return true;
  };

  Patch patch{glm::vec2(infinity), glm::vec2(-infinity)};
  for (int row = tile_of(bounds->low.y); row <= tile_of(bounds->high.y); ++row) {
    float left = bounds->low.x;
    float right = bounds->high.x;
    for (const TileEdge& edge : edges) edge.narrow(row, left, right);
    if (left > right) continue;
    int first_seen = end_.x;
    int last_seen = -1;
    for (int column = tile_of(left); column <= tile_of(right); ++column) {
      if (!add_to_tile({column, row})) continue;
      first_seen = std::min(first_seen, column);
      last_seen = column;
    }
    if (last_seen < 0) continue;
    for (const int x : {first_seen, last_seen + 1}) {
      for (const int y : {row, row + 1}) {
        const glm::vec3 at(x * tile_px, y * tile_px, 1);
        patch = grown(patch, {glm::dot(s, at), glm::dot(t, at), glm::dot(depth, at)});
      }
    }
  }
  if (patch.low.x == infinity) return std::nullopt;
  return Patch{glm::clamp(patch.low, 0.0F, 1.0F), glm::clamp(patch.high, 0.0F, 1.0F)};
}

}  // namespace aisle
