#include "render/draw/soft_shapes.hpp"

#include "render/colour.hpp"

namespace aisle {
namespace {

constexpr float least_radius_px = 1.3F;

/// Enough to win the depth test against the floor, from any distance.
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
  const float radius = std::max(sprite.radius_m, least_radius_px * distance_m / view.focal_px);
  if (distance_m > view.quality.view_m || !view.frustum.sees(from_eye, radius)) return;

  // It fades before it fills the screen, which would be slow as well as ugly.
  const float opacity = view.clarity(from_eye) * sprite.radius_m / radius *
                        glm::smoothstep(2 * radius, 6 * radius, distance_m);
  if (!(opacity > 0.004F)) return;
  add_disc({{},
            view.transform.place(sprite.position),
            {},
            premultiply(sprite.colour, opacity, sprite.glows)},
           view.axes[0] * radius, view.axes[1] * radius);
}

void SoftShapes::add(const RenderView& view, const Shadow& shadow) {
  const glm::vec3 from_eye = view.eye.offset_to(shadow.position);
  const float distance_m = glm::length(from_eye);
  if (distance_m > view.quality.view_m || !view.frustum.sees(from_eye, shadow.radius_m)) return;
  add_disc({floor_lift(distance_m),
            view.transform.place(shadow.position),
            {},
            premultiply(rgb(0), shadow.strength * view.clarity(from_eye), false)},
           {shadow.radius_m, 0, 0}, {0, 0, shadow.radius_m});
}

void SoftShapes::add(const RenderView& view, const Line& line) {
  add_band(view, line, false, 1);
}

void SoftShapes::add_marker(const RenderView& view, const Line& line, float opacity) {
  add_band(view, line, true, opacity);
}

void SoftShapes::add_disc(SoftVertex centre, glm::vec3 across, glm::vec3 up) {
  const auto corner = [&](float x, float y) {
    return SoftVertex{
        centre.local + across * x + up * y, centre.anchor, {x, y}, centre.premultiplied};
  };
  quads_.push_back({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

void SoftShapes::add_band(const RenderView& view, const Line& line, bool marker, float opacity) {
  const std::array ends{view.eye.offset_to(line.from), view.eye.offset_to(line.to)};
  const glm::vec3 along = ends[1] - ends[0];
  const glm::vec3 middle = (ends[0] + ends[1]) / 2.0F;
  const float least_px = marker ? 2.0F : least_radius_px;
  if (!view.frustum.sees(middle, glm::length(along) / 2 + line.width_m)) return;
  glm::vec3 side = glm::normalize(glm::cross(along, middle));
  float width_m = line.width_m;
  if (line.on_floor) {
    // Foreshortened to less than a pixel it would break up, so it then turns to face the eye.
    const glm::vec3 flat = glm::normalize(glm::cross(along, glm::vec3(0, 1, 0)));
    width_m *= std::abs(glm::dot(flat, side));
    if (width_m * view.focal_px > least_px * glm::length(middle)) {
      side = flat;
      width_m = line.width_m;
    }
  }
  if (!std::isfinite(side.x + width_m)) return;  // It has no length, or points at the eye.

  auto& quad = quads_.emplace_back();
  for (int end = 0; end < 2; ++end) {
    const float distance_m = glm::length(ends[end]);
    // The soft edge takes away half of the band's width, so it is drawn twice as wide.
    const float reach = std::max(width_m, least_px * distance_m / view.focal_px);
    const float strength = marker ? opacity : view.clarity(ends[end]) * width_m / reach;
    const glm::vec3 lift = line.on_floor ? floor_lift(distance_m) : glm::vec3(0);
    const glm::vec3 anchor = view.transform.place(end == 0 ? line.from : line.to);
    const Colour colour = premultiply(line.colour, strength, line.glows);
    quad[end] = {lift - side * reach, anchor, {0, -1}, colour};
    quad[3 - end] = {lift + side * reach, anchor, {0, 1}, colour};
  }
}

}  // namespace aisle
