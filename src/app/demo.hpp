#pragma once

#include <memory>
#include <optional>

#include "app/cli/options.hpp"
#include "app/input.hpp"
#include "app/notices.hpp"
#include "app/output.hpp"
#include "app/state/user_state.hpp"
#include "app/tour.hpp"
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
  void take_input(FrameInput& input);
  void press(int key);
  void talk_to_players();
  void run_frame(std::uint64_t number, FrameInput input);
  void save_snapshot();

  /// For what the user should see even with the HUD hidden, or afterwards.
  void announce(const std::string& line);

  void apply(const Commands& commands);
  void apply_one(const Settings& settings);
  void apply_one(const ViewSettings& view);
  void apply_one(TourAction action);
  void apply_one(const SavePlace& save);
  void apply_one(const DeletePlace& place);
  void apply_one(const CopyView& copy);
  void apply_one(const auto& for_the_simulation) { sim_.apply(for_the_simulation); }
  void follow_tour(const Commands& commands);

  const Options& options_;
  UserState user_state_;
  Notices notices_;
  Window window_;
  Start start_;
  Frame frame_;
  Simulation sim_;
  ViewSettings view_;
  std::optional<Input> input_;  ///< A scripted run has none.
  std::optional<Tour> tour_;
  std::optional<Output> telemetry_;
  std::optional<Output> screenshot_;
  FixedStep clock_;
  double last_frame_s_ = 0;
  bool snapshot_wanted_ = false;
};

/// The quality for a user who has chosen none. Needs a current OpenGL context.
inline Quality suitable_quality() {
  return is_software_renderer() ? Quality::low : Quality::high;
}

}  // namespace aisle
