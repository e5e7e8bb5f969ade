#pragma once

#include <optional>
#include <span>
#include <vector>

#include "render/draw/scanner.hpp"
#include "render/quality.hpp"
#include "render/render_stats.hpp"
#include "sim/draw_list.hpp"
#include "sim/streamer.hpp"

namespace aisle {

/// One simulation in one mode: the whole picture, or one side of the wipe.
struct RenderSide {
  Eye eye;
  Mode mode = Mode::floating;
  const Streamer& streamer;
  const DrawList& exhibits;
  std::span<const Line> markers;
  std::optional<Scanner> scanner;
  Band band;
  std::optional<fo::Policy> threshold;  ///< The policy whose boundary is drawn as a curtain.
};

/// One patch of the picture that another lens would take, with each of its pixels enlarged.
struct LoupeInput {
  Lens lens;
  PixelRect patch{};
  std::span<const RenderSide> sides;
  std::vector<PixelRect> panes;  ///< Where each side goes in the window. Empty for no loupe.
};

/// Everything that one frame shows, but for the HUD.
struct RenderInput {
  Lens lens;
  Quality quality = Quality::low;
  std::span<const RenderSide> sides;   ///< There is at least one, and all have the same pose.
  std::span<const PixelRect> covered;  ///< These will be hidden, so they need not be drawn.
  float scale = 1;                     ///< The scene's resolution, as a share of the lens's.
  LoupeInput loupe;
  bool anisotropic = true;  ///< Whether the quality keeps its anisotropic filtering.
};

}  // namespace aisle
