#pragma once

#include <chrono>
#include <optional>
#include <tuple>

#include "hud/hud.hpp"
#include "platform/window.hpp"
#include "render/renderer.hpp"

namespace aisle {

struct FrameInput {
  Controls controls;
  int ticks = 1;
  float alpha = 1;  ///< How far between the last two ticks to draw.
  ViewSettings view;
  AppStatus app;
};

struct FrameReport {
  std::optional<ShiftRecord> shift;
  RenderStats stats;
  Readings readings;
  Commands commands;  ///< From the HUD, for the caller to apply.
};

/// One whole frame: tick, stream, rebase, measure, draw, and then the HUD.
class Frame {
 public:
  explicit Frame(const Window& window) : window_(window), hud_(window.handle()) {}

  /// Leaves the picture in the back buffer. A minimised window is simulated but not drawn.
  FrameReport run(Simulation& sim, const FrameInput& input);

  /// Shows the picture. Returns the milliseconds since run() began.
  float present();

  Renderer& renderer() { return renderer_; }
  const Hud& hud() const { return hud_; }

 private:
  Readings measure(const RenderInput& render_input, const Scanner& scanner,
                   const WorldPoint& reset_at);

  const Window& window_;
  Renderer renderer_;
  Hud hud_;
  DrawList exhibits_;
  std::vector<Line> markers_;

  JitterMeter scenery_meter_;
  JitterMeter scanner_meter_;
  JitterMeter left_meter_;
  std::tuple<Mode, std::optional<Mode>, WorldPoint> metered_;
  Readings readings_;
  RenderStats stats_;
  std::optional<PrecisionSweep> sweep_;

  std::chrono::steady_clock::time_point started_;
  float smoothed_frame_ms_ = 0;
};

}  // namespace aisle
