#include "render/draw/scale_grid.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include <fmt/format.h>
#include <glm/gtc/constants.hpp>

#include "render/bake/stroke_font.hpp"

namespace aisle {
namespace {

constexpr Colour grid_white = rgb(0xDCEEFF);
constexpr Colour ring_amber = rgb(0xFFB070);
constexpr Colour label_outline = rgb(0x081428);

/// The finest grid is 10^2 m.
constexpr int finest_power = 2;

/// Lines fade out as the angle between them shrinks to this, before they could shimmer.
constexpr float closest_lines_rad = 0.02F;

struct FamiliarRing {
  std::string_view name;
  double radius_m;
};

constexpr std::array<FamiliarRing, 6> familiar_rings{{{"the Earth", 6.371e6},
                                                      {"to the Moon", 3.844e8},
                                                      {"to the Sun", 1.496e11},
                                                      {"to Neptune", 4.5e12},
                                                      {"to the nearest star", 4.02e16},
                                                      {"to the Orion Nebula", 1.27e19}}};

/// The squares of one power of ten.
struct GridLevel {
  float side;
  glm::vec2 corner;  ///< Of the square under the eye, in X and Z.
};

/// How far a coordinate is past a multiple of 10^power metres. The remainder is taken in integers,
/// since a double at 1e20 m is 16 km coarse.
double past_line_m(std::int64_t cell, float offset_m, int power) {
  const double side_m = std::pow(10.0, power);
  // Beyond 10^17 the period would overflow, and a double is exact enough for so large a square.
  if (power <= 17) cell = floor_mod(cell, std::llround(side_m));
  const double metres = static_cast<double>(cell) * chunk_size + offset_m;
  return metres - side_m * std::floor(metres / side_m);
}

GridLevel grid_level(const WorldPoint& eye, int power) {
  const glm::dvec2 past_m{past_line_m(eye.cell().x, eye.offset().x, power),
                          past_line_m(eye.cell().z, eye.offset().z, power)};
  return {static_cast<float>(std::pow(10.0, power) / height_m(eye)),
          glm::vec2(-past_m / height_m(eye))};
}

glm::vec3 on_floor(glm::vec2 point) {
  return {point.x, -1, point.y};
}

/// Lines sink into the haze toward the horizon.
float clarity_at(glm::vec2 point) {
  return 1 / (1 + glm::dot(point, point) / 50);
}

/// A coarser level is drawn over a finer one, so every tenth line is brighter.
void add_grid_lines(const GridLevel& level, float opacity, std::vector<Stroke>& lines) {
  // At a distance d, lines that cross the line of sight are side / d^2 apart, as an angle.
  const float reach_squared = level.side / closest_lines_rad - 1;
  if (reach_squared <= 0) return;
  const auto colour_at = [&](glm::vec2 point) {
    const float apart_rad = level.side / (1 + glm::dot(point, point));
    const float strength = glm::smoothstep(0.0F, 2.2F, std::log(apart_rad / closest_lines_rad));
    return with_alpha(grid_white, opacity * strength * clarity_at(point));
  };

  constexpr int pieces = 8;
  const int count = static_cast<int>(std::sqrt(reach_squared) / level.side) + 1;
  for (const int axis : {0, 1}) {
    for (int index = -count; index <= count; ++index) {
      const float across = level.corner[axis] + level.side * static_cast<float>(index);
      if (across * across >= reach_squared) continue;
      // The pieces are shortest near the eye, where the line's width changes fastest.
      const auto point = [&](int piece) {
        const float share = static_cast<float>(piece) / pieces;
        const float along = share * std::abs(share) * std::sqrt(reach_squared - across * across);
        return axis == 0 ? glm::vec2(across, along) : glm::vec2(along, across);
      };
      for (int piece = -pieces; piece < pieces; ++piece) {
        const glm::vec2 from = point(piece);
        const glm::vec2 to = point(piece + 1);
        lines.push_back({{on_floor(from), on_floor(to)}, {colour_at(from), colour_at(to)}, 1.3F});
      }
    }
  }
}

std::string power_of_ten_text(int power) {
  constexpr std::array<std::string_view, 6> familiar{"100 m",  "1 km",     "10 km",
                                                     "100 km", "1,000 km", "10,000 km"};
  const auto index = static_cast<std::size_t>(power - finest_power);
  return index < familiar.size() ? std::string(familiar[index]) : fmt::format("1e{} m", power);
}

/// Outlines the square that the eye looks at, of whichever level best fits the view.
void mark_square(const WorldPoint& eye, Look look, float opacity, ScaleGrid& grid) {
  // This ray stays below the horizon, and a little to the left, clear of the scanner.
  const glm::vec3 ray =
      Look{look.yaw_deg, std::min(look.pitch_deg, -16.0F)}.axes() * glm::vec3(-0.1F, -0.08F, -1);
  const glm::vec2 focus = glm::vec2(ray.x, ray.z) / -ray.y;
  const float distance = glm::length(on_floor(focus));
  const double largest_m = 1.4 * distance * height_m(eye);
  const int power = std::max(static_cast<int>(std::log10(largest_m)), finest_power);

  const GridLevel level = grid_level(eye, power);
  const glm::vec2 low = level.corner + level.side * glm::floor((focus - level.corner) / level.side);
  const std::array<glm::vec2, 5> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
  const Colour colour = with_alpha(rgb(0xFFFFFF), opacity);
  for (std::size_t edge = 0; edge < 4; ++edge) {
    grid.lines.push_back({{on_floor(low + level.side * corners[edge]),
                           on_floor(low + level.side * corners[edge + 1])},
                          {colour, colour},
                          2.2F});
  }
  // The middle of a large square may be out of view, so the label stays near the focus.
  const glm::vec2 middle =
      glm::clamp(low + level.side / 2, focus - 0.12F * distance, focus + 0.12F * distance);
  grid.labels.push_back({on_floor(middle), power_of_ten_text(power), colour});
}

/// `radius` is measured from the point under the eye.
void add_familiar_ring(std::string_view name, float radius, Look look, ScaleGrid& grid) {
  const float opacity =
      glm::smoothstep(0.01F, 0.04F, radius) * (1 - glm::smoothstep(8.0F, 20.0F, radius));
  if (opacity == 0) return;
  const Colour colour = with_alpha(ring_amber, opacity);
  const auto point = [&](float bearing) {
    return on_floor(radius * glm::vec2(std::sin(bearing), -std::cos(bearing)));
  };
  constexpr int pieces = 96;
  constexpr float step = glm::two_pi<float>() / pieces;
  for (int piece = 0; piece < pieces; ++piece) {
    const float bearing = step * static_cast<float>(piece);
    grid.lines.push_back({{point(bearing), point(bearing + step)}, {colour, colour}, 2});
  }
  grid.labels.push_back({point(glm::radians(look.yaw_deg + 14)), std::string(name), colour});
}

void add_label(const RenderView& view, const GridLabel& label, SoftShapes& shapes) {
  const float depth = -glm::dot(label.position, view.axes[2]);
  if (depth <= 0) return;
  const float height_px =
      std::max(0.026F * static_cast<float>(std::min(view.size.x, view.size.y)), 10.0F);
  const float unit_px = height_px / stroke_font_height;
  const auto place = [&](glm::vec2 point) {
    return label.position + view.axes * glm::vec3(point * (unit_px * depth / view.focal_px), 0);
  };

  // A dark outline goes first, so that the text can be read on any ground.
  const auto segments = typeset(label.text).segments;
  const Colour outline = with_alpha(label_outline, static_cast<float>(label.colour.a) / 300);
  for (const auto& [colour, width] : {std::pair(outline, 3.4F), {label.colour, 1.25F}}) {
    for (const auto& [from, to] : segments) {
      // Each segment runs on a little past its ends, which closes the corners.
      const glm::vec2 cap = glm::normalize(to - from) * (0.3F * width);
      shapes.add(view,
                 Stroke{{place(from - cap), place(to + cap)}, {colour, colour}, width * unit_px});
    }
  }
}

}  // namespace

ScaleGrid scale_grid(const WorldPoint& eye, Look look) {
  ScaleGrid grid;
  const double eye_m = height_m(eye);
  const auto opacity = static_cast<float>(glm::smoothstep(140.0, 260.0, eye_m));
  if (opacity == 0) return grid;

  // Finer squares than these are too close together to draw, and coarser ones have faded out.
  const auto eye_power = static_cast<int>(std::log10(eye_m));
  for (int power = std::max(eye_power - 1, finest_power); power <= eye_power + 2; ++power) {
    const GridLevel level = grid_level(eye, power);
    const float fade = 1 - glm::smoothstep(20.0F, 100.0F, level.side);
    add_grid_lines(level, 0.4F * opacity * fade, grid.lines);
  }
  mark_square(eye, look, opacity, grid);
  for (const auto& [name, radius_m] : familiar_rings) {
    add_familiar_ring(name, static_cast<float>(radius_m / eye_m), look, grid);
  }
  return grid;
}

void add_scale_grid(const RenderView& view, const ScaleGrid& grid, SoftShapes& shapes) {
  for (const Stroke& line : grid.lines) shapes.add(view, line);
  for (const GridLabel& label : grid.labels) add_label(view, label, shapes);
}

}  // namespace aisle
