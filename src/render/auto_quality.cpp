#include "render/auto_quality.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace aisle {
namespace {

constexpr std::array<QualityChoice, 15> ladder{{
    {Quality::high, 1},
    {Quality::high, 0.85F},
    {Quality::high, 0.72F},
    {Quality::medium, 1},
    {Quality::medium, 0.82F},
    {Quality::medium, 0.66F},
    {Quality::medium, 0.5F},
    {Quality::low, 1},
    {Quality::low, 0.75F},
    {Quality::low, 0.62F},
    {Quality::low, 0.5F},
    {Quality::low, 0.4F},
    {Quality::low, 0.3F},
    {Quality::low, 0.2F},
    {Quality::low, 0.125F},
}};
constexpr std::size_t first_low_rung = 7;

/// A rough guess, which decides only how far to jump.
float cost_of(std::size_t rung) {
  const auto [quality, scale] = ladder[rung];
  return std::array{1.0F, 6.0F, 14.0F}[static_cast<int>(quality)] * scale * scale;
}

/// The first frames on a rung compile its shaders and fill its buffers.
constexpr int settling_frames = 3;

}  // namespace

AutoQuality::AutoQuality(bool software)
    : top_(software ? first_low_rung : 0),
      rung_(top_),
      budget_ms_(1000.0F / (software ? 30.0F : 60.0F)),
      failures_(ladder.size()) {
  move_to(top_);
}

QualityChoice AutoQuality::choice() const {
  return ladder[rung_];
}

void AutoQuality::add_frame(float frame_ms) {
  if (frames_to_skip_ > 0) {
    --frames_to_skip_;
    return;
  }
  // The median of half a second, so that neither a hitch nor a hidden window counts.
  window_ms_.push_back(frame_ms);
  if (window_ms_.size() < 5 || std::reduce(window_ms_.begin(), window_ms_.end()) < 500) return;
  std::sort(window_ms_.begin(), window_ms_.end());
  const float median_ms = window_ms_[window_ms_.size() / 2];
  window_ms_.clear();
  judge(median_ms);
}

void AutoQuality::judge(float median_ms) {
  const float load = median_ms / cost_of(rung_);
  if (load_after_descent_ == 0) load_after_descent_ = load;
  if (median_ms > 1.06F * budget_ms_) {
    quick_windows_ = 0;
    if (++slow_windows_ >= (median_ms > 3 * budget_ms_ ? 1 : 3)) step_down(median_ms);
    return;
  }
  slow_windows_ = 0;
  descent_ms_ = 0;
  if (rung_ == top_) return;

  const int failures = failures_[rung_ - 1];
  const bool would_fit = load * cost_of(rung_ - 1) < 0.9F * budget_ms_;
  const bool worth_a_try = failures == 0 || (failures == 1 && load < 0.6F * load_after_descent_);
  quick_windows_ = would_fit && worth_a_try ? quick_windows_ + 1 : 0;
  if (quick_windows_ >= 6) move_to(rung_ - 1);
}

void AutoQuality::step_down(float median_ms) {
  if (descent_ms_ == 0) {
    descent_from_ = rung_;
    descent_ms_ = median_ms;
  } else if (5 * cost_of(rung_) < cost_of(descent_from_) &&
             std::abs(median_ms / descent_ms_ - 1) < 0.05F) {
    // A fifth of the work is no quicker, so something else sets the pace, such as a 30 Hz display.
    budget_ms_ = std::max(median_ms, std::exchange(descent_ms_, 0.0F));
    return move_to(descent_from_);
  }
  if (rung_ + 1 == ladder.size()) return;

  // Waiting for the display can make a frame seem up to one budget longer than its work.
  const float work_ms = median_ms - budget_ms_;
  std::size_t next = rung_ + 1;
  while (next + 1 < ladder.size() && work_ms * cost_of(next) / cost_of(rung_) > budget_ms_) ++next;
  ++failures_[rung_];
  load_after_descent_ = 0;
  move_to(next);
}

void AutoQuality::move_to(std::size_t rung) {
  rung_ = rung;
  frames_to_skip_ = settling_frames;
  slow_windows_ = quick_windows_ = 0;
}

}  // namespace aisle
