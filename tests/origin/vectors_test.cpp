#include <gtest/gtest.h>
#include <floating_origin/plane.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <list>
#include <span>

#include "origin/support.hpp"

namespace floating_origin {

/// Its x, y and z are not the position, so only its traits are right.
struct PackedVector {
  float x = 7, y = 7, z = 7;
  std::array<double, 3> reversed{};
};

template <>
struct VectorTraits<PackedVector> {
  static std::array<double, 3> get(const PackedVector& v) {
    return {v.reversed[2], v.reversed[1], v.reversed[0]};
  }
  static void set(PackedVector& v, double x, double y, double z) { v.reversed = {z, y, x}; }
};

struct MapVector {
  float east = 0, north = 0;
};

template <>
struct VectorTraits<MapVector> {
  static std::array<float, 2> get(const MapVector& v) { return {v.east, v.north}; }
  static void set(MapVector& v, float east, float north) { v = {east, north}; }
};

}  // namespace floating_origin

namespace floating_origin::test {
namespace {

// NOLINTBEGIN(readability-identifier-naming): these copy other libraries' names.

/// In the manner of Jolt's Vec3, with a member that is not part of the position.
struct GetterVector {
  float parts[3];
  int id = 0;
  float GetX() const { return parts[0]; }
  float GetY() const { return parts[1]; }
  float GetZ() const { return parts[2]; }
  void SetX(float x) { parts[0] = x; }
  void SetY(float y) { parts[1] = y; }
  void SetZ(float z) { parts[2] = z; }
};

// NOLINTEND(readability-identifier-naming)

struct Particle {
  float parts[3];
  int id = 0;
  float& x() { return parts[0]; }
  float& y() { return parts[1]; }
  float& z() { return parts[2]; }
};

struct alignas(16) RegisterVector {
  float lanes[4];
  float x() const { return lanes[0]; }
  float y() const { return lanes[1]; }
  float z() const { return lanes[2]; }
};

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

TEST(Vectors, DisplacementsScaleInPlace) {
  static_assert(Delta{2, 4, 6} / 2 == Delta{1, 2, 3});
  Offset offset{1, 2, 3};
  EXPECT_EQ(offset *= 6, (Offset{6, 12, 18}));
  EXPECT_EQ(offset /= 2, (Offset{3, 6, 9}));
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

TEST(Shift, KeepsAVectorsOtherMembers) {
  const Shift shift({10, 20, 30});
  Particle particle{{1, 2, 3}, 7};
  GetterVector getter{{1, 2, 3}, 7};
  RegisterVector lanes{{1, 2, 3, 7}};
  shift.apply(particle);
  shift.apply(getter);
  shift.apply(lanes);
  const EnginePoint expected{-9, -18, -27};
  EXPECT_EQ(convert<EnginePoint>(particle.parts), expected);
  EXPECT_EQ(convert<EnginePoint>(getter), expected);
  EXPECT_EQ(convert<EnginePoint>(lanes), expected);
  EXPECT_EQ(particle.id, 7);
  EXPECT_EQ(getter.id, 7);
  EXPECT_EQ(lanes.lanes[3], 7);
}

TEST(Vectors, AnArrayOfThreeNumbersIsAVectorAndOfThreePointsARange) {
  const Shift shift({10, 20, 30});
  std::vector<std::array<double, 3>> rows{convert<std::array<double, 3>>(EnginePoint{1, 2, 3})};
  float table[2][3] = {};
  std::array<EnginePoint, 3> points{};
  shift.apply(rows);
  shift.apply(table);
  shift.apply(points);
  EXPECT_EQ(convert<Delta>(rows[0]), (Delta{-9, -18, -27}));
  EXPECT_EQ(convert<EnginePoint>(table[1]), (EnginePoint{-10, -20, -30}));
  EXPECT_EQ(points[2], (EnginePoint{-10, -20, -30}));
}

TEST(Vectors, TraitsServeConvertAndApplyAndOutrankAnySpelling) {
  auto packed = convert<PackedVector>(EnginePoint{1, 2, 3});
  Shift({10, 20, 30}).apply(packed);
  EXPECT_EQ(convert<Delta>(packed.reversed), (Delta{-27, -18, -9}));
  EXPECT_EQ(packed.x, 7);
  EXPECT_EQ(World::from_doubles(packed), World::from_doubles(-9, -18, -27));
}

TEST(Plane, PutsAnyTwoDimensionalVectorOnTheChosenAxes) {
  using Sideways = Plane<Axis::z, Axis::x>;
  const auto shifted = []<class Flat>(Flat) {
    std::vector<Flat> flats{Sideways::convert<Flat>(EnginePoint{1, 2, 3})};
    Sideways::apply(Shift({10, 20, 30}), flats);
    return Sideways::convert<EnginePoint>(flats[0]);
  };
  EXPECT_EQ(shifted(glm::vec2()), (EnginePoint{-9, 0, -27}));
  EXPECT_EQ(shifted(std::array<double, 2>()), (EnginePoint{-9, 0, -27}));
  EXPECT_EQ(shifted(MapVector()), (EnginePoint{-9, 0, -27}));
  EXPECT_EQ(Sideways::convert<MapVector>(Offset{1, 2, 3}).east, 3);
}

}  // namespace
}  // namespace floating_origin::test
