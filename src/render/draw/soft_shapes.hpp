#pragma once

#include <array>
#include <limits>
#include <span>
#include <vector>

#include "render/gl/quad_buffer.hpp"
#include "render/render_view.hpp"
#include "sim/draw_list.hpp"

namespace aisle {

struct SoftVertex {
  glm::vec3 local;
  glm::vec3 anchor;
  glm::vec3 corner;      ///< X and Y go from -1 to 1 across the shape. Z is a Sprite's `billow`.
  Colour premultiplied;  ///< With no alpha it only adds light.
};

inline constexpr std::array<Attribute, 4> soft_attributes{{
    {0, 3, GL_FLOAT, Attribute::As::floats, offsetof(SoftVertex, local)},
    {1, 3, GL_FLOAT, Attribute::As::floats, offsetof(SoftVertex, anchor)},
    {2, 3, GL_FLOAT, Attribute::As::floats, offsetof(SoftVertex, corner)},
    {3, 4, GL_UNSIGNED_BYTE, Attribute::As::fractions, offsetof(SoftVertex, premultiplied)},
}};

/// A line of a fixed width in pixels, between two points that are relative to the eye.
struct Stroke {
  std::array<glm::vec3, 2> ends;
  std::array<Colour, 2> colours;
  float width_px;
};

/// A translucent sheet, with a colour at each corner. The first two corners are its lower edge.
struct Veil {
  std::array<EnginePoint, 4> corners;
  std::array<Colour, 4> colours;
  bool soft_sides = false;
};

/// Translucent dots and bands, as quads for soft.vert. Shapes narrower than a pixel are widened and
/// dimmed to match, so they do not flicker.
class SoftShapes {
 public:
  void add(const RenderView& view, const Sprite& sprite);
  void add(const RenderView& view, const Shadow& shadow);
  void add(const RenderView& view, const Line& line);
  void add(const RenderView& view, const Veil& veil);

  /// Strokes have no anchor, so they must be drawn apart from the rest, with the camera at zero.
  void add(const RenderView& view, const Stroke& stroke);

  /// A line that haze does not dim, and that distance does not thin below a few pixels.
  void add_marker(const RenderView& view, const Line& line, float opacity);

  void clear() {
    quads_.clear();
    nearest_m_ = std::numeric_limits<float>::infinity();
  }

  /// No shape but a stroke comes nearer than this, along the line of sight.
  float nearest_m() const { return nearest_m_; }
  std::span<const std::array<SoftVertex, 4>> quads() const { return quads_; }

 private:
  void note_nearness(const RenderView& view, glm::vec3 from_eye, float radius_m);
  void add_disc(SoftVertex centre, glm::vec3 across, glm::vec3 up);
  void add_band(const RenderView& view, const Line& line, bool marker, float opacity);

  std::vector<std::array<SoftVertex, 4>> quads_;
  float nearest_m_ = std::numeric_limits<float>::infinity();
};

}  // namespace aisle
