// Engine space from above: the camera travels out to the threshold, and a shift brings it back.

#include "hud/format.hpp"
#include "hud/panels/map_marks.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {
namespace {

void paint_chunk_squares(const HudData& data, const Rect& map, glm::vec2 zero, float px_per_m) {
  const Painter painter = Painter::in_window();
  const float side = std::max(chunk_size_m * px_per_m, 1.0F);
  for (const Chunk& chunk : data.sim().streamer().chunks()) {
    const glm::vec2 corner = zero + glm::vec2(chunk.position.x, chunk.position.z) * px_per_m;
    const Rect square{corner, corner + (side > 4 ? side - 1 : side)};
    if (!square.overlaps(map)) continue;
    painter.fill(square, with_alpha(style_of(chunk.layout.district().kind).map, 0.3F));
  }
}

void paint_rebased(const HudData& data, const Rect& map) {
  const fo::Policy policy = data.settings().rebase_policy();
  const EnginePoint camera = data.eye.engine;
  // An axis that the policy ignores can take the camera further out than the threshold.
  const float reach_m = std::max({policy.threshold, std::abs(camera.x), std::abs(camera.z)});
  const float px_per_m = map.size().y * 0.42F / reach_m;
  const auto on_map = [&](EnginePoint point) {
    return map.centre() + glm::vec2(point.x, point.z) * px_per_m;
  };

  paint_chunk_squares(data, map, map.centre(), px_per_m);
  paint_threshold(policy, camera.y, map.centre(), px_per_m, 2);
  // The shift took no time. A ghost of the camera and its chunks shows the same jump slowly.
  if (const float share = ghost_share(data); share > 0) {
    const ShiftRecord& last = data.sim().stats().log[0];
    const glm::vec2 ghost = on_map(camera + last.shift.offset() * share);
    const float opacity = std::min(4 * share, 1.0F);
    Painter::in_window().disc(ghost, data.settings().view_distance_m * px_per_m,
                              with_alpha(palette::text, 0.16F * opacity));
    paint_arrow(on_map(last.camera_before), on_map(last.camera_after),
                with_alpha(palette::text, 0.8F * opacity));
    paint_camera(ghost, data.eye.look, 0.7F * opacity);
  }
  paint_origin(map.centre(), palette::origin);
  paint_camera(on_map(camera), data.eye.look);
  paint_you_and_origin_tags(map, on_map(camera), map.centre());
}

/// Without rebasing the origin is world zero, so the map is drawn small enough to hold both.
void paint_far_from_zero(const HudData& data, const Rect& map) {
  const fo::Delta out = data.sim().pose().position.to_doubles();
  const double span_m = std::max({std::abs(out.x), std::abs(out.z), 1.0});
  const glm::vec2 way = glm::vec2(out.x / span_m, out.z / span_m) * (map.size().y * 0.56F);
  const glm::vec2 zero = map.centre() - way / 2.0F;
  const glm::vec2 you = zero + way;

  // The longer leg of the way is measured, since the furthest axis sets the float step.
  const bool along_x = std::abs(way.x) > std::abs(way.y);
  const glm::vec2 corner = along_x ? glm::vec2(you.x, zero.y) : glm::vec2(zero.x, you.y);
  const Painter painter = Painter::in_window();
  painter.line(corner, you, with_alpha(palette::bad, 0.45F), 1.5F);
  painter.line(zero, corner, palette::bad, 2);
  paint_origin(zero, palette::origin);
  paint_camera(you, data.eye.look);
  const float down = you.y < zero.y ? -1 : 1;
  paint_map_tag(map, zero - scaled(0, 17 * down), "origin = world zero", palette::origin);
  paint_map_tag(map, you + scaled(0, 17 * down), "you", palette::text);
  if (span_m > 1) paint_map_tag(map, (zero + corner) / 2.0F, format_length(span_m), palette::bad);
}

}  // namespace

void put_ring(const HudData& data) {
  const fo::Policy policy = data.settings().rebase_policy();
  const bool on = data.eye.rebased;
  put_title("THRESHOLD", on ? format_length(policy.threshold) : "off",
            on ? palette::threshold : palette::bad);
  take_space(0);
  const Rect map = take_space(scaled(146));
  const Painter painter = Painter::in_window();
  painter.fill(map, palette::well, 4);
  painter.push_clip(map);
  on ? paint_rebased(data, map) : paint_far_from_zero(data, map);
  painter.pop_clip();

  take_space(scaled(1));
  if (on) {
    const float margin_m = std::max(policy.margin(data.eye.engine), 0.0F);
    put_row("Next shift in", format_length(std::ceil(margin_m)), palette::threshold);
  } else {
    put_row("Next shift", "never", palette::bad);
  }
}

}  // namespace aisle
