#pragma once

// Turns what the scene builder chose into vertices.

#include "render/gl/quad_stream.hpp"
#include "render/render_view.hpp"

namespace aisle {

/// Adds those of a mesh's quads that face the eye, are in the frustum, are not wholly below
/// `hidden_below_m`, and are not too small to matter. The eye is relative to the anchor.
void add_visible_quads(const RenderView& view, std::span<const Quad> quads,
                       const BayTransform& transform, glm::vec3 eye_local, float hidden_below_m,
                       QuadList& list);

/// Adds the faces that the eye can see of one box around some of a run's bays, for facade.frag.
void add_painted_box(const Run& run, int first_bay, int end_bay, glm::vec3 eye_local,
                     float hidden_below_m, QuadList& list);

/// Adds a level square the size of a chunk. Neighbours' corners are the same floats, so no cracks.
void add_chunk_plane(float y, Colour baked, glm::u8vec4 picks, QuadList& list);

}  // namespace aisle
