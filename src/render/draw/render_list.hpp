#pragma once

// The one description of what a pass draws: meshes, each placed from an anchor.

#include <vector>

#include "render/bake/prefabs.hpp"
#include "world/layout.hpp"

namespace aisle {

/// What a chunk, or a thing that moves, is drawn from: three texels of a table on the GPU.
struct Anchor {
  glm::vec3 position{0};  ///< The mode computes this, and it is all that a shift changes.
  /// With pattern_z, this is the offset of the floor's and roof's patterns.
  float pattern_x = 0;
  glm::vec3 in_hall{0};
  float pattern_z = 0;
  glm::vec4 rotation{0, 0, 0, 1};  ///< A quaternion.
};

/// What the vertex stage knows of one instance. instance.glsl unpacks it from three 32-bit words.
struct InstanceData {
  InstanceData() = default;
  InstanceData(Spot where, std::size_t anchor, glm::u8vec4 choices = glm::u8vec4(0))
      : spot(where.x_cm, where.z_cm, where.facing, anchor), picks(choices) {}

  glm::i16vec4 spot{0};  ///< X and Z in centimetres, the facing, and the anchor's index.
  glm::u8vec4 picks{0};  ///< Small whole numbers, whose meaning is the shader's.
};

struct Instance {
  MeshId mesh;
  InstanceData data;
  float distance_m;
  float hidden_below_m = -1e9F;  ///< What stands in front hides the instance up to this height.
  /// For a painted box, the number of bays that it is stretched over.
  int bays = 0;
};

/// The layers are listed in the order in which they are drawn. In each, the nearest chunks are
/// first.
struct RenderList {
  std::vector<Anchor> anchors;
  std::vector<Instance> held;    ///< The scanner and the hand.
  std::vector<Instance> nearby;  ///< When there are two depth ranges, these are in the near one.
  std::vector<Instance> surfaces;
  std::vector<Instance> facades;
  std::vector<Instance> floors;
  std::vector<Instance> roofs;
  std::vector<Instance> halos;

  void clear() {
    anchors.clear();
    for (auto* layer : {&held, &nearby, &surfaces, &facades, &floors, &roofs, &halos})
      layer->clear();
  }
};

}  // namespace aisle
