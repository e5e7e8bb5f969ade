#pragma once

// The vertex attributes and the table of anchors that instance.glsl reads.

#include <array>
#include <cstddef>

#include "render/draw/render_list.hpp"
#include "render/gl/quad_buffer.hpp"

namespace aisle {

/// A vertex with its own copy of the instance's data, for draws that are not instanced.
struct PlacedVertex {
  Vertex vertex;
  InstanceData instance;
};

/// The five attributes of the vertex, and then the one that holds the instance.
inline constexpr std::array<Attribute, 6> placed_attributes{{
    {0, 3, GL_FLOAT, Attribute::As::floats, offsetof(Vertex, position)},
    {1, 2, GL_UNSIGNED_SHORT, Attribute::As::integers, offsetof(Vertex, uv)},
    {2, 4, GL_UNSIGNED_BYTE, Attribute::As::fractions, offsetof(Vertex, paint)},
    {3, 4, GL_BYTE, Attribute::As::fractions, offsetof(Vertex, normal)},
    {4, 4, GL_UNSIGNED_BYTE, Attribute::As::integers, offsetof(Vertex, sheet)},
    {5, 3, GL_INT, Attribute::As::integers, offsetof(PlacedVertex, instance)},
}};

class AnchorTable {
 public:
  /// An instance has fifteen bits for its anchor's index.
  static constexpr std::size_t capacity = 1 << 15;

  /// Replaces the table, and binds it.
  void upload(std::span<const Anchor> anchors);

 private:
  Texture texture_;
  std::vector<Anchor> padded_;
};

}  // namespace aisle
