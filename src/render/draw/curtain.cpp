#include "render/draw/curtain.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include <fmt/format.h>
#include <glm/gtc/constants.hpp>

#include "render/bake/stroke_font.hpp"
#include "render/colour.hpp"
#include "render/marker_colours.hpp"

namespace aisle {
namespace {

Colour threshold_tint(float opacity) {
  return to_bytes({threshold_colour, opacity});
}

bool is_round(const fo::Policy& policy) {
  return policy.shape == PolicyShape::ring || policy.shape == PolicyShape::sphere;
}

/// How far out the boundary is at a height in engine space. A sphere and a box end at some height.
std::optional<float> reach_at(const fo::Policy& policy, float y) {
  const float size = policy.threshold;
  if (policy.shape == PolicyShape::ring || policy.shape == PolicyShape::forward) return size;
  if (std::abs(y) > size) return std::nullopt;
  return policy.shape == PolicyShape::sphere ? std::sqrt(size * size - y * y) : size;
}

/// The whole of a round boundary, or one side of a straight one. A place on it is given in metres
/// along it.
struct Wall {
  fo::Policy policy;
  glm::vec2 outward;  ///< In X and Z. A round wall faces this way at zero along it.
  float nearest;      ///< The place that is nearest to the eye.
  glm::vec2 ends;
  int pieces;  ///< On each side of the nearest place.

  std::optional<EnginePoint> at(float along, float y) const {
    const std::optional<float> reach = reach_at(policy, y);
    if (!reach) return std::nullopt;
    const float angle = along / policy.threshold;
    const glm::vec2 point = is_round(policy)
                                ? *reach * glm::vec2(std::cos(angle), std::sin(angle))
                                : *reach * outward + along * glm::vec2(-outward.y, outward.x);
    return EnginePoint{point.x, y, point.y};
  }

  /// Calls `each` with both ends of every piece. They are shortest near the eye, where even a ring
  /// of 100 km must look round.
  template <class Function>
  void for_each_piece(Function each) const {
    for (const float end : {ends.x, ends.y}) {
      const auto place = [&](int piece) {
        const float share = static_cast<float>(piece) / static_cast<float>(pieces);
        return glm::mix(nearest, end, share * share * (is_round(policy) ? 1 : share));
      };
      for (int piece = 0; piece < pieces; ++piece) each(place(piece), place(piece + 1));
    }
  }
};

template <class Function>
void for_each_wall(const fo::Policy& policy, EnginePoint eye, Function each) {
  const float size = policy.threshold;
  if (is_round(policy)) {
    const float nearest = size * std::atan2(eye.z, eye.x);
    return each(
        Wall{policy, {1, 0}, nearest, nearest + glm::pi<float>() * size * glm::vec2(-1, 1), 40});
  }
  const bool box = policy.shape == PolicyShape::axis_step;
  const float half = box ? size : policy.ignored_axis_limit;
  for (const glm::vec2 outward : {glm::vec2(0, -1), {0, 1}, {1, 0}, {-1, 0}}) {
    if (!box && outward.x != 0) continue;
    const float nearest = std::clamp(outward.x * eye.z - outward.y * eye.x, -half, half);
    each(Wall{policy, outward, nearest, {-half, half}, 12});
  }
}

/// A strip of the curtain, which fades out from its strongest height to its faintest.
struct Drape {
  float strong_y;
  float faint_y;
  float opacity;
};

void add_drape(const RenderView& view, const Wall& wall, Drape drape, SoftShapes& shapes) {
  if (!reach_at(wall.policy, drape.strong_y)) return;
  if (!reach_at(wall.policy, drape.faint_y))
    drape.faint_y = std::copysign(wall.policy.threshold, drape.faint_y);
  const auto add = [&](float from, float to, bool fold, auto opacity_at) {
    Veil veil{.soft_sides = fold};
    for (int side = 0; side < 2; ++side) {
      const float along = side == 0 ? from : to;
      veil.corners[side] = wall.at(along, drape.strong_y).value();
      veil.corners[3 - side] = wall.at(along, drape.faint_y).value();
      const float away_m = fo::distance(veil.corners[side], view.eye.engine);
      veil.colours[side] = threshold_tint(drape.opacity * opacity_at(away_m));
      veil.colours[3 - side] = threshold_tint(0);
    }
    shapes.add(view, veil);
  };
  // It is a sliver from afar and fills the view from close by, so it thins as the eye comes near.
  wall.for_each_piece([&](float from, float to) {
    add(from, to, false,
        [](float away_m) { return glm::mix(0.16F, 0.45F, glm::smoothstep(0.0F, 60.0F, away_m)); });
  });

  // Folds that keep their places give it a surface, whose approach can be judged.
  constexpr float fold_m = 0.6F;
  constexpr float folds_seen_m = 60;
  constexpr int folds = 40;
  const EnginePoint nearest = wall.at(wall.nearest, drape.strong_y).value();
  if (fo::distance(nearest, view.eye.engine) > folds_seen_m) return;
  for (int fold = -folds; fold < folds; ++fold) {
    const float from = fold_m * (std::floor(wall.nearest / fold_m) + static_cast<float>(fold));
    if (from < wall.ends.x || from + fold_m > wall.ends.y) continue;
    const float aside = std::abs(from - wall.nearest) / (folds * fold_m);
    add(from, from + 0.6F * fold_m, true, [&](float away_m) {
      return 0.4F * std::max(1 - aside * aside, 0.0F) *
             (1 - glm::smoothstep(0.0F, folds_seen_m, away_m));
    });
  }
}

/// Writes the threshold on the curtain, where a line from the eye along one axis meets it. The
/// aisles run along the axes, so the label is always in the one that the eye is in.
void add_distance(const RenderView& view, const fo::Policy& policy, const Typeset& text,
                  glm::vec3 way, float y, float opacity, SoftShapes& shapes) {
  const std::optional<float> reach = reach_at(policy, y);
  const glm::vec3 right{-way.z, 0, way.x};
  const glm::vec3 eye = to_glm(view.eye.engine);
  const float aside = glm::dot(eye, right);
  if (!reach || (is_round(policy) && std::abs(aside) >= *reach)) return;
  const float ahead = is_round(policy) ? std::sqrt(*reach * *reach - aside * aside) : *reach;
  glm::vec3 from_eye = way * (ahead - glm::dot(eye, way)) + glm::vec3(0, y - eye.y, 0);

  // It is as wide as an aisle allows. Where it would be too small to read, it comes nearer along
  // the line of sight, since a larger one would be hidden by the racks.
  const float unit_m = 3.2F / text.width;
  const float min_height_px = std::max(0.016F * static_cast<float>(view.size.y), 13.0F);
  const float furthest_m = unit_m * stroke_font_height * view.focal_px / min_height_px;
  from_eye *= std::min(furthest_m / glm::length(from_eye), 1.0F);

  // It fades towards the top and the bottom of the picture, and is never cut in half there.
  const auto pixel = view.lens.project(view.eye.look, from_eye);
  if (!pixel) return;
  const auto down = static_cast<float>(pixel->y / view.lens.size.y);
  opacity *= glm::smoothstep(0.03F, 0.1F, std::min(down, 1 - down));
  if (opacity == 0 || !view.frustum.sees(from_eye, unit_m * text.width)) return;

  const auto place = [&](glm::vec2 point) {
    return view.eye.engine +
           to_offset(from_eye + unit_m * (right * point.x + glm::vec3(0, point.y, 0)));
  };
  const glm::vec2 half = glm::vec2(text.width, stroke_font_height) / 2.0F + 2.6F;
  Veil plate{{place(-half), place({half.x, -half.y}), place(half), place({-half.x, half.y})}};
  plate.colours.fill(to_bytes({0.75F * threshold_colour, 0.85F * opacity}));
  shapes.add(view, plate);
  for (const auto& [from, to] : text.segments) {
    // Each segment runs on a little past its ends, which closes the corners.
    const glm::vec2 cap = glm::normalize(to - from) * 0.25F;
    shapes.add_marker(view, {place(from - cap), place(to + cap), unit_m, Colour{}}, opacity);
  }
}

float floor_y_of(const Eye& eye) {
  return eye.origin.to_engine(WorldPoint()).y;
}

}  // namespace

void add_curtain(const RenderView& view, const fo::Policy& policy, SoftShapes& shapes) {
  const float floor_y = floor_y_of(view.eye);
  const float eye_y = view.eye.engine.y;
  const bool floor_in_sight = view.altitude_m < Streamer::ceiling_m;
  const float aloft = glm::smoothstep(45.0F, 70.0F, view.altitude_m);
  for_each_wall(policy, view.eye.engine, [&](const Wall& wall) {
    if (floor_in_sight) add_drape(view, wall, {floor_y, floor_y + roof_height_m, 1}, shapes);
    if (aloft == 0) return;
    for (const float rise_m : {-10.0F, 10.0F})
      add_drape(view, wall, {eye_y, eye_y + rise_m, 0.7F * aloft}, shapes);
  });

  const auto metres = static_cast<int>(policy.threshold);
  const Typeset text = typeset(metres % 1000 == 0 ? fmt::format("{} km", metres / 1000)
                                                  : fmt::format("{} m", metres));
  // It is a little above the eye, which then passes under it.
  const float text_y = floor_y + std::clamp(view.altitude_m + 1.3F, 3.0F, roof_height_m - 2);
  for (const glm::vec3 way : {glm::vec3(0, 0, -1), {0, 0, 1}, {1, 0, 0}, {-1, 0, 0}}) {
    if (policy.shape == PolicyShape::forward && way.x != 0) continue;
    // From far above, the ring on the floor is too small to write on.
    const float below = 1 - glm::smoothstep(2.0F, 4.0F, view.altitude_m / (policy.threshold + 30));
    if (below > 0) add_distance(view, policy, text, way, text_y, below, shapes);
    if (aloft > 0) add_distance(view, policy, text, way, eye_y + 1.3F, aloft, shapes);
  }
}

void add_curtain_hem(const Eye& eye, const fo::Policy& policy, std::vector<Line>& lines) {
  const float floor_y = floor_y_of(eye);
  if (!reach_at(policy, floor_y)) return;
  for_each_wall(policy, eye.engine, [&](const Wall& wall) {
    wall.for_each_piece([&](float from, float to) {
      lines.push_back({.from = wall.at(from, floor_y).value(),
                       .to = wall.at(to, floor_y).value(),
                       .width_m = 0.3F,
                       .colour = threshold_tint(0.9F),
                       .on_floor = true});
    });
  });
}

}  // namespace aisle
