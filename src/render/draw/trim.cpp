#include "render/draw/trim.hpp"

#include <cmath>

namespace aisle {
namespace {

/// Light is worked out at the vertices, so moving one changes it. Along a side that is no longer
/// than a rack's level is high, it changes by a few parts in 255. Longer sides are left whole.
constexpr float longest_side_m = 1.55F;

/// Cuts are at sixteenths. They divide a tile's texture coordinates exactly, so its picture stays
/// put.
constexpr float cuts = 16;

Vertex between(Vertex from, const Vertex& to, float share) {
  from.position += (to.position - from.position) * share;
  from.uv = glm::mix(glm::vec2(from.uv), glm::vec2(to.uv), share) + 0.5F;
  from.normal = glm::mix(glm::vec4(from.normal), glm::vec4(to.normal), share);
  // What the rasteriser blends across a face is nearly the square root of its light.
  const glm::vec2 roots = glm::sqrt(glm::vec2(from.paint.a, to.paint.a));
  const float root = glm::mix(roots.x, roots.y, share);
  from.paint.a = static_cast<std::uint8_t>(std::lround(root * root));
  return from;
}

void trim_side(Vertex& first, Vertex& last, float low, float high) {
  const Vertex from = first;
  if (low > 0) first = between(from, last, low);
  if (high < 1) last = between(from, last, high);
}

}  // namespace

void trim(Corners& corners, const Patch& patch) {
  const glm::vec2 low = glm::vec2(glm::ivec2(patch.low * cuts)) / cuts;
  const glm::vec2 high = 1.0F - glm::vec2(glm::ivec2((1.0F - patch.high) * cuts)) / cuts;
  if (glm::distance(corners[0].position, corners[1].position) <= longest_side_m) {
    trim_side(corners[0], corners[1], low.x, high.x);
    trim_side(corners[3], corners[2], low.x, high.x);
  }
  if (glm::distance(corners[0].position, corners[3].position) <= longest_side_m) {
    trim_side(corners[0], corners[3], low.y, high.y);
    trim_side(corners[1], corners[2], low.y, high.y);
  }
}

}  // namespace aisle
