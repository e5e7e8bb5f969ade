#include <gtest/gtest.h>
#include <floating_origin/cells.hpp>
#include <floating_origin/wire.hpp>

#include <unordered_set>

#include "origin/support.hpp"

namespace floating_origin::test {
namespace {

const World top({max_cell, max_cell, max_cell}, {last_offset, last_offset, last_offset});
const World bottom({-max_cell, -max_cell, -max_cell});

TEST(WorldPoint, PositionsBelowZeroLandInTheRightCells) {
  const World point = World::from_doubles(-0.25, -32, -32.25);
  EXPECT_EQ(point.cell(), (Cell{-1, -1, -2}));
  EXPECT_EQ(point.offset(), (LocalPoint{31.75f, 0, 31.75f}));
}

TEST(WorldPoint, NegativeZeroAndTinyNegativesAreZero) {
  const World point({}, {negative_zero, -1e-7f, -1e-30f});
  EXPECT_EQ(point, World());
  EXPECT_EQ(std::hash<World>()(point), std::hash<World>()(World()));
}

TEST(WorldPoint, AMillimetreCountsAt1e20) {
  const World far = World::from_doubles(1e20, -1e20, 0);
  EXPECT_EQ(far.cell(), (Cell{far_cell, -far_cell, 0}));
  World moved = far;
  moved += Offset{0.001f, 0, 0};
  EXPECT_NE(moved, far);
  EXPECT_EQ(moved - far, (Delta{0.001f, 0, 0}));
  moved -= Offset{0.001f, 0, 0};
  EXPECT_EQ(moved, far);
  EXPECT_EQ(distance(far, far - Delta{3e6, 4e6, 12e6}), 13e6);
  EXPECT_EQ(far.to_doubles(), (Delta{1e20, -1e20, 0}));
}

TEST(WorldPoint, TheThreeWaysToComputeAgree) {
  const World start({far_cell, 0, -far_cell}, {31, 1.5f, 0.25f});
  const Offset step{0.75f, -0.125f, -3};
  const Origin<> origin(start);
  EnginePoint engine = origin.to_engine(start);
  LocalPoint local = start.offset();
  for (int i = 0; i < 100; ++i) {
    engine += step;
    local += step;
  }
  const World expected({far_cell + 3, -1, -far_cell - 10}, {10, 21, 20.25f});
  EXPECT_EQ(origin.to_world(engine), expected);
  EXPECT_EQ(World(start.cell(), local), expected);
  EXPECT_EQ(start + convert<Delta>(step) * 100, expected);
}

TEST(WorldPoint, OverflowStopsAtTheEdge) {
  using Limits = std::numeric_limits<std::int64_t>;
  EXPECT_EQ(top + (Offset{1, 64, 3e38f}), top);
  EXPECT_EQ(bottom - (Delta{1, 1e300, infinity}), bottom);
  EXPECT_EQ(bottom + (Delta{3e20, 1e300, infinity}), top);
  EXPECT_EQ(World({Limits::min(), Limits::min(), -max_cell - 1}), bottom);
  EXPECT_EQ(World({Limits::max(), 0, 0}).cell().x, max_cell);
  EXPECT_EQ(lerp(World(), top, 1e300), top);
}

TEST(WorldPoint, OppositeEdgesHaveADifference) {
  EXPECT_EQ(top - bottom, (Delta{0x1p68, 0x1p68, 0x1p68}));
  EXPECT_FALSE(may_be_within(top, bottom, std::numeric_limits<std::int64_t>::max()));
  EXPECT_TRUE(may_be_within(WorldPoint<1>(top.cell()), WorldPoint<1>(bottom.cell()),
                            std::numeric_limits<std::int64_t>::max()));
}

TEST(WorldPoint, ANanMakesAPointInvalidAndAllThatComesOfIt) {
  const World point({5, 6, 7}, {1, 2, 3});
  const World bad = point + Offset{0, not_a_number, 0};
  EXPECT_TRUE(point.is_valid() && top.is_valid() && bottom.is_valid());
  for (const World& derived :
       {bad, World::from_doubles(not_a_number, 1, 0), World({1, 1, 1}, {0, 0, not_a_number}),
        lerp(point, top, not_a_number), lerp(point, bad, 0.25), bad + Delta{1e30, 1, 1},
        World(bad.cell(), bad.offset()), top + (bad - point), Origin<>(bad).position()}) {
    EXPECT_FALSE(derived.is_valid());
    EXPECT_EQ(derived, bad);
  }
  EXPECT_TRUE(detail::is_nan(distance(top, bad)));
  EXPECT_FALSE(may_be_within(bad, bad, 1));
}

TEST(WorldPoint, AnInvalidPointIsNeverStoredAsAPlace) {
  const World bad = World::from_doubles(not_a_number, 0, 0);
  EXPECT_EQ(parse_point(to_text(bad)).error(), Error::not_a_number);
  EXPECT_EQ(to_fixed(bad, Axis::y, 2), "nan");
  EXPECT_EQ(decode_exact(encode_exact(bad)).error(), Error::bad_bytes);
  EXPECT_EQ(encode_compact(bad, Cell{}).error(), Error::bad_number);
  EXPECT_EQ(decode_compact(*encode_compact(World(), Cell{}), bad).error(), Error::out_of_range);
  EXPECT_EQ(with_cell_size<64>(bad).error(), Error::bad_number);
}

TEST(WorldPoint, NothingIsWithinANegativeReach) {
  EXPECT_TRUE(may_be_within(top, top, 0));
  EXPECT_FALSE(may_be_within(top, top, -1));
}

TEST(WorldPoint, HashesSpreadEveryBitOfEveryPartIntoTheLowBits) {
  std::unordered_set<std::uint32_t> hashes;
  const auto add = [&](const World& point) {
    hashes.insert(static_cast<std::uint32_t>(std::hash<World>()(point)));
  };
  for (int bit = 0; bit < 62; ++bit) {
    const std::int64_t n = std::int64_t{1} << bit;
    const float f = std::ldexp(1.0f, -bit);
    for (const Cell cell : {Cell{n, 0, 0}, Cell{0, n, 0}, Cell{0, 0, n}}) add(cell);
    for (const LocalPoint at : {LocalPoint{f, 0, 0}, {0, f, 0}, {0, 0, f}}) add({Cell{}, at});
  }
  EXPECT_EQ(hashes.size(), 62U * 6);
  EXPECT_NE(std::hash<Cell>()({1, 2, 3}), std::hash<Cell>()({3, 2, 1}));
}

TEST(WorldPoint, AHugeMoveKeepsTheSmallOffset) {
  const World point = World::from_doubles(12.345, 0, 0) + Delta{1e18, 0, 0};
  EXPECT_EQ(point, World({31'250'000'000'000'000, 0, 0}, {12.345f, 0, 0}));
  EXPECT_EQ((point - Delta{1e18, 0, 0}).offset().x, 12.345f);
}

TEST(WorldPoint, AddingInEveryTickChangesTheSpeedByUpToHalfAStepATick) {
  // Offsets from 16 to 32 have steps of 2^-19 m, so at 60 Hz the guide's bound is 0.057 mm/s.
  const double bound_mps = 0x1p-20 * 60;
  const auto error_mps = [](double speed_mps) {
    const World start = World::from_doubles(17, 0, 0);
    World point = start;
    for (int tick = 0; tick < 600; ++tick) point += Delta{speed_mps / 60, 0, 0};
    return std::abs(distance(start, point) / 10 - speed_mps);
  };
  for (double speed_mps = 1e-5; speed_mps < 1; speed_mps *= 1.1) {
    EXPECT_LE(error_mps(speed_mps), bound_mps) << speed_mps;
  }
  EXPECT_EQ(error_mps(0.00005), 0.00005) << "below the bound, the point does not move";
  EXPECT_GT(error_mps(0.0001), 0.00001) << "just above it, the speed is over a tenth out";
}

}  // namespace
}  // namespace floating_origin::test
