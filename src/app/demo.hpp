#pragma once

#include <memory>
#include <optional>

#include "app/cli/options.hpp"
#include "app/director.hpp"
#include "app/input.hpp"
#include "app/notices.hpp"
#include "app/output.hpp"
#include "app/state/user_state.hpp"
#include "frame/frame.hpp"
#include "net/session.hpp"

namespace aisle {

/// The program that the user flies: it routes commands, and runs frames until it is told to stop.
class Demo {
 public:
  explicit Demo(const Options& options);

  void run();

 private:
  /// Settles the flags, the preferences and the host's word into the first settings and pose.
  struct Start {
    Settings settings;
    ViewSettings view;
    Pose pose;
    std::unique_ptr<Session> session;
  };
  static Start prepare(const Options& options, const Preferences& preferences);

  Exhibits start_exhibits();
  /// Returns what steers this frame's ticks, and sets how many are due.
  Controls take_input(int& ticks, FrameInput& input);
  void run_ticks(int ticks, const Controls& controls);
  void talk_to_players();
  void draw_frame(std::uint64_t number, FrameInput input,
                  std::chrono::steady_clock::time_point started);
  void save_snapshot();

  /// For what the user should see even with the HUD hidden, or afterwards.
  void announce(const std::string& line);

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

  const Options& options_;
  UserState user_state_;
  Notices notices_;
  Window window_;
  Start start_;
  Frame frame_;
  Director director_;
  std::optional<Input> input_;  ///< A scripted run has none.
  std::optional<Output> telemetry_;
  std::optional<Output> screenshot_;
  FixedStep clock_;
  double last_frame_s_ = 0;
  std::uint64_t logged_shifts_ = 0;
  bool snapshot_wanted_ = false;
};

/// The quality for a user who has chosen none. Needs a current OpenGL context.
inline Quality suitable_quality() {
  return is_software_renderer() ? Quality::low : Quality::high;
}

}  // namespace aisle
