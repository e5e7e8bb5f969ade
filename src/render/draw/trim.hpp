#pragma once

#include "render/draw/occlusion_buffer.hpp"
#include "render/quad.hpp"

namespace aisle {

/// Cuts a parallelogram down toward a patch of it. What is left holds the patch, and looks as it
/// did.
void trim(Corners& corners, const Patch& patch);

}  // namespace aisle
