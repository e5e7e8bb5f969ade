#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "render/gl/gl.hpp"

struct ImDrawData;

namespace aisle {

/// Draws Dear ImGui's lists. Its own OpenGL backend, which still makes the font's texture, first
/// asks for a dozen pieces of state so as to restore them. In a browser each answer waits for the
/// GPU, so this asks for none, and leaves blending and the scissor test off.
class ImGuiDrawer {
 public:
  ImGuiDrawer();

  void draw(const ImDrawData& data);

 private:
  /// A run of triangles that one call can draw.
  struct Batch {
    GLuint texture;  ///< If it is 0, the plain program draws them.
    glm::ivec4 scissor;
    std::size_t end_index;
  };

  void gather(const ImDrawData& data);
  void add_batch(GLuint texture, glm::ivec4 scissor);

  Program program_;
  std::optional<Program> plain_program_;  ///< Only a software renderer gains by it.
  VertexArray array_;
  Buffer vertex_buffer_;
  Buffer index_buffer_;
  std::vector<std::byte> vertices_;
  std::vector<GLuint> indices_;
  std::vector<Batch> batches_;
};

}  // namespace aisle
