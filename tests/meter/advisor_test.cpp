// The advice against pencil and paper, against the GPU's meter, and against flights that follow it.

#include "meter/advisor.hpp"

#include <cmath>

#include "meter/jitter_meter.hpp"
#include "meter/outliner.hpp"
#include "meter/stalled_gpu.hpp"
#include "meter/test_flight.hpp"
#include "render/render_test.hpp"

namespace aisle::test {
namespace {

double step_at(double distance_m, int bits = 24) {
  return std::ldexp(1.0, std::ilogb(distance_m) + 1 - bits);
}

/// What one step, side on, covers at the nearest distance.
double step_px(const GameNeeds& needs, double step_m) {
  return step_m / needs.nearest_m * needs.size.y / 2 / std::tan(needs.fov_deg * M_PI / 360);
}

// The worst error, in steps. The object and the camera each round by up to half a step. Their
// difference on one axis is over 0.7 of a step in 9% of views, so in some of 2,048 it surely is.
// Three axes and the corners of the view magnify a whole step up to threefold. The matrix's own
// roundings in `off` and `floating` add as much again, and the vertex half as much.
constexpr double least_steps = 0.7;
constexpr double most_steps_relative = 3;
constexpr double most_steps_with_matrix = 2.5 * most_steps_relative;

TEST(Advisor, ErrorsAreWhatTheStepOfTheNumbersPredicts) {
  for (const GameNeeds& needs :
       {GameNeeds{.reach_m = 40e3, .size = {3840, 2160}, .nearest_m = 0.4F},
        GameNeeds{.reach_m = 3e3,
        .fov_deg = 50,
        .nearest_m = 2,
        .slowest_mps = 0.3F,
        .tick_rate_hz = 120}}) {
    const Advice advice = advise(needs);
    const double one_step_px = step_px(needs, step_at(needs.reach_m));
    for (const auto& [mode, most] : {std::pair{Mode::camera_relative, most_steps_relative},
                                     {Mode::off, most_steps_with_matrix}}) {
      const ModeAdvice& row = advice.of(mode);
      EXPECT_GT(row.error_px.value_or(0), least_steps * one_step_px) << name_of(mode);
      EXPECT_LT(row.error_px.value_or(0), most * one_step_px) << name_of(mode);

      // A tick's move is out by at most half the diagonal of one step, and some heading comes near.
      const double bound =
          std::sqrt(3.0) / 2 * step_at(needs.reach_m) / (needs.slowest_mps / needs.tick_rate_hz);
      EXPECT_LE(row.speed_error, bound);
      EXPECT_GT(row.speed_error, 0.7 * bound);
    }

    // The threshold keeps the budget with its headroom. The next one that is tried does not, and
    // its floats are at most twice as coarse.
    const int threshold_m = advice.max_threshold_m().value_or(1);
    const double threshold_px = step_px(needs, step_at(threshold_m));
    const double allowed_px = needs.budget_px / threshold_headroom;
    EXPECT_LT(least_steps * threshold_px, allowed_px);
    EXPECT_GT(most_steps_with_matrix * 2 * threshold_px, allowed_px);
    ErrorTally at_twice;
    for (const ProbeSet& view : edge_views(needs, Mode::floating, 2.0 * threshold_m)) {
      at_twice.add(view, place_on_cpu({&view.batch, 1}));
    }
    EXPECT_GT(at_twice.reading().value().worst_px, allowed_px) << "twice as much was safe too";
  }

  // Doubles are drawn relative to the camera, so they have that mode's bounds.
  const GameNeeds far{.reach_m = 1e14};
  const double doubles_steps =
      advise(far).of(Mode::doubles).error_px.value_or(0) / step_px(far, step_at(far.reach_m, 53));
  EXPECT_GT(doubles_steps, least_steps);
  EXPECT_LT(doubles_steps, most_steps_relative);
}

TEST(Advisor, IsRightJustPastAPowerOfTwo) {
  const auto plain = [](double reach_m) {
    return advise({.reach_m = reach_m, .nearest_m = 100}).of(Mode::off);
  };
  EXPECT_TRUE(plain(32'760).ok);
  EXPECT_FALSE(plain(32'790).ok);
  EXPECT_EQ(plain(32'790).speed_error, plain(65'000).speed_error) << "their floats are the same";
}

TEST(Advisor, NamesTheSimplestTechniqueThatIsEnoughAndComparesIt) {
  struct Case {
    GameNeeds needs;
    Remedy remedy;
    Mode rival;
  };
  for (const auto& [needs, remedy, rival] :
       std::vector<Case>{{{.reach_m = 200}, Remedy::not_needed, Mode::off},
                         {{.reach_m = 1000}, Remedy::camera_relative, Mode::camera_relative},
                         {{.reach_m = 60e3}, Remedy::floating_origin, Mode::off},
                         {game_presets[2].needs, Remedy::floating_origin, Mode::doubles},
                         {{.reach_m = 4000, .slowest_mps = 1e-4F}, Remedy::doubles, Mode::doubles},
                         {{.reach_m = 4000, .slowest_mps = 1e-4F, .floats_only = true},
                          Remedy::none,
                          Mode::off}}) {
    SCOPED_TRACE(needs.reach_m);
    const Advice advice = advise(needs);
    EXPECT_EQ(advice.remedy(), remedy);
    EXPECT_EQ(comparison_for(advice).rival, rival);
    EXPECT_EQ(comparison_for(advice).distance_m, needs.reach_m);
  }

  // Floats are 6 cm apart at 1,000 km, and a metre apart at ten times that.
  EXPECT_EQ(comparison_for(advise({.reach_m = 6e12, .floats_only = true})).distance_m, 1e6);
}

TEST(Advisor, SaysWhenCentringTheMapWouldBeEnough) {
  int centred = 0;
  for (double reach_m = 100; reach_m < 10e3; reach_m *= 2) {
    const Advice advice = advise({.reach_m = reach_m});
    const Remedy at_half = advise({.reach_m = reach_m / 2}).remedy();
    const bool helps = at_half != advice.remedy() && at_half != Remedy::floating_origin;
    EXPECT_EQ(advice.enough_if_centred.has_value(), helps) << reach_m;
    centred += helps ? 1 : 0;
  }
  EXPECT_EQ(centred, 2) << "once for plain floats, and once for camera-relative rendering";
}

class Followed : public RenderTest {
 protected:
  /// Infinite if the picture collapses.
  static double metered_px(const std::vector<ProbeSet>& sets) {
    VertexProbe probe;
    ErrorTally tally;
    for (const ProbeSet& set : sets) {
      probe.send({&set.batch, 1}, renderer().surface_program());
      tally.add(set, probe.read());
    }
    return tally.reading().value_or(PixelError{0, INFINITY}).worst_px;
  }

  struct Flown {
    double error_px = 0;
    double speed_error = 0;

    bool keeps(const GameNeeds& needs) const {
      return error_px <= needs.budget_px && speed_error <= tolerable_speed_error;
    }
  };

  /// Flies the real simulation at the game's edge, through real shifts and climbs.
  static Flown fly_game(const GameNeeds& needs, Mode mode, const Settings& settings) {
    Rng rng(7);
    Flown flown;
    std::vector<ProbeSet> sets;
    const WorldPoint edge = WorldPoint::from_doubles(needs.reach_m, needs.reach_m, needs.reach_m);
    fly_test_flight(settings, edge, 24, needs.nearest_m, [&](const FlightPose& pose) {
      const ProbeView view = pose.view(mode, needs.lens());
      sets.push_back(scenery_probes(view, pose.sim_for(mode).streamer(), needs.nearest_m));
      sets.push_back(moving_probes(view, needs.nearest_m, rng));
      for (int heading = 0; heading < 100; ++heading) {
        const Look look{rng.range(0, 360), rng.range(0, 89)};
        const Offset move = to_offset(look.forward() * needs.slowest_mps / needs.tick_rate_hz);
        Camera camera{view.eye.engine};
        const fo::Delta place = view.eye.world.to_doubles();
        const fo::Delta made = mode == Mode::doubles ? place + fo::convert<fo::Delta>(move) - place
                                                     : fly(camera, move, view.eye.origin).made_m;
        const double error = std::abs(fo::length(made) / fo::length(move) - 1);
        flown.speed_error = std::max(flown.speed_error, error);
      }
    });
    flown.error_px = metered_px(sets);
    return flown;
  }
};

TEST_F(Followed, TheCpusFloatsAgreeWithTheGpusMeter) {
  for (const double reach_m : {3e3, 60e3, 1e13}) {
    const Advice advice = advise({.reach_m = reach_m});
    for (const ModeAdvice& row : advice.modes) {
      const double gpu_px = metered_px(edge_views(
          advice.needs, row.mode, advice.policy.radius_m() + advice.needs.longest_tick_m()));
      SCOPED_TRACE(testing::Message() << name_of(row.mode) << " at " << reach_m);
      ASSERT_EQ(row.error_px.has_value(), std::isfinite(gpu_px));
      // A GPU that fuses its multiplications moves the meter by up to 15%.
      if (row.error_px) {
        EXPECT_NEAR(gpu_px / *row.error_px, 1, 0.15);
      }
    }
  }
}

TEST_F(Followed, WhatIsCalledEnoughKeepsTheBudgetAndTheRestFails) {
  Rng rng(42);
  const auto power = [&](float low, float high) { return std::exp2(rng.range(low, high)); };
  std::array<int, 2> judged{};
  for (int game = 0; game < 12; ++game) {
    // The flight stays up to 32 m short of the reach, which must leave it in the same floats.
    GameNeeds needs{.reach_m = std::ldexp(rng.range(1.2F, 1.9F), 8 + game * game / 3)};
    needs.size = rng.pick(std::array<glm::ivec2, 3>{{{1280, 720}, {1920, 1080}, {3840, 2160}}});
    needs.fov_deg = rng.range(40, 110);
    needs.nearest_m = power(-2, 3);
    needs.slowest_mps = power(-4, 3);
    needs.budget_px = power(-2, 1);
    const Advice advice = advise(needs);
    for (const ModeAdvice& row : advice.modes) {
      SCOPED_TRACE(testing::Message() << "game " << game << ", " << name_of(row.mode));
      const Flown flown =
          fly_game(needs, row.mode,
                   {.policy = advice.policy.shape, .threshold_m = advice.policy.threshold_m});
      ++judged.at(row.ok ? 1 : 0);
      // The advisor tries thirty times as many views as this flight does. So what only just fails
      // there may pass here, and the test above is its witness.
      const bool only_just = row.error_px && *row.error_px < 2 * needs.budget_px &&
                             row.speed_error < 1.2 * tolerable_speed_error;
      if (row.ok || !only_just) {
        EXPECT_EQ(flown.keeps(needs), row.ok) << flown.error_px << " px, " << flown.speed_error;
      }
    }
  }
  EXPECT_GT(std::min(judged[0], judged[1]), 20);
}

TEST_F(Followed, TheDefaultsAndTheAdvisedThresholdKeepTheBudgetAndALargerOneDoesNot) {
  const GameNeeds needs{.reach_m = 60e3};
  const Advice advice = advise(needs);
  EXPECT_EQ(advice.policy.shape, Settings{}.policy);
  EXPECT_EQ(advice.policy.threshold_m, Settings{}.threshold_m);
  const int threshold_m = advice.max_threshold_m().value();
  const auto keeps = [&](const Settings& settings) {
    return fly_game(needs, Mode::floating, settings).keeps(needs);
  };
  EXPECT_TRUE(keeps({}));
  EXPECT_TRUE(keeps({.policy = PolicyShape::forward}));
  EXPECT_TRUE(keeps({.threshold_m = threshold_m}));
  EXPECT_FALSE(keeps({.threshold_m = 4 * threshold_m}));
}

TEST_F(Followed, TheOriginMustMoveOnlyAtASpeedThatOutrunsEveryThreshold) {
  for (const float fastest_mps : {100.0F, 10'000.0F, 300'000.0F}) {
    const GameNeeds needs{.reach_m = 1e9, .fastest_mps = fastest_mps};
    const OriginAdvice origin = advise(needs).origin.value();
    // A moving origin is held to its own limits by the library's tests. This one stands still.
    Simulation sim(
        {.policy = origin.moves() ? PolicyShape::sphere : origin.policy.shape,
         .threshold_m = origin.moves() ? threshold_limits_m.low : origin.policy.threshold_m,
         .view_distance_m = 0,
         .autopilot = true,
         .autopilot_mps = fastest_mps},
        {clear_aisle_at(1e9).position, {40, 35}});
    Rng rng(1);
    std::vector<ProbeSet> sets;
    for (int tick = 0; tick < 400; ++tick) {
      sim.tick();
      sets.push_back(moving_probes({sim.eye(0.1F), needs.lens()}, needs.nearest_m, rng));
    }
    EXPECT_EQ(metered_px(sets) > needs.budget_px, origin.moves()) << fastest_mps;
    EXPECT_EQ(origin.moves(), fastest_mps > 10'000);
  }
}

TEST_F(RenderTest, OutlinesFitWhatFloatingDrawsAndNotWhatOffDoes) {
  const auto worst_tie_px = [](Mode mode) {
    const Simulation sim({.mode = mode}, in_the_aisle(0x1p24));
    const ProbeView view{sim.eye(), {}, mode};
    const Outlines outlines =
        Outliner(Readback::wait).outline(view, {}, sim.streamer(), renderer().surface_program());
    EXPECT_GE(outlines.faces.size(), 10U);
    double worst_px = 0;
    for (const auto& face : outlines.faces) {
      for (const Outlines::Corner& corner : face) {
        const glm::dvec2 belongs =
            view.lens.project(view.eye.look, corner.belongs).value_or(glm::dvec2(0));
        worst_px =
            std::max(worst_px, glm::distance(belongs, corner.drawn_px.value_or(glm::dvec2(1e9))));
      }
    }
    return worst_px;
  };
  EXPECT_LT(worst_tie_px(Mode::floating), 0.01);
  EXPECT_GT(worst_tie_px(Mode::off), 50);
}

TEST_F(RenderTest, InFlightOutlinesNeverWaitAndTheirTiesFollowFromTheGpu) {
  const Simulation sim({.mode = Mode::off}, in_the_aisle(1e6));
  const auto first_corner = [&](Outliner& outliner, Mode mode) {
    const Outlines outlines =
        outliner.outline({sim.eye(), {}, mode}, {}, sim.streamer(), renderer().surface_program());
    return outlines.faces.at(0)[0];
  };
  Outliner scripted(Readback::wait);
  const Outlines::Corner exact = first_corner(scripted, Mode::off);
  ASSERT_TRUE(exact.drawn_px);

  Outliner outliner(Readback::when_ready);
  {
    const StalledGpu stalled;
    for (int frame = 0; frame < 10; ++frame) {
      const Outlines::Corner corner = first_corner(outliner, Mode::off);
      EXPECT_EQ(corner.belongs, exact.belongs);
      EXPECT_FALSE(corner.drawn_px);
    }
    EXPECT_EQ(StalledGpu::reads(), 0);
  }
  glFinish();
  EXPECT_EQ(first_corner(outliner, Mode::off).drawn_px, exact.drawn_px);
  glFinish();
  EXPECT_FALSE(first_corner(outliner, Mode::camera_relative).drawn_px) << "another mode's error";
}

}  // namespace
}  // namespace aisle::test
