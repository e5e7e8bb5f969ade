#include "render/draw/vertex_probe.hpp"

namespace aisle {

void VertexProbe::send(std::span<const ProbeBatch> batches, const Program& surface) {
  std::vector<Vertex> vertices;
  for (const ProbeBatch& batch : batches) {
    for (const ProbeVertex& vertex : batch.vertices) vertices.push_back({.local = vertex.local});
  }
  count_ = vertices.size();
  if (count_ == 0) return;
  vertices_.fill(std::as_bytes(std::span(vertices)));

  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, results_.id());
  glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, static_cast<GLsizeiptr>(count_ * sizeof(glm::vec4)),
               nullptr, GL_STREAM_READ);
  surface.use();
  glEnable(GL_RASTERIZER_DISCARD);
  glBeginTransformFeedback(GL_POINTS);
  GLint sent = 0;
  for (const ProbeBatch& batch : batches) {
    surface.set("view_projection", batch.view_projection);
    // Neighbours that share an anchor share a draw call, as a chunk's vertices do.
    const std::vector<ProbeVertex>& all = batch.vertices;
    for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
      end = first + 1;
      while (end < all.size() && all[end].anchor == all[first].anchor) ++end;
      surface.set("anchor", all[first].anchor);
      glDrawArrays(GL_POINTS, sent, static_cast<GLsizei>(end - first));
      sent += static_cast<GLint>(end - first);
    }
  }
  glEndTransformFeedback();
  glDisable(GL_RASTERIZER_DISCARD);
  // WebGL refuses to read a buffer that is still bound for feedback, and the other way round.
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
}

std::vector<glm::vec4> VertexProbe::read() const {
  std::vector<glm::vec4> clip(count_);
  if (count_ == 0) return clip;
  glBindBuffer(GL_COPY_READ_BUFFER, results_.id());
  glGetBufferSubData(GL_COPY_READ_BUFFER, 0, static_cast<GLsizeiptr>(count_ * sizeof(glm::vec4)),
                     clip.data());
  glBindBuffer(GL_COPY_READ_BUFFER, 0);
  return clip;
}

}  // namespace aisle
