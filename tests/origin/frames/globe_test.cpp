#include <floating_origin/globe.hpp>

#include "origin/frames/support.hpp"

namespace floating_origin::test {
namespace {

TEST(Globe, TheAxesGoThroughThePoleAndLongitudeZero) {
  const Globe earth = Globe::wgs84();
  EXPECT_EQ(earth.to_cartesian({0, 0, 0}), (Delta{6'378'137, 0, 0}));
  EXPECT_EQ(earth.to_cartesian({0, 90, 10}), (Delta{0, 6'378'147, 0}));
  EXPECT_EQ(earth.to_cartesian({0, 180, 0}), earth.to_cartesian({0, -180, 0}));
  // WGS 84 publishes its polar radius to a tenth of a millimetre.
  EXPECT_TRUE(is_within(earth.to_cartesian({90, 77, 0}), {0, 0, 6'356'752.3142}, 1e-4));
}

TEST(Globe, ALatitudePast90CarriesOnOverThePole) {
  const Globe earth = Globe::wgs84();
  EXPECT_EQ(earth.to_cartesian({100, 20, 5}), earth.to_cartesian({80, -160, 5}));
  for (const double sign : {1, -1}) {
    const EastNorthUp beyond = east_north_up({100 * sign, 20, 0});
    const EastNorthUp plain = east_north_up({80 * sign, -160, 0});
    EXPECT_EQ(beyond.east, plain.east);
    EXPECT_EQ(beyond.north, plain.north);
    EXPECT_EQ(beyond.up, plain.up);
  }
}

TEST(Globe, LocalAxesPutUpOnTheEnginesOwnAxis) {
  for (const Geodetic place : {Geodetic{35, 139, 0}, Geodetic{90, 10, 0}, Geodetic{-90, 0, 0},
                               Geodetic{0, 180, 0}, Geodetic{-33, -70, 0}}) {
    const EastNorthUp local = east_north_up(place);
    const auto expect_axes = [&](Axis up, Delta x, Delta y, Delta z) {
      const Quaternion axes = local_axes(place, up);
      EXPECT_TRUE(is_within(axes * Delta{1, 0, 0}, x, double_rounding(1)));
      EXPECT_TRUE(is_within(axes * Delta{0, 1, 0}, y, double_rounding(1)));
      EXPECT_TRUE(is_within(axes * Delta{0, 0, 1}, z, double_rounding(1)));
    };
    expect_axes(Axis::x, local.up, local.east, local.north);
    expect_axes(Axis::y, local.east, local.up, -local.north);
    expect_axes(Axis::z, local.east, local.north, local.up);
  }
}

TEST(Globe, AnImpossibleEllipsoidIsRefused) {
  EXPECT_FALSE(Globe::ellipsoid(0));
  EXPECT_FALSE(Globe::ellipsoid(-1, 2));
  EXPECT_FALSE(Globe::ellipsoid(infinity));
  EXPECT_FALSE(Globe::ellipsoid(1, not_a_number));
  EXPECT_FALSE(Globe::ellipsoid(6'378'137, 298.257)) << "that is the inverse of a flattening";
  EXPECT_EQ(Globe::ellipsoid(1'737'400)->polar_radius(), 1'737'400);
}

TEST(Globe, APlaceThatIsNotANumberCannotTurnAnOrigin) {
  Frames<> frames(60);
  FrameOrigin<> origin(frames);
  for (const Delta point : {Delta{not_a_number, 0, 0}, Delta{1, 0, not_a_number}}) {
    const Geodetic place = Globe::wgs84().to_geodetic(point);
    EXPECT_EQ(origin.move_to(FrameId::root, {}, local_axes(place, Axis::y)).error(),
              Error::bad_number);
  }
}

}  // namespace
}  // namespace floating_origin::test
