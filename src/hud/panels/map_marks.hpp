#pragma once

// What every map shows in the same way, with north up.

#include <string_view>

#include "hud/data.hpp"
#include "hud/widgets/rect.hpp"

namespace aisle {

/// The threshold around `zero`, as the camera finds it at this engine height.
void paint_threshold(const fo::Policy& policy, float height_m, glm::vec2 zero, float px_per_m,
                     float width);

void paint_origin(glm::vec2 at, Colour colour);

/// The camera, with the wedge of its view.
void paint_camera(glm::vec2 at, Look look, float opacity = 1);

/// An arrow, unless the two points are too near to tell apart.
void paint_arrow(glm::vec2 from, glm::vec2 to, Colour colour);

/// A word on a dark ground, moved in from the map's edge if it would cross that.
void paint_map_tag(const Rect& map, glm::vec2 centre, std::string_view text, Colour colour);

/// Labels the camera and the origin, each on the side that faces away from the other.
void paint_you_and_origin_tags(const Rect& map, glm::vec2 you, glm::vec2 origin);

/// How much of the latest shift a ghost still has to slide through, from 1 down to 0.
float ghost_share(const HudData& data);

}  // namespace aisle
