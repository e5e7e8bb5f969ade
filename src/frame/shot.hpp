#pragma once

#include <optional>
#include <vector>

#include "hud/data.hpp"
#include "hud/screen_plan.hpp"
#include "meter/loupe.hpp"
#include "render/auto_quality.hpp"
#include "render/render_input.hpp"

namespace aisle {

struct FrameInput {
  float alpha = 1;  ///< How far between the last two ticks to draw.
  ViewSettings view;
  Preferences preferences;  ///< As they are in effect.
  QualityChoice quality{Quality::low, 1};
  AppStatus app;
  TickTime sway;  ///< How long the view has swayed. This clock stands still while a key is held.
};

/// What one frame looks at, settled once for both the instruments and the drawing. It is valid
/// until the simulations change, or the next shot is composed.
struct Shot {
  const SimulationPair& sims;
  const FrameInput& input;
  Lens lens;
  ScreenPlan plan;
  std::vector<RenderSide> sides;  ///< Two in the wipe, and none while the window is minimised.
  float scanner_ahead_m = usual_scanner_ahead_m;
  std::optional<Loupe> loupe;

  TickTime time() const { return {sims.flown().ticks(), input.alpha}; }
};

}  // namespace aisle
