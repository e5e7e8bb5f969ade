#include "hud/format.hpp"

#include <gtest/gtest.h>

#include "sim/coordinates.hpp"

namespace aisle::test {
namespace {

TEST(Format, LengthsHaveThreeDigitsInTheUnitThatSuits) {
  EXPECT_EQ(format_length(0), "0 m");
  EXPECT_EQ(format_length(0x1p-15), "30.5 µm");
  EXPECT_EQ(format_length(0x1p-8), "3.91 mm");
  EXPECT_EQ(format_length(0.0625), "6.25 cm");
  EXPECT_EQ(format_length(99.96), "100 m");
  EXPECT_EQ(format_length(300), "300 m");
  EXPECT_EQ(format_length(1'414'214), "1,414 km");
  EXPECT_EQ(format_length(1e12), "6.68 au");
  EXPECT_EQ(format_length(1e20), "10,570 light-years");
}

TEST(Format, AnExactPositionKeepsEveryDigit) {
  const WorldPoint point = parse_position("100000000000000000000.001,-123456.5").position.value();
  EXPECT_EQ(format_exact(point, fo::Axis::x, 3), "100,000,000,000,000,000,000.001");
  EXPECT_EQ(format_exact(point, fo::Axis::z, 1), "-123,456.5");
}

TEST(Format, CountsAreGroupedInThreesOnEitherSideOfZero) {
  EXPECT_EQ(format_count(999), "999");
  EXPECT_EQ(format_count(-999), "-999");
  EXPECT_EQ(format_count(-1000), "-1,000");
  EXPECT_EQ(format_count(INT64_MIN), "-9,223,372,036,854,775,808");
}

TEST(Format, OnlyLongNumbersAreAbridgedAndTheyKeepTheirSign) {
  EXPECT_EQ(abridged("1,000,016"), "1,000,016");
  EXPECT_EQ(abridged("-1,000,000,000,016"), "-1…,000,016");
}

TEST(Format, ShiftsAreSignedAndEnginePositionsHaveNoNegativeZero) {
  EXPECT_EQ(format_shift(Shift(Offset{212, 0, -213})), "+212, 0, -213");
  EXPECT_EQ(format_engine({-0.01F, 1.7F, 299.96F}, true), "0.0, 1.7, 300.0");
  EXPECT_EQ(format_engine({1e20F, 1.7F, -1e6F}, false), "1e+20, -1000000.0");
}

TEST(Format, AnErrorIsItsWorstPixelsOrCollapsed) {
  EXPECT_EQ(format_error(PixelError{0.001, 0.0042}), "0.0042 px");
  EXPECT_EQ(format_error(PixelError{3, 23.4}), "23 px");
  EXPECT_EQ(format_error(std::nullopt), "collapsed");
}

}  // namespace
}  // namespace aisle::test
