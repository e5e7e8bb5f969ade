#include <floating_origin/audit.hpp>
#include <floating_origin/globe.hpp>
#include <glm/gtc/quaternion.hpp>

#include <array>
#include <random>
#include <vector>

#include "allocation_counter.hpp"
#include "origin/frames/support.hpp"

namespace floating_origin::test {
namespace {

/// Half a float step on each of three axes, for numbers under this size.
constexpr double float_rounding(double size) {
  return 1.74 * 0x1p-24 * size;
}

TEST(FrameOrigin, WithoutATurnItIsAMovingOriginToTheBit) {
  Frames<> frames(60);
  FrameOrigin<> origin(frames);
  ASSERT_TRUE(origin.move_to(FrameId::root, galaxy_edge));
  MovingOrigin<> moving(galaxy_edge, 60);
  std::mt19937 random(42);
  const auto any = [&random] { return static_cast<float>(random() % 2'000'001) - 1e6f; };
  for (int leg = 0; leg < 200; ++leg) {
    const Shift shift({any(), any(), any() * 1e9f});
    const VelocityShift boost({any(), any(), any()});
    const auto ticks = static_cast<std::uint32_t>(random());
    origin.advance(shift), origin.advance(boost), frames.step(ticks);
    moving.advance(shift), moving.advance(boost), moving.step(ticks);
    const World buoy = moving.position() + Delta{0.3, -20, 7};
    ASSERT_EQ(origin.position(), moving.position());
    ASSERT_EQ(origin.to_engine(buoy), moving.to_engine(buoy));
    ASSERT_EQ(origin.to_frame({1, 2, 3}), moving.to_world({1, 2, 3}));
    ASSERT_EQ(origin.to_frame_velocity({1, 2, 3}), moving.to_world_velocity({1, 2, 3}));
  }
}

TEST(FrameOrigin, ShiftsAlongTurnedAxesLoseNothing) {
  Frames<> frames(60);
  FrameOrigin<> origin(frames);
  ASSERT_TRUE(origin.move_to(FrameId::root, galaxy_edge, {0.1, 0.7, -0.3, 0.5}));
  const World beacon = galaxy_edge + Delta{3, 4, 5};
  const EnginePoint at_first = origin.to_engine(beacon);
  EnginePoint camera{0.25f, 0.5f, 0};
  const World camera_place = origin.to_frame(camera);
  for (const float way : {1.0f, -1.0f}) {
    for (int i = 0; i < 1000; ++i) {
      const Shift shift(Offset{301, -7, 55} * way);
      origin.advance(shift);
      shift.apply(camera);
    }
    EXPECT_LE(distance(origin.to_frame(camera), camera_place), 2 * world_point_rounding);
  }
  EXPECT_EQ(origin.position(), galaxy_edge);
  EXPECT_EQ(origin.to_engine(beacon), at_first);
}

TEST(FrameOrigin, AMillionTurnsLeaveNoErrorInItsPose) {
  SolarSystem system(galaxy_edge);
  FrameOrigin<> origin(system.frames);
  const Globe earth = Globe::wgs84();
  const auto turn_at = [&](const Geodetic& place) {
    const World point = World::from_doubles(earth.to_cartesian(place));
    return *origin.move_to(system.planet, point, local_axes(place, Axis::y));
  };
  const Geodetic home{51.5, -0.1, 30};
  const World tower = World::from_doubles(earth.to_cartesian({51.501, -0.099, 130}));
  turn_at(home);
  const auto pose = [&] {
    return std::tuple(origin.position(), origin.axes(), origin.to_engine(tower));
  };
  const auto at_first = pose();

  auto carried = convert<Delta>(origin.to_engine(tower));
  const Delta carried_at_first = carried;
  for (int turn = 1; turn < 1'000'000; ++turn) {
    turn_at({51.5 + turn * 0.00036, -0.1 + turn * 0.00072, 30}).apply(carried);
  }
  turn_at(home).apply(carried);
  EXPECT_EQ(pose(), at_first);
  // What is carried through each turn does gather its rounding, as a composed pose would.
  EXPECT_NE(carried, carried_at_first);
  EXPECT_TRUE(is_within(carried, carried_at_first, 1e6 * 4 * 0x1p-53 * 1.3e7));
}

TEST(FrameOrigin, AFrameShiftChangesNothingThatAnotherFrameSees) {
  SolarSystem system(galaxy_edge);
  system.frames.step(1000);
  FrameOrigin<> origin(system.frames);
  ASSERT_TRUE(origin.move_to(system.cabin, World::from_doubles(1, 2, 3), quarter_turn_about_z()));
  EnginePoint at{4, -5, 6};
  Offset velocity{1, 2, -3}, forward{0, 0, 1}, spin{0.5f, 0, 0.25f};
  Quaternion orientation = Quaternion::from_rotation_vector({1, 1, 0});
  const auto seen_from_ship = [&] {
    const FrameTransform<> out = *system.frames.transform(origin.engine_frame(), system.ship);
    return std::array{
        out.point(convert<Delta>(at)), out.velocity(convert<Delta>(velocity), convert<Delta>(at)),
        out.direction(convert<Delta>(forward)), out.angular_velocity(convert<Delta>(spin)),
        out.orientation(orientation) * Delta{1, 2, 3}};
  };
  const auto before = seen_from_ship();

  const FrameTransform<> to_planet = *system.frames.transform(origin.engine_frame(), system.planet);
  const FrameShift shift = *origin.move_to(system.planet, to_planet.point(World()),
                                           {0.1, 0.7, -0.3, 0.5}, to_planet.velocity({}, {}));
  EXPECT_EQ(origin.frame(), system.planet);
  EXPECT_TRUE(shift.changes_rest());
  EXPECT_FALSE(is_within(seen_from_ship()[0], before[0], 1)) << "a missed shift must show";
  shift.apply(at, velocity);
  shift.apply_to_direction(forward);
  shift.apply_to_angular_velocity(spin);
  shift.apply_to_orientation(orientation);
  const auto after = seen_from_ship();
  for (std::size_t i = 0; i < after.size(); ++i) {
    EXPECT_TRUE(is_within(after[i], before[i], float_rounding(16))) << i;
  }
}

TEST(FrameOrigin, ATurnWithinASpinningFrameLeavesRestAtRest) {
  SolarSystem system(galaxy_edge);
  FrameOrigin<> origin(system.frames);
  ASSERT_TRUE(origin.move_to(system.planet, World::from_doubles(6e6, 0, 0)));
  const FrameShift turn =
      *origin.move_to(system.planet, World::from_doubles(6e6, 500, 0), quarter_turn_about_z());
  EXPECT_FALSE(turn.changes_rest());
}

TEST(FrameOrigin, MoveToKeepsItsVelocityWithinAFrameUnlessGivenOne) {
  Frames<> frames(60);
  FrameOrigin<> origin(frames);
  const Delta velocity{7000, -20, 3};
  ASSERT_TRUE(origin.move_to(FrameId::root, galaxy_edge, {}, velocity));
  for (int turn = 1; turn <= 100; ++turn) {
    const auto axes = Quaternion::from_rotation_vector(Delta{0.01, 0, 0.02} * (turn % 10));
    EXPECT_FALSE(origin.move_to(FrameId::root, origin.position(), axes)->changes_rest());
    const World start = origin.position();
    frames.step(60);
    ASSERT_EQ(origin.velocity(), velocity);
    ASSERT_TRUE(is_within(origin.position() - start, velocity, world_point_rounding));
  }
  FrameOrigin<> stopped = origin;
  ASSERT_TRUE(stopped.move_to(FrameId::root, {}, {}, {}));
  EXPECT_EQ(stopped.velocity(), Delta{});
  ASSERT_TRUE(origin.move_to(*frames.add(FrameId::root), {}));
  EXPECT_EQ(origin.velocity(), Delta{});
}

TEST(FrameOrigin, AWrappedPatternStaysFixedInTheFrameThroughTravelAndTurns) {
  Frames<> frames(60);
  FrameOrigin<> origin(frames, Handedness::left_y_up);
  ASSERT_TRUE(origin.move_to(FrameId::root, galaxy_edge, {}, {7, -3, 1}));
  const World buoy = galaxy_edge + Delta{3, 4, 5};
  const auto expected = convert<Delta>(Origin<>(buoy).wrapped(240));
  for (int leg = 0; leg < 40; ++leg) {
    frames.step(7);
    origin.advance(Shift({leg % 2 == 0 ? 90.0f : -90.0f, 0, 0}));
    const auto axes = Quaternion::from_rotation_vector({0.3 * leg, 0.1 * leg, 0});
    if (leg % 4 == 3) origin.move_to(FrameId::root, origin.position(), axes).value();
    const Delta off = origin.to_frame_direction(convert<Delta>(origin.to_engine(buoy))) +
                      convert<Delta>(origin.wrapped(240)) - expected;
    const Delta slip{std::remainder(off.x, 240), std::remainder(off.y, 240),
                     std::remainder(off.z, 240)};
    ASSERT_TRUE(is_within(slip, {}, 2 * float_rounding(256))) << leg;
  }
}

TEST(FrameOrigin, ItsFrameCanBeRemovedOnceItHasGone) {
  Frames<> frames(60);
  const FrameId ship = *frames.add(FrameId::root);
  FrameId engine = FrameId::none;
  {
    FrameOrigin<> origin(frames);
    ASSERT_TRUE(origin.move_to(ship, {}));
    engine = origin.engine_frame();
  }
  EXPECT_FALSE(frames.contains(engine));
  EXPECT_TRUE(frames.remove(ship));
}

TEST(FrameOrigin, TheAuditNamesOnlyTheSystemsThatMissAShiftOrTakeItTwice) {
  Frames<> frames(60);
  FrameOrigin<> origin(frames);
  std::array<EnginePoint, 3> points{{{300, 2, -40}, {300, 2, -40}, {300, 2, -40}}};
  Audit<> audit;
  audit.watch("right", [&](auto& out) { out.push_back(points[0]); });
  audit.watch("missed", [&](auto& out) { out.push_back(points[1]); });
  audit.watch("twice", [&](auto& out) { out.push_back(points[2]); });
  const auto expect_two_findings = [&](const auto& shift) {
    audit.before(shift);
    for (const std::size_t system : {0, 2, 2}) shift.apply(points[system]);
    const std::vector<Finding>& findings = audit.after(shift);
    ASSERT_EQ(findings.size(), 2U);
    EXPECT_EQ(findings[0].name, "missed");
    EXPECT_EQ(findings[1].name, "twice");
  };
  for (int turn = 1; turn <= 1000; ++turn) {
    // A turn of a thousandth of a degree, with no change of place, is the hardest to notice.
    const auto axes = Quaternion::from_rotation_vector({0, 0, turn * 1.75e-5});
    expect_two_findings(*origin.move_to(FrameId::root, {}, axes));
  }
  expect_two_findings(Shift({5, 0, 0}));
}

/// Like Qt's, this quaternion is read through accessors and is made with its scalar first.
class ScalarFirst {
 public:
  ScalarFirst(float w, float x, float y, float z) : parts_{x, y, z, w} {}
  float x() const { return parts_[0]; }
  float y() const { return parts_[1]; }
  float z() const { return parts_[2]; }
  float w() const { return parts_[3]; }

 private:
  std::array<float, 4> parts_;
};

TEST(FrameShift, TakesYourOwnVectorsQuaternionsAndRanges) {
  Frames<> frames(60);
  FrameOrigin<> origin(frames);
  const FrameShift shift =
      *origin.move_to(FrameId::root, World::from_doubles(10, 0, 0), quarter_turn_about_z());
  std::vector<glm::vec3> points{{10, 1, 0}, {13, 0, 2}};
  double normal[3] = {1, 0, 0};
  glm::quat members(1, 0, 0, 0);
  ScalarFirst accessors(1, 0, 0, 0);
  shift.apply(points);
  shift.apply_to_direction(normal);
  shift.apply_to_orientation(members);
  shift.apply_to_orientation(accessors);

  EXPECT_TRUE(is_within(convert<Delta>(points[0]), {1, 0, 0}, float_rounding(1)));
  EXPECT_TRUE(is_within(convert<Delta>(points[1]), {0, -3, 2}, float_rounding(4)));
  EXPECT_TRUE(is_within(convert<Delta>(normal), {0, -1, 0}, double_rounding(1)));
  const float half = std::sqrt(0.5f);
  EXPECT_EQ(members, glm::quat(half, 0, 0, -half));
  EXPECT_EQ(accessors.w(), half);
  EXPECT_EQ(accessors.z(), -half);
}

TEST(FrameOrigin, ATickWithATurnAllocatesNothing) {
  SolarSystem system(galaxy_edge);
  FrameOrigin<> origin(system.frames);
  const std::size_t before = allocations;
  system.frames.step();
  const bool worked = system.frames.set_motion(system.ship, {}) &&
                      origin.move_to(system.cabin, {}, quarter_turn_about_z()) &&
                      system.frames.transform(system.star, origin.engine_frame()) &&
                      system.frames.inertial_field(origin.engine_frame());
  EXPECT_EQ(allocations, before);
  EXPECT_TRUE(worked);
}

}  // namespace
}  // namespace floating_origin::test
