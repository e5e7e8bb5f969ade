#pragma once

#include "render/draw/floor_shade.hpp"
#include "render/draw/horizon.hpp"
#include "render/draw/render_list.hpp"
#include "render/render_input.hpp"
#include "render/render_view.hpp"

namespace aisle {

enum class Pass {
  view,
  mirror,  ///< The reflection in the floor. Build it after the view, whose occluders it uses.
  sun      ///< What casts shadows.
};

/// Chooses what to draw and in how much detail, by chunk, run and bay.
class RenderListBuilder {
 public:
  RenderListBuilder(Prefabs& prefabs, FloorShade& floor_shade)
      : prefabs_(prefabs), floor_shade_(floor_shade) {}

  /// Replaces the contents of `list`.
  void build(Pass pass, const RenderView& view, const RenderSide& side, RenderList& list);

  /// The number of chunks in the list that was last built.
  int chunks_drawn() const { return static_cast<int>(chunks_.size()); }

  /// How many chunks belong within the view distance and the frustum, but are not in that list.
  int chunks_missing(const RenderView& view) const;

 private:
  struct SeenChunk {
    const Chunk* chunk;
    glm::vec3 from_eye;  ///< This leads to the chunk's corner.
    float distance_m;    ///< This is measured to the chunk's middle.
  };

  void find_chunks(const Streamer& streamer);
  void raise_horizon();
  void add_chunk(const SeenChunk& seen, const Streamer& streamer);
  void add_run(const Run& run, glm::vec3 corner);
  void add_distant_run(const Run& run, float distance_m);
  void add_building(const SeenChunk& seen);
  void add_distant_building(const SeenChunk& seen);
  void add_scanner(const Scanner& scanner);
  void add_solid(const Solid& solid);
  void add_anchor(glm::vec3 position, glm::vec3 from_eye, glm::quat rotation);

  /// Whether there are two depth ranges, and this distance is in the near one.
  bool is_nearby(float distance_m) const;

  /// Adds an instance, placed from the latest anchor, unless its mesh is empty.
  void add(std::vector<Instance>& layer, MeshId mesh, const Spot& spot, float distance_m,
           float hidden_below_m, glm::u8vec4 picks = glm::u8vec4(0)) const;
  void add_painted_box(const Run& run, int first_bay, int end_bay, float distance_m,
                       float hidden_below_m);

  bool in_frustum(Bounds from_eye) const;

  /// The height above the floor from which `local` can be seen, or nothing if none of it can.
  std::optional<float> visible_from(const Bounds& local, glm::vec3 corner) const;

  Prefabs& prefabs_;
  FloorShade& floor_shade_;
  OcclusionHorizon horizon_;
  std::vector<SeenChunk> chunks_;

  // These describe the build that is in progress.
  Pass pass_ = Pass::view;
  const RenderView* view_ = nullptr;
  RenderList* list_ = nullptr;
  bool occluding_ = false;
  std::int16_t anchor_ = 0;  ///< The index of the latest anchor.

  /// A far chunk's contents are not worth culling one by one. While such a chunk is being added,
  /// this is the height below which all of it is hidden.
  std::optional<float> chunk_hidden_m_;
};

}  // namespace aisle
