#include "render/draw/vertex_table.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

namespace aisle {
namespace {

/// Two texels. `owner` is the first quad of its mesh, by which a vertex beyond the end is known.
struct TableVertex {
  Vertex vertex;
  std::uint32_t owner = 0;
};
static_assert(sizeof(TableVertex) == 32);

/// This makes the table 2,048 texels wide, which every WebGL 2 has room for.
constexpr std::size_t vertices_in_a_row = 1024;

/// gl_VertexID would do, but some browsers need attribute 0 to be there, and to be per vertex.
constexpr std::array<Attribute, 1> counter_attribute{{{0, 1, GL_INT, Attribute::As::integers, 0}}};

}  // namespace

VertexTable::VertexTable() : counter_(counter_attribute, sizeof(std::int32_t)) {}

void VertexTable::reserve(std::size_t quads) {
  bind_texture(Unit::vertices, texture_);
  set_sampling(GL_NEAREST, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, 2 * vertices_in_a_row,
               static_cast<GLsizei>(4 * quads / vertices_in_a_row + 1), 0, GL_RGBA_INTEGER,
               GL_UNSIGNED_INT, nullptr);
}

void VertexTable::write(std::span<const Mesh> meshes) {
  std::vector<TableVertex> vertices;
  std::size_t most_quads = 0;
  for (const Mesh& mesh : meshes) {
    most_quads = std::max(most_quads, mesh.quads.size());
    for (const Quad& quad : mesh.quads) {
      for (const Vertex& corner : quad.corners)
        vertices.push_back({corner, static_cast<std::uint32_t>(mesh.first_quad)});
    }
  }
  // A draw can read past the last mesh, where there may be what is left of an older one.
  vertices.resize(vertices.size() + 4 * most_quads);

  bind_texture(Unit::vertices, texture_);
  for (std::size_t done = 0; done < vertices.size();) {
    const std::size_t index = 4 * meshes.front().first_quad + done;
    const std::size_t column = index % vertices_in_a_row;
    const std::size_t count = std::min(vertices_in_a_row - column, vertices.size() - done);
    glTexSubImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(2 * column),
                    static_cast<GLint>(index / vertices_in_a_row), static_cast<GLsizei>(2 * count),
                    1, GL_RGBA_INTEGER, GL_UNSIGNED_INT, &vertices[done]);
    done += count;
  }

  if (2 * most_quads <= counted_quads_) return;
  counted_quads_ = 2 * most_quads;
  std::vector<std::int32_t> counts(4 * counted_quads_);
  std::iota(counts.begin(), counts.end(), 0);
  counter_.reserve(counted_quads_);
  counter_.write(0, std::as_bytes(std::span(counts)));
}

}  // namespace aisle
