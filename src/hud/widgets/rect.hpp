#pragma once

#include <algorithm>
#include <cmath>

#include <glm/vec2.hpp>

namespace aisle {

struct Rect {
  glm::vec2 low{0};  ///< Top left.
  glm::vec2 high{0};

  glm::vec2 size() const { return high - low; }
  glm::vec2 centre() const { return (low + high) / 2.0F; }
  Rect grown(glm::vec2 by) const { return {low - by, high + by}; }
  bool overlaps(const Rect& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
           other.low.y < high.y;
  }
  bool contains(glm::vec2 point) const { return overlaps({point, point}); }
};

/// The middle of `area`, from top to bottom.
inline Rect centred_column(const Rect& area, float most_width) {
  const float half = std::floor(std::min(area.size().x, most_width) / 2);
  return {{area.centre().x - half, area.low.y}, {area.centre().x + half, area.high.y}};
}

}  // namespace aisle
