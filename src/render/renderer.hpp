#pragma once

#include <optional>

#include "render/bake/textures.hpp"
#include "render/draw/scanner.hpp"
#include "render/draw/scene.hpp"
#include "render/gl/target.hpp"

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
};

/// Everything that one frame shows, but for the HUD.
struct RenderInput {
  Lens lens;
  Quality quality = Quality::low;
  std::span<const RenderSide> sides;   ///< One or more, all from the same exact pose.
  std::span<const PixelRect> covered;  ///< By the HUD, so not worth drawing.
};

class Renderer {
 public:
  Renderer();

  /// Draws into the window's back buffer.
  RenderStats draw(const RenderInput& input);

  /// The program that draws all near geometry, for the jitter meter to measure.
  const Program& surface_program() const { return surface_; }

  /// Clears the picture and sets up that program, for the benchmark's baseline to draw with.
  void begin_surfaces(const RenderView& view);

 private:
  void clear(const RenderView& view);
  void build(const RenderSide& side, const RenderView& view, RenderStats& stats);
  void draw_view(const RenderView& view, RenderStats& stats);
  void draw_soft(const RenderView& view, float near_m, RenderStats& stats);

  Program surface_{{"place.glsl", "surface.vert"}, {"surface.frag"}, Program::Capture::position};
  Program facade_{{"place.glsl", "plane.vert"}, {"facade.frag"}};
  Program floor_{{"place.glsl", "plane.vert"}, {"floor.glsl", "floor.frag"}};
  Program floor_plan_{{"place.glsl", "plane.vert"}, {"floor.glsl", "floor_plan.frag"}};
  Program roof_{{"place.glsl", "plane.vert"}, {"roof.frag"}};
  Program soft_{{"place.glsl", "soft.vert"}, {"soft.frag"}};

  Prefabs prefabs_;
  Textures textures_{prefabs_};
  FloorShadows shadows_;
  SceneBuilder builder_{prefabs_};
  Scene scene_;
  SoftShapes through_racks_;
  QuadStream stream_;
  QuadStream soft_stream_{soft_attributes, sizeof(SoftVertex)};
  Target target_;
  QualitySpec filtered_for_{};
};

}  // namespace aisle
