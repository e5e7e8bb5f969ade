#pragma once

// The open fixtures. They are not box-shaped, so their few largest parts serve from afar.

#include "world/fixture.hpp"
#include "world/model.hpp"
#include "world/rng.hpp"

namespace aisle {

Model room_set(const FixtureSpec& spec, int variant, Rng& rng);
Model packing_bench(const FixtureSpec& spec, Rng& rng);

}  // namespace aisle
