#include "hud/figures/shift_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "hud/panels/panels.hpp"
#include "hud/widgets/text.hpp"

namespace aisle {
namespace {

constexpr std::size_t max_dots_a_system = 60;

/// A chunk is dimmed until its own step.
constexpr Colour waiting_tint = rgb(0xA4A9B8);

constexpr std::array<glm::vec2, 4> unit_square{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

/// The floor that both maps show, in metres, so that they have one scale and one middle.
Rect floor_to_frame(const ShiftTrace& trace) {
  Rect floor;
  const auto include = [&](glm::vec2 point) {
    floor = {glm::min(floor.low, point), glm::max(floor.high, point + chunk_size_m)};
  };
  const auto include_both_ends = [&](const ShiftTrace::Move& move) {
    for (const bool after : {false, true})
      include(place_in(ShiftSpace::engine, trace, move, after));
  };
  include_both_ends(trace.camera);
  // A short shift would be lost in a picture of every chunk, so the furthest are then left out.
  const float reach_m = std::max(2 * fo::length(trace.shift.offset()), 2 * chunk_size_m);
  for (const ShiftTrace::Move& corner : trace.chunks) {
    const Offset out = corner.before - trace.camera.before;
    if (std::hypot(out.x, out.z) < reach_m) include_both_ends(corner);
  }

  const auto include_if_missed = [&](const ShiftTrace::Move& move) {
    if (trace.missed(move)) include(place_in(ShiftSpace::world, trace, move, true));
  };
  std::ranges::for_each(trace.chunks, include_if_missed);
  for (const ShiftTrace::SystemMoves& system : trace.systems) {
    std::ranges::for_each(system.points, include_if_missed);
  }
  return floor.grown(floor.size() * 0.03F);
}

float px_per_m_to_fit(glm::vec2 size_m, const Rect& map) {
  return std::min(map.size().x / size_m.x, map.size().y / size_m.y);
}

class ShiftMapPainter {
 public:
  ShiftMapPainter(const ShiftTrace& trace, ShiftStep step, ShiftSpace space, const Rect& map,
                  bool may_turn)
      : trace_(trace),
        step_(step),
        space_(space),
        map_(map),
        floor_(floor_to_frame(trace)),
        px_per_m_(px_per_m_to_fit(floor_.size(), map)) {
    const float if_turned = px_per_m_to_fit({floor_.size().y, floor_.size().x}, map);
    turned_ = may_turn && if_turned > 1.25F * px_per_m_;
    if (turned_) px_per_m_ = if_turned;
  }

  void paint(const HudData& data) const {
    painter_.fill(map_, palette::well, 6);
    painter_.push_clip(map_);
    // Those that have been shifted lie on top of those that are still waiting.
    for (const bool shifted : {false, true}) {
      for (std::size_t index = 0; index < trace_.chunks.size(); ++index) {
        if (done(ShiftPart::chunks, index) == shifted) chunk(data.photo, index, shifted);
      }
    }
    // The origin is engine zero on both sides of the shift.
    const ShiftTrace::Move origin;
    const glm::vec2 zero = on_map(origin, done(ShiftPart::origin));
    const glm::vec2 camera = on_map(trace_.camera, done(ShiftPart::camera));
    paint_boundary(data, zero, px_per_m_, with_alpha(palette::accent, 0.55F), 1.2F);
    for (std::size_t index = 0; index < trace_.systems.size(); ++index) system(index);

    if (done(ShiftPart::origin)) jump(on_map(origin, false), zero, palette::accent);
    if (step_.part == ShiftPart::camera) jump(on_map(trace_.camera, false), camera, palette::text);
    if (step_.part == ShiftPart::chunks && !trace_.chunks.empty()) {
      latest_chunk(trace_.chunks[step_.index]);
    }
    painter_.circle(zero, scaled(8), palette::ink, 5);
    painter_.circle(zero, scaled(8), palette::accent, 2.5F);
    painter_.disc(camera, scaled(5), palette::ink);
    painter_.disc(camera, scaled(3.8F), palette::text);
    painter_.pop_clip();
    painter_.outline(map_, palette::raised, 6);

    tag(zero - scaled(0, 21), "origin", palette::accent);
    tag(camera + scaled(0, 21), "camera", palette::text);
    name_what_was_left_behind();
    legend();
  }

 private:
  bool done(ShiftPart part, std::size_t index = 0) const { return !step_.is_before({part, index}); }

  glm::vec2 on_map(const ShiftTrace::Move& move, bool after) const {
    return map_.centre() + in_pixels(place_in(space_, trace_, move, after) - floor_.centre());
  }

  glm::vec2 in_pixels(glm::vec2 offset_m) const {
    return (turned_ ? glm::vec2(-offset_m.y, offset_m.x) : offset_m) * px_per_m_;
  }

  /// The corners of a chunk on the map. It gets at least a pixel, and has a gap all round it.
  std::array<glm::vec2, 4> corners_of(const ShiftTrace::Move& corner, bool after) const {
    const float gap_m = std::min(scaled(0.6F) / px_per_m_, 1.5F);
    const float side_m = std::max(chunk_size_m - 2 * gap_m, 1 / px_per_m_);
    std::array<glm::vec2, 4> corners{};
    std::ranges::transform(unit_square, corners.begin(), [&](glm::vec2 within) {
      return on_map(corner, after) + in_pixels(gap_m + within * side_m);
    });
    return corners;
  }

  Rect square_of(const ShiftTrace::Move& corner, bool after) const {
    const std::array<glm::vec2, 4> corners = corners_of(corner, after);
    return {glm::min(corners[0], corners[2]), glm::max(corners[0], corners[2])};
  }

  void chunk(const AerialPhoto& photo, std::size_t index, bool shifted) const {
    const ShiftTrace::Move& corner = trace_.chunks[index];
    std::array<glm::vec2, 4> uvs{};
    std::ranges::transform(unit_square, uvs.begin(), [&](glm::vec2 within) {
      return photo.uv_of(trace_.loaded.chunks()[index].coord, within);
    });
    const Colour tint = !shifted ? waiting_tint : trace_.missed(corner) ? palette::bad : Colour{};
    painter_.image(photo.texture, corners_of(corner, shifted), uvs, tint);
  }

  void latest_chunk(const ShiftTrace::Move& corner) const {
    const Rect from = square_of(corner, false);
    const Rect to = square_of(corner, true);
    painter_.outline(from, with_alpha(palette::text, 0.5F));
    painter_.outline(to, palette::text, 0, 2);
    jump(from.centre(), to.centre(), palette::text);
  }

  void system(std::size_t index) const {
    const std::vector<ShiftTrace::Move>& points = trace_.systems[index].points;
    const bool shifted = done(ShiftPart::systems, index);
    const bool latest = step_ == ShiftStep{ShiftPart::systems, index};
    const std::size_t stride = points.size() / max_dots_a_system + 1;
    for (std::size_t point = 0; point < points.size(); point += stride) {
      const bool missed = shifted && trace_.missed(points[point]);
      const glm::vec2 at = on_map(points[point], shifted);
      const Rect dot = Rect{at, at}.grown(glm::vec2(scaled(latest || missed ? 2.2F : 1.5F)));
      painter_.fill(dot.grown(scaled(1, 1)), palette::ink);
      painter_.fill(dot, missed ? palette::bad : latest ? palette::text : palette::violet);
    }
    if (!latest || points.empty()) return;
    jump(on_map(points[0], false), on_map(points[0], true),
         trace_.missed(points[0]) ? palette::bad : palette::text);
  }

  /// The two maps share one legend, where they have room for it.
  void legend() const {
    if (map_.size().x < scaled(260)) return;
    if (space_ == ShiftSpace::engine) return tag(map_.low, "dots: other systems", palette::violet);
    tag(map_.low, "ring: the threshold", palette::accent);
    if (turned_) tag({map_.high.x, map_.low.y}, "north →", palette::dim);
  }

  /// One tag names the first system that has been seen to miss the shift.
  void name_what_was_left_behind() const {
    const auto name_if_missed = [&](std::string_view name, const ShiftTrace::Move& move) {
      if (!trace_.missed(move)) return false;
      const char* fate = space_ == ShiftSpace::engine ? ": left behind" : ": out of place";
      tag({on_map(move, true).x, map_.high.y}, std::string(name) + fate, palette::bad);
      return true;
    };
    if (done(ShiftPart::chunks) && !trace_.chunks.empty() &&
        name_if_missed(chunks_system, trace_.chunks[0])) {
      return;
    }
    for (std::size_t index = 0; done(ShiftPart::systems, index); ++index) {
      if (index >= trace_.systems.size()) return;
      for (const ShiftTrace::Move& move : trace_.systems[index].points) {
        if (name_if_missed(trace_.systems[index].name, move)) return;
      }
    }
  }

  /// An arrow, unless the thing has stayed where it was.
  void jump(glm::vec2 from, glm::vec2 to, Colour colour) const {
    if (glm::distance(from, to) < scaled(20)) return;
    const glm::vec2 way = glm::normalize(to - from) * scaled(9);
    const glm::vec2 across{-way.y / 2, way.x / 2};
    const glm::vec2 neck = to - 2.0F * way;
    painter_.line(from, neck, with_alpha(palette::ink, 0.7F), 4);
    painter_.line(from, neck, colour, 2);
    painter_.disc(from, scaled(3), colour);
    painter_.triangle(to - way, neck + across, neck - across, colour);
  }

  void tag(glm::vec2 centre, const std::string& text, Colour colour) const {
    const glm::vec2 half = text_size(Font::small, text) / 2.0F + scaled(4, 1.5F);
    centre = glm::max(glm::min(centre, map_.high - half), map_.low + half);
    painter_.fill({centre - half, centre + half}, with_alpha(palette::well, 0.85F), 4);
    painter_.text(centre, centred, Font::small, colour, text);
  }

  const Painter painter_ = Painter::in_window();
  const ShiftTrace& trace_;
  ShiftStep step_;
  ShiftSpace space_;
  Rect map_;
  Rect floor_;
  float px_per_m_;
  bool turned_ = false;  ///< Whether north is to the right, since the shift then fits better.
};

}  // namespace

glm::vec2 place_in(ShiftSpace space, const ShiftTrace& trace, const ShiftTrace::Move& move,
                   bool after) {
  EnginePoint point = after ? move.after : move.before;
  if (after && space == ShiftSpace::world) {
    point += fo::convert<Offset>(trace.origin_after - trace.origin_before);
  }
  return {point.x, point.z};
}

void paint_shift_map(const HudData& data, const ShiftTrace& trace, ShiftStep step, ShiftSpace space,
                     const Rect& map) {
  // The forward policy's boundary is the only one that looks different after a quarter turn.
  const bool may_turn = data.settings().policy != PolicyShape::forward;
  ShiftMapPainter(trace, step, space, map, may_turn).paint(data);
}

}  // namespace aisle
