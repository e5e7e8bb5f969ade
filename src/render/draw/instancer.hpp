#pragma once

#include <cstdint>

#include "render/draw/anchor_table.hpp"
#include "render/draw/vertex_table.hpp"
#include "render/render_input.hpp"

namespace aisle {

/// How a program gets its vertices. The programs that are compiled with HDR fetch them.
enum class Vertices {
  attributes,  ///< Each mesh takes one instanced call.
  fetched      ///< All the meshes of about one size share a call.
};

/// Draws a layer for a GPU. The meshes stay in its memory.
class Instancer {
 public:
  explicit Instancer(const Prefabs& prefabs);

  void draw(std::span<const Instance> layer, Vertices vertices, RenderStats& stats);

 private:
  struct Batch {
    std::uint32_t key;  ///< The mesh, or with fetched vertices the number of quads to draw.
    std::uint32_t count;
    std::uint32_t end;  ///< Where its instances end in `sorted_`, once that is filled.
  };

  struct Entry {
    InstanceData data;
    std::uint32_t first_quad;
  };

  /// What the loops over instances need of a mesh, packed so that they stay in the cache.
  struct MeshFacts {
    std::uint32_t first_quad;
    std::uint32_t quads;
    std::uint32_t rounded_quads;
    int parts;
  };

  /// How much of the meshes one of the two stores holds.
  struct Progress {
    std::size_t meshes = 0;
    std::size_t room_for_quads = 0;
  };

  void upload_new_meshes(Vertices vertices);
  void sort_into_batches(std::span<const Instance> layer, Vertices vertices, RenderStats& stats);

  const Prefabs& prefabs_;
  int epoch_ = 0;
  std::vector<MeshFacts> facts_;
  QuadBuffer buffer_;
  Progress in_buffer_;
  VertexTable table_;
  Progress in_table_;

  Buffer instances_;
  std::vector<Batch> batches_;
  std::vector<std::uint32_t> batch_of_key_;
  std::vector<Entry> sorted_;
};

}  // namespace aisle
