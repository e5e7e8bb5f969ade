#include <floating_origin/moving_origin.hpp>

#include <array>
#include <tuple>
#include <vector>

#include "origin/frames/support.hpp"

namespace floating_origin::test {
namespace {

TEST(Quaternion, FromAxesUndoesEveryTurnIncludingHalfTurns) {
  for (const Delta turn : {Delta{}, Delta{pi, 0, 0}, Delta{0, pi, 0}, Delta{0, 0, pi},
                           Delta{2, -2, 1}, Delta{0.1, 0.2, -0.3}, Delta{-1, 2.5, 1.5}}) {
    const auto q = Quaternion::from_rotation_vector(turn);
    const auto again =
        Quaternion::from_axes(q * Delta{1, 0, 0}, q * Delta{0, 1, 0}, q * Delta{0, 0, 1});
    EXPECT_TRUE(is_within(again * Delta{1, 2, 3}, q * Delta{1, 2, 3}, double_rounding(4)));
  }
}

TEST(Frames, ATransformConvertsEveryKindOfQuantity) {
  Frames<> frames(60);
  const FrameId ship = *frames.add(FrameId::root, {.position = World::from_doubles(10, 0, 0),
                                                   .orientation = quarter_turn_about_z(),
                                                   .velocity = {0, 0, 5},
                                                   .angular_velocity = {0, 0, 2}});
  const FrameTransform<> out = *frames.transform(ship, FrameId::root);
  const double rounding = double_rounding(10);
  EXPECT_TRUE(is_within(out.point({3, 0, 0}), {10, 3, 0}, rounding));
  EXPECT_EQ(out.point(World::from_doubles(3, 0, 0)), World::from_doubles(10, 3, 0));
  EXPECT_TRUE(is_within(out.direction({1, 0, 0}), {0, 1, 0}, rounding));
  EXPECT_TRUE(
      is_within(out.orientation(quarter_turn_about_z()) * Delta{1, 0, 0}, {-1, 0, 0}, rounding));
  EXPECT_TRUE(is_within(out.velocity({1, 0, 0}, {3, 0, 0}), {-6, 1, 5}, rounding));
  EXPECT_TRUE(is_within(out.angular_velocity({1, 0, 0}), {0, 1, 2}, rounding));

  const FrameTransform<> in = *frames.transform(FrameId::root, ship);
  EXPECT_TRUE(is_within(in.point({10, 3, 0}), {3, 0, 0}, rounding));
  EXPECT_TRUE(is_within(in.velocity({-6, 1, 5}, {10, 3, 0}), {1, 0, 0}, rounding));
}

TEST(Frames, TwoThingsInACabinHaveTheSameBitsAt1e20AsAtZero) {
  const FrameMotion<> cup{.position = World::from_doubles(0.31, 0.9, -1.7),
                          .orientation = Quaternion::from_rotation_vector({0.3, 1, 0})};
  const FrameMotion<> fan{.position = World::from_doubles(-1.1, 2.2, 0.4),
                          .angular_velocity = {0, 9, 0}};
  const Delta rim{0.04, 0.1, 0};
  const auto rim_seen_by_fan = [&](Frames<>& frames, FrameId cabin, bool through_root) {
    const FrameId from = *frames.add(cabin, cup), to = *frames.add(cabin, fan);
    frames.step(60 * 86'400 + 7);
    if (!through_root) return frames.transform(from, to)->point(rim);
    const Delta in_root = frames.transform(from, FrameId::root)->point(rim);
    return frames.transform(FrameId::root, to)->point(in_root);
  };
  Frames<> at_zero(60);
  const Delta expected = rim_seen_by_fan(at_zero, FrameId::root, false);

  SolarSystem distant(galaxy_edge);
  EXPECT_EQ(rim_seen_by_fan(distant.frames, distant.cabin, false), expected);
  EXPECT_FALSE(is_within(rim_seen_by_fan(distant.frames, distant.cabin, true), expected, 1))
      << "doubles through the root must fail here, or this scene proves nothing";
}

TEST(Frames, APointAt1e20KeepsItsMicrometresOnTheWayInAndOut) {
  Frames<> frames(60);
  const FrameId ship =
      *frames.add(FrameId::root, {.position = galaxy_edge, .orientation = quarter_turn_about_z()});
  const World buoy = galaxy_edge + Delta{1.25, 2.5, 0x1p-15};
  const World aboard = frames.transform(FrameId::root, ship)->point(buoy);
  EXPECT_EQ(aboard, World::from_doubles(2.5, -1.25, 0x1p-15));
  EXPECT_EQ(frames.transform(ship, FrameId::root)->point(aboard), buoy);
  EXPECT_EQ(frames.transform(ship, ship)->point(buoy), buoy);
}

TEST(Frames, AWorldPointConvertsAsDoublesDoAtAnyDistanceAndOnEveryBorder) {
  Frames<> frames(60);
  const FrameId moved = *frames.add(FrameId::root, {.position = World::from_doubles(64, -32, 0)});
  const auto turn = Quaternion::from_rotation_vector({1, 2, 3});
  const FrameId turned =
      *frames.add(moved, {.position = World::from_doubles(0.3, 7, -5e3), .orientation = turn});
  for (const FrameId from : {moved, turned}) {
    const FrameTransform<> transform = *frames.transform(from, FrameId::root);
    for (int power = -30; power < 64; ++power) {
      const double size = std::ldexp(1.0, power);
      for (const Delta at : {Delta{size, -size, 0}, Delta{-size, size * 0.7, size}}) {
        const World point = World() + at, result = transform.point(point);
        const Delta expected = transform.point(point.to_doubles());
        const double tolerance = world_point_rounding + double_rounding(2 * size + 5e3);
        ASSERT_TRUE(is_within(result.to_doubles(), expected, tolerance)) << power;
        ASSERT_EQ(World(result.cell(), result.offset()), result) << "an offset is inside its cell";
      }
    }
    EXPECT_FALSE(transform.point(World::from_doubles(0, not_a_number, 0)).is_valid());
  }
  // This sum is too near a cell's border for a float, and the next is past the edge of the world.
  const FrameId nudged = *frames.add(FrameId::root, {.position = World::from_doubles(15e-7, 0, 0)});
  EXPECT_EQ(frames.transform(nudged, FrameId::root)->point(World({}, {last_offset, 0, 0})),
            World(Cell{1, 0, 0}));
  const World edge(Cell{max_cell, 0, 0});
  const FrameId outpost = *frames.add(FrameId::root, {.position = edge});
  EXPECT_EQ(frames.transform(outpost, FrameId::root)->point(World(Cell{5, 0, 0})).cell(),
            edge.cell());
}

TEST(Frames, AFrameTravelsAsExactlyAsAMovingOrigin) {
  Frames<> frames(60);
  const FrameId ship =
      *frames.add(FrameId::root, {.position = galaxy_edge, .velocity = {299'792'001, -7, 0}});
  MovingOrigin<> origin(galaxy_edge, 60);
  origin.advance(VelocityShift({299'792'000, -7, 0}));
  origin.advance(VelocityShift({1, 0, 0}));
  frames.step(4'000'000'001);  // That is 2e16 m, where a double has steps of 4 m.
  origin.step(4'000'000'001);
  EXPECT_EQ(frames.motion(ship)->position, origin.position());
}

TEST(Frames, ManySmallStepsGiveTheSameBitsAsOneLargeOne) {
  SolarSystem by_ticks(galaxy_edge), at_once(galaxy_edge);
  for (int tick = 0; tick < 10'000; ++tick) by_ticks.frames.step();
  at_once.frames.step(10'000);
  EXPECT_EQ(by_ticks.frames.transform(by_ticks.cabin, by_ticks.star)->point({1, 2, 3}),
            at_once.frames.transform(at_once.cabin, at_once.star)->point({1, 2, 3}));
}

TEST(Frames, AStepTakes64Bits) {
  Frames<> frames(1'000'000);
  const FrameId ship = *frames.add(FrameId::root, {.velocity = {7001, -3, 0.5}});
  frames.step(5'000'000'000);
  EXPECT_EQ(frames.motion(ship)->position, World::from_doubles(35'005'000, -15'000, 2500));

  Frames<> slow(1);
  const FrameId probe = *slow.add(FrameId::root, {.velocity = {-3, 0, 0}});
  slow.step((std::uint64_t{1} << 63) + 1);
  EXPECT_EQ(slow.motion(probe)->position, World::from_doubles(-3, 0, 0) + (Delta{-0x3p63, 0, 0}));
}

TEST(Frames, ReadingAndSettingAMotionInEveryTickDoesNotDrift) {
  Frames<> frames(60);
  const FrameId ship = *frames.add(FrameId::root, {.position = galaxy_edge});
  constexpr int ticks = 36'000;
  for (int tick = 0; tick < ticks; ++tick) {
    FrameMotion<> motion = *frames.motion(ship);
    motion.velocity = {tick % 2 == 0 ? 7.3 : 7.5, 0.01, -100.1};
    ASSERT_TRUE(frames.set_motion(ship, motion));
    frames.step();
  }
  EXPECT_TRUE(is_within(frames.motion(ship)->position - galaxy_edge, Delta{7.4, 0.01, -100.1} * 600,
                        world_point_rounding + ticks * double_rounding(2)));
}

TEST(Frames, APoseBetweenTicksIsThatOfAFinerClock) {
  const auto pose = [](std::uint32_t rate, std::uint64_t ticks, double ticks_from_now) {
    Frames<> frames(rate);
    const FrameId planet = *frames.add(
        FrameId::root,
        {.position = galaxy_edge, .velocity = {3e4, 0.3, 0}, .angular_velocity = {0, 0.2, 0}});
    const FrameId ship = *frames.add(planet, {.velocity = {-70, 0, 2.5},
                                              .acceleration = {0, 9, 0},
                                              .angular_acceleration = {0.1, 0, 0}});
    FrameOrigin<> origin(frames);
    origin.move_to(ship, {}, quarter_turn_about_z(), {500, 0, 0}).value();
    frames.step(ticks);
    const auto out = *frames.transform(origin.engine_frame(), FrameId::root, ticks_from_now);
    return std::array{
        out.point(World::from_doubles(1, 2, 3)) - galaxy_edge,
        frames.motion(ship, ticks_from_now)->position.to_doubles(),
        origin.to_frame({1, 2, 3}, ticks_from_now).to_doubles(),
        convert<Delta>(origin.to_engine(World::from_doubles(800, 0, 0), ticks_from_now))};
  };
  const auto between = pose(60, 100, -0.25), finer = pose(240, 399, 0), at_tick = pose(60, 100, 0);
  for (std::size_t i = 0; i < finer.size(); ++i) {
    EXPECT_TRUE(is_within(between[i], finer[i], 2 * world_point_rounding)) << i;
    EXPECT_FALSE(is_within(at_tick[i], finer[i], 0.1)) << i;
  }
}

TEST(Frames, ANewParentChangesNeitherPoseNorVelocity) {
  SolarSystem system(galaxy_edge);
  Frames<>& frames = system.frames;
  const FrameId pod = *frames.add(system.cabin, {.velocity = {0, 0, -3}});
  frames.step(100);
  const FrameTransform<> before = *frames.transform(pod, system.ship);
  ASSERT_TRUE(frames.set_parent(pod, system.planet));
  EXPECT_EQ(*frames.parent(pod), system.planet);
  const FrameTransform<> after = *frames.transform(pod, system.ship);
  const Delta nose{1, 2, 3};
  EXPECT_TRUE(is_within(after.point(nose), before.point(nose), double_rounding(7e6)));
  EXPECT_TRUE(is_within(after.velocity({}, nose), before.velocity({}, nose), double_rounding(7e6)));
  EXPECT_EQ(frames.motion(pod)->acceleration, Delta{});
  EXPECT_TRUE(frames.remove(system.cabin)) << "the old parent is empty now";
}

TEST(Frames, TheInertialAccelerationsAreTheTextbooks) {
  Frames<> frames(60);
  const FrameId carousel = *frames.add(FrameId::root, {.angular_velocity = {0, 0, 2},
                                                       .acceleration = {0, 0, 7},
                                                       .angular_acceleration = {0, 0, 5}});
  const InertialField field = *frames.inertial_field(carousel);
  const InertialAccelerations felt = field.at(EnginePoint{3, 0, 0}, Offset{1, 0, 0});
  EXPECT_EQ(felt.linear, (Delta{0, 0, -7}));
  EXPECT_EQ(felt.centrifugal, (Delta{12, 0, 0}));
  EXPECT_EQ(felt.coriolis, (Delta{0, -4, 0}));
  EXPECT_EQ(felt.euler, (Delta{0, -15, 0}));
  EXPECT_EQ(felt.total(), (Delta{12, -19, -7}));
  EXPECT_EQ(field.angular({1, 0, 0}), (Delta{0, -2, -5}));
  EXPECT_EQ(frames.inertial_field(carousel, carousel)->at({3, 0, 0}, {1, 0, 0}).total(), Delta{});
}

TEST(Frames, AFreeBodyThatIsSteppedInASpinningFrameStaysPutAmongTheStars) {
  const auto error_after_a_minute = [](bool predicts) {
    constexpr double spin = 0.3, step_s = 1.0 / 60;
    Frames<> frames(60);
    const FrameId ring = *frames.add(FrameId::root, {.angular_velocity = {0, 0, spin}});
    const auto true_place = [](double t) {
      return Delta{10 * std::cos(spin * t), -10 * std::sin(spin * t), 0};
    };
    // As in Bullet and Jolt, a velocity is the one with which the last step moved.
    Delta at = true_place(0);
    Delta velocity = (at - true_place(-step_s)) / step_s;
    Delta last = (true_place(-step_s) - true_place(-2 * step_s)) / step_s;
    for (int tick = 0; tick < 3600; ++tick) {
      const Delta acceleration =
          frames.inertial_field(ring)->for_step(at, velocity, predicts ? last : velocity);
      last = velocity;
      velocity += acceleration * step_s;
      at += velocity * step_s;
      frames.step();
    }
    return length(frames.transform(ring, FrameId::root)->point(at) - Delta{10, 0, 0});
  };
  // The method is of second order: 10 m times (spin * step)^2 times the square of the 18 radians
  // turned is 8 cm. With the present velocity alone it is of first order.
  EXPECT_LT(error_after_a_minute(true), 0.081);
  EXPECT_GT(error_after_a_minute(false), 1);
}

/// Checks that a call is refused for a reason, and that it leaves the whole scene as it was.
template <class Call>
void expect_refusal(Error reason, Call call) {
  SolarSystem system(galaxy_edge);
  FrameOrigin<> origin(system.frames);
  ASSERT_TRUE(origin.move_to(system.cabin, World::from_doubles(1, 2, 3)));
  const FrameId gone = *system.frames.add(system.ship);
  ASSERT_TRUE(system.frames.remove(gone));
  const auto observe = [&] {
    const FrameTransform<> out = *system.frames.transform(origin.engine_frame(), FrameId::root);
    return std::tuple(out.point(World()), out.velocity({}, {1, 2, 3}), origin.frame(),
                      *system.frames.parent(system.planet));
  };
  const auto before = observe();
  const auto result = call(system, origin, gone);
  EXPECT_FALSE(result);
  EXPECT_STREQ(describe(result.error()), describe(reason));
  EXPECT_EQ(observe(), before);
}

#define EXPECT_REFUSAL(reason, call)                                                          \
  expect_refusal(Error::reason,                                                               \
                 [&]([[maybe_unused]] SolarSystem& s, [[maybe_unused]] FrameOrigin<>& origin, \
                     [[maybe_unused]] FrameId gone) { return call; })

TEST(Frames, ACycleIsRefused) {
  EXPECT_REFUSAL(cycle, s.frames.set_parent(s.planet, s.planet));
  EXPECT_REFUSAL(cycle, s.frames.set_parent(s.planet, s.cabin));
}

TEST(Frames, AFrameThatIsGoneIsRefusedByEveryCall) {
  EXPECT_REFUSAL(no_such_frame, s.frames.add(gone));
  EXPECT_REFUSAL(no_such_frame, s.frames.add(FrameId::none));
  EXPECT_REFUSAL(no_such_frame, s.frames.set_motion(gone, {}));
  EXPECT_REFUSAL(no_such_frame, s.frames.set_parent(gone, s.star));
  EXPECT_REFUSAL(no_such_frame, s.frames.set_parent(s.planet, gone));
  EXPECT_REFUSAL(no_such_frame, s.frames.remove(gone));
  EXPECT_REFUSAL(no_such_frame, s.frames.parent(gone));
  EXPECT_REFUSAL(no_such_frame, s.frames.motion(FrameId{~std::uint64_t{0}}));
  EXPECT_REFUSAL(no_such_frame, s.frames.transform(gone, s.star));
  EXPECT_REFUSAL(no_such_frame, s.frames.transform(s.star, gone));
  EXPECT_REFUSAL(no_such_frame, s.frames.inertial_field(gone));
  EXPECT_REFUSAL(no_such_frame, s.frames.inertial_field(s.ship, gone));
  EXPECT_REFUSAL(no_such_frame, origin.move_to(gone, {}));
}

TEST(Frames, ANewFrameNeverAnswersToAnOldId) {
  Frames<> frames(60);
  const FrameId old = *frames.add(FrameId::root);
  ASSERT_TRUE(frames.remove(old));
  const FrameId first = *frames.add(FrameId::root), second = *frames.add(FrameId::root);
  EXPECT_FALSE(frames.contains(old));
  EXPECT_TRUE(frames.contains(first) && frames.contains(second));
  EXPECT_NE(first, second);
}

TEST(Frames, ABadNumberInAnyFieldIsRefused) {
  using Motion = FrameMotion<>;
  for (const double bad : {double{not_a_number}, double{-infinity}, 1e200}) {
    std::vector<Motion> motions{{.orientation = {0, bad, 0, 1}},
                                {.orientation = {0, 0, 0, bad}},
                                {.orientation = {0, 0, 0, 0}}};
    for (const auto field : {&Motion::velocity, &Motion::angular_velocity, &Motion::acceleration,
                             &Motion::angular_acceleration}) {
      for (const Axis axis : detail::axes)
        detail::on_axis(motions.emplace_back().*field, axis) = bad;
    }
    for (const Motion& motion : motions) {
      EXPECT_REFUSAL(bad_number, s.frames.add(s.ship, motion));
      EXPECT_REFUSAL(bad_number, s.frames.set_motion(s.ship, motion));
    }
    EXPECT_REFUSAL(bad_number, origin.move_to(s.ship, {}, {bad, 0, 0, 1}));
    EXPECT_REFUSAL(bad_number, origin.move_to(s.ship, {}, {}, {0, 0, bad}));
    EXPECT_REFUSAL(bad_number, s.frames.transform(s.ship, s.star, bad));
    EXPECT_REFUSAL(bad_number, s.frames.motion(s.ship, bad));
  }
}

TEST(Frames, ANanPositionOrShiftIsRefused) {
  const World bad = World::from_doubles(0, not_a_number, 0);
  EXPECT_REFUSAL(bad_number, origin.move_to(s.cabin, origin.to_frame({not_a_number, 0, 0})));
  EXPECT_REFUSAL(bad_number,
                 origin.move_to(s.star, s.frames.transform(s.ship, s.star)->point(bad)));
  EXPECT_REFUSAL(bad_number, s.frames.add(s.ship, {.position = bad}));
  EXPECT_REFUSAL(bad_number, s.frames.set_motion(s.ship, {.position = bad}));
  EXPECT_REFUSAL(bad_number, origin.advance(Shift({5, not_a_number, 0})));
  EXPECT_REFUSAL(bad_number, origin.advance(VelocityShift({5, not_a_number, 0})));
}

TEST(Frames, WhatOthersRelyOnCannotBeRemovedOrChanged) {
  EXPECT_REFUSAL(not_empty, s.frames.remove(s.ship));
  EXPECT_REFUSAL(not_empty, s.frames.remove(s.cabin));  // The origin is in it.
  EXPECT_REFUSAL(fixed_frame, s.frames.remove(FrameId::root));
  EXPECT_REFUSAL(fixed_frame, s.frames.set_motion(FrameId::root, {}));
  EXPECT_REFUSAL(fixed_frame, s.frames.set_motion(origin.engine_frame(), {}));
  EXPECT_REFUSAL(fixed_frame, s.frames.add(origin.engine_frame()));
  EXPECT_REFUSAL(fixed_frame, origin.move_to(origin.engine_frame(), {}));
}

#undef EXPECT_REFUSAL

TEST(FramesDeathTest, ReadingARefusalStopsWithItsReason) {
  const Frames<> frames(60);
  EXPECT_DEATH(frames.transform(FrameId::none, FrameId::root).value(), "removed, or never existed");
}

}  // namespace
}  // namespace floating_origin::test
