#include "exhibits/common/floor_plan.hpp"

#include "world/building.hpp"

namespace aisle {

namespace {

constexpr std::uint64_t floor_plan_stream = 0;
constexpr std::uint64_t aisle_stream = 26;

/// What stands in the aisle along a chunk's west border. Both chunks beside it work it out.
struct AislePlan {
  AislePlan(const LayoutSource& layouts, ChunkCoord chunk) {
    Rng rng = layouts.rng(chunk, aisle_stream);
    conveyor_z = rng.range(8, 18.4F);
    gate_z = rng.range(3.5F, conveyor_z - 1);
  }

  float conveyor_z;  ///< Of its north end.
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

}  // namespace

FloorPlan::FloorPlan(const LayoutSource& layouts, ChunkCoord chunk)
    : columns_(columns_of(layouts.layout(chunk))) {
  const AislePlan west(layouts, chunk);
  const AislePlan east(layouts, {chunk.x + 1, chunk.z});
  const glm::vec3 conveyor_corner{29.4F, 0, east.conveyor_z};
  conveyor_ = {conveyor_corner, conveyor_corner + plan::conveyor_size_m};
  gate_posts_ = {gate_post(2, west.gate_z), gate_post(chunk_size_m - 2, east.gate_z)};

  Rng rng = layouts.rng(chunk, floor_plan_stream);
  const auto add_stack = [&](float x, float z) {
    const Bounds stack{{x, 0, z}, {x + 0.8F, 0.144F, z + 2.5F}};
    for (const Bounds& taken : {conveyor_, gate_posts_[0], gate_posts_[1]}) {
      if (come_close(stack, taken)) return;
    }
    stacks_.at(stack_count_++) = stack;
  };
  constexpr float west_m = 1.75F;
  constexpr float east_m = 29.45F;

  const float grinder_z = rng.range(19, 22);
  grinder_ = {{1.7F, 0, grinder_z}, {2.62F, 0.9F, grinder_z + 2}};
  add_stack(west_m, rng.range(24.6F, 26));
  for (const glm::vec2 spot : {glm::vec2{west_m, 4}, {west_m, 10}, {east_m, 4}, {east_m, 23}}) {
    if (rng.percent(70)) add_stack(spot.x, spot.y + rng.range(0, 3));
  }
  lamp_joint_ = {0, plan::lamp_joint_height_m, rng.range(18.5F, 22.5F)};
  livery_ = rng.below(plan::livery_count);
}

std::vector<Bounds> FloorPlan::solid_blocks() const {
  std::vector<Bounds> blocks{grinder_};
  blocks.insert(blocks.end(), stacks().begin(), stacks().end());
  blocks.insert(blocks.end(), gate_posts_.begin(), gate_posts_.end());
  for (const Spot& column : columns_) blocks.push_back(column.transform().to_chunk(column_bounds));
  return blocks;
}

}  // namespace aisle
