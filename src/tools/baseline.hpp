#pragma once

// The benchmark's two references.

#include <map>
#include <vector>

#include "render/renderer.hpp"

namespace aisle {

/// The usual way to draw the warehouse: every box in the frustum at full detail, each with its own
/// position and draw call. To be fair to it, meshes are static and lack the faces that never show,
/// chunks go front to back, the GPU culls back faces, and it is spared the floor, the roof's deck,
/// the signs, the exhibits and the HUD.
class Baseline {
 public:
  /// Does the work that is not to be timed.
  void make_meshes(const Streamer& streamer);

  RenderStats draw(Renderer& renderer, const RenderView& view, const Streamer& streamer);

 private:
  struct Box {
    glm::vec3 centre;  ///< From the model's corner. Its vertices are relative to this.
    float radius_m;
    std::size_t end_quad;
  };

  struct Mesh {
    Mesh(const Model& model, BayTransform turn, const MeshOptions& options = {});

    QuadStream stream;
    std::vector<Box> boxes;
  };

  /// `which` is a variant, or variant_count plus a RunEnd.
  const Mesh& mesh_for(const Run& run, int which);

  std::map<std::tuple<Fixture, Facing, int>, Mesh> meshes_;
  Mesh column_{column_model(), {}};
  Mesh roof_{roof_model(), {}};
};

/// The least that any renderer must do: a clear and one full-screen pass of a trivial shader.
class EmptyPass {
 public:
  void draw() const;

 private:
  Program program_{{"cover.vert"}, {"cover.frag"}};
  VertexArray empty_;
};

}  // namespace aisle
