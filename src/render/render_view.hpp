#pragma once

#include <algorithm>

#include "render/lens.hpp"
#include "render/quality.hpp"
#include "sim/mode_transform.hpp"
#include "world/building.hpp"

namespace aisle {

/// One mode's picture from one eye: the whole frame, or one side of the wipe.
struct RenderView {
  RenderView(const Eye& from, const Lens& through, Mode mode, Quality level, Band part = {})
      : eye(from),
        lens(through),
        band(part),
        quality(spec_of(level)),
        view_m(view_distance_m(level)),
        altitude_m(static_cast<float>(height_m(from.world))),
        focal_px(through.focal_px()),
        axes(from.look.axes()),
        transform(mode, from),
        frustum(through, from.look, part, transform.slack_m()) {}

  Eye eye;
  Lens lens;
  Band band;
  QualitySpec quality;
  float view_m;
  float altitude_m;
  float focal_px;
  glm::mat3 axes;
  ModeTransform transform;
  Frustum frustum;

  bool under_roof() const { return altitude_m < roof_height_m; }

  /// The uniform of that name in light.glsl. The haze thins above the racks, for a map-like view.
  glm::vec2 haze_scale() const {
    const float haze_m = quality.haze_m + std::clamp(7 * (altitude_m - 9), 0.0F, 3000.0F);
    return {1 / (haze_m * haze_m), 1 / (view_m * view_m)};
  }

  /// Linear. Above the roof it deepens to dusk, against which the hall reads as a map.
  glm::vec3 haze_colour() const {
    return glm::mix(glm::vec3(0.33F, 0.40F, 0.52F), glm::vec3(0.022F, 0.036F, 0.068F),
                    glm::smoothstep(roof_height_m, 3 * roof_height_m, altitude_m));
  }

  /// One minus haze_amount in light.glsl.
  float clarity(glm::vec3 from_eye) const {
    const float level = from_eye.x * from_eye.x + from_eye.z * from_eye.z;
    const float edge = std::min(level * haze_scale().y, 1.0F);
    const float inside = 1 - edge * edge * edge * edge;
    return inside * inside / (1 + (level + from_eye.y * from_eye.y) * haze_scale().x);
  }
};

}  // namespace aisle
