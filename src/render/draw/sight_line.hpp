#pragma once

#include "render/draw/soft_shapes.hpp"
#include "render/programs.hpp"
#include "render/render_input.hpp"

namespace aisle {

/// The scanner's sight line. It is a strip of lines, which stay
/// a pixel wide however their ends round. So where floats have flattened the scanner itself, the
/// line still shows their grid, as a staircase.
class SightLine {
 public:
  void draw(const RenderView& view, const RenderSide& side, Programs& programs, RenderStats& stats);

 private:
  QuadBuffer buffer_{soft_attributes, sizeof(SoftVertex)};
};

}  // namespace aisle
