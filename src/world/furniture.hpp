#pragma once

// The open fixtures are not box-shaped, so their few largest parts serve from afar.

#include "world/fixture.hpp"
#include "world/model.hpp"
#include "world/rng.hpp"

namespace aisle {

inline constexpr Colour charcoal = rgb(0x2C2F34);

/// A box by its corner and size. One that is low down has no underside.
Part& add_block(Model& model, glm::vec3 low, glm::vec3 size, Material material, Colour colour,
                std::uint8_t lods = lod::nearby);

/// A top of `size` in X and Z, on four legs, `size.y` high.
void add_table(Model& model, glm::vec3 low, glm::vec3 size, Colour top, Colour legs,
               std::uint8_t top_lods);

Model packing_bench(const FixtureSpec& spec, Rng& rng);

}  // namespace aisle
