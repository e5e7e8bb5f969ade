#pragma once

#include <array>
#include <span>
#include <string_view>

#include <glm/vec2.hpp>

#include "hud/widgets/context.hpp"
#include "render/gl/opengl.hpp"

struct ImDrawList;

namespace aisle {

/// Draws charts, maps and marks into one of Dear ImGui's lists. Points and radii are in pixels.
/// Line widths and roundings are given at a scale of 1.
class Painter {
 public:
  static Painter in_window();

  /// Draws over the warehouse, but under every window.
  static Painter over_warehouse();

  /// `pivot` is the point of the text that lands on `at`, from (0, 0) at its top left to (1, 1).
  void text(glm::vec2 at, glm::vec2 pivot, Font font, Colour colour, std::string_view text) const;

  void fill(const Rect& rect, Colour colour, float rounding = 0) const;
  void outline(const Rect& rect, Colour colour, float rounding = 0, float width = 1) const;
  void line(glm::vec2 from, glm::vec2 to, Colour colour, float width = 1) const;
  void polyline(std::span<const glm::vec2> points, Colour colour, float width = 1) const;
  void disc(glm::vec2 centre, float radius, Colour colour) const;
  void circle(glm::vec2 centre, float radius, Colour colour, float width = 1) const;
  void triangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, Colour colour) const;
  void polygon(std::span<const glm::vec2> clockwise, Colour colour) const;

  /// Stretches a part of a texture over four corners, and multiplies it by `tint`.
  void image(GLuint texture, const std::array<glm::vec2, 4>& corners,
             const std::array<glm::vec2, 4>& uvs, Colour tint) const;

  void push_clip(const Rect& rect) const;
  void pop_clip() const;

 private:
  explicit Painter(ImDrawList& list) : list_(list) {}

  ImDrawList& list_;
};

/// The pivot that centres a text on its point.
inline constexpr glm::vec2 centred{0.5F, 0.5F};

}  // namespace aisle
