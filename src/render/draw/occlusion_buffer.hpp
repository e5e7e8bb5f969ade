#pragma once

#include <optional>
#include <vector>

#include "render/draw/tile_edge.hpp"
#include "render/lens.hpp"

namespace aisle {

/// The points corner + s * across + t * up, for s and t from 0 to 1. Each vector is (x * w, y * w,
/// w), where x and y are in pixels, and w is in metres along the line of sight.
struct Parallelogram {
  glm::vec3 corner;
  glm::vec3 across;
  glm::vec3 up;
};

/// The part of a parallelogram between two values of (s, t).
struct Patch {
  glm::vec2 low{0};
  glm::vec2 high{1};
};

/// Masked occlusion culling, after Hasselgren, Andersson and Akenine-Möller (2016). A tile has a
/// bit for each pixel, so that small faces can hide a large one together, but only two depths.
/// Faces may come in any order, and it finds the most when the nearest come first.
class OcclusionBuffer {
 public:
  /// Starts a picture of which only `area` is drawn. Whatever is nearer than `near_m` is taken to
  /// be seen, and to hide nothing.
  void clear(const PixelRect& area, float near_m);

  /// Notes that nothing can be seen in this part of the picture.
  void cover(const PixelRect& rect);

  /// Returns a patch that holds every pixel of the face that the earlier faces leave in view, or
  /// nothing if there are none. From then on, the face hides what is behind it.
  std::optional<Patch> add(const Parallelogram& face);

 private:
  /// A depth is 1 / w, so greater is nearer.
  struct Tile {
    float depth = 0;       ///< Every pixel has something at least this near.
    float mask_depth = 0;  ///< The pixels in the mask have something at least this near.
    TileMask mask = 0;     ///< When it fills up, its depth becomes the whole tile's.

    void add(TileMask pixels, float furthest);
  };

  Tile& tile_at(glm::ivec2 at) { return tiles_[at.y * end_.x + at.x]; }

  glm::ivec2 first_{0};  ///< The area's tiles are from this one up to end_.
  glm::ivec2 end_{0};
  float near_depth_ = 0;
  std::vector<Tile> tiles_;
};

}  // namespace aisle
