#include "render/draw/horizon.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <glm/geometric.hpp>

namespace aisle {
namespace {

constexpr int sectors = 1024;
constexpr int rings = 32;
constexpr float nothing_hidden_m = -1e9F;

/// Slopes are rounded down to these steps, so that a processor compares eight at a time.
constexpr float steps_per_slope = 2048;
constexpr std::int16_t open_slope = std::numeric_limits<std::int16_t>::min();

std::int16_t to_steps(float slope) {
  constexpr float offset = -open_slope;  // It makes the cast round down.
  return static_cast<std::int16_t>(
      static_cast<int>(std::clamp(slope * steps_per_slope + offset, 0.0F, 2 * offset - 1)) +
      open_slope);
}

/// A pseudo-angle from 0 to `sectors`. It rises with the true angle, and needs no arctangent.
float bearing(glm::vec2 direction) {
  const float share = direction.y / (std::abs(direction.x) + std::abs(direction.y));
  return (direction.x >= 0 ? 1 + share : 3 - share) * (sectors / 4.0F);
}

/// The shorter way round from one bearing to another.
float turn_between(float from, float to) {
  const float turn = to - from;
  return turn > sectors / 2.0F ? turn - sectors : turn < -sectors / 2.0F ? turn + sectors : turn;
}

/// Rings get wider with distance.
int ring_at(float distance_m) {
  return static_cast<int>(std::min(2.5F * std::sqrt(distance_m), float{rings - 1}));
}

float cross_2d(glm::vec2 a, glm::vec2 b) {
  return a.x * b.y - a.y * b.x;
}

}  // namespace

OcclusionHorizon::OcclusionHorizon() : slopes_(std::size_t{rings} * sectors) {
  for (int sector = 0; sector < sectors; ++sector) {
    const float quarters = static_cast<float>(sector) / (sectors / 4.0F);
    const float y = quarters < 2 ? quarters - 1 : 3 - quarters;
    edges_.push_back(
        glm::normalize(glm::vec2((1 - std::abs(y)) * (quarters < 2 ? 1.0F : -1.0F), y)));
  }
}

void OcclusionHorizon::clear() {
  std::fill(slopes_.begin(), slopes_.end(), open_slope);
}

void OcclusionHorizon::add_wall(glm::vec2 a, glm::vec2 b, float top) {
  if (cross_2d(a, b) < 0) std::swap(a, b);
  // A wall that passes this close may be cut away by the near plane.
  if (cross_2d(a, b) < 0.4F * glm::distance(a, b)) return;

  const float start = bearing(a);
  const auto first = static_cast<int>(std::ceil(start));
  const auto last = static_cast<int>(start + turn_between(start, bearing(b)));
  const auto reach = [&](int edge) {
    return cross_2d(a, b) / cross_2d(edges_[edge % sectors], b - a);
  };

  // Only sectors that the wall spans whole count, each at its least favourable edge.
  float before = reach(first);
  for (int sector = first; sector < last; ++sector) {
    const float after = reach(sector + 1);
    const auto [nearer, further] = std::minmax(before, after);
    const int ring = ring_at(further) + 1;
    if (ring < rings) {
      std::int16_t& slope = slopes_[ring * sectors + sector % sectors];
      slope = std::max(slope, to_steps(top / (top > 0 ? further : nearer)));
    }
    before = after;
  }
}

void OcclusionHorizon::finish() {
  for (std::size_t index = sectors; index < slopes_.size(); ++index) {
    slopes_[index] = std::max(slopes_[index], slopes_[index - sectors]);
  }
}

float OcclusionHorizon::hidden_below(const Bounds& bounds) const {
  const glm::vec2 low{bounds.low.x, bounds.low.z};
  const glm::vec2 high{bounds.high.x, bounds.high.z};
  const glm::vec2 closest = glm::clamp(glm::vec2(0), low, high);
  const float nearest = glm::length(closest);
  if (nearest < 1) return nothing_hidden_m;

  // These two corners have the least bearing and the greatest.
  const auto by_sign = [](float sign, float above, float level, float below) {
    return sign > 0 ? above : sign < 0 ? below : level;
  };
  const auto first = static_cast<int>(bearing({by_sign(closest.y, high.x, closest.x, low.x),
                                               by_sign(closest.x, low.y, closest.y, high.y)}));
  const auto last = static_cast<int>(bearing({by_sign(closest.y, low.x, closest.x, high.x),
                                              by_sign(closest.x, high.y, closest.y, low.y)}));
  const std::int16_t* ring = &slopes_[static_cast<std::size_t>(ring_at(nearest)) * sectors];
  std::int16_t least = ring[last % sectors];
  const auto take_in = [&](int begin, int end) {
    for (int sector = begin; sector < end; ++sector) least = std::min(least, ring[sector]);
  };
  take_in(first, first <= last ? last : sectors);
  if (first > last) take_in(0, last);
  if (least == open_slope) return nothing_hidden_m;
  return least / steps_per_slope * (least > 0 ? nearest : glm::length(glm::max(-low, high)));
}

}  // namespace aisle
