#include "exhibits/trails/trails.hpp"

#include "exhibits/common/floor_plan.hpp"
#include "exhibits/common/paint.hpp"

namespace aisle {
namespace {

constexpr std::size_t ribbon_points = 80;
constexpr float ribbon_spacing_m = 1.2F;

/// A ribbon through the eye itself would fill the screen.
constexpr Offset ribbon_drop{0, -0.28F, 0};

}  // namespace

Trails::Trails() {
  flight_.reserve(ribbon_points);
}

void Trails::shift(const Shift& shift) {
  marks_.shift(shift);
  shift.apply(flight_);
  shift.apply(camera_.position);
  shift.apply(camera_.previous);
}

void Trails::reset() {
  marks_.clear();
  flight_.clear();
}

void Trails::step(const TickContext& context) {
  marks_.step(context);
  camera_ = context.camera;
  // Rubber on concrete is too faint to show where it was left.
  highlighted_ = context.settings.forgotten.has(name());
  // Last tick's position, since the drawn eye may not have reached this tick's yet.
  if (flight_.empty() || fo::distance(flight_.back(), camera_.previous) > ribbon_spacing_m) {
    if (flight_.size() == ribbon_points) flight_.erase(flight_.begin());
    flight_.push_back(camera_.previous);
  }
}

void Trails::draw(float alpha, DrawList& list) const {
  const EnginePoint eye = fo::lerp(camera_.previous, camera_.position, alpha);
  marks_.draw(eye, highlighted_ ? rgb(0xFF4FD8) : with_alpha(paint::rubber, 0.36F), list);

  EnginePoint to = eye;
  float life = 1;
  for (std::size_t index = flight_.size(); index-- > 0;) {
    const EnginePoint from = flight_[index];
    // It thins out near the eye too, which may be flying back along it.
    const float clear = fo::distance(eye, fo::lerp(from, to, 0.5F)) - 1;
    if (from != to && clear > 0) {
      list.lines.push_back({from + ribbon_drop, to + ribbon_drop, 0.045F,
                            with_alpha(rgb(0x22B8F0), 0.8F * std::min({3 * life, clear, 1.0F}))});
    }
    to = from;
    life -= 1.0F / ribbon_points;
  }
}

void Trails::sample(std::vector<EnginePoint>& points) const {
  marks_.sample(points);
  points.insert(points.end(), flight_.begin(), flight_.end());
}

BugDemo Trails::bug_demo(const LayoutSource& /*layouts*/, ChunkCoord /*chunk*/) const {
  // From above the lane. A streak as long as the shift joins each trail to its maker.
  return {.noun = "tyre mark",
          .subject = {plan::lane_m, 0, 22},
          .eye = {0.2F, 4.6F, 26},
          .shift = {-1, 0, -1},
          .wait_ticks = 130,
          .hold_ticks = 220};
}

}  // namespace aisle
