#pragma once

#include <vector>

#include "render/bake/prefabs.hpp"
#include "render/draw/floor_shadows.hpp"
#include "render/draw/horizon.hpp"
#include "render/draw/soft_shapes.hpp"

namespace aisle {

/// What one view draws, pass by pass, each front to back.
struct Scene {
  QuadList things;  ///< Exhibits and the scanner, each with an anchor of its own.
  QuadList surfaces;
  QuadList facades;
  QuadList floors;
  QuadList roofs;
  SoftShapes soft;
};

/// Chooses what to draw, and in how much detail. A software rasteriser spends about as long on one
/// triangle as this does on ten, so it culls all the way down to single faces.
class SceneBuilder {
 public:
  explicit SceneBuilder(const Prefabs& prefabs) : prefabs_(prefabs) {}

  /// Replaces the scene with the visible part of the warehouse. Returns how many chunks that is.
  int start(const RenderView& view, const Streamer& streamer, FloorShadows& shadows, Scene& scene);

  /// Adds a model at `from_eye`, whose anchor the view's mode puts at `anchor`.
  void add_solid(const RenderView& view, const Solid& solid, glm::vec3 from_eye, glm::vec3 anchor,
                 Scene& scene);

 private:
  struct SeenChunk {
    const Chunk* chunk;
    glm::vec3 from_eye;  ///< To its corner.
    float distance_m;
  };

  /// A mesh that is waiting for its turn.
  struct Piece {
    float distance_m;
    std::span<const Quad> quads;
    BayTransform transform;
    float hidden_below_m;
  };

  /// A stretch of a run that is waiting to become a painted box.
  struct Stretch {
    float distance_m;
    const Run* run;
    int first_bay;
    int end_bay;
    float hidden_below_m;
  };

  void find_chunks(const RenderView& view, const Streamer& streamer);
  void raise_horizon(const RenderView& view);
  void add_run(const RenderView& view, const Run& run, glm::vec3 corner);
  void add_building(const RenderView& view, const SeenChunk& seen, glm::vec3 anchor, Scene& scene);

  /// The height above the floor from which `local` can be seen, or nothing if none of it can.
  std::optional<float> visible_from(const RenderView& view, const Bounds& local,
                                    glm::vec3 corner) const;

  const Prefabs& prefabs_;
  OcclusionHorizon horizon_;
  std::vector<SeenChunk> chunks_;
  std::vector<Piece> pieces_;
  std::vector<Stretch> stretches_;
  Model signs_;
  std::vector<Quad> meshed_;
};

/// How many chunks are within the view distance and the frustum, but not loaded.
int count_missing_chunks(const RenderView& view, const Streamer& streamer);

}  // namespace aisle
