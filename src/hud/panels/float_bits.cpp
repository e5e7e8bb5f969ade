#include <bit>
#include <cmath>

#include <fmt/format.h>

#include "hud/format.hpp"
#include "hud/panels/panels.hpp"

namespace aisle {
namespace {

void draw_bits(const Painter& painter, glm::vec2 at, float width, std::string_view name, char axis,
               float x) {
  const auto bits = std::bit_cast<std::uint32_t>(x);
  const int exponent = static_cast<int>(bits >> 23 & 0xFF) - 127;
  painter.text(at, Font::bold, palette::text, name);
  painter.text(at + glm::vec2(width, 0), Font::mono, palette::text, fmt::format("{} = {}", axis, x),
               Align::right);

  const float each = width / 32;
  for (int index = 0; index < 32; ++index) {
    const bool set = (bits >> (31 - index) & 1) != 0;
    const bool whole_metres = index - 8 <= exponent;
    const Colour colour = index == 0     ? palette::dim
                          : index <= 8   ? palette::violet
                          : whole_metres ? palette::warm
                                         : palette::good;
    const glm::vec2 corner = at + glm::vec2(each * static_cast<float>(index), 20);
    painter.fill({corner, corner + glm::vec2(each - 1, 20)},
                 with_alpha(colour, set ? 0.95F : 0.22F), 2);
    painter.text(corner + glm::vec2(each / 2, 2), Font::mono, set ? palette::ink : colour,
                 set ? "1" : "0", Align::centre);
  }
  painter.text(at + glm::vec2(0, 44), Font::small, palette::prose,
               fmt::format("{} bits are left for fractions. The last is worth {}.",
                           std::clamp(23 - exponent, 0, 23), format_length(float_step_m(x))));
}

}  // namespace

void draw_float_bits(const Painter& painter, const HudData& data, const Rect& area) {
  const glm::vec3 ahead = data.eye.look.forward();
  const char axis = std::abs(ahead.x) > std::abs(ahead.z) ? 'X' : 'Z';
  const auto on_axis = [&](const Origin& from) {
    const EnginePoint point = from.to_engine(data.eye.world);
    return axis == 'X' ? point.x : point.z;
  };
  // With rebasing off, the first row shows what a freshly reset origin would give.
  const Origin origin = data.eye.rebased ? data.eye.origin : Origin(data.eye.world);
  draw_bits(painter, area.low, area.size().x, "With rebasing", axis, on_axis(origin));
  draw_bits(painter, area.low + glm::vec2(0, 68), area.size().x, "Without", axis,
            on_axis(Origin()));

  glm::vec2 at = area.low + glm::vec2(0, 134);
  for (const auto& [name, colour] :
       {std::pair{"sign", palette::dim}, std::pair{"exponent", palette::violet},
        std::pair{"whole metres", palette::warm}, std::pair{"fractions", palette::good}}) {
    painter.fill({at + glm::vec2(0, 2), at + glm::vec2(9, 11)}, colour, 2);
    at.x += 28 + painter.text(at + glm::vec2(13, 0), Font::small, palette::prose, name);
  }
}

}  // namespace aisle
