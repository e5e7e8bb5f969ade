#include "tools/baseline.hpp"

#include <glm/gtc/type_ptr.hpp>

namespace aisle {

void Baseline::make_meshes(const Streamer& streamer) {
  for (const Chunk& chunk : streamer.chunks()) {
    for (const Run& run : chunk.layout.runs()) {
      for (int which = 0; which < variant_count + 2; ++which) mesh_for(run, which);
    }
  }
}

RenderStats Baseline::draw(Renderer& renderer, const RenderView& view, const Streamer& streamer) {
  std::multimap<double, const Chunk*> nearest_first;
  for (const Chunk& chunk : streamer.chunks()) {
    const double distance_m = floor_distance_m(view.eye.world, chunk.coord);
    if (distance_m <= view.view_m) nearest_first.emplace(distance_m, &chunk);
  }

  RenderStats stats;
  renderer.begin_surfaces(view);
  const GLint anchor_at = renderer.surface_program().location("anchor");
  const GLint eye_at = renderer.surface_program().location("eye_local");
  const auto draw_boxes = [&](const Mesh& mesh, const Chunk& chunk, glm::vec3 corner) {
    const glm::vec3 anchor = view.transform.place(chunk.position) + corner;
    const glm::vec3 from_eye = view.eye.offset_to(chunk) + corner;
    if (!view.frustum.sees(from_eye, 2 * span_m)) return;
    std::size_t first = 0;
    for (const Box& box : mesh.boxes) {
      if (view.frustum.sees(from_eye + box.centre, box.radius_m)) {
        glUniform3fv(anchor_at, 1, glm::value_ptr(anchor + box.centre));
        glUniform3fv(eye_at, 1, glm::value_ptr(-from_eye - box.centre));
        mesh.stream.draw(first, box.end_quad, stats);
      }
      first = box.end_quad;
    }
  };

  glEnable(GL_CULL_FACE);
  for (const auto& [distance_m, chunk] : nearest_first) {
    for (const Run& run : chunk->layout.runs()) {
      draw_boxes(mesh_for(run, variant_count), *chunk, run.bay_transform().corner);
      for (int bay = 0; bay < run.bays; ++bay) {
        draw_boxes(mesh_for(run, run.variant(bay)), *chunk, run.bay_transform(bay).corner);
      }
      draw_boxes(mesh_for(run, variant_count + 1), *chunk, run.bay_transform(run.bays).corner);
    }
    if (!view.under_roof()) continue;
    for (const glm::vec3& square : square_corners) {
      draw_boxes(column_, *chunk, square);
      draw_boxes(roof_, *chunk, square);
    }
  }
  glDisable(GL_CULL_FACE);
  return stats;
}

Baseline::Mesh::Mesh(const Model& model, BayTransform turn, const MeshOptions& options) {
  turn.corner = {};
  std::vector<Corners> corners;
  for (const Part& part : model) {
    if ((part.lods & lod::close) == 0) continue;
    std::vector<Quad> quads;
    mesh_part(part, options, quads);
    for (const Quad& quad : quads) {
      for (Vertex& vertex : corners.emplace_back(quad.corners)) {
        vertex.local = turn.to_chunk(vertex.local - part.centre);
      }
    }
    boxes.push_back({turn.to_chunk(part.centre), glm::length(part.half_size), corners.size()});
  }
  stream.fill(std::as_bytes(std::span(corners)));
}

const Baseline::Mesh& Baseline::mesh_for(const Run& run, int which) {
  const std::tuple key{run.fixture, run.facing, which};
  if (const auto found = meshes_.find(key); found != meshes_.end()) return found->second;
  const Model model = which < variant_count
                          ? bay_model(run.fixture, which)
                          : end_model(run.fixture, static_cast<RunEnd>(which - variant_count));
  return meshes_
      .try_emplace(key, model, run.bay_transform(), MeshOptions{.fixture = spec_of(run.fixture)})
      .first->second;
}

void EmptyPass::draw() const {
  glDisable(GL_DEPTH_TEST);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  program_.use();
  glBindVertexArray(empty_.id());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace aisle
