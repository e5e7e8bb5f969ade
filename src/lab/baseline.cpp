#include "lab/baseline.hpp"

namespace aisle {

RenderStats Baseline::draw(Renderer& renderer, const Shot& shot, const Streamer& streamer) {
  std::multimap<double, const Chunk*> nearest_first;
  for (const Chunk& chunk : streamer.chunks()) {
    const double distance_m = floor_distance_m(shot.eye.world, chunk.coord);
    if (distance_m <= shot.view_m) nearest_first.emplace(distance_m, &chunk);
  }

  RenderStats stats;
  renderer.begin_surfaces(shot);
  const GLint anchor_at = renderer.surface_program().location("anchor");
  const GLint eye_at = renderer.surface_program().location("eye_local");
  glEnable(GL_CULL_FACE);
  for (const auto& [distance_m, chunk] : nearest_first) {
    for (const Run& run : chunk->layout.runs()) {
      for (int bay = 0; bay < run.bays; ++bay) {
        const glm::vec3 corner = run.placing(bay).corner;
        const glm::vec3 anchor = shot.placement.place(chunk->position) + corner;
        const glm::vec3 eye_local = -(shot.eye.offset_to(*chunk) + corner);
        if (!shot.frustum.sees(-eye_local, 10)) continue;

        const Mesh& mesh = mesh_for(run, bay);
        std::size_t first = 0;
        for (const Box& box : mesh.boxes) {
          if (shot.frustum.sees(box.centre - eye_local, box.radius_m)) {
            glUniform3fv(anchor_at, 1, &anchor.x);
            glUniform3fv(eye_at, 1, &eye_local.x);
            mesh.stream.draw(first, box.end_quad, stats);
          }
          first = box.end_quad;
        }
      }
    }
  }
  glDisable(GL_CULL_FACE);
  return stats;
}

const Baseline::Mesh& Baseline::mesh_for(const Run& run, int bay) {
  const auto [found, added] = meshes_.try_emplace({run.fixture, run.facing, run.variant(bay)});
  Mesh& mesh = found->second;
  if (!added) return mesh;

  Placing turn = run.placing();
  turn.corner = {};
  std::vector<Quad> quads;
  for (const Part& part : bay_model(run.fixture, run.variant(bay))) {
    if ((part.lods & lod::close) == 0) continue;
    mesh_part(part, {.fixture = spec_of(run.fixture)}, quads);
    mesh.boxes.push_back({turn.to_chunk(part.centre), glm::length(part.half_size), quads.size()});
  }
  std::vector<Corners> corners;
  for (const Quad& quad : quads) {
    for (Vertex& vertex : corners.emplace_back(quad.corners))
      vertex.local = turn.to_chunk(vertex.local);
  }
  mesh.stream.fill(std::as_bytes(std::span(corners)));
  return mesh;
}

void FloorPass::draw() const {
  glDisable(GL_DEPTH_TEST);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  program_.use();
  glBindVertexArray(empty_.id());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace aisle
