#pragma once

#include <array>
#include <chrono>

#include "frame/shift_photographer.hpp"
#include "frame/shot.hpp"
#include "hud/hud.hpp"
#include "render/renderer.hpp"

namespace aisle {

struct FrameReport {
  RenderStats stats;
  Readings readings;
  Commands commands;  ///< From the HUD, for the caller to apply.
};

/// Draws the simulations as they stand, and then the HUD. It never changes them.
class Compositor {
 public:
  explicit Compositor(const Window& window) : window_(window), hud_(window) {}

  /// Plans the screen, and gathers what each side of it shows.
  Shot compose(const SimulationPair& sims, const FrameInput& input);

  /// Leaves the picture in the back buffer.
  FrameReport draw(const Shot& shot, const Measurements& measured);

  /// Shows the picture. Returns the milliseconds since `started`.
  float present(std::chrono::steady_clock::time_point started);

  Renderer& renderer() { return renderer_; }
  Hud& hud() { return hud_; }
  const Hud& hud() const { return hud_; }

 private:
  /// What one side draws. It is kept between frames, so that its memory is reused.
  struct SideLists {
    DrawList exhibits;
    std::vector<Line> markers;
  };

  const Window& window_;
  Renderer renderer_;
  Hud hud_;
  std::array<SideLists, 2> lists_;
  ShiftPhotographer shift_photographer_;
  RenderStats stats_;
  float smoothed_frame_ms_ = 0;
};

}  // namespace aisle
