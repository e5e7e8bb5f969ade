#pragma once

#include <vector>

#include "render/bake/facades.hpp"
#include "render/draw/layout_map.hpp"
#include "render/programs.hpp"
#include "render/render_input.hpp"

namespace aisle {

/// What lies behind the chunks once the roof opens: the rest of the warehouse, and the sky.
class Backdrop {
 public:
  explicit Backdrop(std::span<const MeanColours, fixture_count> means);

  /// Draws only where the chunks will not hide it, and leaves the depth alone.
  void draw(const RenderView& view, std::uint64_t seed, Programs& programs, RenderStats& stats);

 private:
  void draw_ground(const RenderView& view, std::uint64_t seed, Programs& programs,
                   RenderStats& stats);

  LayoutMap map_;
  VertexArray no_vertices_;
  std::vector<glm::vec4> rows_;  ///< See far_ground.frag.
};

}  // namespace aisle
