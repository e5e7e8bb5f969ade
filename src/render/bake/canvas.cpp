#include "render/bake/canvas.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "render/colour.hpp"

namespace aisle {

Image Image::halved() const {
  Image half(size / 2);
  for (int y = 0; y < half.size.y; ++y) {
    for (int x = 0; x < half.size.x; ++x) {
      const auto mean = [&](std::uint8_t Colour::*channel) {
        return static_cast<std::uint8_t>(
            (at(2 * x, 2 * y).*channel + at(2 * x + 1, 2 * y).*channel +
             at(2 * x, 2 * y + 1).*channel + at(2 * x + 1, 2 * y + 1).*channel + 2) /
            4);
      };
      half.at(x, y) = {mean(&Colour::r), mean(&Colour::g), mean(&Colour::b)};
    }
  }
  return half;
}

void Canvas::fill(glm::vec2 low, glm::vec2 high, Colour colour) {
  const auto side = static_cast<float>(side_);
  const glm::ivec2 first = glm::clamp(low, 0.0F, 1.0F) * side + 0.5F;
  const glm::ivec2 end = glm::clamp(high, 0.0F, 1.0F) * side + 0.5F;
  const Colour stored = encode(to_linear(colour));
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) blend(x, y, stored, colour.a);
  }
}

void Canvas::stroke(std::span<const glm::vec2> points, float width, Colour colour) {
  const auto side = static_cast<float>(side_);
  const float radius = width * side / 2;
  const Colour stored = encode(to_linear(colour));
  for (std::size_t index = 1; index < points.size(); ++index) {
    const glm::vec2 a = points[index - 1] * side;
    const glm::vec2 b = points[index] * side;
    const glm::ivec2 first = glm::max(glm::min(a, b) - radius - 1.0F, 0.0F);
    const glm::ivec2 end = glm::min(glm::max(a, b) + radius + 2.0F, side);
    for (int y = first.y; y < end.y; ++y) {
      for (int x = first.x; x < end.x; ++x) {
        const glm::vec2 from_a = glm::vec2(x, y) + 0.5F - a;
        const float along =
            std::clamp(glm::dot(from_a, b - a) / glm::dot(b - a, b - a), 0.0F, 1.0F);
        const float cover = radius + 0.5F - glm::length(from_a - (b - a) * along);
        if (cover <= 0) continue;
        blend(x, y, stored, static_cast<int>(std::min(cover, 1.0F) * static_cast<float>(colour.a)));
      }
    }
  }
}

void Canvas::seam(glm::vec2 width, float darkness) {
  for (const float share : {1.0F, 0.5F, 0.22F}) {
    const Colour shade = rgb(0, darkness * (1 - 0.85F * share));
    const glm::vec2 inset = width * share;
    fill({0, 0}, {inset.x, 1}, shade);
    fill({1 - inset.x, 0}, {1, 1}, shade);
    fill({0, 0}, {1, inset.y}, shade);
    fill({0, 1 - inset.y / 2}, {1, 1}, shade);
  }
}

void Canvas::blend(int x, int y, Colour stored, int alpha) {
  Colour& pixel = image_.at(corner_.x + x, corner_.y + y);
  const auto mix = [alpha](int under, int over) {
    return static_cast<std::uint8_t>((under * (255 - alpha) + over * alpha + 127) / 255);
  };
  pixel = {mix(pixel.r, stored.r), mix(pixel.g, stored.g), mix(pixel.b, stored.b)};
}

}  // namespace aisle
