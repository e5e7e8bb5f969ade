#include "hud/panels/panels.hpp"
#include "hud/widgets/panel.hpp"

namespace aisle {
namespace {

constexpr float minimap_reach_m = 80;

/// A mark that would be off the map waits at its edge.
glm::vec2 held_inside(const Rect& map, glm::vec2 point) {
  const glm::vec2 out = (point - map.centre()) / (map.size() / 2.0F - 5.0F);
  return map.centre() + (point - map.centre()) / std::max({std::abs(out.x), std::abs(out.y), 1.0F});
}

void draw_origin_mark(const Painter& painter, glm::vec2 at, Colour colour) {
  painter.disc(at, 5, palette::ink);
  painter.circle(at, 3.5F, colour, 2);
}

}  // namespace

Rect draw_minimap(const Painter& painter, const HudData& data, glm::vec2 at, float width) {
  const ChunkCoord here = chunk_under(data.eye.world);
  Panel panel(painter, at, width);
  panel.title("MAP", style_of(district_of(data.sim.settings.seed, here).kind).name, palette::dim);
  const Rect map = panel.take(panel.inner_width() - 14);
  panel.take(2);

  const float per_m = map.size().x / 2 / minimap_reach_m;
  const auto on_map = [&](glm::vec3 from_eye) {
    return map.centre() + glm::vec2(from_eye.x, from_eye.z) * per_m;
  };
  const auto square_of = [&](ChunkCoord coord) {
    const glm::vec2 corner = on_map(to_glm(in_chunk(coord) - data.eye.world));
    return Rect{corner, corner + chunk_size_m * per_m};
  };

  painter.plate(map, palette::well, 4);
  painter.push_clip(map);
  const auto& visited = data.sim.stats.visited;
  for (const Chunk& chunk : data.sim.chunks) {
    const Rect square = square_of(chunk.coord);
    if (!square.overlaps(map)) continue;
    for (std::size_t age = 0; age < visited.size(); ++age) {
      if (visited[age] != chunk.coord) continue;
      painter.fill(square, rgb(0xFFFFFF, 0.16F));
      break;
    }
    const Colour colour = with_alpha(style_of(chunk.layout.district().kind).map, 0.8F);
    for (const Run& run : chunk.layout.runs()) {
      // Each row is drawn once, through the run on its south or east side.
      if (run.facing != Facing::south && run.facing != Facing::east) continue;
      const Bounds bounds = run.bounds();
      const glm::vec3 low = bounds.low - run.bay_transform().front * spec_of(run.fixture).depth_m();
      painter.fill({square.low + glm::vec2(low.x, low.z) * per_m,
                    square.low + glm::vec2(bounds.high.x, bounds.high.z) * per_m},
                   colour);
    }
  }
  painter.outline(square_of(here), with_alpha(palette::text, 0.8F));

  const auto mark_at = [&](EnginePoint point) {
    return held_inside(map, on_map(data.eye.offset_to(point)));
  };
  if (data.eye.rebased) {
    draw_boundary(painter, data, on_map(data.eye.offset_to(EnginePoint{})), per_m, palette::accent,
                  1.5F);
  }
  for (const MapMark& mark : data.exhibits.marks) {
    painter.line(mark_at(mark.origin), mark_at(mark.position), with_alpha(mark.colour, 0.6F));
    draw_origin_mark(painter, mark_at(mark.origin), mark.colour);
    painter.disc(mark_at(mark.position), 3, mark.colour);
  }
  draw_origin_mark(painter, mark_at({}), palette::accent);
  painter.viewer(map.centre(), data.eye.look.yaw_deg, palette::text);

  const glm::vec2 north{map.high.x - 12, map.low.y + 3};
  painter.fill({north - glm::vec2(9, 0), north + glm::vec2(9, 24)}, palette::panel, 4);
  painter.triangle(north + glm::vec2(0, 2), north + glm::vec2(4, 9), north + glm::vec2(-4, 9),
                   palette::text);
  painter.text(north + glm::vec2(0, 10), Font::small, palette::text, "N", Align::centre);
  painter.pop_clip();
  return panel.finish();
}

}  // namespace aisle
