#pragma once

#include <optional>
#include <vector>

#include "render/quad.hpp"
#include "world/fixture.hpp"

namespace aisle {

struct MeshOptions {
  glm::quat rotation{1, 0, 0, 0};      ///< Of the whole model, about its own zero.
  std::optional<FixtureSpec> fixture;  ///< Whose shelves shade the part.
};

/// Adds a part's faces, with light from above and the shade of shelves baked into their corners.
void mesh_part(const Part& part, const MeshOptions& options, std::vector<Quad>& quads);

}  // namespace aisle
