#include "hud/format.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/panel.hpp"

namespace aisle {

void draw_boundary(const Painter& painter, const HudData& data, glm::vec2 zero, float per_m,
                   Colour colour, float width) {
  const fo::Policy policy = data.sim.settings.rebase_policy();
  const float size = policy.threshold * per_m;
  const float height = data.eye.engine.y * per_m;
  switch (policy.shape) {
    case PolicyShape::ring: return painter.circle(zero, size, colour, width);
    case PolicyShape::sphere:  // Its equator, and its slice at the camera's height.
      painter.circle(zero, size, with_alpha(colour, 0.3F));
      return painter.circle(zero, std::sqrt(std::max(size * size - height * height, 1.0F)), colour,
                            width);
    case PolicyShape::axis_step:
      return painter.outline({zero - size, zero + size}, colour, 0, width);
    case PolicyShape::forward:
      for (const float z : {-size, size}) {
        const float x = policy.ignored_axis_limit * per_m;
        painter.line(zero + glm::vec2(-x, z), zero + glm::vec2(x, z), colour, width);
      }
  }
}

Rect draw_ring(const Painter& painter, const HudData& data, glm::vec2 at, float width) {
  const fo::Policy policy = data.sim.settings.rebase_policy();
  const EnginePoint camera = data.eye.engine;

  Panel panel(painter, at, width);
  panel.title("ENGINE SPACE", format_length(policy.threshold), palette::dim);
  const Rect map = panel.take(panel.inner_width() - 14);
  const glm::vec2 zero = map.centre();
  // An axis that the policy ignores can take the camera further out than the threshold.
  const float reach_m = std::max({policy.threshold, std::abs(camera.x), std::abs(camera.z)});
  const float per_m = map.size().y * 0.42F / reach_m;
  const auto on_map = [&](EnginePoint point) { return zero + glm::vec2(point.x, point.z) * per_m; };

  painter.plate(map, palette::well, 4);
  painter.push_clip(map);
  const float side = std::max(chunk_size_m * per_m, 1.0F);
  for (const Chunk& chunk : data.sim.chunks) {
    const glm::vec2 corner = on_map(chunk.position);
    const Rect square{corner, corner + (side > 4 ? side - 1 : side)};
    if (!square.overlaps(map)) continue;
    painter.fill(square, with_alpha(style_of(chunk.layout.district().kind).map, 0.3F));
  }

  const float margin_m = std::max(policy.margin(camera), 0.0F);
  const float heat = 1 - margin_m / policy.threshold;
  const Colour colour = heat < 0.6F ? mix(palette::cool, palette::accent, heat / 0.6F)
                                    : mix(palette::accent, palette::bad, (heat - 0.6F) / 0.4F);
  if (data.eye.rebased) draw_boundary(painter, data, zero, per_m, colour, 2);
  if (data.shift_pulse() > 0 && data.eye.rebased) {
    const ShiftRecord& last = data.sim.stats.log[0];
    const Colour trace = with_alpha(palette::accent, data.shift_pulse());
    painter.line(on_map(last.camera_before), on_map(last.camera_after), trace, 1.5F);
    painter.circle(on_map(last.camera_before), 4, trace);
  }
  painter.disc(zero, 3, palette::accent);
  painter.viewer(on_map(camera), data.eye.look.yaw_deg, palette::text);
  painter.pop_clip();

  panel.take(4);
  if (data.eye.rebased) {
    panel.row("Next shift in", format_length(std::ceil(margin_m)), colour);
  } else {
    panel.row("Next shift", "never", palette::bad);
  }
  return panel.finish();
}

}  // namespace aisle
