#pragma once

#include <array>
#include <optional>

#include "render/quality.hpp"
#include "sim/ring_buffer.hpp"

namespace aisle {

struct QualityChoice {
  Quality quality;
  float scale;              ///< The scene's resolution, as a share of the window's.
  bool anisotropic = true;  ///< Whether the quality keeps its anisotropic filtering.

  friend bool operator==(QualityChoice, QualityChoice) = default;
};

/// The rungs that `auto` chooses from, from the cheapest picture up to the finest.
inline constexpr std::array<QualityChoice, 15> quality_ladder{{
    {Quality::low, 0.125F},
    {Quality::low, 0.2F},
    {Quality::low, 0.3F},
    {Quality::low, 0.4F},
    {Quality::low, 0.5F},
    {Quality::low, 0.62F},
    {Quality::low, 0.75F},
    {Quality::low, 1},
    // A software renderer behind a masked name may get this far. With anisotropic filtering, it
    // would then take seconds over each of the frames that show it to be too slow.
    {Quality::medium, 0.5F, false},
    {Quality::medium, 0.66F},
    {Quality::medium, 0.82F},
    {Quality::medium, 1},
    {Quality::high, 0.72F},
    {Quality::high, 0.85F},
    {Quality::high, 1},
}};

/// `low` at full size needs no multisample buffers, and is safe on any device.
inline constexpr int starting_rung = 7;
static_assert(quality_ladder[starting_rung] == QualityChoice{Quality::low, 1});

/// Finds the finest rung that holds the display's rate. It knows only the times between frames.
///
/// A frame that waits for the display shows no time to spare, so the only way to learn whether the
/// next rung holds is to try it. This starts at `low`, climbs a rung whenever frames have been on
/// time for a quarter of a second, and steps down when they are dropped. It cannot oscillate,
/// because each rung may fail only a few times.
class AutoQuality {
 public:
  /// A renderer that is known to be software keeps to `low`, and aims at 30 frames a second.
  explicit AutoQuality(bool software);

  QualityChoice choice() const { return quality_ladder.at(rung_); }

  /// It will never choose a higher quality than this.
  Quality max_quality() const { return quality_ladder.at(top_rung_).quality; }

  /// Takes the time from the last frame to this one.
  void add_frame(float frame_ms);

  /// Ignores the next few frames, which something other than drawing will have made slow.
  void settle();

  /// Keeps the rung, but lets those that have failed be tried again.
  void forget_failures();

  /// Steps down, and stays down, in case the context was lost for want of memory.
  void context_lost();

 private:
  void count_lateness(float frame_ms);

  /// Called after each quarter of a second in which no frame was dropped.
  void review_rung();
  bool may_climb() const;
  void step_down();

  /// Frames come steadily at the rate of a slow display. If the picture can be made much dearer
  /// without slowing them, the display is the cause, and no coarser picture need be tried.
  bool suspect_cap();

  /// Even the cheapest rung is late, so the display or the CPU is slower than the target.
  void accept_slower_pace();

  /// Frames come sooner than the target, so the display is quicker than was thought.
  void notice_quicker_pace();

  float recent_pace_ms() const;
  void move_to(int rung);

  bool software_;
  int top_rung_;
  int rung_ = starting_rung;

  float target_ms_;        ///< The time between frames that it tries to hold.
  float quicker_pace_ms_;  ///< A pace under this shows that the target is too slow.
  int speed_ups_ = 0;
  std::optional<float> target_before_cap_ms_;  ///< It is set while a cap is only suspected.

  std::array<int, quality_ladder.size()> failures_{};
  int proven_rung_ = -1;  ///< The highest rung that has been on time for some seconds.
  float since_failure_ms_ = 0;
  int descent_stride_ = 0;  ///< How many rungs the last step went down, or 0 once one has held.
  int descent_from_ = 0;

  // These describe the present rung.
  int frames_to_skip_ = 0;
  RingBuffer<float, 32> recent_ms_;
  float late_ms_ = 0;  ///< The time lost to dropped frames, less what has been forgiven since.
  float on_time_ms_ = 0;
  float reviewed_at_ms_ = 0;  ///< What `on_time_ms_` was at the last review.
};

}  // namespace aisle
