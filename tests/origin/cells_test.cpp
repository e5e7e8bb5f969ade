#include <gtest/gtest.h>
#include <floating_origin/cells.hpp>

#include <algorithm>
#include <set>

#include "origin/support.hpp"

namespace floating_origin::test {
namespace {

TEST(Cells, AddAndSubtractAcrossTheWholeWorldAndNeverOverflow) {
  static_assert(Cell{1, 2, 3} + Cell{10, 20, -30} - Cell{1, 1, 1} == Cell{10, 21, -28});
  constexpr Cell corner{max_cell, -max_cell, 0};
  static_assert(-corner + (corner - -corner) == corner);
  using Limits = std::numeric_limits<std::int64_t>;
  constexpr Cell ends{Limits::max(), Limits::min(), 0};
  static_assert(ends + ends == Cell{Limits::max(), -Limits::max(), 0} &&
                (-ends).y == Limits::max());
  Cell cell{1, 2, 3};
  EXPECT_EQ((cell += {1, 0, 0}), (Cell{2, 2, 3}));
  EXPECT_EQ((cell -= {0, 0, 4}), (Cell{2, 2, -1}));
}

TEST(Cells, SortByXThenYThenZ) {
  static_assert(Cell{0, 9, 9} < Cell{1, 0, 0} && Cell{0, 1, 0} > Cell{0, 0, 9});
  static_assert(Cell{} <= Cell{} && Cell{} >= Cell{0, 0, -1} && !(Cell{} < Cell{}));
  EXPECT_EQ(*(std::set<Cell>{{1, 0, 0}, {-1, 5, 0}}.begin()), (Cell{-1, 5, 0}));
}

TEST(Cells, NeighboursAreTheTwentySixThatTouchInOrder) {
  const Cell cell{far_cell, 0, -1};
  const auto around = neighbours(cell);
  EXPECT_TRUE(std::is_sorted(around.begin(), around.end()));
  EXPECT_EQ(std::set<Cell>(around.begin(), around.end()).size(), 26U);
  for (const Cell other : around) {
    EXPECT_TRUE(other != cell && may_be_within(World(cell), World(other), 32)) << other;
  }
}

TEST(Cells, BlocksRoundDownOnBothSidesOfZero) {
  EXPECT_EQ(block_of({-1, 3, -4}, 4), (Cell{-1, 0, -1}));
  EXPECT_EQ(block_of({-5, 4, 0}, 4), (Cell{-2, 1, 0}));
  EXPECT_EQ(block_of({-5, 4, 0}, 0), (Cell{-5, 4, 0}));
}

// Worked out from the description in cells.hpp, in Python. Worlds depend on these numbers.
TEST(Cells, SeedsNeverChange) {
  EXPECT_EQ(cell_seed({0, 0, 0}, 0), 0x2130748aaac80268U);
  EXPECT_EQ(cell_seed({1, -2, 3}, 42), 0x3dcd906a24eba37cU);
  EXPECT_EQ(cell_seed({far_cell, 0, -far_cell}, 42), 0x538579cc5572aae5U);
}

TEST(Cells, AnotherSizeHoldsTheSamePlace) {
  for (const char* text : {"0,-0.25,4095.5", "100000000000000000.25,-4097,-100000000000000000.5"}) {
    const World point = parse_point(text).point;
    EXPECT_EQ(with_cell_size<4096>(point), parse_point<4096>(text).point) << text;
    EXPECT_EQ(with_cell_size<1>(point), parse_point<1>(text).point) << text;
    EXPECT_EQ(with_cell_size<32>(point), point) << text;
  }
  const World below_border({127, 0, 0}, {last_offset, 0, 0});
  EXPECT_EQ(with_cell_size<4096>(below_border), WorldPoint<4096>(Cell{1, 0, 0}));
}

TEST(Cells, SmallerCellsRefuseWhatIsBeyondTheirEdge) {
  for (const char* inside : {"4611686018427387903.5,0", "-4611686018427387903,0"}) {
    EXPECT_EQ(with_cell_size<1>(parse_point(inside).point), parse_point<1>(inside).point);
  }
  for (const char* outside : {"4611686018427387904,0", "-4611686018427387903.5,0", "0,-1e20"}) {
    EXPECT_FALSE(with_cell_size<1>(parse_point(outside).point)) << outside;
  }
}

}  // namespace
}  // namespace floating_origin::test
