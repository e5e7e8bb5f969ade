// The promise of the stack: no detour leaves a trace on the user's flight.

#include <gtest/gtest.h>

#include "hud/hud_scene.hpp"
#include "scenes/registry.hpp"
#include "sim/state_hash.hpp"
#include "world/rng.hpp"

namespace aisle::test {
namespace {

SceneCommands all_detours() {
  SceneCommands detours{EnterScene{"edge"},
                        TourAction::start,
                        EnterScene{"bug", "trails"},
                        EnterScene{"bug", "chunks"},
                        EnterScene{"bug", "velocity"},
                        change(&ViewSettings::shift_wait, ShiftWait::waiting)};
  for (const std::string_view name : figure_names()) {
    detours.emplace_back(EnterScene{std::string(name)});
  }
  return detours;
}

/// A flight with everything that a detour could disturb: a thrown crate, a forgotten system,
/// settings of its own, and a shift behind it.
struct BusyFlight : HudScene {
  BusyFlight()
      : HudScene({.mode = Mode::doubles, .threshold_m = 16, .forgotten = {"sparks"}},
                 default_start(), all_exhibits()) {
    director.apply({Throw{}, change(&ViewSettings::markers, false)});
    while (director.sim().stats().shifts == 0) director.tick({.forward = 1, .boost = true});
  }

  void fly_on() {
    director.apply(Throw{});
    for (int tick = 0; tick < 8; ++tick) director.tick({.right = 0.2F, .forward = 1});
  }

  std::uint64_t hash() const { return state_hash(director.sim()); }
};

TEST(SceneStack, AfterDetoursNestedInAnyOrderTheFlightGoesOnAsIfThereHadBeenNone) {
  const SceneCommands detours = all_detours();
  constexpr std::array meddling{"rebasing", "compare",   "throw",     "teleport-4", "loupe",
                                "heal",     "autopilot", "next-step", "tour-next"};
  BusyFlight toured;
  BusyFlight twin;
  Director& director = toured.director;
  Rng rng(29);
  const auto any_of = [&](const auto& list) {
    return list[rng.below(static_cast<int>(list.size()))];
  };
  for (const SceneCommand& first : detours) {
    for (const SceneCommand& detour : {first, any_of(detours), any_of(detours)}) {
      director.apply(detour);
      ASSERT_GT(director.depth(), 1U);
      toured.press(any_of(meddling));
      for (int tick = 0; tick < 3; ++tick) director.tick({.forward = 1});
    }
    while (director.depth() > 1) toured.press("back");

    ASSERT_TRUE(director.view() == twin.director.view());
    ASSERT_TRUE(director.sim().settings() == twin.director.sim().settings());
    toured.fly_on();
    ASSERT_NE(toured.hash(), twin.hash());
    twin.fly_on();
    ASSERT_EQ(toured.hash(), twin.hash());
    ASSERT_EQ(director.sim().ticks(), twin.director.sim().ticks());
  }
}

TEST(SceneStack, EscapeGoesBackOneStepAtATime) {
  HudScene scene({}, default_start(), all_exhibits());
  const Director& director = scene.director;
  scene.director.apply(
      {EnterScene{"edge"}, EnterScene{"bug", "trails"}, EnterScene{"lattice"}, TourAction::start});
  for (std::size_t depth = 5; depth > 0; --depth) {
    EXPECT_EQ(director.depth(), depth);
    EXPECT_EQ(director.scene().bug(), depth == 3 ? "trails" : "");
    EXPECT_EQ(director.view().visiting, depth == 2);
    scene.press(action_for_key(Key::escape, director.key_context())->id);
  }
  EXPECT_EQ(director.depth(), 1U);
}

TEST(SceneStack, OtherPlayersReachTheFlightWhichWaits) {
  HudScene scene({.autopilot = true});
  const std::array players{Player{}};
  scene.director.apply({TourAction::start, UpdatePlayers{players}});
  scene.run(10);
  const Simulation& flight = scene.director.flight().sim();
  EXPECT_TRUE(flight.pose() == default_start() && flight.ticks() == 0);
  EXPECT_EQ(flight.players().size(), 1U);
}

TEST(SceneStack, EachShiftIsLoggedOnce) {
  HudScene scene;
  Director& director = scene.director;
  director.apply(ForceShift{});
  EXPECT_EQ(director.take_new_shifts().size(), 1U);
  for (const SceneCommand& detour : all_detours()) {
    director.apply({detour, GoBack{}});
    EXPECT_TRUE(director.take_new_shifts().empty());
  }
  director.apply({EnterScene{"lattice"}, EnterScene{"shift"}});
  EXPECT_EQ(director.take_new_shifts().size(), 1U) << "the figure has a shift of its own";
}

TEST(SceneStack, TheSoundStopsWheneverAnotherSceneTakesOver) {
  int hushes = 0;
  HudScene scene({}, default_start(), {.hush = [&] { ++hushes; }});
  scene.director.apply(EnterScene{"lattice"});
  EXPECT_EQ(hushes, 1);
  scene.press("back");
  EXPECT_EQ(hushes, 2);
}

}  // namespace
}  // namespace aisle::test
