#pragma once

#include <vector>

#include "render/draw/soft_shapes.hpp"

namespace aisle {

/// Adds the threshold, as a faint curtain with its distance written on it. It hangs where the
/// policy will shift, from the floor to the roof, and again at the height of an eye far above that.
void add_curtain(const RenderView& view, const fo::Policy& policy, SoftShapes& shapes);

/// Adds the line in which that curtain meets the floor.
void add_curtain_hem(const Eye& eye, const fo::Policy& policy, std::vector<Line>& lines);

}  // namespace aisle
