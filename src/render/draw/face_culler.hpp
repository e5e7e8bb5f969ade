#pragma once

#include "render/draw/anchor_table.hpp"
#include "render/draw/occlusion_buffer.hpp"
#include "render/render_input.hpp"
#include "render/render_view.hpp"

namespace aisle {

/// Draws a layer for a software rasteriser. Rasterising one triangle takes about as long as culling
/// ten, so this sends only the faces that can be seen, front to back.
class FaceCuller {
 public:
  explicit FaceCuller(const Prefabs& prefabs) : prefabs_(prefabs) {}

  enum class Plain { draw, set_aside };

  /// It sorts `layer` in place. Faces with no texture may be set aside for a cheaper program. Given
  /// an occlusion buffer, it also leaves out the faces that nearer ones hide, and trims the others.
  void draw(const RenderView& view, std::span<const Anchor> anchors, std::span<Instance> layer,
            Plain plain, OcclusionBuffer* occlusion, RenderStats& stats);
  void draw_set_aside(RenderStats& stats) { send(set_aside_, stats); }

 private:
  using Quads = std::vector<std::array<PlacedVertex, 4>>;

  void add(const RenderView& view, const Anchor& anchor, const Instance& instance, Quads& plain,
           OcclusionBuffer* occlusion);
  void send(Quads& quads, RenderStats& stats);

  const Prefabs& prefabs_;
  QuadBuffer buffer_{placed_attributes, sizeof(PlacedVertex)};
  glm::mat3 ray_to_pixel_{1};
  Quads quads_;
  Quads set_aside_;
};

}  // namespace aisle
