// The line that leads through the first minute, and the sway that makes rounding show.

#include <gtest/gtest.h>

#include "app/cli/sharing.hpp"
#include "app/start.hpp"
#include "hud/hud_scene.hpp"
#include "sim/state_hash.hpp"

namespace aisle::test {
namespace {

class FirstMinute : public testing::Test {
 protected:
  std::string hint() {
    const HudData data = scene.data();
    return data.app.lesson ? hint_for(*data.app.lesson, data) : "";
  }

  void boost_to_a_shift() {
    const std::uint64_t shifts = sim.stats().shifts;
    while (sim.stats().shifts == shifts) scene.director.tick({.forward = 1, .boost = true});
  }

  HudScene scene;
  const Simulation& sim = scene.director.sim();
};

bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

TEST_F(FirstMinute, EachLineGoesWhenItsStepIsDone) {
  scene.run(60 * ticks_per_second);
  EXPECT_PRED2(has, hint(), "Fly with WASD");
  for (int tick = 0; tick < 30; ++tick) scene.director.tick({.forward = 1});
  EXPECT_PRED2(has, hint(), "Press R to turn the fix off");
  scene.press("rebasing");
  EXPECT_PRED2(has, hint(), "Press R again");
  scene.press("rebasing");
  EXPECT_PRED2(has, hint(), "Hold Shift and W");
  boost_to_a_shift();
  EXPECT_PRED2(has, hint(), "the picture did not. Press X");
  scene.press("inspect");
  EXPECT_NE(scene.director.scene().inspected_shift(), nullptr);
  scene.press("leave-figure");
  EXPECT_EQ(hint(), "");
  scene.press("rebasing");
  EXPECT_EQ(hint(), "") << "it does not start again";
}

TEST_F(FirstMinute, AFingerIsToldOfButtons) {
  scene.app.platform.touch = true;
  EXPECT_PRED2(has, hint(), "Push Fly");
  scene.press("rebasing");
  EXPECT_PRED2(has, hint(), "Tap Rebasing again");
  scene.press("rebasing");
  EXPECT_PRED2(has, hint(), "Hold Boost");
  boost_to_a_shift();
  EXPECT_PRED2(has, hint(), "Tap Inspect");
}

TEST_F(FirstMinute, AShiftThatComesEarlyIsOfferedAndThenTheStepsGoOn) {
  boost_to_a_shift();
  EXPECT_PRED2(has, hint(), "Press X");
  scene.run(9 * ticks_per_second);
  EXPECT_PRED2(has, hint(), "Press R");
}

TEST_F(FirstMinute, AShiftThatWasMissedIsNotCalledUnseenEvenOnceItIsHealed) {
  scene.director.apply({change(&Settings::forgotten, {"chunks"}), ForceShift{}});
  scene.press("heal");
  EXPECT_PRED2(has, hint(), "something missed it");
}

TEST(StoppedThings, WithRebasingOffAtTheStartTheyAreNamed) {
  HudScene scene({.mode = Mode::off}, default_start(), all_exhibits());
  if (!scene.director.sim().has("crates")) GTEST_SKIP() << "this build has no conveyors";
  EXPECT_PRED2(has, messages_for(scene.data()).at(0).text, "Conveyors have stopped");
  scene.press("teleport-3");
  EXPECT_TRUE(messages_for(scene.data()).empty());
}

TEST(Sway, ItsClockRunsOnlyWhileNoKeyIsHeldAndTheSimulationNeverHearsOfIt) {
  HudScene swaying;
  HudScene still;
  swaying.director.apply(change(&ViewSettings::drift, true));
  for (HudScene* scene : {&swaying, &still}) {
    scene->run(20);
    for (int tick = 0; tick < 7; ++tick) scene->director.tick({.up = 1});
  }
  const TickTime held = swaying.director.sway_time(0.5F);
  EXPECT_TRUE(held.tick == 20 && held.alpha == 1);
  EXPECT_EQ(state_hash(swaying.director.sim()), state_hash(still.director.sim()));

  const auto link_of = [](const Director& director) {
    return shareable(
        options_for({director.sim().pose(), director.sim().settings(), director.view(), 70}));
  };
  EXPECT_EQ(link_of(swaying.director), link_of(still.director));
}

TEST(Sway, AScriptedRunHasItOnlyWhenAsked) {
  const Window window({.visible = false});
  const auto sways = [](const Options& options) { return prepare_start(options).view.drift; };
  EXPECT_EQ(sways({}), !prefers_reduced_motion());
  EXPECT_FALSE(sways({.drift = false}));
  EXPECT_FALSE(sways({.settings = {.compare = Mode::off}, .frames = 1}));
  EXPECT_TRUE(sways({.drift = true, .frames = 1}));
}

}  // namespace
}  // namespace aisle::test
