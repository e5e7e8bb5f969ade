#pragma once

#include <span>

#include "render/bake/prefabs.hpp"
#include "render/gl/quad_buffer.hpp"

namespace aisle {

/// Every mesh's vertices, in a texture from which instance.glsl fetches them. One call can then
/// draw instances of many different meshes.
class VertexTable {
 public:
  VertexTable();

  /// Replaces the contents with room for this many quads.
  void reserve(std::size_t quads);

  /// Writes meshes that follow each other.
  void write(std::span<const Mesh> meshes);

  /// Binds a vertex array whose only attribute counts the vertices. A draw may be for more quads
  /// than a mesh has, up to twice as many. The rest then have no area.
  void bind() const { counter_.bind(); }

 private:
  Texture texture_;
  QuadBuffer counter_;
  std::size_t counted_quads_ = 0;
};

}  // namespace aisle
