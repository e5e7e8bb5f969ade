#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "app/director.hpp"
#include "app/input.hpp"
#include "app/notices.hpp"
#include "app/recorder.hpp"
#include "app/start.hpp"
#include "app/state/user_state.hpp"
#include "frame/frame.hpp"
#include "platform/application.hpp"

namespace aisle {

/// The program that the user flies. A step takes input, runs the ticks that are due, and draws.
class Demo final : public Application {
 public:
  explicit Demo(Options options);

  bool step() override;
  void graphics_lost() override { frame_.reset(); }
  void graphics_restored() override { frame_.emplace(window_); }
  std::string telemetry() const override;

 private:
  using Clock = std::chrono::steady_clock;

  /// What a frame has to simulate.
  struct Pace {
    int ticks = 1;
    float alpha = 1;  ///< How far between the last two ticks to draw.
    Controls controls;
  };

  Exhibits start_exhibits();
  Pace take_input();
  Pace follow_script() const;
  void talk_to_players();
  void run_ticks(const Pace& pace);
  void draw_frame(float alpha, Clock::time_point started);

  void apply(const Commands& commands);
  void apply_one(const SceneCommand& command);
  void apply_one(const SavePlace& save);
  void apply_one(const DeletePlace& place);
  void apply_one(const QuickLoad& load);
  void apply_one(const CopyView& copy);
  void apply_one(const ToggleFullScreen& toggle);
  void apply_one(const TakeScreenshot& take);
  void apply_one(const FreeMouse& free);

  const Simulation& sim() const { return director_.sim(); }
  const ViewSettings& view() const { return director_.view(); }

  const Options options_;
  Recorder recorder_;
  Notices notices_;
  UserState user_state_;
  Window window_;
  Input input_{window_};
  Start start_;
  std::optional<Frame> frame_;  ///< Empty while the OpenGL context is lost.
  Director director_;

  FixedStep fixed_step_;
  Clock::time_point last_input_;
  std::uint64_t frames_ = 0;
  FrameReport report_;
  float frame_ms_ = 0;
  std::uint64_t logged_shifts_ = 0;
  bool screenshot_wanted_ = false;
};

}  // namespace aisle
