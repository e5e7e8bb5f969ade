#include "meter/loupe.hpp"

#include <algorithm>
#include <cmath>

namespace aisle {

Loupe::Loupe(const Eye& eye, TickTime time, const Lens& game, float ahead_m)
    : lens_(game), scanner_(held_scanner(eye, time, game, {}, ahead_m)), ahead_m_(ahead_m) {
  const Scanner at_rest = held_scanner(eye, {0, 0}, game, {}, ahead_m);
  const glm::vec3 subject = to_glm(at_rest.position - eye.world) + at_rest.rotation * scanner_face;
  middle_ = glm::round(game.project(eye.look, subject).value_or(glm::dvec2(game.size) / 2.0));
}

int Loupe::zoom_for(glm::vec2 pane_px) const {
  // The pane is about as high as the scanner's screen and top keys, and always wide enough for the
  // traced corner.
  const glm::vec2 framed_px = glm::vec2(0.11F, 0.13F) / ahead_m_ * lens_.focal_px();
  const int by_height = std::clamp(static_cast<int>(std::lround(pane_px.y / framed_px.y)), 2, 8);
  return std::clamp(static_cast<int>(pane_px.x / framed_px.x), 1, by_height);
}

PixelRect Loupe::patch(glm::ivec2 size) const {
  return {glm::ivec2(middle_.x, lens_.size.y - middle_.y) - size / 2, size};
}

std::optional<glm::vec2> Loupe::traced_point(const Eye& eye, Mode mode) const {
  ProbeSet set({eye, lens_, mode});
  set.batch.vertices.push_back(
      {scanner_.rotation * scanner_mark, ModeTransform(mode, eye).place(scanner_.position)});
  const std::optional<glm::dvec2> pixel = to_pixel(place_on_cpu({&set.batch, 1})[0], lens_.size);
  if (!pixel) return std::nullopt;
  return *pixel - glm::dvec2(middle_);
}

bool scale_hides_error(Mode mode, const WorldPoint& place, const Lens& lens, float scale) {
  const float step_px_at_a_metre = world_step_m(mode, place) * lens.focal_px();
  return scale < 1 && step_px_at_a_metre / usual_scanner_ahead_m >= visible_error_px &&
         step_px_at_a_metre / default_nearest_probe_m * scale <= 1;
}

}  // namespace aisle
