#include "exhibits/common/floor_plan.hpp"

#include "world/building.hpp"

namespace aisle::plan {

std::vector<Bounds> solid_blocks() {
  std::vector<Bounds> blocks{grinder};
  blocks.insert(blocks.end(), stacks.begin(), stacks.end());
  blocks.insert(blocks.end(), gate_posts.begin(), gate_posts.end());
  constexpr float half_column_m = 0.24F;
  for (const float x : {column_offset_m, column_offset_m + span_m}) {
    for (const float z : {column_offset_m, column_offset_m + span_m}) {
      blocks.push_back({{x - half_column_m, 0, z - half_column_m},
                        {x + half_column_m, roof_height_m, z + half_column_m}});
    }
  }
  return blocks;
}

}  // namespace aisle::plan
