#include "app/recorder.hpp"

#include "app/tour.hpp"
#include "frame/png.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "render/gl/target.hpp"

namespace aisle {
namespace {

/// The tick that ends the tour is not drawn: it puts the user back where they were.
std::uint64_t frames_in_tour(int ticks_per_frame) {
  std::uint64_t ticks = 0;
  for (const TourStop& stop : tour_stops()) ticks += stop.ticks;
  return (ticks - 1) / ticks_per_frame;
}

}  // namespace

Recorder::Recorder(const Options& options) : options_(options) {
  if (options.telemetry) telemetry_ = open_stream(*options.telemetry);
  if (options.screenshot) screenshot_ = open_whole_file(*options.screenshot);
  if (options.video) {
    video_.emplace(*options.video, options.size,
                   options.frames.value_or(frames_in_tour(options.ticks_per_frame)));
  }
}

void Recorder::take_picture(std::uint64_t frame) {
  const bool last = screenshot_ && frame == options_.frames;
  if (!last && !video_) return;
  const Image picture = read_picture(options_.size);
  if (video_) video_->add(picture);
  if (!last) return;
  screenshot_->write(encode_png(picture));
  screenshot_taken_ = true;
}

void Recorder::finish() {
  if (telemetry_) telemetry_->finish();
  if (screenshot_taken_) {
    screenshot_->finish();
  } else if (screenshot_) {
    log_line("stopped before the last frame; " + utf8_of(*options_.screenshot) +
             " was not written");
  }
  if (video_) video_->finish();
}

}  // namespace aisle
