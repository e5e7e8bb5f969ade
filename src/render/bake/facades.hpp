#pragma once

// Pictures of the bays, for facade.frag to paint on far boxes. They are made from the same
// quads that are drawn nearby, which is why the change from one to the other is hard to see.

#include <vector>

#include "render/bake/canvas.hpp"
#include "render/bake/prefabs.hpp"

namespace aisle {

/// A layer holds the front from row 0 and the top from `facade_top_row`, each `facade_width` wide
/// and followed by its narrower copies. From `facade_rows` up, all that is repeated at half the
/// height, and so on.
inline constexpr int facade_width = 64;
inline constexpr int facade_rows = 192;
inline constexpr int facade_top_row = 144;
inline constexpr float facade_rows_per_m = 14;

/// A fixture has a layer for each variant, and then one for the end of a run.
constexpr int facade_layer(Fixture fixture, int variant) {
  return static_cast<int>(fixture) * (variant_count + 1) + variant;
}

/// A box the size of one bay, with the texture coordinates of these layers. Its two ends name the
/// end's layer, and its other faces the first variant's.
std::vector<Quad> mesh_painted_box(Fixture fixture);

/// The linear colours that a fixture's faces average to from very far away.
struct MeanColours {
  glm::vec3 top{0};
  glm::vec3 front{0};
  glm::vec3 end{0};
};

struct Facades {
  std::vector<Image> layers;
  std::array<MeanColours, fixture_count> means;
};

Facades paint_facades(const Prefabs& prefabs, std::span<const Image> sheets);

}  // namespace aisle
