#include "render/gl/quad_stream.hpp"

namespace aisle {
namespace {

constexpr std::array<Attribute, 4> vertex_attributes{{
    {3, GL_FLOAT, false, offsetof(Vertex, local)},
    {2, GL_UNSIGNED_SHORT, false, offsetof(Vertex, uv)},
    {4, GL_UNSIGNED_BYTE, true, offsetof(Vertex, baked)},
    {4, GL_UNSIGNED_BYTE, false, offsetof(Vertex, picks)},
}};

/// llvmpipe rasterises nothing until a flush. One about half way through the scene lets its threads
/// start while this one still transforms vertices.
constexpr int flush_after_triangles = 6000;

}  // namespace

QuadStream::QuadStream() : QuadStream(vertex_attributes, sizeof(Vertex)) {}

QuadStream::QuadStream(std::span<const Attribute> attributes, std::size_t vertex_size)
    : vertex_size_(vertex_size) {
  glBindVertexArray(array_.id());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
  GLuint location = 0;
  for (const Attribute& attribute : attributes) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location++, attribute.count, attribute.type,
                          attribute.normalised ? GL_TRUE : GL_FALSE,
                          static_cast<GLsizei>(vertex_size), buffer_offset(attribute.offset));
  }
}

void QuadStream::fill(std::span<const std::byte> vertices) {
  glBindVertexArray(array_.id());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size()), vertices.data(),
               GL_STREAM_DRAW);

  const std::size_t quads = vertices.size() / vertex_size_ / 4;
  if (quads <= indexed_quads_) return;
  indexed_quads_ = 2 * quads;
  std::vector<GLuint> indices;
  for (GLuint first = 0; first < indexed_quads_ * 4; first += 4) {
    indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
  }
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(GLuint)),
               indices.data(), GL_STATIC_DRAW);
}

void QuadStream::draw(std::size_t first_quad, std::size_t end_quad, RenderStats& stats) const {
  const auto quads = static_cast<int>(end_quad - first_quad);
  if (quads == 0) return;
  glBindVertexArray(array_.id());
  glDrawElements(GL_TRIANGLES, quads * 6, GL_UNSIGNED_INT,
                 buffer_offset(first_quad * 6 * sizeof(GLuint)));
  const bool was_early = stats.triangles < flush_after_triangles;
  stats.triangles += 2 * quads;
  if (was_early && stats.triangles >= flush_after_triangles) glFlush();
  ++stats.draw_calls;
}

void QuadStream::draw(const QuadList& list, const Program& program, RenderStats& stats) {
  if (list.batches.empty()) return;
  fill(std::as_bytes(std::span(list.quads)));
  const GLint anchor = program.location("anchor");
  const GLint eye_local = program.location("eye_local");
  std::size_t first = 0;
  for (const QuadList::Batch& batch : list.batches) {
    glUniform3fv(anchor, 1, &batch.anchor.x);
    glUniform3fv(eye_local, 1, &batch.eye_local.x);
    draw(first, batch.end, stats);
    first = batch.end;
  }
}

}  // namespace aisle
