#pragma once

#include "render/bake/scanner_model.hpp"
#include "render/lens.hpp"
#include "sim/clock.hpp"
#include "sim/mode_transform.hpp"
#include "world/model.hpp"

namespace aisle {

/// The barcode scanner in the user's hand. It is a thing in the world like any other, with no
/// privilege of being drawn in view space, so it is the first to shake.
struct Scanner {
  WorldPoint position;
  glm::quat rotation;
  bool in_hand = true;
};

/// How far ahead of the eye it is usually held, and how near it can come before it is clipped.
inline constexpr float usual_scanner_ahead_m = 0.45F;
inline constexpr float min_scanner_ahead_m = 0.28F;

/// No part of a scanner that is in the hand is as far ahead as this.
inline constexpr float beyond_hand_m = 1;

/// Low and to the right in that band of the picture, swaying gently. It is usually about 0.5 m from
/// the eye, and comes closer where it would otherwise sink into the floor. Beyond an arm's length
/// it keeps ahead of the eye by itself.
Scanner held_scanner(const Eye& eye, TickTime time, const Lens& lens, Band band = {},
                     float ahead_m = usual_scanner_ahead_m);

}  // namespace aisle
