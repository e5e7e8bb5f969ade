#pragma once

// The storage fixtures. Parts are listed front to back, which is the order that draws fastest.

#include "world/catalogue.hpp"
#include "world/dice.hpp"

namespace aisle {

Model pallet_rack(const FixtureSpec& spec, Dice& dice);
Model pallet_rack_end(const FixtureSpec& spec, RunEnd end);
Model picking_shelves(const FixtureSpec& spec, Dice& dice);
Model picking_shelves_end(const FixtureSpec& spec, RunEnd end);
Model cantilever_rack(const FixtureSpec& spec, Dice& dice);
Model bulk_stacks(const FixtureSpec& spec, Dice& dice);

}  // namespace aisle
