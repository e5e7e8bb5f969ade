#include "render/bake/face_occlusion.hpp"

#include <cmath>
#include <vector>

namespace aisle {
namespace {

/// A line of sight may rise this far across the gap, and still be counted as blocked.
constexpr float headroom_m = 0.04F;

struct Side {
  Quad* quad;
  glm::vec3 low;
  glm::vec3 high;
};

Vertex between(const Vertex& a, const Vertex& b, float share) {
  Vertex vertex = a;
  vertex.position = glm::mix(a.position, b.position, share);
  vertex.uv = glm::mix(glm::vec2(a.uv), glm::vec2(b.uv), share) + 0.5F;
  vertex.paint.a = static_cast<std::uint8_t>(glm::mix<float>(a.paint.a, b.paint.a, share));
  return vertex;
}

}  // namespace

void find_occluders(std::span<Quad> quads) {
  std::vector<Side> sides;
  for (Quad& quad : quads) {
    const glm::vec3 a = quad.corners[0].position;
    const glm::vec3 b = quad.corners[2].position;
    const bool upright_rectangle = a.x == b.x && a.y == quad.corners[1].position.y && a.y < b.y;
    if (upright_rectangle && std::abs(a.z - b.z) > 0.3F)
      sides.push_back({&quad, glm::min(a, b), glm::max(a, b)});
  }
  for (const Side& side : sides) {
    FaceOccluder& best = side.quad->occluder;
    const float way = side.quad->area.x > 0 ? 1 : -1;
    for (const Side& other : sides) {
      const float gap_m = way * (other.low.x - side.low.x);
      if (other.quad->area.x * way > 0 || gap_m < 0 || gap_m > 0.3F) continue;
      const bool covers = other.low.y < side.low.y + 0.01F && other.low.z < side.low.z + 0.03F &&
                          other.high.y > glm::mix(side.low.y, side.high.y, 0.4F) + headroom_m;
      if (covers && other.high.y - headroom_m > best.top_m)
        best = {gap_m, other.high.z, other.high.y - headroom_m};
    }
  }
}

VisiblePieces visible_pieces(const Quad& quad, glm::vec3 eye) {
  const FaceOccluder& occluder = quad.occluder;
  Corners lower = quad.corners;
  // Its back edge is on the right if it faces +X.
  const int back = quad.area.x > 0 ? 1 : 0;
  const glm::vec3 foot = lower[back].position;
  const glm::vec3 to_eye = eye - foot;
  const float across = occluder.gap_m / std::abs(to_eye.x);
  const float hidden_m = occluder.front_m - 0.02F - to_eye.z * across - foot.z;
  const float depth_m = lower[1 - back].position.z - foot.z;
  if (eye.z < occluder.front_m || across > 0.3F || to_eye.y * across > headroom_m ||
      hidden_m < 0.4F * depth_m) {
    return {{lower}, 1};
  }

  Corners upper = lower;
  const float height = (occluder.top_m - foot.y) / (quad.top_m - foot.y);
  if (height < 1) {
    for (const int corner : {0, 1})
      upper[corner] = lower[3 - corner] = between(lower[corner], lower[3 - corner], height);
  }
  // In whole eighths, so that the texture's coordinates do not creep.
  const float cut = std::min(std::floor(8 * hidden_m / depth_m), 7.0F) / 8;
  lower[back] = between(lower[back], lower[1 - back], cut);
  lower[3 - back] = between(lower[3 - back], lower[2 + back], cut);
  return {{lower, upper}, height < 1 ? 2 : 1};
}

}  // namespace aisle
