#include "render/draw/markers.hpp"

#include <algorithm>
#include <cmath>

namespace aisle {
namespace {

constexpr Colour origin_yellow = rgb(0xFFD23F);
constexpr float furthest_marker_m = 300'000;

void add_ring(EnginePoint centre, float radius, Line style, const Eye& eye, int segments,
              std::vector<Line>& lines) {
  // Points crowd toward the eye's side, where even a ring of 100 km must look round.
  const float facing = std::atan2(eye.engine.z - centre.z, eye.engine.x - centre.x);
  const auto point = [&](int index) {
    const float t = 2 * static_cast<float>(index) / static_cast<float>(segments) - 1;
    const float angle = facing + glm::pi<float>() * t * std::abs(t);
    return centre + Offset{std::cos(angle), 0, std::sin(angle)} * radius;
  };
  for (int index = 0; index < segments; ++index) {
    style.from = point(index);
    style.to = point(index + 1);
    lines.push_back(style);
  }
}

/// Cuts a line into pieces that lengthen away from the eye, so that each end's width suits it.
void add_long_line(Line line, const Eye& eye, std::vector<Line>& lines) {
  const glm::vec3 along = to_glm(line.to - line.from);
  const float nearest =
      std::clamp(-glm::dot(eye.offset_to(line.from), along) / glm::dot(along, along), 0.0F, 1.0F);
  const EnginePoint middle = fo::lerp(line.from, line.to, nearest);
  const float lengths_away = fo::distance(middle, eye.engine) / glm::length(along);
  const int pieces = lengths_away > 1 ? 1 : 12;
  for (const EnginePoint end : {line.from, line.to}) {
    line.to = middle;
    for (int piece = 1; piece <= pieces; ++piece) {
      line.from = line.to;
      line.to = fo::lerp(middle, end,
                         std::pow(static_cast<float>(piece) / static_cast<float>(pieces), 3.0F));
      lines.push_back(line);
    }
  }
}

void add_pillar(EnginePoint foot, float opacity, const Eye& eye, std::vector<Line>& lines) {
  const glm::vec3 from_eye = eye.offset_to(foot);
  const float away_m = std::hypot(from_eye.x, from_eye.z);
  if (!(away_m < furthest_marker_m)) return;
  opacity *= glm::smoothstep(0.4F, 3.0F, away_m);

  // A thin beam that fades as it rises. It is a landmark, and must not outshine the hall.
  const float height_m = 30 + away_m / 8 - from_eye.y / 3;
  constexpr int lengths = 12;
  const auto at = [&](int length) {
    const float share = static_cast<float>(length) / lengths;
    return foot + Offset{0, height_m * share * share, 0};
  };
  for (int length = 0; length < lengths; ++length) {
    const float strength = opacity * std::sqrt(1 - static_cast<float>(length) / lengths);
    lines.push_back(
        {at(length), at(length + 1), 0.14F, with_alpha(origin_yellow, 0.16F * strength), true});
    lines.push_back({at(length), at(length + 1), 0.032F, with_alpha(origin_yellow, strength)});
  }
  add_ring(foot, std::max(0.45F, 0.02F * glm::length(from_eye)),
           {{}, {}, 0.035F, with_alpha(origin_yellow, opacity), false, true}, eye, 28, lines);
}

void add_boundary(const Settings& settings, float floor_y, const Eye& eye,
                  std::vector<Line>& lines) {
  const Line style{{}, {}, 0.3F, with_alpha(origin_yellow, 0.9F), false, true};
  const auto size = static_cast<float>(settings.threshold_m);
  const auto add_side = [&](glm::vec2 from, glm::vec2 to) {
    Line side = style;
    side.from = {from.x, floor_y, from.y};
    side.to = {to.x, floor_y, to.y};
    add_long_line(side, eye, lines);
  };

  switch (settings.policy) {
    case PolicyShape::ring: return add_ring({0, floor_y, 0}, size, style, eye, 192, lines);
    case PolicyShape::sphere:
      if (std::abs(floor_y) >= size) return;
      return add_ring({0, floor_y, 0}, std::sqrt(size * size - floor_y * floor_y), style, eye, 192,
                      lines);
    case PolicyShape::axis_step:
      for (const float edge : {-size, size}) {
        add_side({-size, edge}, {size, edge});
        add_side({edge, -size}, {edge, size});
      }
      return;
    case PolicyShape::forward:
      const float limit = settings.rebase_policy().ignored_axis_limit;
      for (const float edge : {-size, size}) add_side({-limit, edge}, {limit, edge});
  }
}

}  // namespace

void add_markers(const Simulation& simulation, const Eye& eye, std::vector<Line>& lines) {
  if (height_m(eye.world) > Streamer::ceiling_m) return;
  const float floor_y = eye.origin.to_engine(WorldPoint()).y;
  add_pillar({0, floor_y, 0}, 1, eye, lines);
  if (!eye.rebased) return;
  add_boundary(simulation.settings(), floor_y, eye, lines);

  constexpr std::uint64_t ghosts = 8;
  const FlightStats& stats = simulation.stats();
  for (std::size_t age = 0; age < std::min(stats.shifts_since_reset, ghosts); ++age) {
    const EnginePoint old = eye.origin.to_engine(stats.log[age].old_origin);
    add_pillar({old.x, floor_y, old.z}, 0.34F - 0.035F * static_cast<float>(age), eye, lines);
  }
}

}  // namespace aisle
