#include "scenes/shift/shift_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "hud/format.hpp"
#include "hud/panels/map_marks.hpp"
#include "hud/widgets/painter.hpp"
#include "world/building.hpp"

namespace aisle {
namespace {

constexpr std::size_t max_dots_a_system = 60;

/// A chunk is dimmed until its own step.
constexpr Colour waiting_tint = rgb(0xA4A9B8);

constexpr std::array<glm::vec2, 4> unit_square{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

bool is_side_view(const ShiftTrace& trace) {
  return main_axis_of(trace) == fo::Axis::y;
}

/// Only the chunks this near the camera are shown, so that where they were and where they go are
/// two patches that can be told apart.
float shown_radius_m(const ShiftTrace& trace) {
  return std::clamp(0.36F * fo::length(trace.shift.offset()), 4.0F, 130.0F);
}

/// What both maps show, in metres, so that they have one scale and one middle.
Rect shown_area(const ShiftTrace& trace) {
  Rect area;
  const auto include = [&](ShiftSpace space, EnginePoint point, bool after) {
    const glm::vec2 at = place_in(space, trace, point, after);
    area = {glm::min(area.low, at), glm::max(area.high, at)};
  };
  include(ShiftSpace::engine, trace.before.camera.position, false);
  include(ShiftSpace::engine, trace.after.camera.position, true);
  include(ShiftSpace::world, {}, true);
  // What misses the shift stays by the camera's old place, and so is a shift away in the world.
  if (!trace.left_behind().empty()) include(ShiftSpace::world, trace.before.camera.position, true);
  return area.grown(glm::vec2(1.3F * shown_radius_m(trace)));
}

class ShiftMapPainter {
 public:
  ShiftMapPainter(const ShiftTrace& trace, ShiftStep step, ShiftSpace space, const Rect& map)
      : trace_(trace),
        step_(step),
        space_(space),
        map_(map),
        area_(shown_area(trace)),
        px_per_m_(std::min(map.size().x / area_.size().x, map.size().y / area_.size().y)) {}

  void paint(const HudData& data) const {
    painter_.fill(map_, palette::well, 6);
    painter_.push_clip(map_);
    chunks(data.pictures.from_above);

    // The origin is engine zero on both sides of the shift.
    const bool origin_done = step_.part >= ShiftPart::origin;
    const bool camera_done = step_.part >= ShiftPart::camera;
    const glm::vec2 zero = on_map({}, origin_done);
    const glm::vec2 old_camera = on_map(trace_.before.camera.position, false);
    const glm::vec2 camera = camera_done ? on_map(trace_.after.camera.position, true) : old_camera;
    if (!is_side_view(trace_)) {
      paint_threshold(data.settings().rebase_policy(), 0, zero, px_per_m_, 1.5F);
    }
    systems();

    if (origin_done && space_ == ShiftSpace::world) {
      paint_origin(on_map({}, false), with_alpha(palette::origin, 0.4F));
      paint_arrow(on_map({}, false), zero, palette::origin);
    }
    if (camera_done && space_ == ShiftSpace::engine) {
      paint_camera(old_camera, look(), 0.4F);
      paint_arrow(old_camera, camera, palette::text);
    }
    paint_origin(zero, palette::origin);
    paint_camera(camera, look());
    painter_.pop_clip();
    painter_.outline(map_, palette::raised, 6);

    paint_you_and_origin_tags(map_, camera, zero);
    legend();
  }

 private:
  glm::vec2 on_map(EnginePoint point, bool after) const {
    return map_.centre() + (place_in(space_, trace_, point, after) - area_.centre()) * px_per_m_;
  }

  /// From the side, the camera's wedge points up or down with the shift.
  Look look() const {
    if (!is_side_view(trace_)) return trace_.before.camera.look;
    return {trace_.shift.offset().y > 0 ? 0.0F : 180.0F};
  }

  bool is_shown(EnginePoint point, float slack_m = 0) const {
    const Offset out = point - trace_.before.camera.position;
    return std::hypot(out.x, out.z) < shown_radius_m(trace_) + slack_m;
  }

  /// A chunk on the map. It gets at least a pixel, and has a gap all round it.
  Rect square_of(EnginePoint corner, bool after) const {
    const glm::vec2 at = on_map(corner, after);
    const float side = std::max(chunk_size_m * px_per_m_ - scaled(1), 1.0F);
    if (!is_side_view(trace_)) return {at, at + side};
    return {at - glm::vec2(0, std::max(roof_height_m * px_per_m_, 2.0F)), at + glm::vec2(side, 0)};
  }

  /// The shown chunks share the slider's stretch between them, so each of them is seen to go.
  void chunks(const AerialPhoto& photo) const {
    std::vector<std::size_t> shown;
    for (std::size_t index = 0; index < trace_.before.chunks.size(); ++index) {
      const Offset to_middle{chunk_size_m / 2, 0, chunk_size_m / 2};
      const float slack_m = shown_radius_m(trace_) < chunk_size_m ? chunk_size_m : 0;
      if (is_shown(trace_.before.chunks[index].position + to_middle, slack_m)) {
        shown.push_back(index);
      }
    }
    // Those that have been shifted lie on top of those that are still waiting.
    const std::size_t done = step_.done_of(ShiftPart::chunks, shown.size());
    for (const std::size_t index : std::span(shown).first(done)) {
      painter_.outline(square_of(trace_.before.chunks[index].position, false), palette::raised);
    }
    for (const std::size_t index : std::span(shown).subspan(done)) chunk(photo, index, false);
    for (const std::size_t index : std::span(shown).first(done)) chunk(photo, index, true);
  }

  void chunk(const AerialPhoto& photo, std::size_t index, bool shifted) const {
    const Chunk& before = trace_.before.chunks[index];
    const EnginePoint after = trace_.after.chunks[index].position;
    const Rect square = square_of(shifted ? after : before.position, shifted);
    const bool missed = trace_.missed(before.position, after);
    const Colour tint = !shifted ? waiting_tint : missed ? palette::bad : Colour{};
    if (is_side_view(trace_)) return painter_.fill(square, tint);

    std::array<glm::vec2, 4> corners{};
    std::array<glm::vec2, 4> uvs{};
    for (std::size_t corner = 0; corner < unit_square.size(); ++corner) {
      corners[corner] = square.low + square.size() * unit_square[corner];
      uvs[corner] = photo.uv_of(before.coord, unit_square[corner]);
    }
    painter_.image(photo.texture, corners, uvs, tint);
  }

  void systems() const {
    const bool shifted = step_.part >= ShiftPart::systems;
    for (std::size_t system = 0; system < trace_.before.systems.size(); ++system) {
      const std::vector<EnginePoint>& from = trace_.before.systems[system].points;
      const std::vector<EnginePoint>& to = trace_.after.systems[system].points;
      const std::size_t stride = from.size() / max_dots_a_system + 1;
      for (std::size_t index = 0; index < from.size(); index += stride) {
        if (!is_shown(from[index])) continue;
        const bool missed = shifted && trace_.missed(from[index], to.at(index));
        const glm::vec2 at = on_map(shifted ? to.at(index) : from[index], shifted);
        const Rect dot = Rect{at, at}.grown(glm::vec2(scaled(missed ? 2.2F : 1.2F)));
        painter_.fill(dot.grown(scaled(1, 1)), palette::ink);
        painter_.fill(dot, missed ? palette::bad : palette::cool);
      }
    }
  }

  /// The two maps share one legend, where they have room for it.
  void legend() const {
    if (map_.size().x < scaled(200) || map_.size().y < scaled(130)) return;
    const glm::vec2 top_right{map_.high.x, map_.low.y};
    if (is_side_view(trace_)) {
      const double height = height_m(trace_.before.eye().world);
      const bool world = space_ == ShiftSpace::world;
      return paint_map_tag(map_, map_.low,
                           world ? "from the side" : format_length(height) + " above the floor",
                           palette::dim);
    }
    if (space_ == ShiftSpace::engine) {
      return paint_map_tag(map_, map_.low, "dots: other systems", palette::cool);
    }
    paint_map_tag(map_, map_.low, "threshold", palette::threshold);
    paint_map_tag(map_, top_right, "north ↑", palette::dim);
  }

  const Painter painter_ = Painter::in_window();
  const ShiftTrace& trace_;
  ShiftStep step_;
  ShiftSpace space_;
  Rect map_;
  Rect area_;
  float px_per_m_;
};

}  // namespace

glm::vec2 place_in(ShiftSpace space, const ShiftTrace& trace, EnginePoint point, bool after) {
  if (after && space == ShiftSpace::world) {
    point += fo::convert<Offset>(trace.after.origin.position() - trace.before.origin.position());
  }
  return {point.x, is_side_view(trace) ? -point.y : point.z};
}

void paint_shift_map(const HudData& data, const ShiftTrace& trace, ShiftStep step, ShiftSpace space,
                     const Rect& map) {
  ShiftMapPainter(trace, step, space, map).paint(data);
}

}  // namespace aisle
