#include <floating_origin/globe.hpp>

#include <array>
#include <utility>

#include "origin/frames/support.hpp"

namespace floating_origin::test {
namespace {

TEST(Handedness, LevelAxesAreUnitysAndUnreals) {
  const Geodetic place{35, 139, 0};
  const auto [east, north, up] = east_north_up(place);
  const auto expect_axes = [&](Handedness hand, Axis engine_up, std::array<Delta, 3> expected) {
    Frames<> frames(60);
    FrameOrigin<> origin(frames, hand);
    ASSERT_TRUE(origin.move_to(FrameId::root, {}, local_axes(place, engine_up)));
    EXPECT_TRUE(is_within(origin.to_frame_direction({1, 0, 0}), expected[0], double_rounding(1)));
    EXPECT_TRUE(is_within(origin.to_frame_direction({0, 1, 0}), expected[1], double_rounding(1)));
    EXPECT_TRUE(is_within(origin.to_frame_direction({0, 0, 1}), expected[2], double_rounding(1)));
  };
  expect_axes(Handedness::left_y_up, Axis::y, {east, up, north});
  expect_axes(Handedness::left_z_up, Axis::z, {east, -north, up});
}

/// A body as an engine holds it. Its nose is fixed to it, and is found by the same formulas in an
/// engine of either hand, so the nose shows whether the orientation and the spin are right.
struct Spinner {
  Delta at{4, -5, 6}, velocity{1, 2, -3}, spin{0.5, -0.3, 0.25}, nose{1, 2, 3};
  Quaternion orientation = Quaternion::from_rotation_vector({1, 0.4, -0.7});

  Delta nose_at() const { return at + orientation * nose; }
  Delta nose_velocity() const { return velocity + cross(spin, orientation * nose); }
};

TEST(Handedness, ASpinningBodyIsTheSameToEveryFrameAndAfterEveryShift) {
  for (const auto& [hand, signs] : {std::pair{Handedness::left_y_up, Delta{1, 1, -1}},
                                    std::pair{Handedness::left_z_up, Delta{1, -1, 1}}}) {
    SolarSystem system(galaxy_edge);
    Frames<>& frames = system.frames;
    FrameOrigin<> origin(frames, hand);
    ASSERT_TRUE(origin.move_to(system.cabin, World::from_doubles(1, 2, 3), {0.3, 0.1, 0.2, 0.9}));
    const auto to_ship = [&] { return *frames.transform(origin.engine_frame(), system.ship); };
    Spinner body;
    const Delta nose_at = to_ship().point(body.nose_at());
    const Delta nose_velocity = to_ship().velocity(body.nose_velocity(), body.nose_at());
    const double rounding = double_rounding(7e6);

    // In the ship's right-handed axes, the body's model is the mirror image too.
    const Spinner aboard{to_ship().point(body.at),
                         to_ship().velocity(body.velocity, body.at),
                         to_ship().angular_velocity(body.spin),
                         {signs.x * body.nose.x, signs.y * body.nose.y, signs.z * body.nose.z},
                         to_ship().orientation(body.orientation)};
    EXPECT_TRUE(is_within(aboard.nose_at(), nose_at, rounding));
    EXPECT_TRUE(is_within(aboard.nose_velocity(), nose_velocity, rounding));
    const FrameTransform<> back = *frames.transform(system.ship, origin.engine_frame());
    EXPECT_TRUE(is_within(back.point(aboard.at), body.at, rounding));
    EXPECT_TRUE(is_within(back.velocity(aboard.velocity, aboard.at), body.velocity, rounding));
    EXPECT_TRUE(is_within(back.angular_velocity(aboard.spin), body.spin, rounding));
    EXPECT_TRUE(is_within(back.orientation(aboard.orientation) * body.nose,
                          body.orientation * body.nose, rounding));

    const FrameShift turn = *origin.move_to(system.planet, World::from_doubles(4e6, 3e6, 4e6),
                                            {0.1, 0.7, -0.3, 0.5}, {200, -100, 0});
    turn.apply(body.at, body.velocity);
    turn.apply_to_angular_velocity(body.spin);
    turn.apply_to_orientation(body.orientation);
    origin.advance(Shift({10, 20, 30}));
    origin.advance(VelocityShift({3, 4, 5}));
    body.at -= Delta{10, 20, 30};
    body.velocity -= Delta{3, 4, 5};
    EXPECT_TRUE(is_within(to_ship().point(body.nose_at()), nose_at, rounding));
    EXPECT_TRUE(is_within(to_ship().velocity(body.nose_velocity(), body.nose_at()), nose_velocity,
                          rounding));
    const World placed =
        frames.transform(origin.engine_frame(), system.planet)->point(World::from_doubles(1, 2, 3));
    EXPECT_LE(distance(origin.to_frame({1, 2, 3}), placed), 2 * world_point_rounding);
  }
}

TEST(Handedness, TheInertialAccelerationsAreTheSameInTheFrame) {
  Frames<> frames(60);
  const FrameId ring = *frames.add(
      FrameId::root, {.angular_velocity = {0.1, 0.2, 0.3}, .angular_acceleration = {0.3, 0, -0.1}});
  const Delta at{4, 5, 6}, velocity{1, -2, 3};
  const Delta expected = frames.inertial_field(ring)->at(at, velocity).total();
  for (const Handedness hand : {Handedness::left_y_up, Handedness::left_z_up}) {
    FrameOrigin<> origin(frames, hand);
    ASSERT_TRUE(origin.move_to(ring, World::from_doubles(7, 8, 9), {0.1, 0.7, -0.3, 0.5}));
    const FrameTransform<> in = *frames.transform(ring, origin.engine_frame());
    const Delta felt = frames.inertial_field(origin.engine_frame())
                           ->at(in.point(at), in.velocity(velocity, at))
                           .total();
    EXPECT_TRUE(is_within(origin.to_frame_direction(felt), expected, double_rounding(16)));
  }
}

}  // namespace
}  // namespace floating_origin::test
