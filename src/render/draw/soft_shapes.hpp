#pragma once

#include <array>
#include <vector>

#include "render/gl/quad_buffer.hpp"
#include "render/render_view.hpp"
#include "sim/draw_list.hpp"

namespace aisle {

struct SoftVertex {
  glm::vec3 local;
  glm::vec3 anchor;
  glm::vec2 corner;
  Colour premultiplied;  ///< With no alpha it only adds light.
};

inline constexpr std::array<Attribute, 4> soft_attributes{{
    {0, 3, GL_FLOAT, Attribute::As::floats, offsetof(SoftVertex, local)},
    {1, 3, GL_FLOAT, Attribute::As::floats, offsetof(SoftVertex, anchor)},
    {2, 2, GL_FLOAT, Attribute::As::floats, offsetof(SoftVertex, corner)},
    {3, 4, GL_UNSIGNED_BYTE, Attribute::As::fractions, offsetof(SoftVertex, premultiplied)},
}};

/// Translucent dots and bands, as quads for soft.vert. Shapes narrower than a pixel are widened and
/// dimmed to match, so they do not flicker.
class SoftShapes {
 public:
  void add(const RenderView& view, const Sprite& sprite);
  void add(const RenderView& view, const Shadow& shadow);
  void add(const RenderView& view, const Line& line);

  /// A line that haze does not dim, and that distance does not thin below a few pixels.
  void add_marker(const RenderView& view, const Line& line, float opacity);

  void clear() { quads_.clear(); }
  std::span<const std::array<SoftVertex, 4>> quads() const { return quads_; }

 private:
  void add_disc(SoftVertex centre, glm::vec3 across, glm::vec3 up);
  void add_band(const RenderView& view, const Line& line, bool marker, float opacity);

  std::vector<std::array<SoftVertex, 4>> quads_;
};

}  // namespace aisle
