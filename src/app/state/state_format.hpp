#pragma once

// The saved state as JSON. Version 1:
//
//   {
//     "version": 1,
//     "preferences": {"sensitivity": 1, "invert_y": false, "fov_deg": 70, "hud_scale": 1,
//                     "quality": "auto", "muted": false},
//     "places": [{"name": "Far", "position": "1e20,1.7,1e20", "yaw_deg": 90, "pitch_deg": 0}]
//   }
//
// Only the version, and a place's name and position, are required. A position is whatever --at
// takes. Each function throws std::runtime_error, naming the field or line at fault, rather than
// read or write anything else.

#include <string>
#include <string_view>

#include "app/state/saved_state.hpp"

namespace aisle {

SavedState decode_state(std::string_view text);

std::string encode_state(const SavedState& state);

/// Makes in `text` the changes that lead from `before` to `after`. All else in it stays, unknown
/// fields included.
std::string amend_state(std::string_view text, const SavedState& before, const SavedState& after);

}  // namespace aisle
