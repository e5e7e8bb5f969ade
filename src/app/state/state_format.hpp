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

#include <optional>
#include <string>
#include <string_view>

#include "app/state/saved_state.hpp"

namespace aisle {

SavedState decode_state(std::string_view text);

/// Makes the changes in `text`, or in an empty state. Every other value stays, those of unknown
/// fields included.
std::string amend_state(const std::optional<std::string>& text, const StateChanges& changes);

/// Whether a text that loads holds something that amend_state() would drop: a comment, digits that
/// a double lacks, or a key twice.
bool amending_loses_text(std::string_view text);

}  // namespace aisle
