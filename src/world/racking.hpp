#pragma once

// The storage fixtures.

#include "world/catalogue.hpp"
#include "world/rng.hpp"

namespace aisle {

Model pallet_rack(const FixtureSpec& spec, Dice& dice);
Model pallet_rack_end(const FixtureSpec& spec, RunEnd end);
Model picking_shelves(const FixtureSpec& spec, Dice& dice);
Model picking_shelves_end(const FixtureSpec& spec, RunEnd end);
Model cantilever_rack(const FixtureSpec& spec, Dice& dice);
Model bulk_stacks(const FixtureSpec& spec, Dice& dice);

}  // namespace aisle
