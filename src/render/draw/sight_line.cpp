#include "render/draw/sight_line.hpp"

#include <algorithm>
#include <array>

#include "render/colour.hpp"

namespace aisle {

void SightLine::draw(const RenderView& view, const RenderSide& side, Programs& programs,
                     RenderStats& stats) {
  if (!side.scanner) return;
  constexpr float length_m = 0.45F;
  std::array<SoftVertex, 128> points{};
  const glm::vec3 anchor = view.transform.place(side.scanner->position);
  for (std::size_t index = 0; index < points.size(); ++index) {
    const float share = static_cast<float>(index) / (points.size() - 1);
    const float opacity = std::min(4 * (1 - share), 1.0F);
    points[index] = {side.scanner->rotation * (scanner_muzzle + scanner_aim * (share * length_m)),
                     anchor,
                     {},
                     to_bytes(from_bytes(sight_line_colour) * opacity)};
  }

  const Program& program = programs.get(Shader::soft, {});
  program.use();
  program.set("view_projection", view.view_projection(default_near_m));
  program.set("far_m", 1e30F);
  buffer_.stream(std::as_bytes(std::span(points)));
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(GL_FALSE);
  glDrawArrays(GL_LINE_STRIP, 0, points.size());
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
  ++stats.draw_calls;
}

}  // namespace aisle
