#include "frame/quality_control.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace aisle {

QualityChoice QualityControl::next_frame(std::optional<Quality> chosen, glm::ivec2 size,
                                         Clock::time_point now) {
  if (chosen) auto_.reset();
  if (!chosen && !auto_) auto_.emplace(software_);

  const std::optional<Clock::time_point> last_start = std::exchange(last_start_, now);
  if (follow_size(size) && last_start) {
    const std::chrono::duration<float, std::milli> took = now - *last_start;
    frames_ms_.add(took.count());
    if (auto_) auto_->add_frame(took.count());
  }

  QualityChoice choice = chosen ? QualityChoice{*chosen, 1} : auto_->choice();
  // In a picture of fewer rows than this, there would be nothing left to see the jitter in.
  constexpr int min_side_px = 270;
  const auto side_px = static_cast<float>(std::max(std::min(size.x, size.y), min_side_px));
  choice.scale = std::max(choice.scale, min_side_px / side_px);
  if (std::exchange(choice_, choice) != choice) frames_ms_.clear();
  return choice;
}

bool QualityControl::follow_size(glm::ivec2 size) {
  if (std::exchange(size_, size) == size || size.x == 0) return size.x > 0;
  frames_ms_.clear();
  disregard_frame();  // It makes new buffers.

  // A rung that failed is worth another try only in a clearly smaller window, and not each time
  // that a phone's address bar slides in or out.
  const float pixels = static_cast<float>(size.x) * static_cast<float>(size.y);
  const bool cheaper = pixels < 0.75F * tried_pixels_;
  tried_pixels_ = cheaper ? pixels : std::max(pixels, tried_pixels_);
  if (cheaper && auto_) auto_->forget_failures();
  return true;
}

std::span<const Quality> QualityControl::possible_qualities() const {
  if (!auto_) return {&choice_.quality, 1};
  static constexpr auto qualities = all_of<Quality>();
  return std::span(qualities).first(static_cast<std::size_t>(auto_->max_quality()) + 1);
}

void QualityControl::disregard_frame() {
  if (auto_) auto_->settle();
}

void QualityControl::context_lost() {
  last_start_.reset();
  if (auto_) auto_->context_lost();
}

std::vector<double> QualityControl::recent_frames_ms() const {
  std::vector<double> times_ms(frames_ms_.size());
  for (std::size_t age = 0; age < times_ms.size(); ++age) times_ms[age] = frames_ms_[age];
  return times_ms;
}

}  // namespace aisle
