#pragma once

#include "sim/clock.hpp"
#include "sim/mode_transform.hpp"
#include "world/model.hpp"

namespace aisle {

/// The barcode scanner in the user's hand. It is a thing in the world like any other, with no
/// privilege of being drawn in view space, so it is the first to shake.
struct Scanner {
  WorldPoint position;
  glm::quat rotation;
};

const Model& scanner_model();

/// 0.4 m from the eye, swaying gently.
Scanner held_scanner(const Eye& eye, TickTime time);

}  // namespace aisle
