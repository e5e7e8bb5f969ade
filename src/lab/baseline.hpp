#pragma once

// The benchmark's two references.

#include <map>
#include <vector>

#include "render/renderer.hpp"

namespace aisle {

/// The usual way to draw the warehouse: every box in the frustum at full detail, with one draw call
/// each. To be fair to it, meshes are static, chunks go front to back, the GPU culls back faces,
/// and it is spared the floor, the roof, the exhibits and the HUD.
class Baseline {
 public:
  RenderStats draw(Renderer& renderer, const Shot& shot, const Streamer& streamer);

 private:
  struct Box {
    glm::vec3 centre;
    float radius_m;
    std::size_t end_quad;
  };

  struct Mesh {
    QuadStream stream;
    std::vector<Box> boxes;
  };

  const Mesh& mesh_for(const Run& run, int bay);

  std::map<std::tuple<Fixture, Facing, int>, Mesh> meshes_;
};

/// The least that any renderer must do: a clear and one full-screen pass of a trivial shader.
class FloorPass {
 public:
  void draw() const;

 private:
  Program program_{"cover.vert", "cover.frag"};
  VertexArray empty_;
};

}  // namespace aisle
