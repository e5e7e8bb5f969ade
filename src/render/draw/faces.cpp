#include "render/draw/faces.hpp"

#include "render/bake/facades.hpp"

namespace aisle {

void add_visible_quads(const RenderView& view, std::span<const Quad> quads,
                       const BayTransform& transform, glm::vec3 eye_local, float hidden_below_m,
                       QuadList& list) {
  const float least_solid_angle = view.quality.least_px / (view.focal_px * view.focal_px);
  const glm::vec3 eye = transform.to_model(eye_local);

  for (const Quad& quad : quads) {
    const glm::vec3 to_eye = eye - quad.centre;
    const float facing = glm::dot(quad.area, to_eye);
    if (facing <= 0 || quad.top_m < hidden_below_m) continue;
    const float squared = glm::dot(to_eye, to_eye);
    if (facing < least_solid_angle * squared * std::sqrt(squared)) continue;
    if (!view.frustum.sees(transform.to_chunk(quad.centre) - eye_local, quad.radius_m)) continue;
    for (Vertex& vertex : list.quads.emplace_back(quad.corners)) {
      vertex.local = transform.to_chunk(vertex.local);
    }
  }
}

void add_painted_box(const Run& run, int first_bay, int end_bay, glm::vec3 eye_local,
                     float hidden_below_m, QuadList& list) {
  const FixtureSpec spec = spec_of(run.fixture);
  const BayTransform transform = run.bay_transform();
  const glm::vec3 eye = transform.to_model(eye_local);
  const glm::vec2 bays(first_bay, end_bay);
  const glm::vec2 x = bays * spec.length_m();
  const float bottom = std::max(hidden_below_m, 0.0F);
  const float top = spec.height_m() - 0.1F;  // About the mean height of the highest loads.
  const float front = spec.depth_m() - 0.03F;
  if (bottom >= top) return;

  // `low` and `high` are opposite corners of the face's picture, in bays and in rows.
  const auto add = [&](glm::vec3 start, glm::vec3 across, glm::vec3 up, glm::vec2 low,
                       glm::vec2 high, glm::u8vec4 picks) {
    const auto corner = [&](glm::vec2 share) {
      const glm::vec2 uv = glm::mix(low, high, share) * glm::vec2(1, 1.0F / facade_rows);
      return Vertex{transform.to_chunk(start + across * share.x + up * share.y),
                    glm::u16vec2(uv * uv_steps + 0.5F),
                    {},
                    picks};
    };
    list.quads.push_back({corner({0, 0}), corner({1, 0}), corner({1, 1}), corner({0, 1})});
  };

  const glm::u8vec4 goods(facade_layer(run.fixture, 0), run.first_variant, run.variant_stride, 0);
  const glm::vec2 rows = glm::vec2(bottom, top) * facade_rows_per_m;
  const glm::vec3 along{x.y - x.x, 0, 0};
  const glm::vec3 up{0, top - bottom, 0};
  const glm::vec3 out{0, 0, front};
  if (eye.z > front || (eye.z < 0 && !spec.walled)) {
    add({x.x, bottom, eye.z > 0 ? front : 0}, along, up, {bays.x, rows.x}, {bays.y, rows.y}, goods);
  }
  if (eye.y > top) {
    add({x.x, top, 0}, along, out, {bays.x, facade_top_row + 1},
        {bays.y, facade_top_row + front * facade_rows_per_m}, goods);
  }
  if (eye.x < x.x || eye.x > x.y) {
    add({eye.x < x.x ? x.x : x.y, bottom, 0}, out, up, {0, rows.x}, {1, rows.y},
        {facade_layer(run.fixture, variant_count), 0, 0, 0});
  }
}

void add_chunk_plane(float y, Colour baked, glm::u8vec4 picks, QuadList& list) {
  const auto corner = [&](float x, float z) { return Vertex{{x, y, z}, {0, 0}, baked, picks}; };
  list.quads.push_back({corner(0, 0), corner(0, chunk_size_m), corner(chunk_size_m, chunk_size_m),
                        corner(chunk_size_m, 0)});
}

}  // namespace aisle
