#pragma once

#include <chrono>
#include <optional>
#include <tuple>

#include "frame/lab_results.hpp"
#include "hud/hud.hpp"
#include "meter/outliner.hpp"
#include "platform/window.hpp"
#include "render/auto_quality.hpp"
#include "render/renderer.hpp"
#include "sim/simulation_pair.hpp"

namespace aisle {

struct FrameInput {
  float alpha = 1;  ///< How far between the last two ticks to draw.
  ViewSettings view;
  AppStatus app;
};

struct FrameReport {
  RenderStats stats;
  Readings readings;
  Commands commands;  ///< From the HUD, for the caller to apply.
};

/// Measures and draws the simulations as they stand, and then the HUD. It never changes them, and
/// it owns every OpenGL object.
class Frame {
 public:
  explicit Frame(const Window& window) : window_(window), hud_(window) {}

  /// Leaves the picture in the back buffer. A minimised window is not drawn.
  FrameReport draw(const SimulationPair& sims, const FrameInput& input);

  /// Shows the picture. Returns the milliseconds since `started`.
  float present(std::chrono::steady_clock::time_point started);

  Renderer& renderer() { return renderer_; }
  Hud& hud() { return hud_; }

 private:
  /// What one side draws, kept so that its memory is reused.
  struct SideLists {
    DrawList exhibits;
    std::vector<Line> markers;
  };

  void gather_sides(const SimulationPair& sims, const FrameInput& input, const Lens& lens);
  /// Returns the scene's resolution. If another quality would suit better, it asks for that.
  float adapt_quality(const ViewSettings& view, glm::ivec2 size, Commands& commands);
  Readings measure(const Lens& lens, TickTime time, const WorldPoint& reset_at);

  const Window& window_;
  Renderer renderer_;
  Hud hud_;
  std::array<SideLists, 2> lists_;
  std::vector<RenderSide> sides_;

  JitterMeter meter_;
  std::tuple<Mode, std::size_t, WorldPoint> metered_;
  Readings readings_;
  RenderStats stats_;
  LabResults lab_;
  Outliner outliner_;
  float smoothed_frame_ms_ = 0;

  std::optional<AutoQuality> auto_quality_;
  glm::ivec2 adapted_to_{0};
  std::chrono::steady_clock::time_point last_adapted_;
};

}  // namespace aisle
