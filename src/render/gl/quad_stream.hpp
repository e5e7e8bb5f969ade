#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "render/gl/gl.hpp"
#include "render/quad.hpp"

namespace aisle {

struct RenderStats {
  int triangles = 0;
  int draw_calls = 0;
  int chunks_drawn = 0;
  int chunks_missing = 0;  ///< Within the view distance and the frustum, but not drawn.
};

/// Quads grouped by the anchor that they are drawn with: one draw call a group.
struct QuadList {
  struct Batch {
    glm::vec3 anchor;     ///< As the mode computes it.
    glm::vec3 eye_local;  ///< The eye relative to the anchor, for light and haze alone.
    std::size_t end;      ///< One past its last quad.
  };

  std::vector<Corners> quads;
  std::vector<Batch> batches;

  /// Makes a batch of the quads that were added since the last one.
  void close_batch(glm::vec3 anchor, glm::vec3 eye_local) {
    if (quads.size() > (batches.empty() ? 0 : batches.back().end)) {
      batches.push_back({anchor, eye_local, quads.size()});
    }
  }

  void clear() {
    quads.clear();
    batches.clear();
  }
};

struct Attribute {
  GLint count;
  GLenum type;
  bool normalised;
  std::size_t offset;
};

/// A vertex buffer that is refilled for each use, and the indices that make quads of it.
class QuadStream {
 public:
  /// For quads of Vertex.
  QuadStream();
  QuadStream(std::span<const Attribute> attributes, std::size_t vertex_size);

  /// Replaces the contents, and binds the stream.
  void fill(std::span<const std::byte> vertices);

  void draw(std::size_t first_quad, std::size_t end_quad, RenderStats& stats) const;

  /// Fills the stream and draws each batch with the program, which must be in use.
  void draw(const QuadList& list, const Program& program, RenderStats& stats);

 private:
  VertexArray array_;
  Buffer vertices_;
  Buffer indices_;
  std::size_t vertex_size_;
  std::size_t indexed_quads_ = 0;
};

}  // namespace aisle
