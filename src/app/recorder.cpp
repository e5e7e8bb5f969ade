#include "app/recorder.hpp"

#include <array>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "app/cli/flag_values.hpp"
#include "frame/png.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "render/gl/target.hpp"
#include "scenes/tour.hpp"

namespace aisle {
namespace {

/// Returns how many frames the tour has. Its last tick is not drawn, since that one puts the user
/// back where they were.
std::uint64_t frames_in_tour(int ticks_per_frame) {
  std::uint64_t ticks = 0;
  for (const TourStop& stop : tour_stops())
    ticks += static_cast<std::uint64_t>(stop.seconds) * ticks_per_second;
  return (ticks - 1) / ticks_per_frame;
}

}  // namespace

void require_separate_outputs(const Options& options) {
  // `measure`, which is the only command that plots, also prints a table.
  using Path = std::optional<std::filesystem::path>;
  const std::array<std::pair<std::string_view, Path>, 5> outputs{
      {{"--telemetry", options.telemetry},
       {"--screenshot", options.screenshot},
       {"--video", options.video},
       {"--plot", options.plot},
       {"standard output", options.plot ? Path("-") : std::nullopt}}};
  for (const auto& [name, path] : outputs) {
    for (const auto& [earlier_name, earlier_path] : outputs) {
      if (earlier_name == name) break;
      if (!path || !earlier_path || !outputs_collide(*earlier_path, *path)) continue;
      throw UsageError(fmt::format("{} and {} are the same file, {}; give each a file of its own",
                                   earlier_name, name, in_quotes(utf8_of(*earlier_path))));
    }
  }
}

Recorder::Recorder(const Options& options) : options_(options) {
  require_separate_outputs(options);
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
