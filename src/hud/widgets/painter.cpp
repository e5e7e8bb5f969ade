#include "hud/widgets/painter.hpp"

#include <array>
#include <string>

#include <glm/common.hpp>

#include "hud/widgets/imgui_compat.hpp"
#include "hud/widgets/text.hpp"

namespace aisle {

Painter Painter::in_window() {
  return Painter(*ImGui::GetWindowDrawList());
}

Painter Painter::over_warehouse() {
  return Painter(*ImGui::GetBackgroundDrawList());
}

void Painter::text(glm::vec2 at, glm::vec2 pivot, Font font, Colour colour,
                   std::string_view text) const {
  const Theme& theme = current_theme();
  list_.AddText(theme.font_of(font), theme.size_of(font),
                to_imgui(glm::round(at - text_size(font, text) * pivot)), to_imgui(colour),
                printable(font, text).c_str());
}

void Painter::fill(const Rect& rect, Colour colour, float rounding) const {
  list_.AddRectFilled(to_imgui(rect.low), to_imgui(rect.high), to_imgui(colour), scaled(rounding));
}

void Painter::outline(const Rect& rect, Colour colour, float rounding, float width) const {
  list_.AddRect(to_imgui(rect.low), to_imgui(rect.high), to_imgui(colour), scaled(rounding), 0,
                scaled(width));
}

void Painter::line(glm::vec2 from, glm::vec2 to, Colour colour, float width) const {
  polyline(std::array{from, to}, colour, width);
}

void Painter::polyline(std::span<const glm::vec2> points, Colour colour, float width) const {
  for (const glm::vec2 point : points) list_.PathLineTo(to_imgui(point));
  list_.PathStroke(to_imgui(colour), 0, scaled(width));
}

void Painter::disc(glm::vec2 centre, float radius, Colour colour) const {
  list_.AddCircleFilled(to_imgui(centre), radius, to_imgui(colour));
}

void Painter::circle(glm::vec2 centre, float radius, Colour colour, float width) const {
  const int segments = static_cast<int>(std::clamp(radius, 12.0F, 500.0F));
  list_.AddCircle(to_imgui(centre), radius, to_imgui(colour), segments, scaled(width));
}

void Painter::triangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, Colour colour) const {
  list_.AddTriangleFilled(to_imgui(a), to_imgui(b), to_imgui(c), to_imgui(colour));
}

void Painter::polygon(std::span<const glm::vec2> clockwise, Colour colour) const {
  for (const glm::vec2 point : clockwise) list_.PathLineTo(to_imgui(point));
  list_.PathFillConvex(to_imgui(colour));
}

void Painter::image(GLuint texture, const std::array<glm::vec2, 4>& corners,
                    const std::array<glm::vec2, 4>& uvs, Colour tint) const {
  list_.AddImageQuad(to_texture_id(texture), to_imgui(corners[0]), to_imgui(corners[1]),
                     to_imgui(corners[2]), to_imgui(corners[3]), to_imgui(uvs[0]), to_imgui(uvs[1]),
                     to_imgui(uvs[2]), to_imgui(uvs[3]), to_imgui(tint));
}

void Painter::push_clip(const Rect& rect) const {
  list_.PushClipRect(to_imgui(rect.low), to_imgui(rect.high), true);
}

void Painter::pop_clip() const {
  list_.PopClipRect();
}

}  // namespace aisle
