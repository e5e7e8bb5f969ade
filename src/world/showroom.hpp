#pragma once

#include "world/furniture.hpp"

namespace aisle {

/// A living room, a bedroom or a kitchen, by the variant.
Model room_set(const FixtureSpec& spec, int variant, Rng& rng);

}  // namespace aisle
