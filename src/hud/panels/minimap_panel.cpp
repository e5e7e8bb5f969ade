#include "hud/panels/map_marks.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {
namespace {

constexpr float minimap_reach_m = 80;

/// A mark that would be off the map is drawn at its edge instead.
glm::vec2 held_inside(const Rect& map, glm::vec2 point) {
  const glm::vec2 out = (point - map.centre()) / (map.size() / 2.0F - scaled(8));
  return map.centre() + (point - map.centre()) / std::max({std::abs(out.x), std::abs(out.y), 1.0F});
}

/// A chunk's rows of racks: X and Z, in metres from its corner.
std::vector<Rect> rows_of(const Layout& layout) {
  std::vector<Rect> rows;
  for (const Run& run : layout.runs()) {
    // Each row is listed once, through the run on its south or east side.
    if (run.facing != Facing::south && run.facing != Facing::east) continue;
    const Bounds bounds = run.bounds();
    const glm::vec3 low = bounds.low - run.bay_transform().front * spec_of(run.fixture).depth_m();
    rows.push_back({{low.x, low.z}, {bounds.high.x, bounds.high.z}});
  }
  return rows;
}

}  // namespace

void put_minimap(const HudData& data) {
  const ChunkCoord here = chunk_under(data.eye.world);
  put_title("MAP", style_of(district_of(data.settings().seed, here).kind).name);
  take_space(0);
  const Rect map = take_space(scaled(146));

  const float px_per_m = map.size().x / 2 / minimap_reach_m;
  const auto on_map = [&](glm::vec3 from_eye) {
    return map.centre() + glm::vec2(from_eye.x, from_eye.z) * px_per_m;
  };
  const auto square_of = [&](ChunkCoord coord) {
    const glm::vec2 corner = on_map(to_glm(in_chunk(coord) - data.eye.world));
    return Rect{corner, corner + chunk_size_m * px_per_m};
  };

  const Painter painter = Painter::in_window();
  painter.fill(map, palette::well, 4);
  painter.push_clip(map);
  const auto& visited = data.sim().stats().visited;
  for (const Chunk& chunk : data.sim().streamer().chunks()) {
    const Rect square = square_of(chunk.coord);
    if (!square.overlaps(map)) continue;
    for (std::size_t age = 0; age < visited.size(); ++age) {
      if (visited[age] != chunk.coord) continue;
      painter.fill(square, rgb(0xFFFFFF, 0.16F));
      break;
    }
    const Colour colour = with_alpha(style_of(chunk.layout.district().kind).map, 0.8F);
    for (const Rect& row : rows_of(chunk.layout)) {
      painter.fill({square.low + row.low * px_per_m, square.low + row.high * px_per_m}, colour);
    }
  }
  painter.outline(square_of(here), with_alpha(palette::text, 0.8F));

  const auto mark_at = [&](EnginePoint point) {
    return held_inside(map, on_map(data.eye.offset_to(point)));
  };
  if (data.eye.rebased) {
    paint_threshold(data.settings().rebase_policy(), data.eye.engine.y,
                    on_map(data.eye.offset_to(EnginePoint{})), px_per_m, 2);
  }
  for (const MapMark& mark : data.exhibits.marks) {
    if (!exhibits_are_labelled(data)) break;  // A second origin would pass for the user's own.
    painter.line(mark_at(mark.origin), mark_at(mark.position), with_alpha(mark.colour, 0.6F));
    paint_origin(mark_at(mark.origin), mark.colour);
    painter.disc(mark_at(mark.position), scaled(3), mark.colour);
  }
  // In the world it is the origin that jumps, so here its ghost slides after it.
  if (const float share = ghost_share(data); share > 0) {
    const glm::vec2 old = mark_at(EnginePoint{} - data.sim().stats().log[0].shift.offset());
    const Colour faint = with_alpha(palette::origin, 0.7F * std::min(4 * share, 1.0F));
    paint_arrow(old, mark_at({}), faint);
    paint_origin(glm::mix(mark_at({}), old, share), faint);
  }
  paint_origin(mark_at({}), palette::origin);
  paint_camera(map.centre(), data.eye.look);
  paint_you_and_origin_tags(map, map.centre(), mark_at({}));

  const glm::vec2 north = glm::vec2(map.high.x, map.low.y) + scaled(-12, 3);
  painter.fill({north - scaled(9, 0), north + scaled(9, 24)}, palette::panel, 4);
  painter.triangle(north + scaled(0, 2), north + scaled(4, 9), north + scaled(-4, 9),
                   palette::text);
  painter.text(north + scaled(0, 10), {0.5F, 0}, Font::small, palette::text, "N");
  painter.pop_clip();
}

}  // namespace aisle
