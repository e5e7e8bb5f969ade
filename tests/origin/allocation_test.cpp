#include <gtest/gtest.h>
#include <floating_origin/audit.hpp>
#include <floating_origin/regions.hpp>

#include "allocation_counter.hpp"

namespace floating_origin {
namespace {

TEST(Allocation, AnAuditedShiftAllocatesNothingOnceWarm) {
  Origin<> origin;
  ShiftEvent event;
  Audit<> audit;
  std::vector<EnginePoint> points(100);
  Subscription subscription = event.subscribe([&](const Shift& shift) { shift.apply(points); });
  audit.watch("a name too long for a small string", [&](auto& out) { out = points; });
  const auto findings_of_a_shift = [&] {
    const Shift shift({300, 0, 0});
    audit.before(origin);
    origin.advance(shift);
    event.fire(shift);
    return audit.after(origin).size();
  };

  const std::size_t cold = allocations;
  EXPECT_EQ(findings_of_a_shift(), 0U);
  const std::size_t warm = allocations;
  EXPECT_GT(warm, cold) << "the counter must see the audit's first samples";
  EXPECT_EQ(findings_of_a_shift(), 0U);
  subscription = {};
  EXPECT_EQ(findings_of_a_shift(), 1U);
  EXPECT_EQ(allocations, warm);
}

TEST(Allocation, RegionsThatOnlyShiftAllocateNothingOnceWarm) {
  Regions<> regions;
  const auto shifts_at = [&regions](double x) {
    for (const int id : {0, 1, 100}) {
      regions.place(id, WorldPoint<>::from_doubles(x + id * 50, 0, 0));
    }
    return regions.update().shifted.size();
  };
  for (const double x : {0, 400, 800}) shifts_at(x);
  const std::size_t warm = allocations;
  EXPECT_EQ(shifts_at(1200), 2U);
  EXPECT_EQ(allocations, warm);
}

}  // namespace
}  // namespace floating_origin
