#pragma once

#include "meter/advice.hpp"
#include "render/gl/gl.hpp"

namespace aisle {

/// Measures each mode at the edge of a game: its drawing with the jitter meter along the test
/// flight, and its motion with the camera's own step.
Advice advise(const GameNeeds& needs, const Program& surface);

}  // namespace aisle
