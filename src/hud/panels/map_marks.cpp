#include "hud/panels/map_marks.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "hud/widgets/painter.hpp"
#include "hud/widgets/text.hpp"

namespace aisle {

void paint_threshold(const fo::Policy& policy, float height_m, glm::vec2 zero, float px_per_m,
                     float width) {
  const Painter painter = Painter::in_window();
  const Colour colour = palette::threshold;
  const float size = policy.threshold * px_per_m;
  const float height = height_m * px_per_m;
  switch (policy.shape) {
    case PolicyShape::ring: return painter.circle(zero, size, colour, width);
    case PolicyShape::sphere:  // This draws its equator, and its slice at the camera's height.
      painter.circle(zero, size, with_alpha(colour, 0.3F));
      return painter.circle(zero, std::sqrt(std::max(size * size - height * height, 1.0F)), colour,
                            width);
    case PolicyShape::axis_step:
      return painter.outline({zero - size, zero + size}, colour, 0, width);
    case PolicyShape::forward:
      for (const float z : {-size, size}) {
        const float x = policy.ignored_axis_limit * px_per_m;
        painter.line(zero + glm::vec2(-x, z), zero + glm::vec2(x, z), colour, width);
      }
  }
}

void paint_origin(glm::vec2 at, Colour colour) {
  const Painter painter = Painter::in_window();
  painter.circle(at, scaled(6), with_alpha(palette::ink, static_cast<float>(colour.a) / 255), 4);
  painter.circle(at, scaled(6), colour, 2);
}

void paint_camera(glm::vec2 at, Look look, float opacity) {
  const auto ray = [&](float by_deg) {
    const float angle = glm::radians(look.yaw_deg + by_deg);
    return at + glm::vec2(std::sin(angle), -std::cos(angle)) * scaled(17);
  };
  const Painter painter = Painter::in_window();
  painter.triangle(at, ray(-28), ray(28), with_alpha(palette::text, 0.45F * opacity));
  painter.disc(at, scaled(4.5F), with_alpha(palette::ink, opacity));
  painter.disc(at, scaled(3.2F), with_alpha(palette::text, opacity));
}

void paint_arrow(glm::vec2 from, glm::vec2 to, Colour colour) {
  if (glm::distance(from, to) < scaled(20)) return;
  const glm::vec2 way = glm::normalize(to - from) * scaled(9);
  const glm::vec2 across{-way.y / 2, way.x / 2};
  const glm::vec2 neck = to - 2.0F * way;
  const Painter painter = Painter::in_window();
  painter.line(from, neck, with_alpha(palette::ink, 0.7F * static_cast<float>(colour.a) / 255), 4);
  painter.line(from, neck, colour, 2);
  painter.triangle(to - way, neck + across, neck - across, colour);
}

void paint_map_tag(const Rect& map, glm::vec2 centre, std::string_view text, Colour colour) {
  const glm::vec2 half = text_size(Font::small, text) / 2.0F + scaled(3, 0.5F);
  centre = glm::max(glm::min(centre, map.high - half), map.low + half);
  const Painter painter = Painter::in_window();
  painter.fill({centre - half, centre + half}, with_alpha(palette::well, 0.85F), 4);
  painter.text(centre, centred, Font::small, colour, text);
}

void paint_you_and_origin_tags(const Rect& map, glm::vec2 you, glm::vec2 origin) {
  // Where the two marks nearly meet, the sides stay fixed, so that the tags do not flicker.
  const bool apart = std::abs(you.x - origin.x) > scaled(12);
  const float side = apart && you.x > origin.x ? 1 : -1;
  const auto tag = [&](glm::vec2 at, float toward, std::string_view text, Colour colour) {
    const float width = text_size(Font::small, text).x;
    const glm::vec2 beside = at + glm::vec2(toward * (width / 2 + scaled(12)), 0);
    const bool fits = map.contains({beside.x + toward * width / 2, map.centre().y});
    const float down = at.y < map.centre().y ? 1 : -1;
    paint_map_tag(map, fits ? beside : at + scaled(0, 16 * down), text, colour);
  };
  tag(you, side, "you", palette::text);
  tag(origin, -side, "origin", palette::origin);
}

float ghost_share(const HudData& data) {
  if (!data.eye.rebased || data.sim().stats().shifts_since_reset == 0) return 0;
  return glm::smoothstep(0.0F, 0.85F, data.shift_pulse());
}

}  // namespace aisle
