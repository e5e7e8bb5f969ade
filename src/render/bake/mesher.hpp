#pragma once

#include <optional>
#include <vector>

#include "render/quad.hpp"
#include "world/fixture.hpp"

namespace aisle {

enum class Detail { close, middle, distant };

/// The facets of a round shape count as this much larger than they are, since the face culler would
/// make a hole by leaving out a small one.
inline constexpr float facet_weight = 50;

/// `tile` is the texture's coordinate, counted in tiles. `lid` chooses the sheet for a level face.
Vertex vertex_of(Material material, Colour colour, glm::vec3 position, glm::vec3 normal,
                 glm::vec2 tile, bool lid = false);

/// Adds a part's faces, if it shows at that level of detail. If the part belongs to a fixture, the
/// shade of that fixture's shelves is baked into its vertices.
void mesh_part(const Part& part, Detail detail, const std::optional<FixtureSpec>& fixture,
               std::vector<Quad>& quads);

}  // namespace aisle
