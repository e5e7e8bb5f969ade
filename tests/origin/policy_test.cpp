#include <gtest/gtest.h>
#include <glm/gtc/matrix_transform.hpp>

#include <random>

#include "origin/support.hpp"

namespace floating_origin::test {
namespace {

using enum Policy::Shape;

constexpr Policy::Shape shapes[] = {ring, sphere, axis_step, forward};
constexpr Offset no_shift;

Offset due(const Policy& policy, EnginePoint camera) {
  const auto shift = policy.shift_for(camera);
  EXPECT_TRUE(!shift || shift->offset() != no_shift);
  return shift.value_or(Shift()).offset();
}

TEST(Policy, RingFiresPastTheThresholdAndLeavesHeightAlone) {
  EXPECT_EQ(due({}, {180, 255, -240}), no_shift);
  EXPECT_EQ(due({}, {180.4f, 255, -240.6f}), (Offset{180, 0, -241}));
}

TEST(Policy, SphereCountsHeight) {
  EXPECT_EQ(due({sphere, 300}, {100, 200, -200}), no_shift);
  EXPECT_EQ(due({sphere, 300}, {100, 200.6f, -200}), (Offset{100, 201, -200}));
}

TEST(Policy, AxisStepShiftsByMultiplesTowardZero) {
  EXPECT_EQ(due({axis_step, 50}, {49.9f, -49.9f, 49.9f}), no_shift);
  EXPECT_EQ(due({axis_step, 50}, {50, -149.9f, 49.9f}), (Offset{50, -100, 0}));
  EXPECT_EQ(due({axis_step, 50.6f}, {50.7f, 0, 0}), (Offset{50, 0, 0}));
  EXPECT_EQ(due({axis_step, 100'000}, {99'999, 5000, 0}), no_shift);
}

TEST(Policy, ForwardWatchesOneAxisInBothDirections) {
  EXPECT_EQ(due({forward, 50}, {255, 255, -49.9f}), no_shift);
  EXPECT_EQ(due({forward, 50}, {255, 255, -50}), (Offset{0, 0, -50}));
  EXPECT_EQ(due({forward, 50}, {0, 0, 70.5f}), (Offset{0, 0, 71}));
  EXPECT_EQ(due({forward, 50, Axis::z, Axis::x}, {60, 60, 60}), (Offset{60, 0, 0}));
}

TEST(Policy, AnIgnoredAxisShiftsAloneAtItsLimit) {
  EXPECT_EQ(due({ring, 300}, {10, 256, 10}), (Offset{0, 256, 0}));
  EXPECT_EQ(due({ring, 300}, {400, -5000, 10}), (Offset{400, -5000, 10}));
  EXPECT_EQ(due({forward, 300}, {-256.4f, 255, 10}), (Offset{-256, 0, 0}));
}

/// Flies legs in all directions, and returns the worst error with which a float vertex stage draws
/// a thing that is half a metre ahead, at 1080p and 70 degrees.
double worst_error_px(const Policy& policy) {
  const double px_per_radian = 540 / std::tan(glm::radians(35.0));
  std::mt19937 random(42);
  const auto any = [&random] { return static_cast<double>(random()) / 0x1p31 - 1; };
  const auto any_way = [&] { return glm::normalize(glm::dvec3{any(), any(), any()}); };
  Origin<> origin;
  Delta eye;
  double worst = 0;
  for (int leg = 0; leg < 40; ++leg) {
    const glm::dvec3 way = leg % 8 == 0 ? glm::dvec3(0, leg == 8 ? -1 : 1, 0) : any_way();
    for (int tick = 0; tick < 500; ++tick) {
      eye += convert<Delta>(way) * 9.7;
      if (const auto shift = policy.shift_for(origin.to_engine(World() + eye)))
        origin.advance(*shift);
      const auto camera = convert<glm::dvec3>(eye - origin.position().to_doubles());
      const glm::dvec3 ahead = any_way();
      const glm::mat4 turn = glm::lookAt(glm::dvec3(0), ahead, any_way());
      // A shader is given the rounded matrix, which fast-math would otherwise see through.
      glm::mat4 view = glm::translate(turn, -glm::vec3(camera));
      for (int i = 0; i < 3; ++i) view[3][i] = detail::opaque(view[3][i]);
      const glm::vec4 seen = view * glm::vec4(camera + ahead / 2.0, 1);
      worst = std::max(worst, std::hypot(seen.x, seen.y) / 0.5 * px_per_radian);
    }
  }
  return worst;
}

TEST(Policy, TheDefaultIsARingThatKeepsHalfAPixelInEveryDirection) {
  EXPECT_EQ(Policy().shape, ring);
  EXPECT_LT(worst_error_px({}), 0.5);
  EXPECT_GT(worst_error_px({.ignored_axis_limit = 4096}), 0.5) << "the measure must see a climb";
}

TEST(Policy, MarginIsTheDistanceToTheShapesBoundary) {
  const EnginePoint camera{-30, 120, 40};
  EXPECT_EQ((Policy{ring, 100}.margin(camera)), 50);
  EXPECT_EQ((Policy{sphere, 100}.margin(camera)), -30);
  EXPECT_EQ((Policy{axis_step, 100}.margin(camera)), -20);
  EXPECT_EQ((Policy{forward, 100}.margin(camera)), 60);
}

TEST(Policy, HoveringOnABoundaryShiftsOnce) {
  for (const auto shape : shapes) {
    EnginePoint camera{0, 0, 49.75f};
    int shifts = 0;
    for (int tick = 0; tick < 1000; ++tick) {
      camera += Offset{0, 0, tick % 2 == 0 ? 0.5f : -0.5f};
      if (const auto shift = Policy{shape, 50}.shift_for(camera)) {
        shift->apply(camera);
        ++shifts;
      }
    }
    EXPECT_EQ(shifts, 1);
  }
}

TEST(Policy, OneTickAcrossManyThresholdsMakesOneShift) {
  for (const auto shape : shapes) {
    EXPECT_EQ(due({shape, 16}, {0, 0, -16'000.25f}), (Offset{0, 0, -16'000}));
  }
}

TEST(Policy, ACameraThatIsNotFiniteGetsNoShift) {
  for (const auto shape : shapes) {
    EXPECT_EQ(due({shape, 50}, {not_a_number, 0, 900}), no_shift);
    EXPECT_EQ(due({shape, 50}, {0, -infinity, 900}), no_shift);
  }
}

TEST(Policy, OddThresholdsShiftAlwaysOrNever) {
  for (const auto shape : shapes) {
    for (const float always : {0.0f, -5.0f, -infinity}) {
      EXPECT_EQ(due({shape, always}, {0, 0, 7.25f}), (Offset{0, 0, 7}));
      EXPECT_EQ(due({shape, always}, {0, 0, 0.25f}), no_shift);
    }
    EXPECT_EQ(due({shape, not_a_number}, {0, 0, 1e9f}), no_shift);
    EXPECT_EQ(due({shape, infinity}, {0, 0, 1e9f}), no_shift);
  }
}

}  // namespace
}  // namespace floating_origin::test
