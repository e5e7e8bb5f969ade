// What is drawn over the warehouse at exact places, whatever the mode does to the warehouse itself.

#include <fmt/format.h>

#include "hud/format.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/text.hpp"

namespace aisle {
namespace {

class Annotator {
 public:
  explicit Annotator(const HudData& data) : data_(data), screen_(data.lens.size) {}

  /// The loupe shows another picture, to which the outlines do not belong, so they go around it.
  void outlines(const Outlines& side) const {
    const Rect band{{side.band.left * screen_.x, 0}, {side.band.right * screen_.x, screen_.y}};
    const std::vector<Rect>& panes = HudContext::current().inventory.loupe_panes;
    if (panes.empty()) return outlines_in(band, side);
    const Rect loupe{panes.front().low, panes.back().high};
    painter_.push_clip(band);
    for (const Rect& around :
         {Rect{{0, 0}, {screen_.x, loupe.low.y}}, Rect{{0, loupe.high.y}, screen_},
          Rect{{0, loupe.low.y}, {loupe.low.x, loupe.high.y}},
          Rect{{loupe.high.x, loupe.low.y}, {screen_.x, loupe.high.y}}}) {
      outlines_in(around, side);
    }
    painter_.pop_clip();
  }

  void outlines_in(const Rect& clip, const Outlines& side) const {
    painter_.push_clip(clip);
    for (const auto& face : side.faces) {
      for (std::size_t index = 0; index < face.size(); ++index) {
        const auto from = on_screen(face[index].belongs);
        const auto to = on_screen(face[(index + 1) % face.size()].belongs);
        if (from && to) stroke(*from, *to, palette::good, 1.5F);
      }
    }
    for (const auto& face : side.faces) {
      for (const Outlines::Corner& corner : face) {
        const auto from = on_screen(corner.belongs);
        if (!from || !corner.drawn_px) continue;
        const glm::vec2 to = near_screen(*corner.drawn_px);
        if (glm::distance(*from, to) < 1) continue;
        stroke(*from, to, palette::bad, 1.2F);
        painter_.disc(to, scaled(2.5F), palette::bad);
      }
    }
    painter_.pop_clip();
  }

  void throws() const {
    const auto& [left, right] = data_.sims.throw_paths();
    if (left.empty() || right.empty()) return;
    path(left, colour_of(Mode::floating));
    path(right, colour_of(data_.measured_mode()));
    const auto from = on_screen(left.back());
    const auto to = on_screen(right.back());
    if (!from || !to) return;
    stroke(*from, *to, palette::text, 1.2F);
    tag({(from->x + to->x) / 2, std::max(from->y, to->y) + scaled(24)},
        format_length(fo::distance(left.back(), right.back())) + " apart", palette::text);
  }

  void bug(const BugMark& mark) const {
    const float radius = scaled(15);
    const auto belongs = on_screen(mark.belongs);
    const auto is = on_screen(mark.is);
    if (belongs && is) arrow(*belongs, *is, radius);
    const auto ring = [&](glm::vec2 at, float side, const std::string& text, Colour colour) {
      painter_.circle(at, radius, with_alpha(palette::ink, 0.6F), 5);
      painter_.circle(at, radius, colour, 2.5F);
      tag(at + glm::vec2(0, side * (radius + scaled(15))), text, colour);
    };
    // The tags point away from each other.
    const float side = belongs && is && is->y > belongs->y ? -1 : 1;
    if (belongs)
      ring(*belongs, side, fmt::format("the {} should be here", mark.noun), palette::good);
    if (is)
      ring(*is, -side,
           fmt::format("it missed the shift: {} out of place",
                       format_length(fo::distance(mark.is, mark.belongs))),
           palette::bad);
  }

 private:
  /// Pulls a point that is far off the screen closer, so that a line to it can still be rasterised.
  glm::vec2 near_screen(glm::dvec2 pixel) const {
    const glm::dvec2 size = data_.lens.size;
    const glm::dvec2 out = pixel / size - 0.5;
    return glm::vec2(0.5 + out / std::max(glm::length(out) / 4, 1.0)) * screen_;
  }

  std::optional<glm::vec2> on_screen(glm::dvec3 from_eye) const {
    const auto pixel = data_.lens.project(data_.eye.look, from_eye);
    return pixel ? std::optional(near_screen(*pixel)) : std::nullopt;
  }

  std::optional<glm::vec2> on_screen(const WorldPoint& point) const {
    return on_screen(fo::convert<glm::dvec3>(point - data_.eye.world));
  }

  /// The line gets a dark edge, so that it shows against anything.
  void stroke(glm::vec2 from, glm::vec2 to, Colour colour, float width) const {
    painter_.line(from, to, with_alpha(palette::ink, 0.55F), width + 2);
    painter_.line(from, to, colour, width);
  }

  /// It runs from the edge of one ring to the edge of another.
  void arrow(glm::vec2 from, glm::vec2 to, float radius) const {
    if (glm::distance(from, to) < 3 * radius) return;
    const glm::vec2 way = glm::normalize(to - from) * radius;
    const glm::vec2 neck = to - 1.9F * way;
    const glm::vec2 across = glm::vec2(-way.y, way.x) * 0.45F;
    stroke(from + way, neck, palette::bad, 2.5F);
    painter_.triangle(to - way, neck + across, neck - across, palette::bad);
  }

  void path(std::span<const WorldPoint> points, Colour colour) const {
    std::vector<glm::vec2> line;
    const auto finish = [&] {
      painter_.polyline(line, with_alpha(palette::ink, 0.55F), 4.5F);
      painter_.polyline(line, colour, 2.5F);
    };
    for (const WorldPoint& point : points) {
      if (const auto at = on_screen(point)) {
        if (line.empty() || glm::distance(line.back(), *at) > 2) line.push_back(*at);
      } else {
        finish();
        line.clear();
      }
    }
    finish();
    if (!line.empty()) painter_.disc(line.back(), scaled(4.5F), colour);
  }

  void tag(glm::vec2 centre, const std::string& text, Colour colour) const {
    const glm::vec2 half = text_size(Font::text, text) / 2.0F + scaled(7, 2.5F);
    if (!Rect{centre - half, centre + half}.overlaps({{0, 0}, screen_})) return;
    centre.x = std::max(std::min(centre.x, screen_.x - half.x), half.x);
    painter_.fill({centre - half, centre + half}, with_alpha(palette::panel, 0.9F), 5);
    painter_.text(centre, centred, Font::text, colour, text);
  }

  const Painter painter_ = Painter::over_warehouse();
  const HudData& data_;
  glm::vec2 screen_;
};

}  // namespace

void draw_annotations(const HudData& data) {
  const Annotator annotator(data);
  for (const Outlines& side : data.measured.outlines) annotator.outlines(side);
  if (!data.view.hud) return;
  annotator.throws();
  if (const auto mark = data.app.scene->bug_mark()) annotator.bug(*mark);
}

}  // namespace aisle
