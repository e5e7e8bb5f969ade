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
#include "frame/compositor.hpp"
#include "frame/instruments.hpp"
#include "frame/quality_control.hpp"
#include "platform/application.hpp"

namespace aisle {

/// The program that the user flies. A step takes input, runs the ticks that are due, and draws.
class Demo final : public Application {
 public:
  explicit Demo(Options options);

  bool step() override;
  void graphics_lost() override;
  void graphics_restored() override { graphics_.emplace(window_, readback()); }
  std::string telemetry() const override;
  std::string controls() const override;
  std::string announcement() const override;
  void notify(std::string notice) override { notices_.announce(notice); }
  bool is_figure() const override { return options_.figure.has_value(); }
  bool captures_mouse_at(glm::vec2 pixel) const override;

 private:
  using Clock = std::chrono::steady_clock;

  /// Everything that owns an OpenGL object.
  struct Graphics {
    Graphics(const Window& window, Readback readback)
        : compositor(window), instruments(compositor.renderer(), readback) {}

    Compositor compositor;
    Instruments instruments;
  };

  /// What a frame has to simulate.
  struct Pace {
    int ticks = 1;
    float alpha = 1;  ///< How far between the last two ticks to draw.
    Controls controls;
  };

  /// What is on its way to the clipboard.
  struct Copying {
    std::string name;
    std::string if_refused;  ///< This is shown for the user to copy by hand.
  };

  ExhibitSource start_exhibits();
  void choose_quality(Clock::time_point now);
  Pace take_input();
  Pace follow_script() const;
  void talk_to_players();
  void run_ticks(const Pace& pace);
  void draw_frame(float alpha, Clock::time_point started);
  AppStatus status() const;

  void apply(const Commands& commands);
  void apply_one(const SceneCommand& command);
  void apply_one(const Change<Preferences>& change);
  void apply_one(const SavePlace& save);
  void apply_one(const QuickSave& save);
  void apply_one(const UndoQuickSave& /*undo*/) { user_state_.undo_quick_save(); }
  void apply_one(const GoToPlace& go);
  void apply_one(const DeletePlace& place) { user_state_.delete_place(place.name); }
  void apply_one(const UndoDelete& /*undo*/) { user_state_.undo_delete(); }
  void apply_one(const CopyView& copy);
  void apply_one(const CopyReport& copy);
  void apply_one(const CopyAdvice& copy);
  void apply_one(const ToggleFullScreen& /*toggle*/) { window_.toggle_full_screen(); }
  void apply_one(const TakeScreenshot& /*take*/) { screenshot_wanted_ = true; }
  void apply_one(const FreeMouse& /*free*/) { window_.capture_mouse(false); }

  const Simulation& sim() const { return director_.sim(); }
  const ViewSettings& view() const { return director_.view(); }
  Readback readback() const { return options_.scripted() ? Readback::wait : Readback::when_ready; }
  bool connected() const { return start_.session && start_.session->has_company(); }

  const Options options_;
  Recorder recorder_;
  Notices notices_;
  UserState user_state_;
  Window window_;
  Input input_{window_};
  Start start_;
  std::optional<Graphics> graphics_;  ///< Empty while the OpenGL context is lost.
  Director director_;
  QualityControl quality_control_{is_software_renderer()};

  FixedStep fixed_step_;
  Clock::time_point last_input_ = Clock::now();
  Clock::time_point hud_offered_at_ = Clock::now();
  Clock::time_point presented_at_ = Clock::now();
  std::uint64_t frames_ = 0;
  QualityChoice quality_{};
  FrameReport report_;
  float frame_ms_ = 0;
  bool screenshot_wanted_ = false;
  std::optional<Copying> copying_;
};

}  // namespace aisle
