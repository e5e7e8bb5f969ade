#include "render/draw/soft_layer.hpp"

#include "render/draw/curtain.hpp"
#include "render/draw/scale_grid.hpp"

namespace aisle {

void SoftLayer::draw(const RenderView& view, const RenderSide& side, Programs& programs,
                     RenderStats& stats) {
  gather(view, side);
  const Program& program = programs.get(Shader::soft, {});
  program.use();
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(GL_FALSE);
  const auto draw_range = [&](const SoftShapes& shapes, const glm::mat4& view_projection,
                              float near_m, float far_m) {
    program.set("view_projection", view_projection);
    program.set("far_m", far_m);
    select_depth_range(near_m);
    QuadBuffer::draw(0, shapes.quads().size());
    stats.count_draw(shapes.quads().size());
  };

  constexpr float no_limit_m = 1e30F;
  if (!grid_.quads().empty()) {
    // The grid is in units of the eye's height, in which the hall's near plane is at 0.2. With a
    // further one the grid passes the depth test over the racks, and only the scanner hides it.
    constexpr float grid_near = 0.25F;
    buffer_.stream(std::as_bytes(grid_.quads()));
    draw_range(grid_, view.lens.view_projection(view.eye.look, glm::vec3(0), grid_near),
               view.hall_near_m(), no_limit_m);
  }
  if (!in_sight_.quads().empty()) {
    buffer_.stream(std::as_bytes(in_sight_.quads()));
    const float split_m = view.hall_near_m();
    draw_range(in_sight_, view.view_projection(split_m), split_m, no_limit_m);
    if (view.split() && in_sight_.nearest_m() < split_m) {
      draw_range(in_sight_, view.view_projection(default_near_m), default_near_m, split_m);
    }
  }
  if (!through_racks_.quads().empty()) {
    // These all get the depth of a point just beyond the hand, so that only what is held hides
    // them.
    constexpr float depth = 0.5F + 0.5F * default_near_m / beyond_hand_m;
    buffer_.stream(std::as_bytes(through_racks_.quads()));
    program.set("view_projection", view.view_projection(default_near_m));
    program.set("far_m", no_limit_m);
    set_depth_range(depth, depth);
    QuadBuffer::draw(0, through_racks_.quads().size());
    stats.count_draw(through_racks_.quads().size());
  }
  select_depth_range(default_near_m);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

void SoftLayer::gather(const RenderView& view, const RenderSide& side) {
  in_sight_.clear();
  // These are drawn in the order given, and what lies on the floor is behind the curtain's label.
  for (const Line& line : side.markers) {
    if (line.on_floor) in_sight_.add_marker(view, line, 1);
  }
  if (side.threshold) add_curtain(view, *side.threshold, in_sight_);
  for (const Shadow& shadow : side.exhibits.shadows) in_sight_.add(view, shadow);
  for (const Line& line : side.exhibits.lines) in_sight_.add(view, line);
  for (const Sprite& sprite : side.exhibits.sprites) in_sight_.add(view, sprite);

  grid_.clear();
  add_scale_grid(view, scale_grid(view.eye.world, view.eye.look), grid_);

  // Among the racks, a ring that showed through things would seem to lie on top of them. From
  // above it has to show through, or the rows would cut it into dashes.
  const float from_above = glm::smoothstep(9.0F, 15.0F, view.altitude_m);
  through_racks_.clear();
  for (const Line& line : side.markers) {
    if (!line.on_floor) in_sight_.add_marker(view, line, 1);
    if (line.glows) continue;
    // At a shallow angle, the far ring would only be a line across the picture.
    const float slope = view.altitude_m / fo::distance(line.from, view.eye.engine);
    const float opacity =
        line.on_floor ? 0.4F * from_above * glm::smoothstep(0.03F, 0.12F, slope) : 0.45F;
    if (opacity > 0) through_racks_.add_marker(view, line, opacity);
  }
}

}  // namespace aisle
