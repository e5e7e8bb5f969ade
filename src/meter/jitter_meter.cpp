#include "meter/jitter_meter.hpp"

#include <algorithm>
#include <tuple>

namespace aisle {

void ProbeRun::send(ProbeSet set, const Program& surface) {
  set_ = std::move(set);
  std::vector<Probe>& probes = set_.probes;
  // Probes that share an anchor share a draw call, as a chunk's vertices do.
  std::sort(probes.begin(), probes.end(), [](const Probe& a, const Probe& b) {
    return std::tie(a.anchor.x, a.anchor.y, a.anchor.z) <
           std::tie(b.anchor.x, b.anchor.y, b.anchor.z);
  });
  std::vector<Vertex> vertices(probes.size());
  for (std::size_t index = 0; index < probes.size(); ++index) {
    vertices[index].local = probes[index].local;
  }
  vertices_.fill(std::as_bytes(std::span(vertices)));

  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, results_.id());
  glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER,
               static_cast<GLsizeiptr>(probes.size() * sizeof(glm::vec4)), nullptr, GL_STREAM_READ);
  surface.use();
  surface.set("view_projection", set_.view_projection);
  glEnable(GL_RASTERIZER_DISCARD);
  glBeginTransformFeedback(GL_POINTS);
  for (std::size_t first = 0, end = 0; first < probes.size(); first = end) {
    while (end < probes.size() && probes[end].anchor == probes[first].anchor) ++end;
    surface.set("anchor", probes[first].anchor);
    glDrawArrays(GL_POINTS, static_cast<GLint>(first), static_cast<GLsizei>(end - first));
  }
  glEndTransformFeedback();
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);  // WebGL allows one binding at a time.
  glDisable(GL_RASTERIZER_DISCARD);
}

void ProbeRun::read_into(ErrorTally& tally) const {
  std::vector<glm::vec4> clip(set_.probes.size());
  glBindBuffer(GL_COPY_READ_BUFFER, results_.id());
  glGetBufferSubData(GL_COPY_READ_BUFFER, 0,
                     static_cast<GLsizeiptr>(clip.size() * sizeof(glm::vec4)), clip.data());
  glBindBuffer(GL_COPY_READ_BUFFER, 0);
  tally.add(set_, clip);
}

Reading JitterMeter::update(ProbeSet set, const Program& surface) {
  runs_[sent_++ % runs_.size()].send(std::move(set), surface);
  const std::size_t oldest = sent_ - std::min(sent_, runs_.size());
  ErrorTally tally;
  runs_[oldest % runs_.size()].read_into(tally);
  return tally.reading();
}

}  // namespace aisle
