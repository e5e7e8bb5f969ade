#pragma once

#include "render/gl/target.hpp"
#include "render/programs.hpp"
#include "render/render_input.hpp"

namespace aisle {

/// From a scene in high dynamic range to the window. It keeps nothing from one frame to the next.
class PostProcess {
 public:
  /// Ambient occlusion and the shafts, in one view's band, while its shadow map is still bound.
  void gather_air(const RenderView& view, const Target& scene, Programs& programs,
                  RenderStats& stats);

  /// Adds those and the bloom, and tone maps. Leaves the window bound, with the scene's depth in
  /// it.
  void finish(const RenderView& whole, const Target& scene, GLuint window, Programs& programs,
              RenderStats& stats);

 private:
  static constexpr int bloom_levels = 5;

  void add_bloom(const RenderView& whole, const Target& scene, Programs& programs,
                 RenderStats& stats);
  void cover(RenderStats& stats) const;

  VertexArray no_vertices_;
  Target rough_air_;
  Target air_;
  std::array<Target, bloom_levels> down_;
  std::array<Target, bloom_levels - 1> up_;
};

}  // namespace aisle
