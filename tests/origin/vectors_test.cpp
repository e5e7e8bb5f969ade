#include <gtest/gtest.h>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <list>
#include <span>

#include "origin/support.hpp"

namespace floating_origin::test {
namespace {

/// In the manner of Unreal's FVector.
struct UpperCaseVector {
  double X, Y, Z;
};

/// In the manner of Bullet's btVector3 and Eigen's vectors.
class AccessorVector {
 public:
  AccessorVector(float x, float y, float z) : parts_{x, y, z} {}
  const float& x() const { return parts_[0]; }
  const float& y() const { return parts_[1]; }
  const float& z() const { return parts_[2]; }

 private:
  std::array<float, 3> parts_;
};

TEST(Vectors, PointsAndOffsetsAddUp) {
  constexpr EnginePoint a{1, 2, 3};
  constexpr EnginePoint b{4, 6, 15};
  static_assert(b - a == Offset{3, 4, 12} && a + (b - a) == b && b - (b - a) == a);
  static_assert(-Offset{1, 2, 3} * 2 + 3 * Offset{1, 1, 1} - Offset{1, 0, 0} == Offset{0, -1, -3});
  EXPECT_EQ(distance(a, b), 13);
  EXPECT_EQ(lerp(a, b, 0.25f), (EnginePoint{1.75f, 3, 6}));
  EXPECT_EQ(lerp(LocalPoint{}, LocalPoint{1, 2, 3}, 2), (LocalPoint{2, 4, 6}));
}

TEST(Vectors, InterpolationReachesItsEndWhateverTheSizes) {
  const EnginePoint end{0.1f, 0.2f, 0.3f};
  EXPECT_EQ(lerp(EnginePoint{1e6f, -1e6f, 7}, end, 1), end);
}

TEST(Vectors, LengthDoesNotOverflowFarOut) {
  EXPECT_EQ(length(Offset{0x3p70f, 0x4p70f, 0}), 0x5p70f);
}

TEST(Vectors, ConvertCrossesToAndFromOtherVectorTypes) {
  const EnginePoint point{1, 2.5f, -3};
  EXPECT_TRUE(convert<glm::vec3>(point) == glm::vec3(1, 2.5f, -3));
  EXPECT_TRUE(convert<glm::dvec3>(Delta{0.1, 1e20, 0}) == glm::dvec3(0.1, 1e20, 0));
  EXPECT_EQ(convert<Offset>(glm::dvec3(0.1, 2, 3)), (Offset{0.1f, 2, 3}));
  EXPECT_EQ(convert<UpperCaseVector>(point).Y, 2.5);
  EXPECT_EQ(convert<EnginePoint>(UpperCaseVector{1, 2.5, -3}), point);
  EXPECT_EQ(convert<EnginePoint>(convert<AccessorVector>(point)), point);
}

TEST(Vectors, ATripThroughFloatsRoundsEvenWhenOptimised) {
  // Called through a volatile pointer, so that it is compiled on its own and vectorised.
  void (*const volatile through_floats)(Delta&) = [](Delta& d) {
    d = convert<Delta>(convert<Offset>(d));
  };
  Delta delta{0.1, 0.2, 0.3};
  through_floats(delta);
  EXPECT_EQ(delta, (Delta{0.1f, 0.2f, 0.3f}));
}

TEST(Shift, RoundsToWholeUnitsAndDropsWhatIsNotFinite) {
  EXPECT_EQ(Shift({1.5f, -1.4f, 3e38f}).offset(), (Offset{2, -1, 3e38f}));
  EXPECT_EQ(Shift({not_a_number, infinity, -infinity}).offset(), Offset{});
  EXPECT_FALSE(std::signbit(Shift({-0.2f, 0, 0}).offset().x));
}

TEST(Shift, AppliesItselfToAnyVectorType) {
  const Shift shift({10, 20, 30});
  const auto shifted = [&](auto point) {
    shift.apply(point);
    return convert<EnginePoint>(point);
  };
  const EnginePoint expected{-9, -18, -27};
  EXPECT_EQ(shifted(EnginePoint{1, 2, 3}), expected);
  EXPECT_EQ(shifted(glm::vec3(1, 2, 3)), expected);
  EXPECT_EQ(shifted(UpperCaseVector{1, 2, 3}), expected);
  EXPECT_EQ(shifted(AccessorVector(1, 2, 3)), expected);

  glm::vec4 column(1, 2, 3, 1);
  shift.apply(column);
  EXPECT_TRUE(column == glm::vec4(-9, -18, -27, 1));
}

TEST(Shift, AppliesItselfToRanges) {
  const Shift shift({1, 0, 0});
  EnginePoint points[3] = {};
  shift.apply(points);
  shift.apply(std::span(points).subspan(1));
  shift.apply(points + 2, points + 3);
  EXPECT_EQ((Offset{points[0].x, points[1].x, points[2].x}), (Offset{-1, -2, -3}));

  std::vector<std::list<glm::vec3>> trails{{}, {glm::vec3(5, 0, 0)}};
  shift.apply(trails);
  EXPECT_EQ(trails[1].front().x, 4);
}

}  // namespace
}  // namespace floating_origin::test
