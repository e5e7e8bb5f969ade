#pragma once

#include "render/lens.hpp"
#include "render/quality.hpp"
#include "render/roof_opening.hpp"
#include "sim/mode_transform.hpp"
#include "world/building.hpp"

namespace aisle {

/// How far a ray toward the sun goes along X and Z for each metre that it rises.
inline constexpr glm::vec2 sun_slope{0.36F, -0.38F};

/// The haze's linear colour, in the hall's own light and in daylight.
inline constexpr glm::vec3 hall_haze_colour{0.33F, 0.40F, 0.52F};
inline constexpr glm::vec3 day_haze_colour{0.68F, 0.74F, 0.84F};

/// Above the roof, chunks fade from this share of the view distance's square to all of it.
inline constexpr float fade_start = 0.75F;

/// The eye's height counts toward the fade by this much, so that chunks have gone before their
/// small parts become too small to draw.
inline constexpr float fade_by_height = 0.5F;

/// One mode's picture from one eye: the whole frame, or one side of the wipe.
struct RenderView {
  /// `scale` is the scene's resolution, as a share of the lens's.
  RenderView(const Eye& from, const Lens& through, Mode mode, const QualitySpec& spec,
             Band part = {}, float scale = 1);

  Eye eye;
  Lens lens;
  QualitySpec quality;
  bool hdr;            ///< Whether the picture is tone mapped afterwards.
  glm::ivec2 size;     ///< The scene's size, in pixels.
  glm::ivec2 band_px;  ///< The band's first column, and the one after its last.
  float altitude_m;
  float focal_px;  ///< In the scene's pixels.
  glm::mat3 axes;
  ModeTransform transform;
  float slack_m;  ///< See ModeTransform.
  Frustum frustum;

  /// Hall space has its zero at the corner of the chunk under the eye. Light is worked out in it,
  /// since it is small at any distance, no shift moves it, and the hall repeats with it.
  glm::vec3 eye_in_hall;

  bool under_roof() const { return altitude_m < roof_height_m; }
  Roof roof() const { return roof_at(altitude_m); }

  /// Returns a chunk's corner in hall space. It is whole metres, so rounding cannot make light
  /// crawl.
  glm::vec3 in_hall(const Chunk& chunk) const {
    return glm::round(eye.offset_to(chunk) + eye_in_hall);
  }

  glm::mat4 view_projection(float near_m) const {
    return lens.view_projection(eye.look, transform.camera(), near_m);
  }

  /// From high up, one depth range cannot serve both the floor and the scanner. The hall then gets
  /// a far one, which starts at this distance. Otherwise it is default_near_m.
  float hall_near_m() const;
  bool split() const { return hall_near_m() > default_near_m; }

  /// Maps (x, y, 1) in the scene's pixels to a ray that goes one metre along the line of sight.
  glm::mat3 pixel_to_ray() const;

  /// The shadow map's middle in hall space, its width and a texel's width. The middle is on whole
  /// metres and a metre is whole texels, so every texel keeps its place on the floor for ever.
  glm::vec4 sun_map_area() const {
    return {std::round(eye_in_hall.x), std::round(eye_in_hall.z), quality.sun_map_m,
            1 / static_cast<float>(quality.sun_texels_per_m)};
  }

  /// Returns how far along the floor chunks are drawn. Given `fade_start`, it returns where they
  /// begin to fade.
  float reach_m(float share = 1) const;

  /// Half of what is seen at this distance is haze. It thins with height.
  float haze_m() const;

  glm::vec3 haze_colour() const {
    return glm::mix(hall_haze_colour, day_haze_colour, daylight_share(altitude_m));
  }

  /// The share of something's light that reaches the eye. See haze_amount in light.glsl.
  float clarity(glm::vec3 from_eye) const;
};

}  // namespace aisle
