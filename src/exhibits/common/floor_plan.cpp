#include "exhibits/common/floor_plan.hpp"

#include "world/building.hpp"

namespace aisle {

FloorPlan::FloorPlan(const LayoutSource& layouts, ChunkCoord chunk) {
  constexpr std::uint64_t floor_plan_stream = 0;
  Rng rng = layouts.rng(chunk, floor_plan_stream);
  const auto add_stack = [&](float x, float z) {
    stacks_.at(stack_count_++) = {{x, 0, z}, {x + 0.8F, 0.144F, z + 2.5F}};
  };
  constexpr float west_m = 1.75F;
  constexpr float east_m = 29.45F;

  const float grinder_z = rng.range(19, 22);
  grinder_ = {{1.7F, 0, grinder_z}, {2.62F, 0.9F, grinder_z + 2}};
  add_stack(west_m, rng.range(24.6F, 26));
  for (const float x : {west_m, east_m}) {
    for (const float z : {4.0F, 10.0F}) {
      if (rng.percent(55)) add_stack(x, z + rng.range(0, 3));
    }
  }
}

std::vector<Bounds> FloorPlan::solid_blocks() const {
  std::vector<Bounds> blocks{grinder_};
  blocks.insert(blocks.end(), stacks().begin(), stacks().end());
  blocks.insert(blocks.end(), plan::gate_posts.begin(), plan::gate_posts.end());
  constexpr float half_column_m = 0.24F;
  for (const float x : {column_offset_m, column_offset_m + span_m}) {
    for (const float z : {column_offset_m, column_offset_m + span_m}) {
      blocks.push_back({{x - half_column_m, 0, z - half_column_m},
                        {x + half_column_m, roof_height_m, z + half_column_m}});
    }
  }
  return blocks;
}

}  // namespace aisle
