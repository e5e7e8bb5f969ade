#pragma once

#include <span>
#include <string>
#include <string_view>

#include <glm/vec2.hpp>

#include "hud/widgets/rect.hpp"
#include "hud/widgets/theme.hpp"

struct ImDrawList;

namespace aisle {

enum class Align { left, centre, right };

/// Draws into one of Dear ImGui's lists, in the HUD's own units. Text is never a format string.
class Painter {
 public:
  Painter(ImDrawList& list, const Theme& theme) : list_(list), theme_(theme) {}

  /// `at` is on the top of the line. Returns the width.
  float text(glm::vec2 at, Font font, Colour colour, std::string_view text,
             Align align = Align::left) const;
  void paragraph(glm::vec2 at, float width, Font font, Colour colour, std::string_view text) const;
  glm::vec2 measure(Font font, std::string_view text, float wrap_width = 0) const;

  /// The text, less as much of its middle as it takes to fit.
  std::string shortened(Font font, std::string_view text, float width) const;

  void fill(const Rect& rect, Colour colour, float rounding = 0) const;

  /// A large, opaque fill.
  void plate(const Rect& rect, Colour colour, float rounding) const;

  void outline(const Rect& rect, Colour colour, float rounding = 0, float width = 1) const;
  void line(glm::vec2 from, glm::vec2 to, Colour colour, float width = 1) const;
  void polyline(std::span<const glm::vec2> points, Colour colour, float width = 1) const;
  void disc(glm::vec2 centre, float radius, Colour colour) const;
  void circle(glm::vec2 centre, float radius, Colour colour, float width = 1) const;
  void triangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, Colour colour) const;

  /// A dot with a cone of view, on a map with north up.
  void viewer(glm::vec2 at, float yaw_deg, Colour colour) const;

  void push_clip(const Rect& rect) const;
  void pop_clip() const;

  /// What is drawn between these two goes over `background`, whose size need not be known yet.
  void begin_card() const;
  void end_card(const Rect& rect, Colour background, float rounding = 8) const;

  const Theme& theme() const { return theme_; }

 private:
  /// In characters that the font has.
  std::string spelt(Font font, std::string_view text) const;

  /// Takes as much from the front of `text` as fits in one line.
  std::string_view take_line(std::string_view& text, Font font, float width) const;

  ImDrawList& list_;
  const Theme& theme_;
};

}  // namespace aisle
