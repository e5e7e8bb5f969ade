#pragma once

#include <optional>
#include <vector>

#include "render/quad.hpp"
#include "world/fixture.hpp"

namespace aisle {

enum class Detail { close, middle, distant };

/// Adds a part's faces, if it shows in that detail. A fixture's shelves shade their corners.
void mesh_part(const Part& part, Detail detail, const std::optional<FixtureSpec>& fixture,
               std::vector<Quad>& quads);

}  // namespace aisle
