#include <algorithm>

#include <gtest/gtest.h>

#include "app/director.hpp"
#include "exhibits/common/paint.hpp"
#include "exhibits/exhibits.hpp"
#include "sim/landmarks.hpp"

namespace aisle::test {
namespace {

constexpr Preferences default_preferences;

std::optional<BugMark> mark_of(const Director& director) {
  return director.scene().bug_mark();
}

ExhibitSource exhibits_without(std::string_view name) {
  return {[name] {
    Exhibits exhibits = make_silent_exhibits();
    std::erase_if(exhibits, [&](const auto& exhibit) { return exhibit->name() == name; });
    return exhibits;
  }};
}

/// The figure `forget` has the switch that heals a bug and plays on.
const Simulation& show(Director& director, std::string_view bug, bool healed = false) {
  director.apply(healed ? EnterScene{"forget", std::string(bug), 0.0F}
                        : EnterScene{"bug", std::string(bug)});
  return director.sim();
}

/// A phone is the narrowest screen. Its captions take the top third.
bool in_clear_view(const Simulation& sim, const WorldPoint& point) {
  const Lens phone{{390, 844}};
  const auto pixel =
      phone.project(sim.pose().look, fo::convert<glm::dvec3>(point - sim.pose().position));
  return pixel && pixel->x > 15 && pixel->x < 375 && pixel->y > 280 && pixel->y < 680;
}

/// The parameter is an exhibit to leave out, as the page and the Windows program do robots.
class BugDemosWithout : public testing::TestWithParam<std::string_view> {};

INSTANTIATE_TEST_SUITE_P(Builds, BugDemosWithout, testing::Values("nothing", "robots"));

TEST_P(BugDemosWithout, EachMarksItsSubjectInViewAndRepeatsUntilTheUserGoesBack) {
  std::uint64_t seed = 0;
  for (const std::string_view system : system_names()) {
    SCOPED_TRACE(system);
    Director director({.mode = Mode::off, .seed = ++seed}, {}, clear_aisle_at(1e20),
                      exhibits_without(GetParam()), default_preferences);
    if (!director.sim().has(system)) continue;
    const Simulation& sim = show(director, system);

    int marked_ticks = 0;
    for (int tick = 0; tick < 600; ++tick) {
      director.tick();
      const std::optional<BugMark> mark = mark_of(director);
      if (!mark) continue;
      ++marked_ticks;
      ASSERT_GT(fo::distance(mark->is, mark->belongs), 1.4) << tick;
      ASSERT_TRUE(in_clear_view(sim, mark->is) && in_clear_view(sim, mark->belongs)) << tick;
    }
    EXPECT_GT(marked_ticks, 300);
    EXPECT_GE(sim.stats().shifts, 2U);
    ASSERT_EQ(sim.stats().missed.size(), 1U);
    EXPECT_EQ(sim.stats().missed[0].system, system);

    director.apply(GoBack{});
    for (int tick = 0; tick < 130; ++tick) director.tick();
    EXPECT_FALSE(director.sim().settings().forgotten.any() || mark_of(director));
    EXPECT_EQ(director.sim().stats().shifts, 0U);
  }
}

TEST(BugDemos, TheChunksTearAtTheNextBorder) {
  Director director({}, {}, clear_aisle_at(1e6), {}, default_preferences);
  show(director, "chunks");
  while (!mark_of(director)) director.tick();
  const Streamer& streamer = director.sim().streamer();
  const ChunkCoord here = chunk_under(director.sim().pose().position);
  const Offset to_next =
      streamer.find({here.x, here.z - 1})->position - streamer.find(here)->position;
  EXPECT_TRUE(to_next == Offset({2, 0, -35}));
}

TEST(BugDemos, TheDroneStaysOutOfPlaceForSecondsAndItsMarkIsOnIt) {
  Director director({}, {}, clear_aisle_at(1e6), {make_silent_exhibits}, default_preferences);
  if (!director.sim().has("peers")) GTEST_SKIP();
  const Simulation& sim = show(director, "peers");
  while (!mark_of(director)) director.tick();
  for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
    director.tick();
    DrawList list;
    sim.draw(1, list);
    const WorldPoint drone = sim.origin().to_world(list.marks.at(0).position);
    ASSERT_TRUE(drone == mark_of(director).value().is) << tick;
    ASSERT_GT(fo::distance(drone, mark_of(director).value().belongs), 1.4) << tick;
  }
}

TEST(BugDemos, TheStrayGateIsSeenToCountEvenWithNoRobots) {
  Director director({}, {}, clear_aisle_at(1e6), exhibits_without("robots"), default_preferences);
  if (!director.sim().has("crates")) GTEST_SKIP() << "this build has nothing to throw";
  const Simulation& sim = show(director, "targets");
  while (!mark_of(director)) director.tick();

  // The posts of a trigger turn green for a second whenever it counts.
  int counts = 0;
  for (bool was_green = true; mark_of(director); director.tick()) {
    DrawList list;
    sim.draw(1, list);
    const EnginePoint trigger = sim.origin().to_engine(mark_of(director).value().is);
    const bool green = std::ranges::any_of(list.lines, [&](const Line& line) {
      return line.colour == paint::green && fo::distance(line.from, trigger) < 2;
    });
    counts += green && !was_green ? 1 : 0;
    was_green = green;
  }
  EXPECT_GE(counts, 2);
}

TEST(BugDemos, HashingEngineCoordinatesRestocksAPlaceAtAShiftUntilItIsHealed) {
  for (const bool healed : {false, true}) {
    Director director({}, {}, clear_aisle_at(1e6), {}, default_preferences);
    const Simulation& sim = show(director, "hashing", healed);
    const ChunkCoord here = chunk_under(sim.pose().position);
    const Layout before = sim.streamer().find(here)->layout;
    while (sim.stats().shifts == 0) director.tick();
    EXPECT_EQ(sim.streamer().find(here)->layout == before, healed);

    director.apply(GoBack{});
    EXPECT_TRUE(director.sim().streamer().find(here)->layout == Layout(Settings{}.seed, here));
  }
}

TEST(BugDemos, AVelocityFromPositionsTakesTheShiftForAMoveAndACrateInheritsIt) {
  for (const bool healed : {false, true}) {
    Director director({}, {}, clear_aisle_at(1e6), {make_silent_exhibits}, default_preferences);
    const Simulation& sim = show(director, "velocity", healed);
    while (sim.stats().shifts == 0) director.tick();
    EXPECT_EQ(sim.top_derived_speed_mps(), 0);
    director.tick();
    const float shift_mps = fo::length(sim.stats().log[0].shift.offset()) * ticks_per_second;
    EXPECT_NEAR(sim.top_derived_speed_mps(), healed ? 0 : shift_mps, 0.001);

    if (!sim.has("crates")) continue;
    const auto crate = [&] {
      const auto thrown =
          std::ranges::find(sim.events(), WorldEvent::Kind::thrown, &WorldEvent::kind);
      return thrown == sim.events().end() ? WorldPoint() : thrown->position;
    };
    const WorldPoint from = crate();
    director.tick();
    // It is thrown at 9 m/s, nearly along the shift.
    EXPECT_NEAR(fo::distance(from, crate()) * ticks_per_second, healed ? 9 : 9 + shift_mps, 1);
  }
}

TEST(BugDemos, OnlyForgettingSoundSaysThatSomethingIsHeardOff) {
  for (const char* system : {"crates", "sound"}) {
    Director director({}, {}, clear_aisle_at(1e6), {make_silent_exhibits}, default_preferences);
    if (!director.sim().has("sound")) GTEST_SKIP();
    show(director, system);
    for (int tick = 0; tick < 120; ++tick) director.tick();
    DrawList list;
    director.sim().draw(1, list);
    const bool said = std::any_of(list.labels.begin(), list.labels.end(), [](const Label& label) {
      return label.text.starts_with("heard");
    });
    EXPECT_EQ(said, system == std::string("sound"));
  }
}

TEST(BugDemos, TheLoupeNeverHidesOne) {
  Director director({}, {.loupe = true}, default_start(), {}, default_preferences);
  show(director, "chunks");
  director.apply(toggle(&ViewSettings::loupe));
  EXPECT_FALSE(director.view().loupe);
  director.apply(GoBack{});
  EXPECT_TRUE(director.view().loupe);
}

}  // namespace
}  // namespace aisle::test
