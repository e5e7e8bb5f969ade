#pragma once

// Along an aisle, the sides of the loads cover several times the picture, and nearly all of each is
// behind the next load. A software rasteriser pays for every such pixel, so they are cut away
// first.

#include <span>

#include "render/quad.hpp"

namespace aisle {

/// Gives an occluder to each face of a shelved bay that has one.
void find_occluders(std::span<Quad> quads);

/// The part of a face that its occluder leaves in sight: a strip at the front, and what rises
/// above.
struct VisiblePieces {
  std::array<Corners, 2> pieces;
  int count;
};

/// `eye` is in the bay's space.
VisiblePieces visible_pieces(const Quad& quad, glm::vec3 eye);

}  // namespace aisle
