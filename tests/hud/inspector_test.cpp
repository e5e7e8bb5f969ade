#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "exhibits/exhibits.hpp"
#include "hud/hud_scene.hpp"
#include "scenes/shift/shift_map.hpp"

namespace aisle::test {
namespace {

class Inspecting : public testing::Test {
 protected:
  const ShiftTrace* shown() const { return scene.director.scene().inspected_shift(); }

  const ShiftTrace& stop_at_next_shift() {
    const std::uint64_t shifts = sim.stats().shifts;
    while (sim.stats().shifts == shifts) scene.run(1);
    scene.press("inspect");
    return *shown();
  }

  /// Stands still, far from the threshold, and asks to be flown there.
  void fly_there() {
    scene.director.apply(
        {change(&Settings::autopilot, false), change(&Settings::threshold_m, 300)});
    scene.press("inspect");
    scene.press("fly-to-shift");
    scene.run(5);
    ASSERT_GT(fo::length(sim.velocity_mps()), 100);
  }

  bool offers(std::string_view action) {
    return std::ranges::any_of(messages_for(scene.data()), [&](const Message& message) {
      return message.remedy == &action_named(action);
    });
  }

  const Settings flying{.threshold_m = 16, .autopilot = true, .autopilot_mps = 30};
  HudScene scene{flying, clear_aisle_at(1e20), all_exhibits()};
  const Simulation& sim = scene.director.sim();
};

TEST_F(Inspecting, WithNoShiftYetItStopsAfterTheTickThatShifts) {
  scene.press("inspect");
  while (shown() == nullptr) scene.run(1);
  const std::uint64_t stopped_at = sim.ticks();
  EXPECT_EQ(sim.stats().log[0].tick, stopped_at);
  for (int tick = 0; tick < 100; ++tick) scene.director.tick({.right = 1});
  scene.press("next-step");
  EXPECT_EQ(sim.ticks(), stopped_at);
}

TEST_F(Inspecting, AfterAShiftItShowsThatOneAtOnce) {
  while (sim.stats().shifts < 2) scene.run(1);
  scene.run(10);
  scene.press("inspect");
  ASSERT_NE(shown(), nullptr);
  EXPECT_EQ(shown()->tick, sim.stats().log[0].tick);
  EXPECT_TRUE(shown()->before.camera.position == sim.stats().log[0].camera_before);

  scene.press("leave-figure");
  scene.press("teleport-3");
  scene.press("inspect");
  EXPECT_EQ(shown(), nullptr) << "that shift was somewhere else";
}

TEST_F(Inspecting, InWorldSpaceOnlyTheOriginJumpsAndInEngineSpaceAllButTheOrigin) {
  const ShiftTrace& trace = stop_at_next_shift();
  const glm::vec2 shift{trace.shift.offset().x, trace.shift.offset().z};
  const auto jump_in = [&](ShiftSpace space, EnginePoint from, EnginePoint to) {
    return place_in(space, trace, to, true) - place_in(space, trace, from, false);
  };
  EXPECT_GE(glm::length(shift), 16);
  EXPECT_TRUE(jump_in(ShiftSpace::world, {}, {}) == shift);
  EXPECT_TRUE(jump_in(ShiftSpace::engine, {}, {}) == glm::vec2(0));

  ASSERT_EQ(trace.before.chunks.size(), sim.streamer().chunks().size());
  for (std::size_t index = 0; index < trace.before.chunks.size(); ++index) {
    const Chunk& before = trace.before.chunks[index];
    const Chunk& real = sim.streamer().chunks()[index];
    ASSERT_TRUE(before.layout == real.layout &&
                trace.after.chunks[index].position == real.position);
    ASSERT_TRUE(jump_in(ShiftSpace::world, before.position, real.position) == glm::vec2(0));
    ASSERT_TRUE(jump_in(ShiftSpace::engine, before.position, real.position) == -shift);
  }
}

TEST_F(Inspecting, AVerticalShiftIsSeenFromTheSide) {
  scene.director.apply(ForceShift{Shift(Offset{0, 40, 0})});
  scene.press("inspect");
  const ShiftTrace& trace = *shown();
  EXPECT_TRUE(place_in(ShiftSpace::world, trace, {}, true) == glm::vec2(0, -40));
  EXPECT_EQ(numbers_of(trace, step_at(0)).numbers, "40 m up");
}

TEST_F(Inspecting, EachNumberNamesItsSpaceAndNoneIsMinusZero) {
  scene.director.apply({Teleport{{in_chunk({9, 9}, {0, 2, 31.99F}), {}}, Origin(in_chunk({9, 9}))},
                        ForceShift{Shift(Offset{0, 0, 32})}});
  scene.press("inspect");
  const auto said_at = [&](ShiftPart part) {
    const StepNumbers step = numbers_of(*shown(), {part, 0});
    return step.subject + " " + step.numbers;
  };
  EXPECT_EQ(said_at(ShiftPart::origin), "Origin: world Z 288 → 320");
  EXPECT_EQ(said_at(ShiftPart::camera), "Camera: engine Z 32.0 → 0.0");
  EXPECT_EQ(said_at(ShiftPart::result), "Nothing moved. Camera: world Z 320.0 → 320.0");
}

TEST_F(Inspecting, OnlyWhatIsForgottenIsSeenToBeLeftBehind) {
  EXPECT_TRUE(stop_at_next_shift().left_behind().empty());
  for (const std::string_view forgotten : {"trails", "chunks"}) {
    scene.press("leave-figure");
    scene.director.apply(change(&Settings::forgotten, {forgotten}));
    const ShiftTrace& trace = stop_at_next_shift();
    EXPECT_EQ(trace.left_behind(), std::vector{forgotten});
    EXPECT_TRUE(numbers_of(trace, step_at(1)).missed);
  }
}

TEST_F(Inspecting, TheArrowKeysReachTheEndInNinePressesAndMissNoPart) {
  const std::size_t chunks = stop_at_next_shift().before.chunks.size();
  const auto step = [&] { return step_at(scene.director.scene().slider()); };
  std::set<ShiftPart> parts{step().part};
  std::set<std::size_t> chunks_done;
  for (int press = 0; press < 9; ++press) {
    scene.press("next-step");
    parts.insert(step().part);
    if (step().part == ShiftPart::chunks) chunks_done.insert(step().done_of(step().part, chunks));
  }
  EXPECT_EQ(scene.director.scene().slider(), 1);
  EXPECT_EQ(parts.size(), shift_part_shares.size() - 1);
  EXPECT_TRUE(chunks_done.contains(1) && chunks_done.contains(chunks));
  scene.press("previous-step");
  EXPECT_EQ(step().part, ShiftPart::systems);
}

TEST_F(Inspecting, SomeoneWhoStandsStillIsOfferedTheFlightToTheShiftEvenFacingTheFloor) {
  scene.director.apply({change(&Settings::autopilot, false), Turn{0, -89}});
  scene.press("inspect");
  scene.run(30);
  EXPECT_TRUE(offers("fly-to-shift") && sim.stats().odometer_m == 0);
  scene.press("fly-to-shift");
  scene.run(40);
  EXPECT_NE(shown(), nullptr);

  scene.press("leave-figure");
  const Pose stopped_at = sim.pose();
  scene.run(5);
  EXPECT_TRUE(sim.pose() == stopped_at);
}

TEST_F(Inspecting, TheFlightToTheShiftStopsAtEscapeOrWithoutRebasing) {
  for (const char* action : {"back", "stop-waiting", "rebasing"}) {
    fly_there();
    scene.press(action);
    scene.run(1);
    EXPECT_EQ(fo::length(sim.velocity_mps()), 0) << action;
  }
}

TEST_F(Inspecting, TheFlightToTheShiftStopsAtAnyKeyThatFlies) {
  fly_there();
  scene.director.tick({.forward = -1});
  scene.run(1);
  EXPECT_EQ(fo::length(sim.velocity_mps()), 0);
}

TEST(Pillar, ItHasTheOpeningViewsOnlyLabel) {
  const Window window({.visible = false});
  Hud hud(window);
  HudScene scene;
  scene.update(hud, {1280, 720});
  ASSERT_EQ(hud.inventory().labels.size(), 1U);
  const glm::dvec2 pillar =
      Lens().project(scene.eye.look, scene.eye.offset_to(EnginePoint{})).value();
  EXPECT_NEAR(hud.inventory().labels[0].centre().x, pillar.x, 1);
}

TEST(ScannerLabel, ItNamesTheScannerOnlyWhereFloatsHaveMadeABlockOfIt) {
  const Window window({.visible = false});
  Hud hud(window);
  const auto labels_at = [&](Mode mode, double distance_m) {
    HudScene scene({.mode = mode}, clear_aisle_at(distance_m));
    scene.update(hud, {1280, 720});
    return hud.inventory().labels.size();
  };
  EXPECT_EQ(labels_at(Mode::off, 1e6), 1U);
  EXPECT_EQ(labels_at(Mode::off, 3e5), 0U);
  EXPECT_EQ(labels_at(Mode::camera_relative, 1e6), 0U);
}

}  // namespace
}  // namespace aisle::test
