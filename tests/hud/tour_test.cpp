#include <functional>

#include <gtest/gtest.h>

#include "app/director.hpp"
#include "exhibits/exhibits.hpp"
#include "hud/actions.hpp"
#include "render/lens.hpp"
#include "sim/landmarks.hpp"

namespace aisle::test {
namespace {

class GuidedTour : public testing::Test {
 protected:
  void act(TourAction action) { director.apply(action); }
  void tick() { director.tick(); }

  void press(std::string_view action) {
    for (const Command& command : action_named(action).commands) {
      director.apply(std::get<SceneCommand>(command));
    }
  }

  /// Starts the tour paused, and steps to the first stop of that kind.
  void wait_at(const std::function<bool(const TourStop&)>& wanted) {
    director.apply({TourAction::start, TourAction::pause});
    while (!wanted(stops.at(caption().step))) act(TourAction::next);
  }

  Caption caption() const {
    AppStatus status;
    director.describe(status);
    return status.caption.value();
  }

  void expect_restored(bool finished = false) const {
    ViewSettings view = own_view;
    if (finished) {
      view.dock = Dock::lab;
      view.lab_page = LabPage::advise;
    }
    EXPECT_FALSE(director.touring());
    EXPECT_TRUE(sim.pose() == own_pose);
    EXPECT_TRUE(sim.settings() == own_settings);
    EXPECT_TRUE(director.view() == view);
    EXPECT_EQ(sim.stats().odometer_m, 0);
  }

  const Settings own_settings{
      .mode = Mode::doubles, .policy = PolicyShape::sphere, .threshold_m = 77, .seed = 5};
  const ViewSettings own_view{.markers = false, .dock = Dock::reference, .divider = 0.3F};
  const Pose own_pose{clear_aisle_at(-1e19).position, {123, -45}};
  const std::vector<TourStop> stops = tour_stops();
  const Preferences saved{};
  Director director{own_settings, own_view, own_pose, make_silent_exhibits(), saved};
  const Simulation& sim = director.sim();
};

TEST_F(GuidedTour, GoesFromZeroTo1e20MetresInUnderTwoMinutesAndReturns) {
  act(TourAction::start);
  EXPECT_LT(fo::length(sim.pose().position.to_doubles()), 100);
  int ticks = 0;
  double furthest_m = 0;
  double highest_m = 0;
  double worst_heading_deg = 0;
  double widest_throw_m = 0;
  bool shift_inspected = false;
  bool shifted_forgetfully = false;
  for (; director.touring() && ticks < 200 * ticks_per_second; ++ticks) {
    const std::uint64_t shifts = sim.stats().shifts;
    tick();
    furthest_m = std::max(furthest_m, sim.pose().position.to_doubles().x);
    highest_m = std::max(highest_m, height_m(sim.pose().position));
    if (sim.settings().mode == Mode::camera_relative) {
      worst_heading_deg =
          std::max(worst_heading_deg, sim.movement().heading_error_deg().value_or(0));
    }
    if (const ThrowPaths& paths = director.sims().throw_paths(); !paths.flown.empty()) {
      widest_throw_m =
          std::max(widest_throw_m, fo::distance(paths.flown.back(), paths.compared.back()));
    }
    if (sim.stats().shifts == shifts) continue;
    shift_inspected |= sim.shift_trace() != nullptr;
    shifted_forgetfully |= sim.settings().forgotten.any();
  }
  EXPECT_LT(ticks, 120 * ticks_per_second);
  EXPECT_NEAR(highest_m, 900, 30);
  EXPECT_NEAR(worst_heading_deg, 10, 0.01);
  EXPECT_DOUBLE_EQ(furthest_m, 1e20);
  EXPECT_TRUE(shift_inspected);
  EXPECT_EQ(shifted_forgetfully, sim.has("joints"));
  EXPECT_EQ(widest_throw_m > 1, sim.has("crates"));
  expect_restored(true);
}

TEST_F(GuidedTour, EachThrownCrateStaysOnItsOwnSideOfTheWipeEvenOnAPhone) {
  if (!sim.has("crates")) GTEST_SKIP() << "this build has no physics";
  for (const std::uint64_t seed : {Settings{}.seed, std::uint64_t{5}, std::uint64_t{6}}) {
    director.apply(change(&Settings::seed, seed));
    act(TourAction::start);
    while (!stops[caption().step].after_throw) act(TourAction::next);
    const int step = caption().step;
    int ticks_seen = 0;
    for (; caption().step == step; tick()) {
      const ThrowPaths& paths = director.sims().throw_paths();
      if (paths.flown.size() < ticks_per_second) continue;  // They leave from one place.
      const Lens phone{{390, 844}, director.preferences().fov_deg};
      for (const auto& [crate, side] :
           {std::pair(paths.flown.back(), -1), {paths.compared.back(), 1}}) {
        const glm::dvec2 at =
            phone.project(sim.pose().look, fo::convert<glm::dvec3>(crate - sim.pose().position))
                    .value() /
                glm::dvec2(phone.size) -
            0.5;
        // The divider's grip reaches 0.035 of the way across, and the panels a quarter down.
        ASSERT_TRUE(side * at.x > 0.035 && side * at.x < 0.5 && std::abs(at.y) < 0.25)
            << "seed " << seed << ", side " << side << ": " << at.x << ", " << at.y;
      }
      ++ticks_seen;
    }
    EXPECT_GT(ticks_seen, 5 * ticks_per_second);
    act(TourAction::leave);
  }
}

TEST_F(GuidedTour, StepsBothWaysAndEndsAfterTheLastStop) {
  act(TourAction::start);
  act(TourAction::previous);
  for (std::size_t stop = 0; stop + 1 < stops.size(); ++stop) {
    act(TourAction::next);
    act(TourAction::previous);
    EXPECT_EQ(caption().title, stops[stop].title);
    EXPECT_EQ(sim.settings().mode, stops[stop].mode);
    EXPECT_EQ(sim.settings().forgotten.any(), stops[stop].forgotten.has_value());
    act(TourAction::next);
  }
  act(TourAction::next);
  expect_restored(true);
}

TEST_F(GuidedTour, PausedItWaitsAtItsStopAndThenGoesOn) {
  wait_at([](const TourStop& /*first*/) { return true; });
  for (int ticks = 0; ticks < stops[0].ticks + 60; ++ticks) tick();
  EXPECT_TRUE(caption().paused);
  EXPECT_EQ(caption().step, 0);

  act(TourAction::pause);
  tick();
  EXPECT_EQ(caption().step, 1);
}

TEST_F(GuidedTour, PausedTheCameraStillSlidesOffCourse) {
  wait_at([](const TourStop& stop) { return stop.mode == Mode::camera_relative; });
  for (int ticks = 0; ticks < stops[caption().step].ticks + 30; ++ticks) {
    tick();
    ASSERT_NEAR(sim.movement().heading_error_deg().value_or(0), 10, 0.01);
  }
}

TEST_F(GuidedTour, PausedTheCrateIsStillThrownAndThenThrownAgain) {
  if (!sim.has("crates")) GTEST_SKIP() << "this build has no physics";
  wait_at([](const TourStop& stop) { return stop.after_throw.has_value(); });
  const int step = caption().step;
  int throws = 0;
  for (int ticks = 0; ticks < stops[step].ticks + 120; ++ticks) {
    tick();
    throws += director.sims().throw_paths().flown.size() == 1 ? 1 : 0;
  }
  EXPECT_EQ(throws, 2);
  EXPECT_EQ(caption().step, step);
}

TEST_F(GuidedTour, ACaptionGivesWayOnceTheUserHasMadeItFalse) {
  act(TourAction::start);
  for (const TourStop& stop : stops) {
    for (const char* action : {"rebasing", "compare", "mode", "teleport-2"}) {
      if (stop.figure) continue;  // These keys do nothing in a figure.
      SCOPED_TRACE(stop.title + ", " + action);
      ASSERT_EQ(caption().text, stop.caption);
      press(action);
      const float progress = caption().progress;
      tick();
      EXPECT_TRUE(caption().title != stop.title && caption().text != stop.caption);
      EXPECT_TRUE(caption().paused && caption().progress == progress);
      press("tour-pause");
      EXPECT_TRUE(!caption().paused && sim.settings().mode == stop.mode);
    }
    act(TourAction::next);
  }
}

TEST_F(GuidedTour, EvenPausedItDragsAFigureUntilTheReaderTakesOver) {
  wait_at([](const TourStop& stop) { return stop.figure == Figure::lattice; });
  const float first = director.view().point_share;
  tick();
  EXPECT_GT(director.view().point_share, first);
  director.apply({TourAction::wait, change(&ViewSettings::point_share, 0.1F)});
  for (int ticks = 0; ticks < 20 * ticks_per_second; ++ticks) tick();
  EXPECT_EQ(director.view().point_share, 0.1F);
  EXPECT_EQ(director.view().figure, Figure::lattice);
}

TEST_F(GuidedTour, TheInspectorsKeyDoesNotEndItAtAFigure) {
  wait_at([](const TourStop& stop) { return stop.figure == Figure::shift; });
  tick();
  press("fly-on");
  EXPECT_TRUE(director.touring() && director.view().figure == Figure::shift);
}

TEST_F(GuidedTour, TheShiftIsShownAsTwoNamedFramesOfReference) {
  wait_at([](const TourStop& stop) { return stop.figure == Figure::shift; });
  tick();
  EXPECT_NE(sim.shift_trace(), nullptr);
  for (const char* frame : {"world space", "engine space"}) {
    EXPECT_NE(caption().text.find(frame), std::string_view::npos) << frame;
  }
  act(TourAction::next);
  EXPECT_EQ(sim.shift_trace(), nullptr);
  EXPECT_EQ(sim.settings().view_distance_m, own_settings.view_distance_m);
}

/// The telemetry says how often the origin has shifted since it was placed.
TEST_F(GuidedTour, AfterADetourTheShiftsSinceTheOriginWasPlacedStillAddUpToIt) {
  const auto expect_sum = [&] {
    WorldPoint origin = sim.stats().first_origin;
    for (std::size_t age = 0; age < sim.stats().shifts_since_reset; ++age) {
      origin = origin + sim.stats().log[age].shift.offset();
    }
    EXPECT_TRUE(origin == sim.origin().position());
  };
  for (const auto& [leave, come_back] :
       {std::pair("tour", "tour-leave"), std::pair("rebasing", "rebasing")}) {
    director.apply(ForceShift{Shift(Offset{30, 0, 0})});
    const std::uint64_t shifts = sim.stats().shifts;
    ASSERT_GT(sim.stats().shifts_since_reset, 0U);
    press(leave);
    press(come_back);
    EXPECT_EQ(sim.stats().shifts, shifts);
    expect_sum();
  }
  director.apply({ForceShift{Shift(Offset{30, 0, 0})}, VisitEdge{}});
  expect_sum();
  press("end-visit");
  expect_sum();
}

TEST_F(GuidedTour, LeavingAtAnyStopRestoresThePlaceAndTheSettings) {
  for (std::size_t last = 0; last < stops.size(); ++last) {
    SCOPED_TRACE(stops[last].title);
    act(TourAction::start);
    for (std::size_t stop = 0; stop < last; ++stop) act(TourAction::next);
    tick();
    act(TourAction::leave);
    expect_restored();
  }
}

}  // namespace
}  // namespace aisle::test
