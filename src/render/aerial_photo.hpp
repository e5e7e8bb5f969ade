#pragma once

#include <glm/vec2.hpp>

#include "render/gl/opengl.hpp"
#include "world/layout.hpp"

namespace aisle {

/// A square of chunks, drawn from straight above into one texture with north at the top. The shift
/// inspector cuts it up, and moves each chunk's piece by itself.
struct AerialPhoto {
  GLuint texture = 0;
  ChunkCoord north_west;
  int chunks_a_side = 1;

  /// Returns the texture coordinates of a point in a chunk. `within` is its X and Z, from 0 to 1.
  glm::vec2 uv_of(ChunkCoord chunk, glm::vec2 within) const {
    const glm::vec2 place(chunk.x - north_west.x, chunk.z - north_west.z);
    const glm::vec2 share = (place + within) / static_cast<float>(chunks_a_side);
    return {share.x, 1 - share.y};
  }
};

}  // namespace aisle
