#include "allocation_counter.hpp"
#include "exhibits/peers/peers.hpp"
#include "sim/flight.hpp"

namespace aisle {
namespace {

/// Flies a wide curve for two seconds to warm up, and then counts for twenty.
std::size_t allocations_in_steady_flight(Exhibits exhibits) {
  const std::size_t cold = allocations;
  Simulation sim(autopilot(364, 50), clear_aisle_at(1e20), std::move(exhibits));
  DrawList list;
  const auto fly_frames = [&](int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      const Player other{1, static_cast<std::uint32_t>(sim.ticks()), sim.pose()};
      sim.apply(UpdatePlayers{{&other, 1}});
      sim.apply(Turn{0.2F, 0});
      run_frames(sim, 1);
      list.clear();
      sim.draw(0.5F, list);
    }
  };
  fly_frames(120);
  const std::size_t warm = allocations;
  fly_frames(1200);
  const std::size_t steady = allocations - warm;

  EXPECT_GT(warm, cold) << "the counter is not counting";
  EXPECT_GT(sim.stats().shifts, 100U);
  return steady;
}

TEST(Allocation, StreamingShiftingAndAuditingAllocateNothingOnceWarm) {
  EXPECT_EQ(allocations_in_steady_flight({}), 0U);
}

#if !AISLE_MINIMAL
TEST(Allocation, NorDoTheDrones) {
  Exhibits exhibits;
  exhibits.push_back(make_peers());
  EXPECT_EQ(allocations_in_steady_flight(std::move(exhibits)), 0U);
}
#endif

}  // namespace
}  // namespace aisle
