#include <gtest/gtest.h>
#include <floating_origin/cells.hpp>
#include <floating_origin/globe.hpp>
#include <floating_origin/wire.hpp>

#include <optional>
#include <string>

#include "origin/support.hpp"

namespace floating_origin::test {
namespace {

/// This is all the code that any refusal needs.
template <class AnyResult>
std::string outcome(const AnyResult& result) {
  return result ? "done" : describe(result.error());
}

TEST(Result, EveryPartOfTheLibraryRefusesInTheSameWay) {
  const World edge(Cell{max_cell, 0, 0});
  EXPECT_EQ(outcome(parse_point("1,2")), "done");
  EXPECT_EQ(outcome(parse_point("3mi,0")), describe(Error::unknown_unit));
  EXPECT_EQ(outcome(decode_exact(nullptr, 0)), describe(Error::bad_bytes));
  EXPECT_EQ(outcome(decode_exact<64>(encode_exact(edge))), describe(Error::wrong_cell_size));
  EXPECT_EQ(outcome(encode_compact(edge, Cell{})), describe(Error::out_of_reach));
  EXPECT_EQ(outcome(with_cell_size<16>(edge)), describe(Error::out_of_range));
  EXPECT_EQ(outcome(Globe::ellipsoid(-1)), describe(Error::bad_number));
  EXPECT_EQ(outcome(Origin<>().advance(Shift({infinity, 0, 0}))), describe(Error::bad_number));
  EXPECT_EQ(*parse_point("1,2,3"), World::from_doubles(1, 2, 3));
}

TEST(Result, ServesWhereAnOptionalDoes) {
  const World place = World::from_doubles(1, 2, 3);
  const auto good = decode_exact(encode_exact(place));
  const auto bad = decode_exact(nullptr, 0);
  const std::optional<World> kept = good;
  EXPECT_TRUE(kept == place && good == place && good == good && good != bad);
  EXPECT_TRUE(good == kept && kept == good && bad != kept && kept != bad);
  EXPECT_TRUE(bad == std::optional<World>() && bad == bad);
  EXPECT_TRUE(bad == std::nullopt && !bad.has_value() && bad.value_or(place) == place);
}

TEST(ResultDeathTest, ReadingARefusalStopsWithItsReason) {
  EXPECT_DEATH((void)*decode_exact(nullptr, 0), "damaged");
  EXPECT_DEATH((void)parse_point("1")->cell(), "two or three");
}

}  // namespace
}  // namespace floating_origin::test
