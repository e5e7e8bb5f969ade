#include "exhibits/common/floor_plan.hpp"

#include <set>

#include <gtest/gtest.h>

namespace aisle {
namespace {

bool share_floor(const Bounds& a, const Bounds& b) {
  return a.low.x < b.high.x && b.low.x < a.high.x && a.low.z < b.high.z && b.low.z < a.high.z;
}

TEST(FloorPlan, ExhibitsStandClearOfEachOtherTheRacksAndTheLanes) {
  const LayoutSource layouts;
  for (std::int64_t index = 0; index < 300; ++index) {
    const ChunkCoord chunk{index * 7, -index * 1'000'003};
    const FloorPlan floor_plan(layouts, chunk);
    std::vector<Bounds> things{floor_plan.grinder(), floor_plan.conveyor()};
    things.insert(things.end(), floor_plan.stacks().begin(), floor_plan.stacks().end());
    things.insert(things.end(), floor_plan.gate_posts().begin(), floor_plan.gate_posts().end());

    std::vector<Bounds> taken;
    const Layout layout = layouts.layout(chunk);
    for (const aisle::Run& run : layout.runs()) taken.push_back(run.bounds());
    constexpr float lane_edge_m = plan::lane_m + 0.64F;  // With half a robot's room.
    for (const float x : {0.0F, chunk_size_m}) {
      taken.push_back({{x - lane_edge_m, 0, 0}, {x + lane_edge_m, 0, chunk_size_m}});
    }
    for (const Bounds& thing : things) {
      for (const Bounds& other : taken) ASSERT_FALSE(share_floor(thing, other)) << index;
      taken.push_back(thing);
    }
  }
}

TEST(FloorPlan, DiffersFromChunkToChunk) {
  std::set<float> grinders;
  std::set<float> conveyors;
  std::set<float> gates;
  std::set<std::size_t> stack_counts;
  for (std::int64_t z = 0; z < 100; ++z) {
    const FloorPlan floor_plan({}, {0, z});
    grinders.insert(floor_plan.grinder().low.z);
    conveyors.insert(floor_plan.conveyor().low.z);
    gates.insert(floor_plan.gate_foot().z);
    EXPECT_EQ(FloorPlan({}, {-1, z}).gate_posts()[1].low.z, floor_plan.gate_posts()[0].low.z)
        << "a gate's two posts are in different chunks";
    stack_counts.insert(floor_plan.stacks().size());
  }
  for (const std::set<float>& places : {grinders, conveyors, gates}) EXPECT_GT(places.size(), 80U);
  EXPECT_EQ(stack_counts, (std::set<std::size_t>{1, 2, 3, 4, 5}));
}

}  // namespace
}  // namespace aisle
