#include "render/draw/soft_shapes.hpp"

#include <algorithm>
#include <cmath>

#include "render/colour.hpp"

namespace aisle {
namespace {

constexpr float min_radius_px = 1.3F;

/// Raises a shape by enough to win the depth test against the floor, from any distance.
glm::vec3 floor_lift(float distance_m) {
  return {0, 0.012F + 0.0008F * distance_m, 0};
}

Colour premultiply(Colour colour, float opacity, bool glows) {
  const glm::vec4 straight = from_bytes(colour);
  const float alpha = straight.a * opacity;
  return to_bytes({glm::vec3(straight) * alpha, glows ? 0 : alpha});
}

}  // namespace

void SoftShapes::add(const RenderView& view, const Sprite& sprite) {
  const glm::vec3 from_eye = view.eye.offset_to(sprite.position);
  const float distance_m = glm::length(from_eye);
  const float radius = std::max(sprite.radius_m, min_radius_px * distance_m / view.focal_px);
  if (distance_m > view.quality.view_m || !view.frustum.sees(from_eye, radius)) return;

  // It fades before it fills the screen, which would be slow as well as ugly.
  const float opacity = view.clarity(from_eye) * sprite.radius_m / radius *
                        glm::smoothstep(2 * radius, 6 * radius, distance_m);
  if (!(opacity > 0.004F)) return;
  note_nearness(view, from_eye, radius);
  add_disc({{},
            view.transform.place(sprite.position),
            {0, 0, sprite.billow},
            premultiply(sprite.colour, opacity, sprite.glows)},
           view.axes[0] * radius, view.axes[1] * radius);
}

void SoftShapes::add(const RenderView& view, const Shadow& shadow) {
  const glm::vec3 from_eye = view.eye.offset_to(shadow.position);
  const float distance_m = glm::length(from_eye);
  if (distance_m > view.quality.view_m || !view.frustum.sees(from_eye, shadow.radius_m)) return;
  note_nearness(view, from_eye, shadow.radius_m);
  add_disc({floor_lift(distance_m),
            view.transform.place(shadow.position),
            {},
            premultiply(rgb(0), shadow.strength * view.clarity(from_eye), false)},
           {shadow.radius_m, 0, 0}, {0, 0, shadow.radius_m});
}

void SoftShapes::add(const RenderView& view, const Line& line) {
  add_band(view, line, false, 1);
}

void SoftShapes::add(const RenderView& view, const Veil& veil) {
  const glm::vec3 low = view.eye.offset_to(veil.corners[0]);
  const glm::vec3 high = view.eye.offset_to(veil.corners[2]);
  if (!view.frustum.sees((low + high) / 2.0F, glm::distance(low, high))) return;
  auto& quad = quads_.emplace_back();
  for (std::size_t index = 0; index < quad.size(); ++index) {
    const float side = index == 0 || index == 3 ? -1 : 1;
    quad[index] = {{},
                   view.transform.place(veil.corners[index]),
                   {0, veil.soft_sides ? side : 0, 0},
                   premultiply(veil.colours[index], 1, false)};
    note_nearness(view, view.eye.offset_to(veil.corners[index]), 0);
  }
}

void SoftShapes::add(const RenderView& view, const Stroke& stroke) {
  const auto& [from, to] = stroke.ends;
  // No mode moves a stroke, so the frustum's slack is taken out again.
  if (!view.frustum.widened(-view.slack_m).sees((from + to) / 2.0F, glm::distance(from, to)))
    return;
  const glm::vec3 side = glm::normalize(glm::cross(to - from, from));
  if (!std::isfinite(side.x)) return;  // It has no length.

  auto& quad = quads_.emplace_back();
  for (int end = 0; end < 2; ++end) {
    const glm::vec3 point = stroke.ends[end];
    const glm::vec3 reach = side * (stroke.width_px * glm::length(point) / view.focal_px);
    const Colour colour = premultiply(stroke.colours[end], 1, false);
    quad[end] = {point - reach, {}, {0, -1, 0}, colour};
    quad[3 - end] = {point + reach, {}, {0, 1, 0}, colour};
  }
}

void SoftShapes::add_marker(const RenderView& view, const Line& line, float opacity) {
  add_band(view, line, true, opacity);
}

void SoftShapes::note_nearness(const RenderView& view, glm::vec3 from_eye, float radius_m) {
  nearest_m_ = std::min(nearest_m_, -glm::dot(from_eye, view.axes[2]) - radius_m - view.slack_m);
}

void SoftShapes::add_disc(SoftVertex centre, glm::vec3 across, glm::vec3 up) {
  const auto corner = [&](float x, float y) {
    return SoftVertex{centre.local + across * x + up * y,
                      centre.anchor,
                      {x, y, centre.corner.z},
                      centre.premultiplied};
  };
  quads_.push_back({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

void SoftShapes::add_band(const RenderView& view, const Line& line, bool marker, float opacity) {
  const std::array ends{view.eye.offset_to(line.from), view.eye.offset_to(line.to)};
  const glm::vec3 along = ends[1] - ends[0];
  const glm::vec3 middle = (ends[0] + ends[1]) / 2.0F;
  const float min_px = marker ? 2.0F : min_radius_px;
  if (!view.frustum.sees(middle, glm::length(along) / 2 + line.width_m)) return;
  glm::vec3 side = glm::normalize(glm::cross(along, middle));
  float width_m = line.width_m;
  if (line.on_floor) {
    // Foreshortened to less than a pixel it would break up, so it then turns to face the eye.
    const glm::vec3 flat = glm::normalize(glm::cross(along, glm::vec3(0, 1, 0)));
    width_m *= std::abs(glm::dot(flat, side));
    if (width_m * view.focal_px > min_px * glm::length(middle)) {
      side = flat;
      width_m = line.width_m;
    }
  }
  if (!std::isfinite(side.x + width_m)) return;  // It has no length, or points at the eye.

  auto& quad = quads_.emplace_back();
  for (int end = 0; end < 2; ++end) {
    const float distance_m = glm::length(ends[end]);
    // The soft edge takes away half of the band's width, so it is drawn twice as wide.
    const float reach = std::max(width_m, min_px * distance_m / view.focal_px);
    // A spark is far brighter than the screen can show, so it dims more slowly than it narrows.
    const float cover = line.streak ? std::sqrt(width_m / reach) : width_m / reach;
    const float strength = marker ? opacity : view.clarity(ends[end]) * cover;
    const glm::vec3 lift = line.on_floor ? floor_lift(distance_m) : glm::vec3(0);
    const glm::vec3 anchor = view.transform.place(end == 0 ? line.from : line.to);
    // A streak is an ellipse whose tail is dim. Any other line is the same all along.
    const float along_shape = line.streak ? static_cast<float>(2 * end - 1) : 0;
    const float tail = line.streak && end == 0 ? 0.2F : 1;
    const Colour colour = premultiply(line.colour, strength * tail, line.glows);
    quad[end] = {lift - side * reach, anchor, {along_shape, -1, 0}, colour};
    quad[3 - end] = {lift + side * reach, anchor, {along_shape, 1, 0}, colour};
    note_nearness(view, ends[end], reach + lift.y);
  }
}

}  // namespace aisle
