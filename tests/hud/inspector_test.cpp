#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "exhibits/exhibits.hpp"
#include "hud/figures/shift_map.hpp"
#include "hud/hud_scene.hpp"
#include "sim/state_hash.hpp"

namespace aisle::test {
namespace {

class Inspector : public testing::Test {
 protected:
  void press(std::string_view action) {
    for (const Command& command : action_named(action).commands) {
      scene.director.apply(std::get<SceneCommand>(command));
    }
  }

  const ShiftTrace& stop_at_next_shift() {
    press("inspect");
    while (sim.shift_trace() == nullptr) scene.run(1);
    return *sim.shift_trace();
  }

  bool offers(std::string_view action) {
    return std::ranges::any_of(messages_for(scene.data()), [&](const Message& message) {
      return message.remedy == &action_named(action);
    });
  }

  const Settings flying{.threshold_m = 16, .autopilot = true, .autopilot_mps = 30};
  HudScene scene{flying, clear_aisle_at(1e20), make_silent_exhibits()};
  const Simulation& sim = scene.director.sim();
};

TEST_F(Inspector, ItStopsAfterTheTickThatShiftsAndTheFlightGoesOnAsIfItNeverHad) {
  stop_at_next_shift();
  const std::uint64_t stopped_at = sim.ticks();
  EXPECT_EQ(sim.stats().log[0].tick, stopped_at);
  for (int tick = 0; tick < 100; ++tick) scene.director.tick({.right = 1});
  press("next-step");
  EXPECT_EQ(sim.ticks(), stopped_at);

  press("fly-on");
  scene.run(60);
  HudScene unstopped(flying, clear_aisle_at(1e20), make_silent_exhibits());
  unstopped.run(static_cast<int>(stopped_at) + 59);
  EXPECT_NE(state_hash(sim), state_hash(unstopped.director.sim()));
  unstopped.run(1);
  EXPECT_EQ(state_hash(sim), state_hash(unstopped.director.sim()));
}

TEST_F(Inspector, InWorldSpaceOnlyTheOriginJumpsAndInEngineSpaceAllButTheOrigin) {
  const ShiftTrace& trace = stop_at_next_shift();
  const glm::vec2 shift{trace.shift.offset().x, trace.shift.offset().z};
  const auto jump_in = [&](ShiftSpace space, const ShiftTrace::Move& move) {
    return place_in(space, trace, move, true) - place_in(space, trace, move, false);
  };
  EXPECT_GE(glm::length(shift), 16);
  EXPECT_TRUE(jump_in(ShiftSpace::world, {}) == shift);
  EXPECT_TRUE(jump_in(ShiftSpace::engine, {}) == glm::vec2(0));

  ASSERT_EQ(trace.chunks.size(), sim.streamer().chunks().size());
  for (std::size_t index = 0; index < trace.chunks.size(); ++index) {
    const ShiftTrace::Move& corner = trace.chunks[index];
    const Chunk& real = sim.streamer().chunks()[index];
    ASSERT_TRUE(trace.loaded.chunks()[index].layout == real.layout &&
                corner.after == real.position);
    ASSERT_TRUE(jump_in(ShiftSpace::world, corner) == glm::vec2(0));
    ASSERT_TRUE(jump_in(ShiftSpace::engine, corner) == -shift);
  }
}

TEST_F(Inspector, OnlyWhatIsForgottenIsSeenToBeLeftBehind) {
  for (const std::string forgotten : {"trails", "chunks"}) {
    scene.director.apply(change(&Settings::forgotten, {forgotten}));
    const ShiftTrace& trace = stop_at_next_shift();
    std::set<std::string> missed;
    for (const ShiftTrace::Move& corner : trace.chunks) {
      if (trace.missed(corner)) missed.emplace(chunks_system);
    }
    for (const auto& [name, points] : trace.systems) {
      for (const ShiftTrace::Move& move : points) {
        if (trace.missed(move)) missed.emplace(name);
      }
    }
    EXPECT_EQ(missed, std::set{forgotten});
    press("fly-on");
  }
}

TEST_F(Inspector, TheArrowKeysTakeEachChunkAndSystemOneByOne) {
  const ShiftTrace& trace = stop_at_next_shift();
  const auto step = [&] { return step_at(trace, scene.director.view().inspector.share); };
  std::vector<ShiftStep> wanted{{ShiftPart::origin}, {ShiftPart::camera}};
  for (std::size_t index = 0; index < trace.chunks.size(); ++index) {
    wanted.push_back({ShiftPart::chunks, index});
  }
  for (std::size_t index = 0; index < trace.systems.size(); ++index) {
    wanted.push_back({ShiftPart::systems, index});
  }
  wanted.push_back(wanted.back());
  for (const ShiftStep next : wanted) {
    press("next-step");
    scene.run(1);
    ASSERT_TRUE(step() == next);
  }
  press("previous-step");
  EXPECT_TRUE(step().is_before(wanted.back()));
}

TEST_F(Inspector, SomeoneWhoStandsStillIsOfferedTheFlightToTheShift) {
  scene.director.apply(change(&Settings::autopilot, false));
  press("inspect");
  scene.run(30);
  EXPECT_TRUE(offers("fly-to-shift") && sim.stats().odometer_m == 0);
  press("fly-to-shift");
  scene.run(30);
  EXPECT_NE(sim.shift_trace(), nullptr);

  press("fly-on");
  const Pose stopped_at = sim.pose();
  scene.run(5);
  EXPECT_TRUE(sim.pose() == stopped_at);
  EXPECT_FALSE(offers("inspect")) << "it has just been seen";
}

TEST_F(Inspector, OnlyTheFirstShiftOffersIt) {
  EXPECT_FALSE(offers("inspect"));
  while (sim.stats().shifts == 0) scene.run(1);
  EXPECT_TRUE(offers("inspect"));
  scene.director.apply(toggle(&Settings::exhibits));
  scene.run(9 * ticks_per_second);
  EXPECT_GT(sim.stats().shifts, 1U);
  EXPECT_FALSE(offers("inspect"));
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
  EXPECT_EQ(labels_at(Mode::off, 1e4), 0U);
  EXPECT_EQ(labels_at(Mode::camera_relative, 1e6), 0U);
}

}  // namespace
}  // namespace aisle::test
