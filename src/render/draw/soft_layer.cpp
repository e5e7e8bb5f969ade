#include "render/draw/soft_layer.hpp"

namespace aisle {

void SoftLayer::draw(const RenderView& view, const RenderSide& side, Programs& programs,
                     RenderStats& stats) {
  gather(view, side);
  const Program& program = programs.get(Shader::soft, {});
  program.use();
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(GL_FALSE);
  for (const SoftShapes* shapes : {&in_sight_, &through_racks_}) {
    const std::size_t quads = shapes->quads().size();
    if (quads == 0) continue;
    glDepthFunc(shapes == &through_racks_ ? GL_LEQUAL : GL_GREATER);
    buffer_.stream(std::as_bytes(shapes->quads()));
    const auto draw_between = [&](float near_m, float far_m) {
      program.set("view_projection", view.view_projection(near_m));
      program.set("far_m", far_m);
      select_depth_range(near_m);
      QuadBuffer::draw(0, quads);
      stats.count_draw(quads);
    };
    draw_between(view.hall_near_m(), 1e30F);
    if (view.split()) draw_between(default_near_m, view.hall_near_m());
  }
  glDepthFunc(GL_GREATER);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

void SoftLayer::gather(const RenderView& view, const RenderSide& side) {
  in_sight_.clear();
  for (const Shadow& shadow : side.exhibits.shadows) in_sight_.add(view, shadow);
  for (const Line& line : side.exhibits.lines) in_sight_.add(view, line);
  for (const Sprite& sprite : side.exhibits.sprites) in_sight_.add(view, sprite);

  through_racks_.clear();
  for (const Line& line : side.markers) {
    in_sight_.add_marker(view, line, 1);
    if (line.glows) continue;
    // Seen through racks from eye height, the far ring would only be a line across the picture.
    const float slope = view.altitude_m / fo::distance(line.from, view.eye.engine);
    const float opacity = line.on_floor ? 0.4F * glm::smoothstep(0.03F, 0.12F, slope) : 0.45F;
    if (opacity > 0) through_racks_.add_marker(view, line, opacity);
  }
}

}  // namespace aisle
