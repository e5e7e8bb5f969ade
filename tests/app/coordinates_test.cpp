#include "sim/coordinates.hpp"

#include <gtest/gtest.h>

namespace aisle {
namespace {

struct TypedPosition {
  const char* text;
  fo::Cell cell;
  fo::Delta offset;
};

constexpr TypedPosition typed_positions[] = {
    {"0,0", {0, 0, 0}, {0.0, 1.7, 0.0}},
    {"-0,-0.0", {0, 0, 0}, {0.0, 1.7, 0.0}},
    {"32,-32", {1, 0, -1}, {0.0, 1.7, 0.0}},
    {"-0.001,-32.001", {-1, 0, -2}, {31.999, 1.7, 31.999}},
    {"12.5,40,-7.25", {0, 1, -1}, {12.5, 8.0, 24.75}},
    {"100,200,300", {3, 6, 9}, {4.0, 8.0, 12.0}},
    {"1e6,1E6", {31250, 0, 31250}, {0.0, 1.7, 0.0}},
    {"+1.5e+3, -2.5e-1", {46, 0, -1}, {28.0, 1.7, 31.75}},
    {"(100, 2, 300)", {3, 0, 9}, {4.0, 2.0, 12.0}},
    {"[100 2 300]", {3, 0, 9}, {4.0, 2.0, 12.0}},
    {"  64   96 ", {2, 0, 3}, {0.0, 1.7, 0.0}},
    {"1000km,2 KM", {31250, 0, 62}, {0.0, 1.7, 16.0}},
    {"1700, 2\n300", {53, 0, 9}, {4.0, 2.0, 12.0}},
    {"1500, 300\u200B", {46, 0, 9}, {28.0, 1.7, 12.0}},
    {"(X=1500.5,Y=2,Z=-300)", {46, 0, -10}, {28.5, 2.0, 20.0}},
    {"Vector3(1500.5f, 2f, -300f)", {46, 0, -10}, {28.5, 2.0, 20.0}},
    {"5m,.5km", {0, 0, 15}, {5.0, 1.7, 20.0}},
    {"16777217,-16777217", {524288, 0, -524289}, {1.0, 1.7, 31.0}},
    {"9007199254740993,0", {281474976710656, 0, 0}, {1.0, 1.7, 0.0}},
    {"1e20,100000000000000000000.001",
     {3125000000000000000, 0, 3125000000000000000},
     {0.0, 1.7, 0.001}},
    {"-99999999999999999999.999,1.4e20",
     {-3125000000000000000, 0, 4375000000000000000},
     {0.001, 1.7, 0.0}},
};

struct RefusedPosition {
  const char* text;
  const char* cause;
};

constexpr RefusedPosition refused_positions[] = {
    {"1,000,000", "could be one number with thousands separators"},
    {"1500,5\t300", "(1500, 5, 300) or (1500.5, 300)"},
    {"5", "needs two or three values"},
    {"1,2,3,4", "needs two or three values"},
    {"1.5e20,0", "past the edge of the world"},
    {"1e999999999,0", "past the edge of the world"},
    {"nan,0", "not a number"},
    {"inf,0", "not a number"},
    {"3mi,0", "unknown unit"},
    {"", "needs two or three values"},
    {"140000000000000000000.001,0", "past the edge of the world"},
    {"0,-140000000000000000000.001", "past the edge of the world"},
    {"0,1.41e20,0", "past the edge of the world"},
    {"0,0,0", "above the floor"},
    {"0,-0.001,0", "above the floor"},
    {"0,-1e20,0", "above the floor"},
};

TEST(Coordinates, LandInTheRightCellAtTheRightOffset) {
  constexpr double tolerance_m = 2e-6;  // One float step at the far side of a cell.
  for (const TypedPosition& typed : typed_positions) {
    SCOPED_TRACE(typed.text);
    const ParsedPosition parsed = parse_position(typed.text);
    ASSERT_TRUE(parsed.position) << parsed.error;
    EXPECT_EQ(parsed.position->cell(), typed.cell);
    EXPECT_NEAR(parsed.position->offset().x, typed.offset.x, tolerance_m);
    EXPECT_NEAR(parsed.position->offset().y, typed.offset.y, tolerance_m);
    EXPECT_NEAR(parsed.position->offset().z, typed.offset.z, tolerance_m);
  }
}

TEST(Coordinates, ARefusalNamesItsCause) {
  for (const RefusedPosition& refused : refused_positions) {
    const ParsedPosition parsed = parse_position(refused.text);
    EXPECT_FALSE(parsed.position) << refused.text;
    EXPECT_NE(parsed.error.find(refused.cause), std::string::npos)
        << refused.text << ": " << parsed.error;
  }
}

TEST(Coordinates, TheLimitsThemselvesAreInside) {
  EXPECT_TRUE(parse_position("-1.4e20,1.4e20,1.4e20").position);
  EXPECT_TRUE(parse_position("0,0.001,0").position);
  EXPECT_TRUE(parse_position("1," + std::string(253, ' ') + "2").position);
  EXPECT_FALSE(parse_position("1," + std::string(254, ' ') + "2").position);
}

TEST(WholeNumbers, AreReadExactlyInAnySpelling) {
  for (const char* text : {"1000", " +1000\n", "01000", "1e3", "1E+3", "1000.0", "1000.", ".1e4",
                           "10000e-1", "0x3E8"}) {
    EXPECT_EQ(parse_whole_number(text), 1000U) << text;
  }
  for (const char* text : {"0", "0.0", "+0.00", ".0", "0e-5"}) {
    EXPECT_EQ(parse_whole_number(text), 0U) << text;
  }
  EXPECT_EQ(parse_whole_number("18446744073709551615"), UINT64_MAX);
  EXPECT_EQ(parse_whole_number("9.007199254740993e15"), 9'007'199'254'740'993U);
}

TEST(WholeNumbers, AreNeverWrappedOrTruncated) {
  for (const char* text : {"",
                           "+",
                           ".",
                           "e3",
                           "+e3",
                           "1e",
                           "-1",
                           "+-1",
                           "1.5",
                           "15e-1",
                           "1.2.0",
                           ".+5e2",
                           "1e+-0",
                           "1,000",
                           "1 000",
                           "12abc",
                           "0x",
                           "0x+1",
                           "nan",
                           "2e19",
                           "1e99999",
                           "18446744073709551616",
                           "1.0000000000000000000001"}) {
    EXPECT_EQ(parse_whole_number(text), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace aisle
