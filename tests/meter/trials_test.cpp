#include "meter/trials.hpp"

#include <cmath>

#include <gtest/gtest.h>

namespace aisle::test {
namespace {

/// Infinite if it cannot run.
double error_m(Trial trial, const Settings& settings, double distance_m) {
  return trial_error_m(run_trial(trial, settings, distance_m),
                       run_trial(trial, {.mode = Mode::off}, 0))
      .value_or(INFINITY);
}

std::vector<Trial> built_trials() {
  const auto all = all_of<Trial>();
  return {all.begin(), AISLE_WITH_BULLET != 0 ? all.end() : all.begin() + 1};
}

TEST(Trials, TheWalkInPlainFloatsErrsAsAPlainLoopOfFloatsDoes) {
  const double step_x = 1.4 / 60 * std::sin(10 * M_PI / 180);
  const double step_z = -1.4 / 60 * std::cos(10 * M_PI / 180);
  for (const double distance_m : {1e3, 1e4, 1e5, 1e6, 1e20}) {
    const auto start = static_cast<float>(distance_m);
    float x = start;
    float z = start;
    for (int tick = 0; tick < 600; ++tick) {
      x += static_cast<float>(step_x);
      z += static_cast<float>(step_z);
    }
    const double expected_m = std::hypot(x - start - 600 * step_x, z - start - 600 * step_z);
    for (const Mode mode : {Mode::off, Mode::camera_relative}) {
      // The trial's reference is the walk at zero, which rounds by a tenth of a millimetre itself.
      EXPECT_NEAR(error_m(Trial::walk, {.mode = mode}, distance_m), expected_m, 3e-4) << distance_m;
    }
  }
}

TEST(Trials, WithRebasingEachIsWithinMillimetresAt1e20MetresAndWithoutItIsNotAt1000Km) {
  for (const Trial trial : built_trials()) {
    // Each begins 300 m from the origin, where a tick rounds by up to 15 µm, and contacts multiply
    // it.
    EXPECT_LT(error_m(trial, {}, 1e20), 0.003) << name_of(trial);
    EXPECT_GT(error_m(trial, {.mode = Mode::off}, 1e6), 0.1) << name_of(trial);
    EXPECT_EQ(std::isinf(error_m(trial, {.mode = Mode::off}, 1e9)), trial != Trial::walk);
  }
}

TEST(Trials, ACoarseThresholdAndAForgottenShiftBothShow) {
  EXPECT_GT(error_m(Trial::walk, {.threshold_m = 100'000}, 0), 0.01);
  if (AISLE_WITH_BULLET == 0) return;
  EXPECT_GT(error_m(Trial::stack, {.forgotten = {"crates"}}, 0), 299);
  EXPECT_GT(error_m(Trial::lamp, {.forgotten = {"joints"}}, 0), 299);
}

}  // namespace
}  // namespace aisle::test
