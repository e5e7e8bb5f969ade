#include <gtest/gtest.h>

#include "hud/hud_scene.hpp"

namespace aisle::test {
namespace {

class GuidedTour : public testing::Test {
 protected:
  GuidedTour() { scene.press("tour"); }

  Caption caption() { return scene.data().app.caption.value(); }
  const Simulation& sim() const { return director.sim(); }
  static int ticks_of(std::size_t stop) { return tour_stops()[stop].seconds * ticks_per_second; }

  HudScene scene{
      {.mode = Mode::doubles, .threshold_m = 77, .seed = 5}, clear_aisle_at(-1e19), all_exhibits()};
  const Director& director = scene.director;
};

TEST_F(GuidedTour, ItTakesAMinuteAndReachesTheFixAtItsThirdStop) {
  EXPECT_FALSE(sim().settings().rebasing());
  scene.run(ticks_of(0) + ticks_of(1) + ticks_of(2) - 1);
  EXPECT_EQ(caption().step, 2);
  EXPECT_TRUE(sim().settings() == (Settings{.seed = 5, .autopilot = true, .autopilot_mps = 24}));
  EXPECT_EQ(sim().stats().shifts, 1U) << "its caption speaks of that shift";

  int ticks = ticks_of(0) + ticks_of(1) + ticks_of(2) - 1;
  double highest_at_1e20_m = 0;
  bool shift_inspected = false;
  bool bug_marked = false;
  for (; director.touring() && ticks < 100 * ticks_per_second; ++ticks) {
    if (distance_out_m(sim().pose().position) == 1e20) {
      highest_at_1e20_m = std::max(highest_at_1e20_m, height_m(sim().pose().position));
    }
    shift_inspected |= director.scene().inspected_shift() != nullptr;
    bug_marked |= director.scene().bug_mark().has_value();
    scene.run(1);
  }
  EXPECT_EQ(ticks, 60 * ticks_per_second);
  EXPECT_GE(highest_at_1e20_m, 900);
  EXPECT_TRUE(shift_inspected && bug_marked);
  EXPECT_EQ(director.depth(), 1U);
}

TEST_F(GuidedTour, ItStepsBothWaysAndEndsAfterTheLastStop) {
  scene.press("tour-previous");
  for (std::size_t stop = 0; stop + 1 < tour_stops().size(); ++stop) {
    scene.press("tour-next");
    scene.press("tour-previous");
    EXPECT_EQ(caption().title, tour_stops()[stop].title);
    EXPECT_EQ(director.depth(), 2U);
    scene.press("tour-next");
  }
  scene.press("tour-next");
  EXPECT_EQ(director.depth(), 1U);
}

TEST_F(GuidedTour, PausedItsStopPlaysOnAndThenItGoesOn) {
  scene.press("tour-pause");
  scene.run(ticks_of(0) + 10);
  EXPECT_TRUE(caption().paused && caption().step == 0);
  EXPECT_GT(fo::length(sim().velocity_mps()), 0);

  scene.press("tour-pause");
  scene.run(1);
  EXPECT_EQ(caption().step, 1);
}

TEST_F(GuidedTour, TheKeysThatFlyDoNotTakeItOffCourse) {
  scene.director.tick({.right = 1, .boost = true});
  EXPECT_EQ(sim().velocity_mps().x, 0);
}

TEST_F(GuidedTour, ItDragsAFigureUntilTheReaderTakesOverAndThenWaits) {
  scene.press("tour-next");
  scene.run(1);
  const float first = director.scene().slider();
  scene.run(1);
  EXPECT_GT(director.scene().slider(), first);
  scene.slide_to(0.1F);
  scene.run(20 * ticks_per_second);
  EXPECT_EQ(director.scene().slider(), 0.1F);
  EXPECT_TRUE(caption().paused && caption().step == 1);
}

}  // namespace
}  // namespace aisle::test
