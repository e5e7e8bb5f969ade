#include <gtest/gtest.h>

#include "origin/support.hpp"

namespace floating_origin::test {
namespace {

TEST(Origin, SeatsOnTheNearestWholeUnits) {
  const Origin<> origin(World({far_cell, 0, -1}, {31.6f, 1.7f, 0.4f}));
  EXPECT_EQ(origin.position(), World({far_cell + 1, 0, -1}, {0, 2, 0}));
}

TEST(Origin, AtZeroItGivesThePlainFloatOfAnyPosition) {
  const Origin<> zero;
  EXPECT_EQ(zero.to_engine(World::from_doubles(1.4e20, -16'777'217.5, 1e6 + 0.04)),
            (EnginePoint{1.4e20f, -16'777'218.0f, 1'000'000.0625f}));
  EXPECT_EQ(zero.to_world({0x1p66f, -0x1p66f, 0.5f}),
            World({1LL << 61, -(1LL << 61), 0}, {0, 0, 0.5f}));
}

TEST(Origin, StaysOnWholeUnitsAtTheEdgeOfTheWorld) {
  Origin<> origin(World({max_cell, 0, 0}, {last_offset, 0, 0}));
  EXPECT_EQ(origin.position(), World({max_cell, 0, 0}, {31, 0, 0}));
  origin.advance(Shift({300, 3e38f, -3e38f}));
  EXPECT_EQ(origin.position(), World({max_cell, max_cell, -max_cell}, {31, 31, 0}));
}

TEST(Origin, NanMapsToAnInvalidPointAndInfinityToTheEdge) {
  const Origin<> origin(World(Cell{7, 7, 7}));
  const World bad = origin.to_world({not_a_number, 0, 0});
  EXPECT_FALSE(bad.is_valid());
  EXPECT_TRUE(detail::is_nan(origin.to_engine(bad).z));
  EXPECT_TRUE(detail::is_nan(Origin<>(bad).wrapped(100).x));
  EXPECT_EQ(origin.to_world({0, infinity, -infinity}),
            World({7, max_cell, -max_cell}, {0, last_offset, 0}));
}

TEST(Origin, AShiftThatIsNotFiniteIsRefusedOnEveryAxis) {
  for (const float bad : {not_a_number, -infinity}) {
    const Shift shift({300, bad, 0});
    Origin<> origin;
    EnginePoint point{1, 2, 3};
    EXPECT_EQ(origin.advance(shift).error(), Error::bad_number);
    shift.apply(point);
    EXPECT_EQ(origin.position(), World());
    EXPECT_EQ(point, (EnginePoint{1, 2, 3}));
  }
}

TEST(Origin, AMillionShiftsMoveNeitherTheCameraNorACellCorner) {
  for (const std::int64_t cell : {std::int64_t{0}, std::int64_t{-31250}, far_cell}) {
    const World corner({cell, 0, cell});
    Origin<> origin(corner);
    EnginePoint placed = origin.to_engine(corner);
    EnginePoint camera{0.3f, 1.7f, -0.1f};
    // The three legs nearly close, so the corner stays where floats still hold whole units.
    const Offset legs[] = {{401.37f, 0, 3.11f}, {-190.9f, 0, 350.73f}, {-210.3f, 0, -353.9f}};
    int faults = 0;
    for (int i = 0; i < 1'000'000; ++i) {
      camera += legs[i % 3];
      const World before = origin.to_world(camera);
      const Shift shift = Policy().shift_for(camera).value();
      origin.advance(shift);
      shift.apply(camera);
      shift.apply(placed);
      if (origin.to_world(camera) != before || origin.to_engine(corner) != placed) ++faults;
    }
    EXPECT_EQ(faults, 0) << "from cell " << cell;
  }
}

/// The remainder of a whole decimal number, by long division.
template <int S>
float remainder_of(const WorldPoint<S>& point, Axis axis, std::int64_t period) {
  const std::string digits = to_text(point, axis);
  std::int64_t rest = 0;
  for (const char digit : digits) rest = digit == '-' ? 0 : (rest * 10 + (digit - '0')) % period;
  return static_cast<float>(digits[0] == '-' ? (period - rest) % period : rest);
}

template <int S>
void expect_wrapped_exactly() {
  for (const std::int64_t cell : {std::int64_t{0}, std::int64_t{12'345}, far_cell, max_cell}) {
    const Origin<S> origin(WorldPoint<S>({cell, -cell, -1}, {0, S / 2.0f, S - 1}));
    for (const int period : {1, 7, 32, 1000, 4099, (1 << 24) - 1, 1 << 24}) {
      const auto along = [&](Axis axis) { return remainder_of(origin.position(), axis, period); };
      EXPECT_EQ(origin.wrapped(period), (Offset{along(Axis::x), along(Axis::y), along(Axis::z)}))
          << origin.position() << " modulo " << period;
    }
  }
}

TEST(Origin, WrappedIsTheExactRemainderOnBothSidesOfZero) {
  expect_wrapped_exactly<1>();
  expect_wrapped_exactly<32>();
  expect_wrapped_exactly<1 << 24>();
  const Origin<> origin(World::from_doubles(-5, 0, 5));
  EXPECT_EQ(origin.wrapped(0), Offset{});
  EXPECT_EQ(origin.wrapped(std::int64_t{1} << 40), origin.wrapped(1 << 24));
}

TEST(Origin, ServesAZUpEngineInCentimetres) {
  constexpr int cell_cm = 4096;
  const Policy policy{Policy::Shape::ring, 30'000, Axis::z, Axis::x, 409'600};
  const auto start = parse_point<cell_cm>("1e9 km, -2.5 m", Axis::z, 100).point + Offset{0, 0, 170};
  EXPECT_EQ(to_text(start), "100000000000000,-250,170");

  Origin<cell_cm> origin(start);
  EnginePoint camera = origin.to_engine(start);
  int shifts = 0;
  for (int tick = 0; tick < 10'000; ++tick) {
    camera += Offset{30.25f, -40.5f, 4};
    if (const auto shift = policy.shift_for(camera)) {
      EXPECT_EQ(shift->offset().z, 0);
      origin.advance(*shift);
      shift->apply(camera);
      ++shifts;
    }
  }
  EXPECT_EQ(shifts, 16);  // 505,501 cm across the ground, and a shift every 30,000.
  EXPECT_EQ(to_text(origin.to_world(camera)), "100000000302500,-405250,40170");
}

}  // namespace
}  // namespace floating_origin::test
