#include "render/draw/markers.hpp"

#include <algorithm>
#include <cmath>

#include "render/colour.hpp"
#include "render/draw/curtain.hpp"
#include "render/marker_colours.hpp"

namespace aisle {
namespace {

constexpr float furthest_marker_m = 300'000;

void add_ring(EnginePoint centre, float radius, Line style, std::vector<Line>& lines) {
  constexpr int segments = 24;
  const auto point = [&](int index) {
    const float angle = glm::two_pi<float>() * static_cast<float>(index) / segments;
    return centre + Offset{std::cos(angle), 0, std::sin(angle)} * radius;
  };
  for (int index = 0; index < segments; ++index) {
    style.from = point(index);
    style.to = point(index + 1);
    lines.push_back(style);
  }
}

void add_pillar(EnginePoint foot, float opacity, const Eye& eye, std::vector<Line>& lines) {
  const glm::vec3 from_eye = eye.offset_to(foot);
  const float away_m = std::hypot(from_eye.x, from_eye.z);
  if (!(away_m < furthest_marker_m)) return;
  opacity *= glm::smoothstep(0.4F, 3.0F, away_m);

  const Colour origin_yellow = to_bytes({origin_colour, 1});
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
           {{}, {}, 0.035F, with_alpha(origin_yellow, opacity), false, true}, lines);
}

}  // namespace

void add_markers(const Simulation& simulation, const Eye& eye, std::vector<Line>& lines) {
  if (height_m(eye.world) > Streamer::ceiling_m) return;
  const float floor_y = eye.origin.to_engine(WorldPoint()).y;
  add_pillar({0, floor_y, 0}, 1, eye, lines);
  if (!eye.rebased) return;
  add_curtain_hem(eye, simulation.settings().rebase_policy(), lines);

  constexpr std::uint64_t ghosts = 8;
  const FlightStats& stats = simulation.stats();
  for (std::size_t age = 0; age < std::min(stats.shifts_since_reset, ghosts); ++age) {
    const EnginePoint old = eye.origin.to_engine(stats.log[age].old_origin);
    add_pillar({old.x, floor_y, old.z}, 0.34F - 0.035F * static_cast<float>(age), eye, lines);
  }
}

}  // namespace aisle
