#pragma once

#include <algorithm>
#include <optional>

#include <glm/mat4x4.hpp>

#include "sim/camera.hpp"
#include "world/layout.hpp"

namespace aisle {

inline constexpr float default_near_m = 0.15F;

struct Lens {
  glm::ivec2 size{1280, 720};  ///< In pixels.
  float fov_deg = 70;          ///< This is the vertical angle.

  /// How many pixels a metre covers, one metre away.
  float focal_px() const;

  /// Returns projection x rotation x translate(-camera), in floats. `lookAt(eye, eye + direction)`
  /// would round the direction too, and add an error of its own.
  /// Depth is reversed and has no far plane: it is near_m / distance, and greater is nearer.
  glm::mat4 view_projection(Look look, glm::vec3 camera, float near_m = default_near_m) const;

  /// Returns where a point lands, in pixels from the top left, worked out in doubles. It returns
  /// nothing if the point is behind the eye.
  std::optional<glm::dvec2> project(Look look, glm::dvec3 from_eye) const;

  friend bool operator==(const Lens&, const Lens&) = default;
};

/// A rectangle of pixels, counted from the bottom left.
struct PixelRect {
  glm::ivec2 corner;
  glm::ivec2 size;
};

/// A vertical band of the picture, as shares of its width.
struct Band {
  float left = 0;
  float right = 1;
};

/// The four sides of what a band shows, in space relative to the eye.
class Frustum {
 public:
  /// Keeps whatever is within `slack_m` of being seen.
  Frustum(const Lens& lens, Look look, Band band = {}, float slack_m = 0);

  /// The same for a patch of the picture.
  Frustum(const Lens& lens, Look look, const PixelRect& patch, float slack_m);

  Frustum widened(float by_m) const {
    Frustum wider = *this;
    wider.slack_m_ += by_m;
    return wider;
  }

  bool sees(const Bounds& from_eye) const {
    int outside = 0;
    // An early exit would cost more in mispredicted branches than it saved.
    for (int side = 0; side < 4; ++side) {
      const auto furthest = [&](int axis) {
        const float normal = normals_[axis][side];
        return std::max(normal * from_eye.low[axis], normal * from_eye.high[axis]);
      };
      outside |= furthest(0) + furthest(1) + furthest(2) < -slack_m_ ? 1 : 0;
    }
    return outside == 0;
  }
  bool sees(glm::vec3 from_eye, float radius_m) const {
    const glm::vec4 inside = normals_ * from_eye + (radius_m + slack_m_);
    return inside.x >= 0 && inside.y >= 0 && inside.z >= 0 && inside.w >= 0;
  }

 private:
  /// `low` and `high` are the corners of what is seen, on a plane one metre ahead.
  Frustum(Look look, glm::vec2 low, glm::vec2 high, float slack_m);

  glm::mat3x4 normals_;  ///< Each row is one side's, and points inward.
  float slack_m_;
};

}  // namespace aisle
