#include <gtest/gtest.h>
#include <floating_origin/regions.hpp>

#include <utility>
#include <vector>

#include "origin/support.hpp"

namespace floating_origin::test {
namespace {

const World camp({far_cell, 0, -far_cell});

World east_of_camp(double metres) {
  return camp + Delta{metres, 0, 0};
}

class RegionBodiesTest : public testing::Test {
 protected:
  const RegionEvents& move_anchors(std::initializer_list<std::pair<AnchorId, double>> metres_east) {
    for (const auto& [id, metres] : metres_east) regions.place(id, east_of_camp(metres));
    return regions.update();
  }

  Regions<> regions;
};

TEST_F(RegionBodiesTest, LootParksWhenItsOwnerLeavesAndWakesForWhoeverSpawnsOnIt) {
  const World loot = camp + Offset{0.3f, 1.7f, -0.1f};
  regions.place_body(7, loot);
  ASSERT_EQ(move_anchors({{1, 0}}).bodies.size(), 1U);
  EXPECT_EQ(regions.region_of_body(7), regions.region_of(1));

  std::size_t events = 0;
  for (int metres = 0; metres <= 2000; metres += 5)
    events += move_anchors({{1, metres}}).bodies.size();
  EXPECT_EQ(events, 1U);
  EXPECT_EQ(regions.region_of_body(7), RegionId::none);
  EXPECT_EQ(regions.region_at(loot), RegionId::none);
  EXPECT_EQ(regions.position_of_body(7), loot);

  const auto woken = move_anchors({{2, 0}}).bodies;
  ASSERT_EQ(woken.size(), 1U);
  EXPECT_EQ(woken[0].to, regions.region_of(2));
  EXPECT_EQ(regions.region_at(loot), regions.region_of(2));
  EXPECT_EQ(regions.find(woken[0].to)->origin.to_world(woken[0].position), loot);
}

TEST_F(RegionBodiesTest, ABodyKeepsNoRegionAliveAndTheDroppedOriginCanStillBeAskedFor) {
  regions.place_body(7, camp);
  move_anchors({{1, 40}});
  const RegionId region = regions.region_of(1);
  regions.remove(1);
  const RegionEvents& events = regions.update();
  EXPECT_EQ(events.dropped, std::vector{region});
  EXPECT_EQ(events.bodies.at(0).to, RegionId::none);
  EXPECT_TRUE(regions.ids().empty());
  EXPECT_TRUE(regions.find(region).value().dropped);
  EXPECT_EQ(regions.find(region).value().origin.position(), east_of_camp(40));
  regions.update();
  EXPECT_FALSE(regions.find(region));
}

TEST_F(RegionBodiesTest, TwoAnchorsThatReachOneBodyShareARegion) {
  move_anchors({{1, -95}, {2, 95}});
  ASSERT_NE(regions.region_of(1), regions.region_of(2));
  EXPECT_EQ(regions.region_at(east_of_camp(-1)), regions.region_of(1));
  EXPECT_EQ(regions.region_at(east_of_camp(1)), regions.region_of(2));
  regions.place_body(7, camp);
  EXPECT_EQ(regions.update().merged.size(), 1U);
  EXPECT_EQ(regions.region_of_body(7), regions.region_of(1));
  EXPECT_EQ(regions.region_of_body(7), regions.region_of(2));
}

TEST_F(RegionBodiesTest, ABodyOnTheBorderChangesOnceWhicheverOfTheTwoMoves) {
  for (int apart = 0; apart < 300; apart += 7) {
    for (const bool body_moves : {false, true}) {
      regions = Regions<>();
      std::size_t events = 0;
      for (int tick = 0; tick < 20; ++tick) {
        const int wobble = tick % 2 * 60;
        regions.place_body(7, east_of_camp(apart + (body_moves ? wobble : 0)));
        events += move_anchors({{1, body_moves ? 0 : -wobble}}).bodies.size();
      }
      ASSERT_LE(events, 1U) << apart << " m apart";
    }
  }
}

TEST_F(RegionBodiesTest, ARemovedBodyIsForgottenAndMayComeBack) {
  regions.place_body(7, camp);
  move_anchors({{7, 0}});
  regions.remove_body(7);
  EXPECT_EQ(regions.remove_body(1234).error(), Error::unknown_id);
  EXPECT_FALSE(regions.position_of_body(7));
  regions.place_body(8, camp);
  regions.remove_body(8);
  EXPECT_TRUE(regions.update().bodies.empty());
  regions.place_body(7, camp);
  EXPECT_EQ(regions.update().bodies.at(0).from, RegionId::none);
}

TEST_F(RegionBodiesTest, OddSettingsAndTheCornersOfTheWorldAreSafe) {
  for (const double distance : {double{not_a_number}, -5.0, 0.0, double{infinity}}) {
    regions = Regions<>({distance, distance, {}, static_cast<float>(distance)});
    for (const std::int64_t cell : {max_cell, -max_cell}) {
      const World corner(Cell{cell, cell, cell});
      regions.place(1, corner);
      regions.place_body(1, corner);
      regions.update();
      EXPECT_NE(regions.region_of(1), RegionId::none);
      EXPECT_EQ(regions.region_of_body(1), regions.region_of(1));
      EXPECT_EQ(regions.region_at(corner), regions.region_of(1));
    }
  }
}

TEST_F(RegionBodiesTest, ANanPositionOrRadiusIsRefusedAndChangesNothing) {
  regions.place_body(7, camp);
  move_anchors({{1, 0}});
  const World bad = camp + Offset{not_a_number, 0, 0};
  EXPECT_EQ(regions.place(1, bad).error(), Error::bad_number);
  EXPECT_EQ(regions.place_body(7, bad).error(), Error::bad_number);
  for (const double radius : {double{not_a_number}, double{infinity}, -1.0, 3e6}) {
    EXPECT_EQ(regions.place_body(7, World(), radius).error(), Error::bad_number);
  }
  const RegionEvents& events = regions.update();
  EXPECT_TRUE(events.moved.empty() && events.bodies.empty());
  EXPECT_EQ(regions.position_of_body(7), camp);
  EXPECT_EQ(regions.region_at(bad), RegionId::none);
}

TEST_F(RegionBodiesTest, AStackAcrossACellsBorderWakesAndParksInOneUpdate) {
  regions.place_body(1, east_of_camp(0.1) + Delta{0, 31.5, 0});
  regions.place_body(2, east_of_camp(-0.1) + Delta{0, 32.5, 0});
  std::vector<std::size_t> counts;
  for (int metres = -400; metres <= 400; ++metres) {
    if (const std::size_t count = move_anchors({{1, metres}}).bodies.size())
      counts.push_back(count);
  }
  EXPECT_EQ(counts, (std::vector<std::size_t>{2, 2}));
  EXPECT_EQ(regions.assembly_of(2), (std::vector<BodyId>{1, 2}));
}

TEST_F(RegionBodiesTest, TwoBallsFromDistantPlayersShareARegionBeforeTheyTouch) {
  const auto roll_to = [this](double apart) {
    regions.place_body(1, east_of_camp(-apart / 2), 0.2);
    regions.place_body(2, east_of_camp(apart / 2), 0.2);
    move_anchors({{1, -192}, {2, 192}});
  };
  for (int apart = 380; apart > 20; --apart) roll_to(apart);
  ASSERT_NE(regions.region_of_body(1), regions.region_of_body(2));
  for (int tenths = 200; tenths >= 14; --tenths) roll_to(tenths / 10.0);
  EXPECT_EQ(regions.region_of_body(1), regions.region_of_body(2));
  EXPECT_NE(regions.region_of_body(1), RegionId::none);
  EXPECT_NE(regions.region_of(1), regions.region_of(2)) << "the players need not merge for that";
}

TEST_F(RegionBodiesTest, ATrainWakesForAPlayerAtItsEndAndJoinsThoseAtBothEnds) {
  regions.place_body(7, camp, 600);
  regions.place_body(8, east_of_camp(-599));
  EXPECT_EQ(move_anchors({{1, 650}}).bodies.size(), 2U);
  EXPECT_TRUE(move_anchors({{2, -650}}).created.empty());
  for (int tick = 0; tick < 100; ++tick) {
    EXPECT_TRUE(move_anchors({{2, -650 - tick % 2 * 130}}).moved.empty())
        << "within the hysteresis";
  }
  EXPECT_EQ(move_anchors({{2, -900}}).split.size(), 1U);
  EXPECT_EQ(regions.region_of_body(8), regions.region_of(1));
}

TEST_F(RegionBodiesTest, ALinkHoldsAtAnyDistanceUntilItOrABodyIsRemoved) {
  regions.link(8, 7);
  regions.place_body(7, camp);
  regions.place_body(8, World());
  const RegionEvents& events = move_anchors({{1, 0}});
  EXPECT_EQ(events.bodies.size(), 2U);
  EXPECT_EQ(events.oversized, std::vector{regions.region_of(1)});
  regions.unlink(7, 8);
  EXPECT_EQ(regions.update().bodies.at(0).to, RegionId::none);
  EXPECT_FALSE(regions.find(regions.region_of(1))->oversized);

  regions.link(7, 8);
  regions.remove_body(8);
  regions.place_body(8, World());
  EXPECT_TRUE(regions.update().bodies.empty());
}

TEST_F(RegionBodiesTest, AChainOfBodiesIsNeverCutAndIsReportedOnceItIsTooLong) {
  std::vector<int> reported_at;
  for (int metres = 0; metres <= 5000; metres += 2) {
    regions.place_body(static_cast<BodyId>(metres), east_of_camp(metres));
    if (metres % 250 == 0 && !move_anchors({{1, 0}}).oversized.empty())
      reported_at.push_back(metres);
  }
  EXPECT_EQ(reported_at, std::vector{4250});
  EXPECT_EQ(regions.region_of_body(5000), regions.region_of(1));
}

TEST_F(RegionBodiesTest, ABodyThatTremblesAtTheEndOfAChainChangesAtMostOnce) {
  for (int tenths = 0; tenths < 120; ++tenths) {
    regions = Regions<>();
    regions.place_body(1, camp, 500);
    move_anchors({{1, -500}});
    std::size_t events = 0;
    for (int tick = 0; tick < 10; ++tick) {
      regions.place_body(2, east_of_camp(502 + tenths / 10.0 + tick % 2 * 0.4));
      events += regions.update().bodies.size();
    }
    ASSERT_LE(events, 1U) << tenths;
  }
}

TEST_F(RegionBodiesTest, LootAllOverTheMapIsNoAssembly) {
  for (BodyId id = 0; id < 10'000; ++id) {
    const BodyId row = id / 100;
    regions.place_body(
        id, camp + Delta{8.0 * static_cast<double>(id % 100), 0, 8.0 * static_cast<double>(row)});
  }
  move_anchors({{1, 0}});
  EXPECT_EQ(regions.assembly_of(0), std::vector<BodyId>{0});
  EXPECT_EQ(regions.region_of_body(9999), RegionId::none);
}

TEST(RegionBodies, SmallCellsHoldAssembliesToo) {
  Regions<1> regions;
  for (int id = 0; id < 100; ++id)
    regions.place_body(id, WorldPoint<1>::from_doubles(id * 3.0, 0, 0));
  regions.place_body(100, WorldPoint<1>::from_doubles(320, 0, 0));
  regions.place(1, WorldPoint<1>::from_doubles(-101, 0, 0));
  EXPECT_EQ(regions.update().bodies.size(), 100U);
}

}  // namespace
}  // namespace floating_origin::test
