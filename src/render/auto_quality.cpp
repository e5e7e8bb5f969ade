#include "render/auto_quality.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace aisle {
namespace {

/// This rung costs at least twice what the starting one does. A GPU that can draw it 30 times a
/// second can draw that one 60 times.
constexpr int cap_proving_rung = starting_rung + 2;

/// A display that is quicker than the last of these is treated as if it were that one.
constexpr std::array<float, 9> display_rates_hz{24, 30, 50, 60, 75, 90, 100, 120, 144};
constexpr float max_target_ms = 1000 / display_rates_hz.front();

/// A measured pace may be this much off a display's rate, since browsers coarsen their clocks.
constexpr float pace_error = 1.03F;

/// A rung holds if it drops no more than this share of frames: about one a second at 60 Hz.
constexpr float tolerated_drops = 0.02F;

/// A rung fails once it is this late. One that has proved itself gets twice as long.
constexpr float max_late_ms = 100;

/// Less lateness than this is a frame's start wandering, and not a frame dropped at 60 Hz.
constexpr float timing_noise_ms = 12;

constexpr float climb_after_ms = 250;
constexpr float proven_after_ms = 5000;
constexpr float first_retry_after_ms = 5000;

/// The first frames on a rung fill its buffers, and a pipelined GPU is still drawing the last one.
constexpr int settling_frames = 3;

float default_target_ms(bool software) {
  return 1000.0F / (software ? 30.0F : 60.0F);
}

/// The period of the slowest display that could show frames at this pace.
float display_period_for(float pace_ms) {
  for (const float rate_hz : display_rates_hz) {
    if (1000 / rate_hz <= pace_ms * pace_error) return 1000 / rate_hz;
  }
  return 1000 / display_rates_hz.back();
}

/// No display that shows frames at this period can seem to be as quick as the result.
float clearly_quicker_than(float period_ms) {
  return period_ms / (pace_error * pace_error);
}

}  // namespace

AutoQuality::AutoQuality(bool software)
    : software_(software),
      top_rung_(software ? starting_rung : static_cast<int>(quality_ladder.size()) - 1),
      target_ms_(default_target_ms(software)),
      quicker_pace_ms_(clearly_quicker_than(target_ms_)) {
  settle();
}

void AutoQuality::add_frame(float frame_ms) {
  if (frames_to_skip_ > 0) {
    --frames_to_skip_;
    return;
  }
  count_lateness(frame_ms);
  if (late_ms_ > (rung_ <= proven_rung_ ? 2 : 1) * max_late_ms) return step_down();
  if (on_time_ms_ - reviewed_at_ms_ >= climb_after_ms) review_rung();
}

void AutoQuality::review_rung() {
  reviewed_at_ms_ = on_time_ms_;
  descent_stride_ = 0;
  if (on_time_ms_ > proven_after_ms) proven_rung_ = std::max(proven_rung_, rung_);
  if (rung_ >= cap_proving_rung) target_before_cap_ms_.reset();
  notice_quicker_pace();
  if (may_climb()) move_to(rung_ + 1);
}

void AutoQuality::settle() {
  frames_to_skip_ = settling_frames;
  recent_ms_.clear();
  late_ms_ = on_time_ms_ = reviewed_at_ms_ = 0;
}

void AutoQuality::forget_failures() {
  failures_ = {};
  proven_rung_ = -1;
  descent_stride_ = 0;
  settle();
}

void AutoQuality::context_lost() {
  top_rung_ = std::max(rung_ - 2, starting_rung);
  move_to(std::max(rung_ - 2, 0));
}

void AutoQuality::count_lateness(float frame_ms) {
  // A lone stall, such as a teleport or a hidden window, counts as one dropped frame, since a
  // cheaper picture would not have helped. Three more in a row fail the rung.
  const bool stalled_before = !recent_ms_.empty() && recent_ms_[0] > 2.5F * target_ms_;
  const float lost_ms =
      std::min(frame_ms - target_ms_, stalled_before ? max_late_ms / 2 : target_ms_);
  late_ms_ = std::max(late_ms_ + lost_ms - tolerated_drops * target_ms_, 0.0F);
  recent_ms_.add(frame_ms);

  const float counted_ms = target_ms_ + lost_ms;
  since_failure_ms_ += counted_ms;
  on_time_ms_ += counted_ms;
  if (late_ms_ > timing_noise_ms) on_time_ms_ = reviewed_at_ms_ = 0;
}

bool AutoQuality::may_climb() const {
  if (rung_ >= top_rung_ || on_time_ms_ < climb_after_ms) return false;
  const int failures = failures_.at(rung_ + 1);
  if (failures == 0) return true;
  // A rung that once held was probably brought down by something that will pass, so it gets more
  // tries, and each waits three times as long as the last.
  const int max_failures = rung_ + 1 <= proven_rung_ ? 4 : 2;
  return failures < max_failures &&
         since_failure_ms_ > first_retry_after_ms * std::pow(3, failures - 1);
}

bool AutoQuality::suspect_cap() {
  // A frame's start may wander by this much, which is well under a refresh of any display.
  constexpr float steady_within_ms = 4;
  if (rung_ != starting_rung || top_rung_ < cap_proving_rung || failures_.at(rung_) > 0)
    return false;
  const float pace_ms = recent_pace_ms();
  const float period_ms = display_period_for(pace_ms);
  if (period_ms <= default_target_ms(software_) || period_ms <= target_ms_ ||
      pace_ms > period_ms * pace_error) {
    return false;
  }
  for (std::size_t age = 0; age < recent_ms_.size(); ++age) {
    if (std::abs(recent_ms_[age] - period_ms) > steady_within_ms) return false;
  }
  target_before_cap_ms_ = std::exchange(target_ms_, period_ms);
  quicker_pace_ms_ = clearly_quicker_than(period_ms);
  forget_failures();
  return true;
}

void AutoQuality::step_down() {
  if (target_before_cap_ms_) {
    // The GPU had no time to spare, so it may have been the cause after all.
    target_ms_ = *std::exchange(target_before_cap_ms_, std::nullopt);
    quicker_pace_ms_ = clearly_quicker_than(target_ms_);
    rung_ = std::min(rung_, starting_rung);
  } else if (suspect_cap()) {
    return;
  }
  if (descent_stride_ == 0) descent_from_ = rung_;
  since_failure_ms_ = 0;
  if (rung_ == 0) return accept_slower_pace();

  ++failures_.at(rung_);
  descent_stride_ = std::max(2 * descent_stride_, 1);
  move_to(std::max(rung_ - descent_stride_, rung_ > starting_rung ? starting_rung : 0));
}

void AutoQuality::accept_slower_pace() {
  const float pace_ms = std::max(recent_pace_ms(), target_ms_);
  if (pace_ms > max_target_ms * pace_error || target_ms_ == max_target_ms) return settle();

  const float period_ms = display_period_for(pace_ms);
  if (period_ms > target_ms_ && pace_ms < period_ms * pace_error) {
    target_ms_ = period_ms;
    quicker_pace_ms_ = clearly_quicker_than(period_ms);
  } else {
    // No display has this rate. The CPU's pace varies with the view, so it gets a margin each way.
    target_ms_ = std::min(1.15F * pace_ms, max_target_ms);
    quicker_pace_ms_ = 0.75F * pace_ms;
  }
  forget_failures();
  move_to(descent_from_);
}

void AutoQuality::notice_quicker_pace() {
  // The limit keeps a machine whose pace never settles from starting again for ever.
  constexpr int max_speed_ups = 6;
  const float pace_ms = recent_pace_ms();
  if (pace_ms >= quicker_pace_ms_ || speed_ups_ == max_speed_ups) return;

  const float usual_ms = default_target_ms(software_);
  const float period_ms = software_ ? usual_ms : std::min(display_period_for(pace_ms), usual_ms);
  if (period_ms >= target_ms_) return;
  ++speed_ups_;
  target_before_cap_ms_.reset();
  target_ms_ = period_ms;
  quicker_pace_ms_ = clearly_quicker_than(period_ms);
  forget_failures();
}

float AutoQuality::recent_pace_ms() const {
  // The two frames at each extreme are left out, as far as there are enough. They may be a stall,
  // and the quick frames that refill the driver's queue after it.
  std::vector<float> times_ms(recent_ms_.size());
  for (std::size_t age = 0; age < times_ms.size(); ++age) times_ms[age] = recent_ms_[age];
  std::sort(times_ms.begin(), times_ms.end());
  const auto trimmed = std::min<std::ptrdiff_t>(2, std::ssize(times_ms) / 4);
  return std::accumulate(times_ms.begin() + trimmed, times_ms.end() - trimmed, 0.0F) /
         static_cast<float>(std::ssize(times_ms) - 2 * trimmed);
}

void AutoQuality::move_to(int rung) {
  rung_ = std::min(rung, top_rung_);
  settle();
}

}  // namespace aisle
