#include "exhibits/common/floor_plan.hpp"

#include "world/building.hpp"

namespace aisle {

namespace {

constexpr std::uint64_t floor_plan_stream = 0;
constexpr std::uint64_t aisle_stream = 26;

/// Where things stand in the aisle along a chunk's west border. The chunks on both sides of that
/// aisle compute the same plan.
struct AislePlan {
  AislePlan(const LayoutSource& layouts, ChunkCoord chunk) {
    Rng rng = layouts.rng(chunk, aisle_stream);
    conveyor_z = rng.range(8, 18.4F);
    gate_z = rng.range(3.5F, conveyor_z - 1);
  }

  float conveyor_z;  ///< The Z of the conveyor's north end.
  float gate_z;
};

Bounds gate_post(float x, float z) {
  return {{x - 0.15F, 0, z - 0.2F}, {x + 0.15F, plan::gate_height_m, z + 0.2F}};
}

bool come_close(const Bounds& a, const Bounds& b) {
  constexpr float gap_m = 0.3F;
  return glm::all(glm::lessThan(a.low, b.high + gap_m)) &&
         glm::all(glm::lessThan(b.low, a.high + gap_m));
}

Vehicle vehicle_for(DistrictKind district, Rng& rng) {
  switch (district) {
    case DistrictKind::high_bay:
    case DistrictKind::long_goods: return Vehicle::forklift;
    case DistrictKind::picking: return Vehicle::picking_cart;
    case DistrictKind::bulk: return rng.percent(60) ? Vehicle::forklift : Vehicle::pallet_wrapper;
    case DistrictKind::packing: return Vehicle::pallet_wrapper;
    case DistrictKind::showroom: break;
  }
  return Vehicle::shopping_trolleys;
}

}  // namespace

FloorPlan::FloorPlan(const LayoutSource& layouts, ChunkCoord chunk)
    : machines_(machines_in(layouts, chunk)), columns_(columns_of(layouts.layout(chunk))) {
  const ChunkCoord next{chunk.x + 1, chunk.z};
  const AislePlan west(layouts, chunk);
  const AislePlan east(layouts, next);
  const glm::vec3 conveyor_corner{29.4F, 0, east.conveyor_z};
  conveyor_ = {conveyor_corner, conveyor_corner + plan::conveyor_size_m};
  gate_foot_ = {0, 0, west.gate_z};
  if (has(Machine::gate)) claim(gate_post(2, west.gate_z));
  if (machines_in(layouts, next).has(Machine::gate))
    claim(gate_post(chunk_size_m - 2, east.gate_z));

  Rng rng = layouts.rng(chunk, floor_plan_stream);
  const float grinder_z = rng.range(19, 22);
  grinder_ = {{1.7F, 0, grinder_z}, {2.62F, 0.9F, grinder_z + 2}};
  if (has(Machine::grinder)) claim(grinder_);
  if (has(Machine::stacks)) add_stacks(aisle_is_empty(layouts, next), rng);
  // Seen from the start, a lamp in its usual place would cover the aisle's sign.
  const float lamp_z =
      is_ahead_of_start(layouts, chunk) ? rng.range(8, 10.5F) : rng.range(18.5F, 22.5F);
  lamp_joint_ = {0, plan::lamp_joint_height_m, lamp_z};
  livery_ = rng.below(plan::livery_count);
  park_vehicles(layouts, chunk, rng);
}

bool FloorPlan::claim(const Bounds& bounds) {
  if (has(Machine::conveyor) && come_close(bounds, conveyor_)) return false;
  for (const Bounds& taken : solid_machines()) {
    if (come_close(bounds, taken)) return false;
  }
  solid_.at(solid_count_++) = bounds;
  return true;
}

void FloorPlan::add_stacks(bool east_aisle_empty, Rng& rng) {
  const auto add_stack = [&](float x, float z) {
    const Bounds stack{{x, 0, z}, {x + 0.8F, 0.144F, z + 2.5F}};
    if (claim(stack)) stacks_.at(stack_count_++) = stack;
  };
  constexpr float west_m = 1.75F;
  constexpr float east_m = 29.45F;
  add_stack(west_m, rng.range(24.6F, 26));
  for (const glm::vec2 spot : {glm::vec2{west_m, 4}, {west_m, 10}, {east_m, 4}, {east_m, 23}}) {
    if (!rng.percent(70)) continue;
    const float z = spot.y + rng.range(0, 3);
    if (spot.x == west_m || !east_aisle_empty) add_stack(spot.x, z);
  }
}

void FloorPlan::park_vehicles(const LayoutSource& layouts, ChunkCoord chunk, Rng& rng) {
  const DistrictKind district = district_of(layouts.seed, layouts.source_of(chunk)).kind;
  for (const int east : {0, 1}) {
    if (aisle_is_empty(layouts, {chunk.x + east, chunk.z}) || !rng.percent(70)) continue;
    const float x = east == 1 ? chunk_size_m - 1.5F - plan::vehicle_size_m.x : 1.5F;
    const glm::vec3 corner{x, 0, rng.range(14, 25)};
    const Bounds room{corner, corner + plan::vehicle_size_m};
    if (!claim(room)) continue;
    const Vehicle kind = vehicle_for(district, rng);
    vehicles_.at(vehicle_count_++) = {kind, room, rng.percent(30)};
  }
}

std::vector<Bounds> FloorPlan::solid_blocks() const {
  std::vector<Bounds> blocks(solid_machines().begin(), solid_machines().end());
  for (const Spot& column : columns_) blocks.push_back(column.transform().to_chunk(column_bounds));
  return blocks;
}

}  // namespace aisle
