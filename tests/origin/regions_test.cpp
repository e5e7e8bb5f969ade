#include <gtest/gtest.h>
#include <floating_origin/regions.hpp>

#include <algorithm>
#include <map>
#include <numeric>
#include <random>
#include <sstream>

#include "origin/support.hpp"

namespace floating_origin::test {
namespace {

using Places = std::map<AnchorId, World>;

const World outpost({far_cell, 0, -far_cell});

World east_of_outpost(double metres) {
  return outpost + Delta{metres, 0, 0};
}

/// The events in short: "+1" created, "1~" shifted, "2<1" split, "a7:1>2" moved, "2>1" merged,
/// "-2" dropped and "1!" oversized.
std::string summary(const RegionEvents& events) {
  std::ostringstream out;
  const auto n = [](RegionId id) { return static_cast<std::uint64_t>(id); };
  for (const auto id : events.created) out << '+' << n(id) << ' ';
  for (const auto& e : events.shifted) out << n(e.region) << "~ ";
  for (const auto& e : events.split) out << n(e.region) << '<' << n(e.from) << ' ';
  for (const auto& e : events.moved)
    out << 'a' << e.anchor << ':' << n(e.from) << '>' << n(e.to) << ' ';
  for (const auto& e : events.merged) out << n(e.region) << '>' << n(e.into) << ' ';
  for (const auto id : events.dropped) out << '-' << n(id) << ' ';
  for (const auto id : events.oversized) out << n(id) << "! ";
  return out.str();
}

class RegionsTest : public testing::Test {
 protected:
  std::string update(std::initializer_list<std::pair<AnchorId, double>> metres_east) {
    for (const auto& [id, metres] : metres_east) regions.place(id, east_of_outpost(metres));
    return summary(regions.update());
  }

  Regions<> regions;
};

TEST_F(RegionsTest, EachEventComesWhenItShouldAndTheLargerSideKeepsItsId) {
  EXPECT_EQ(update({}), "");
  EXPECT_EQ(update({{7, 0}, {8, 1000}, {9, 1010}}), "+1 +2 a7:0>1 a8:0>2 a9:0>2 ");
  EXPECT_EQ(update({{7, 310}}), "1~ ");
  EXPECT_EQ(update({{7, 900}}), "a7:1>2 1>2 -1 ");
  EXPECT_EQ(update({{7, 700}}), "");
  EXPECT_EQ(update({{7, 500}}), "+3 3<2 a7:2>3 ");
  regions.remove(7);
  regions.remove(1234);
  EXPECT_EQ(update({}), "a7:3>0 -3 ");
  EXPECT_EQ(regions.region_of(7), RegionId::none);
  EXPECT_TRUE(regions.find(RegionId{3}).value().dropped);
  EXPECT_EQ(update({{7, 500}}), "+4 a7:0>4 ");
}

TEST_F(RegionsTest, ATeleportLeavesTheRegionWithThoseWhoStay) {
  update({{1, 0}, {2, 10}});
  EXPECT_EQ(update({{1, 1e6}}), "+2 2<1 a1:1>2 ");
  regions.place(1, east_of_outpost(-1e20) + Offset{0.25f, 0, 0});
  const RegionEvents& events = regions.update();
  ASSERT_EQ(summary(events), "+3 a1:2>3 -2 ");
  EXPECT_EQ(events.moved[0].position, (EnginePoint{0.25f, 0, 0}));
}

TEST_F(RegionsTest, WhoeverStaysKeepsTheOriginHoweverManyTeleport) {
  for (const double jump : {4200.0, 5e6, 1e15}) {
    regions = Regions<>();
    update({{1, 0}, {2, 10}, {3, 20}});
    const World origin = regions.find(RegionId{1})->origin.position();
    const std::string events = update({{1, jump}, {2, jump + 10}});
    EXPECT_EQ(events, jump < 1e15 ? "+2 2<1 a1:1>2 a2:1>2 " : "+2 a1:1>2 a2:1>2 ");
    EXPECT_EQ(regions.find(RegionId{1})->origin.position(), origin);
  }
}

TEST_F(RegionsTest, EveryTeleportIsReportedAsMovedEvenAloneOrWithinOneRegion) {
  update({{1, 0}});
  EXPECT_EQ(update({{1, 8e6}}), "+2 2<1 a1:1>2 -1 ");

  regions = Regions<>();
  for (AnchorId id = 0; id <= 60; ++id)
    regions.place(id, east_of_outpost(static_cast<double>(id) * 100));
  regions.update();
  EXPECT_EQ(update({{0, 5050}}), "a0:1>1 ");
}

TEST_F(RegionsTest, APairOnEitherBorderChangesOnceEvenWhileTravelling) {
  for (int apart = 0; apart < 600; apart += 7) {
    for (const int start : {0, 5000}) {
      regions = Regions<>();
      update({{1, 0}, {2, start}});
      int changes = 0;
      for (int tick = 0; tick < 100; ++tick) {
        const std::size_t count = regions.ids().size();
        update({{1, tick * 11}, {2, tick * 11 + apart + tick % 2 * 60}});
        changes += regions.ids().size() != count ? 1 : 0;
      }
      ASSERT_LE(changes, 1) << apart << " m apart, from " << start;
    }
  }
}

TEST_F(RegionsTest, AChainIsNeverCutButIsReportedOnceAndCentred) {
  for (AnchorId id = 0; id <= 100; ++id)
    regions.place(id, east_of_outpost(static_cast<double>(id) * 100));
  EXPECT_EQ(regions.update().oversized, std::vector{RegionId{1}});
  ASSERT_EQ(regions.ids().size(), 1U);
  EXPECT_EQ(regions.find(RegionId{1})->origin.position(), east_of_outpost(5000));
  for (AnchorId id = 80; id <= 100; ++id) regions.remove(id);
  EXPECT_TRUE(regions.update().oversized.empty());
  EXPECT_TRUE(regions.find(RegionId{1})->oversized);
  for (AnchorId id = 50; id < 80; ++id) regions.remove(id);
  regions.update();
  EXPECT_FALSE(regions.find(RegionId{1})->oversized);
}

TEST_F(RegionsTest, OddSettingsAndTheCornersOfTheWorldAreSafe) {
  for (const double distance : {double{not_a_number}, -5.0, 0.0, double{infinity}}) {
    regions = Regions<>({distance, distance});
    for (const AnchorId id : {0, 1, 2, 3}) {
      const std::int64_t cell = id < 2 ? max_cell : -max_cell;
      regions.place(id, World(Cell{cell, cell, cell}));
    }
    regions.update();
    regions.update();
    EXPECT_EQ(regions.ids().size(), 2U);
  }
}

TEST(Transfer, RoundsOnceHoweverFarOutAndApartTheOriginsAre) {
  EnginePoint point{0x1p30f, 0.1f, -3};
  Transfer(Origin<>(outpost), Origin<>(outpost + Delta{0x1p30 + 1, 0, -5})).apply(point);
  EXPECT_EQ(point, (EnginePoint{-1, 0.1f, 2}));
}

TEST(Transfer, ServesWhereverAShiftDoes) {
  Origin<> origin(outpost);
  const Origin<> other(outpost + Delta{0x1p24, -7, 5});
  const Transfer transfer(origin, other);
  EnginePoint points[2] = {{0x1p24f, 0.5f, 0}, {0x1p24f, 0.5f, 0}};
  ShiftEvent event;
  const Subscription listener = event.subscribe([&](const Shift& by) { by.apply(points[0]); });
  event.fire(transfer);
  transfer.apply(points + 1, points + 2);
  origin.advance(transfer);
  for (const EnginePoint point : points) EXPECT_EQ(point, (EnginePoint{0, 7.5f, -5}));
  EXPECT_EQ(origin.position(), other.position());
}

// ---- Seeded walks, checked by brute force ------------------------------------------------------

/// The largest difference on any axis.
double gap_between(const World& a, const World& b) {
  const Delta apart = a - b;
  return std::max({std::abs(apart.x), std::abs(apart.y), std::abs(apart.z)});
}

/// Names each anchor's connected group by its lowest member, trying every pair.
template <class Linked>
std::map<AnchorId, AnchorId> groups_of(const Places& places, Linked linked) {
  std::map<AnchorId, AnchorId> groups;
  for (const auto& [first, place] : places) {
    if (!groups.emplace(first, first).second) continue;
    for (std::vector<AnchorId> open{first}; !open.empty();) {
      const AnchorId a = open.back();
      open.pop_back();
      const World& at = places.at(a);
      for (const auto& [b, other] : places) {
        if (linked(a, b, gap_between(at, other)) && groups.emplace(b, first).second)
          open.push_back(b);
      }
    }
  }
  return groups;
}

/// What a caller knows from the events alone.
struct Mirror {
  std::map<RegionId, Origin<>> origins;
  std::map<AnchorId, RegionId> members;
  RegionId newest = RegionId::none;

  void follow(const RegionEvents& events, const Regions<>& regions, const Places& places) {
    for (const RegionId id : events.created) {
      ASSERT_GT(id, newest);
      origins[newest = id] = regions.find(id).value().origin;
    }
    for (const auto& [id, shift] : events.shifted) origins.at(id).advance(shift);
    for (const auto& [id, from, transfer] : events.split) expect_transfer(transfer, from, id);
    for (const auto& [anchor, from, to, transfer, position] : events.moved) {
      ASSERT_EQ(std::exchange(members[anchor], to), from);
      if (to == RegionId::none) {
        members.erase(anchor);
        continue;
      }
      ASSERT_EQ(position, origins.at(to).to_engine(places.at(anchor)));
      if (from != RegionId::none) expect_transfer(transfer, from, to);
    }
    for (const auto& [id, into, transfer] : events.merged) expect_transfer(transfer, id, into);
    for (const RegionId id : events.dropped) ASSERT_EQ(origins.erase(id), 1U);
  }

  void expect_transfer(const Transfer& transfer, RegionId from, RegionId to) const {
    EXPECT_EQ(transfer.offset(), origins.at(to).position() - origins.at(from).position());
  }
};

/// Anchors come, go, wander and jump in a few towns: across zero, and far out.
void wander(Places& places, std::mt19937_64& random, double town_m) {
  const auto any = [&](double size) {
    return size * (static_cast<double>(random() % 2001) / 1000 - 1);
  };
  for (auto& [id, place] : places)
    place += Delta{any(town_m / 20), any(town_m / 40), any(town_m / 20)};
  places.erase(random() % 60);
  for (int i = 0; i < 3; ++i) {
    const World town = random() % 3 == 0 ? outpost : World();
    const AnchorId id = random() % 60;
    places[id] = town + Delta{any(town_m), any(town_m / 3), any(town_m)};
  }
}

void give(Regions<>& regions, const Places& places, const std::vector<AnchorId>& order) {
  for (const AnchorId id : order) {
    places.count(id) != 0 ? regions.place(id, places.at(id)) : regions.remove(id);
  }
}

TEST(RegionsProperty, RandomWalksAgreeWithBruteForce) {
  std::size_t splits = 0;
  std::size_t merges = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937_64 random(seed);
    const double reach = std::array{20.0, 64.0, 100.0}[seed % 3];
    const double hysteresis = seed % 2 == 0 ? 0 : 64;
    // The bounds that docs/servers.md states.
    const double join_limit = 2 * (std::ceil(reach / 32) + 1) * 32;
    const double keep = join_limit + hysteresis;
    const double keep_limit = 2 * (keep + 32);

    Regions<> regions({reach, hysteresis});
    Regions<> shuffled({reach, hysteresis});
    std::vector<AnchorId> order(60);
    std::iota(order.begin(), order.end(), 0);
    Places places;
    Mirror mirror;
    for (int tick = 0; tick < 150; ++tick) {
      wander(places, random, keep * static_cast<double>(2 + seed % 4));
      std::shuffle(order.begin(), order.end(), random);
      give(regions, places, order);
      std::reverse(order.begin(), order.end());
      give(shuffled, places, order);

      auto before = mirror.members;
      const RegionEvents& events = regions.update();
      ASSERT_EQ(summary(shuffled.update()), summary(events));
      ASSERT_NO_FATAL_FAILURE(mirror.follow(events, regions, places));
      splits += events.split.size();
      merges += events.merged.size();

      const auto linked_within = [&](double strangers, double companions) {
        return groups_of(places, [&](AnchorId a, AnchorId b, double gap) {
          return gap <= (gap <= companions && before[a] != RegionId::none && before[a] == before[b]
                             ? companions
                             : strangers);
        });
      };
      const auto must = linked_within(reach, keep);
      const auto may = linked_within(join_limit, keep_limit);
      std::map<RegionId, AnchorId> may_of_region;
      for (const auto& [id, place] : places) {
        const RegionId region = regions.region_of(id);
        ASSERT_EQ(mirror.members.at(id), region);
        ASSERT_EQ(region, regions.region_of(must.at(id))) << "parted too soon";
        ASSERT_EQ(may_of_region.emplace(region, may.at(id)).first->second, may.at(id)) << "too far";
      }
      ASSERT_EQ(mirror.members.size(), places.size());
      ASSERT_EQ(may_of_region.size(), regions.ids().size());
      ASSERT_EQ(mirror.origins.size(), regions.ids().size());
      ASSERT_TRUE(std::is_sorted(regions.ids().begin(), regions.ids().end()));
      for (const RegionId id : regions.ids()) {
        const World origin = regions.find(id).value().origin.position();
        ASSERT_EQ(mirror.origins.at(id).position(), origin);
        ASSERT_EQ(shuffled.find(id).value().origin.position(), origin);
      }
      for (const auto& [id, place] : places) {
        const auto region = regions.find(regions.region_of(id)).value();
        // The policy's threshold, and a millimetre for rounding.
        ASSERT_LE(gap_between(region.origin.position(), place), region.radius + 300.001);
      }
    }
  }
  EXPECT_GT(splits, 100U);
  EXPECT_GT(merges, 100U);
}

}  // namespace
}  // namespace floating_origin::test
