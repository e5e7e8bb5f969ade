#include "world/catalogue.hpp"

#include "world/furniture.hpp"
#include "world/racking.hpp"
#include "world/rng.hpp"
#include "world/showroom.hpp"

namespace aisle {

Model bay_model(Fixture fixture, int variant) {
  Rng rng(static_cast<std::uint64_t>(fixture) * variant_count + variant);
  const FixtureSpec spec = spec_of(fixture);
  switch (fixture) {
    case Fixture::rack4:
    case Fixture::rack5:
    case Fixture::rack6: return pallet_rack(spec, rng);
    case Fixture::shelving: return picking_shelves(spec, rng);
    case Fixture::cantilever: return cantilever_rack(spec, rng);
    case Fixture::bulk_low:
    case Fixture::bulk_high: return bulk_stacks(spec, rng);
    case Fixture::room: return room_set(spec, variant, rng);
    case Fixture::bench: return packing_bench(spec, rng);
  }
  return {};
}

Model end_model(Fixture fixture, RunEnd end) {
  const FixtureSpec spec = spec_of(fixture);
  switch (fixture) {
    case Fixture::rack4:
    case Fixture::rack5:
    case Fixture::rack6: return pallet_rack_end(spec, end);
    case Fixture::shelving: return picking_shelves_end(spec, end);
    default: return {};
  }
}

}  // namespace aisle
