#include "app/tour.hpp"

#include <gtest/gtest.h>

#include "hud/hud_scene.hpp"

namespace aisle::test {
namespace {

class GuidedTour : public testing::Test {
 protected:
  static constexpr Settings own_settings{
      .mode = Mode::doubles, .policy = PolicyShape::sphere, .threshold_m = 77, .seed = 5};
  static constexpr ViewSettings own_view{.markers = false, .overlay = true, .divider = 0.3F};

  void follow(const Commands& commands) {
    for (const Command& command : commands) {
      std::visit(
          [this]<class One>(const One& one) {
            if constexpr (std::is_same_v<One, ViewSettings>) {
              view = one;
            } else if constexpr (requires(Simulation & to) { to.apply(one); }) {
              sim.apply(one);
            } else {
              ADD_FAILURE() << "the tour has no use for this command";
            }
          },
          command);
    }
  }

  void act(TourAction action) { follow(tour.act(action, sim, view)); }

  void tick() {
    follow(tour.advance(1, sim, view));
    if (tour.over()) return;
    sim.tick();
    sim.rebase();
  }

  void expect_restored() const {
    EXPECT_TRUE(tour.over());
    EXPECT_TRUE(sim.pose() == own_pose);
    EXPECT_TRUE(sim.settings() == own_settings);
    EXPECT_TRUE(view == own_view);
  }

  const Pose own_pose{clear_aisle_at(-1e19).position, {123, -45}};
  const std::vector<TourStop> stops = tour_stops();
  Simulation sim{own_settings, own_pose};
  ViewSettings view = own_view;
  Tour tour{sim, view};
};

TEST_F(GuidedTour, GoesFromZeroTo1e20MetresInAbout90SecondsAndReturns) {
  act(TourAction::start);
  EXPECT_LT(fo::length(sim.pose().position.to_doubles()), 100);
  int ticks = 0;
  double furthest_m = 0;
  bool shift_seen_from_above = false;
  bool shifted_forgetfully = false;
  for (; !tour.over() && ticks < 200 * ticks_per_second; ++ticks) {
    const std::uint64_t shifts = sim.stats().shifts;
    tick();
    furthest_m = std::max(furthest_m, sim.pose().position.to_doubles().x);
    if (sim.stats().shifts == shifts) continue;
    shift_seen_from_above |= height_m(sim.pose().position) > roof_height_m;
    shifted_forgetfully |= sim.settings().forgotten.any();
  }
  EXPECT_NEAR(ticks, 90 * ticks_per_second, 10 * ticks_per_second);
  EXPECT_DOUBLE_EQ(furthest_m, 1e20);
  EXPECT_TRUE(shift_seen_from_above);
  EXPECT_TRUE(shifted_forgetfully);
  expect_restored();
}

TEST_F(GuidedTour, StepsBothWaysAndEndsAfterTheLastStop) {
  act(TourAction::start);
  act(TourAction::previous);
  for (std::size_t stop = 0; stop + 1 < stops.size(); ++stop) {
    act(TourAction::next);
    act(TourAction::previous);
    EXPECT_EQ(tour.caption().title, stops[stop].title);
    EXPECT_EQ(sim.settings().mode, stops[stop].mode);
    EXPECT_EQ(sim.settings().forgotten.any(), stops[stop].forgotten.has_value());
    act(TourAction::next);
  }
  act(TourAction::next);
  expect_restored();
}

TEST_F(GuidedTour, PausedItStaysPutAndThenFliesOn) {
  act(TourAction::start);
  act(TourAction::pause);
  const Pose paused_at = sim.pose();
  for (int ticks = 0; ticks < stops[0].ticks + 1; ++ticks) tick();
  EXPECT_TRUE(tour.caption().paused);
  EXPECT_EQ(tour.caption().step, 0);
  EXPECT_TRUE(sim.pose() == paused_at);

  act(TourAction::pause);
  tick();
  EXPECT_FALSE(sim.pose() == paused_at);
}

TEST_F(GuidedTour, LeavingAtAnyStopRestoresThePlaceAndTheSettings) {
  for (std::size_t last = 0; last < stops.size(); ++last) {
    SCOPED_TRACE(stops[last].title);
    tour = Tour(sim, view);
    act(TourAction::start);
    for (std::size_t stop = 0; stop < last; ++stop) act(TourAction::next);
    tick();
    act(TourAction::leave);
    expect_restored();
  }
}

}  // namespace
}  // namespace aisle::test
