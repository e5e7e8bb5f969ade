#include "render/gl/quad_buffer.hpp"

#include <vector>

namespace aisle {

void point_attributes(std::span<const Attribute> attributes, std::size_t stride,
                      std::size_t first_byte) {
  for (const Attribute& attribute : attributes) {
    const void* offset = buffer_offset(first_byte + attribute.offset);
    if (attribute.as == Attribute::As::integers) {
      glVertexAttribIPointer(attribute.location, attribute.count, attribute.type,
                             static_cast<GLsizei>(stride), offset);
    } else {
      glVertexAttribPointer(attribute.location, attribute.count, attribute.type,
                            attribute.as == Attribute::As::fractions ? GL_TRUE : GL_FALSE,
                            static_cast<GLsizei>(stride), offset);
    }
  }
}

QuadBuffer::QuadBuffer(std::span<const Attribute> attributes, std::size_t vertex_size)
    : vertex_size_(vertex_size) {
  bind();
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
  for (const Attribute& attribute : attributes) glEnableVertexAttribArray(attribute.location);
  point_attributes(attributes, vertex_size);
}

void QuadBuffer::write(std::size_t first_quad, std::span<const std::byte> vertices) const {
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
  glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(4 * first_quad * vertex_size_),
                  static_cast<GLsizeiptr>(vertices.size()), vertices.data());
}

void QuadBuffer::draw(std::size_t first_quad, std::size_t quads) {
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * quads), GL_UNSIGNED_INT,
                 buffer_offset(first_quad * 6 * sizeof(GLuint)));
}

void QuadBuffer::draw(std::size_t first_quad, std::size_t quads, std::size_t instances) {
  glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(6 * quads), GL_UNSIGNED_INT,
                          buffer_offset(first_quad * 6 * sizeof(GLuint)),
                          static_cast<GLsizei>(instances));
}

void QuadBuffer::replace(const void* vertices, std::size_t bytes, GLenum usage) {
  bind();
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), vertices, usage);

  const std::size_t quads = bytes / vertex_size_ / 4;
  if (quads <= indexed_quads_) return;
  indexed_quads_ = usage == GL_STREAM_DRAW ? 2 * quads : quads;
  std::vector<GLuint> indices;
  for (GLuint first = 0; first < indexed_quads_ * 4; first += 4) {
    indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
  }
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(GLuint)),
               indices.data(), GL_STATIC_DRAW);
}

}  // namespace aisle
