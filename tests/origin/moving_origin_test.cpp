#include <gtest/gtest.h>
#include <floating_origin/audit.hpp>
#include <floating_origin/moving_origin.hpp>

#include <random>

#include "origin/exact.hpp"
#include "origin/support.hpp"

namespace floating_origin::test {
namespace {

const World launch({far_cell, 0, -far_cell});

TEST(MovingOrigin, AMillionTicksEndExactlyWhereTheyShould) {
  MovingOrigin<> origin(launch, 60);
  origin.advance(VelocityShift({299'999, -7, 1}));
  for (int tick = 0; tick < 1'200'000; ++tick) origin.step();
  EXPECT_EQ(origin.position(), (launch + Delta{299'999, -7, 1} * 20'000));
}

TEST(MovingOrigin, AnyRunOfSpeedsAndStepsAgreesWithExactArithmetic) {
  std::mt19937_64 random(42);
  for (const std::uint32_t rate : {1U, 60U, 1'000'000U, 0xffffffffU}) {
    MovingOrigin<> origin(World(), rate);
    Exact speed;
    Exact units_times_rate;
    for (int leg = 0; leg < 100; ++leg) {
      const auto size = static_cast<float>(random() >> (rate == 1 ? 44 : 28 + random() % 30));
      const VelocityShift shift({leg % 2 == 0 ? size : -size, 0, 0});
      const auto ticks = static_cast<std::uint32_t>(random() >> (32 + random() % 32));
      origin.advance(shift);
      origin.step(ticks);
      speed = speed + Exact::of(shift.offset().x);
      units_times_rate = units_times_rate + speed * ticks;
      const Exact position = Exact::of_text(to_fixed(origin.position(), Axis::x, 30));
      // Half a step of a world point's offset, which is all that position() rounds.
      ASSERT_LE(abs(position - units_times_rate / rate), Exact::of(0x1p-20)) << rate << ' ' << leg;
    }
  }
}

TEST(MovingOrigin, NeitherShiftChangesAWorldPositionOrVelocity) {
  MovingOrigin<> origin(launch, 64);
  EnginePoint ship{400.25f, 0, -3};
  Offset velocity{180'000.25f, -0.75f, 240'001};
  const Delta world_velocity = origin.to_world_velocity(velocity);
  const VelocityShift boost = VelocityPolicy().shift_for(velocity).value();
  origin.advance(boost);
  boost.apply(velocity);
  EXPECT_EQ(velocity, (Offset{0.25f, 0.25f, 0}));
  EXPECT_EQ(origin.to_world_velocity(velocity), world_velocity);
  EXPECT_EQ(origin.to_engine_velocity(world_velocity), velocity);

  origin.step();
  const World place = origin.to_world(ship);
  EXPECT_EQ(place, (launch + Delta{400.25, 0, -3} + origin.velocity() / 64));
  Audit<> audit;
  audit.watch("ship", [&](auto& out) { out.push_back(ship); });
  audit.before(origin.whole_origin());
  const Shift shift = Policy().shift_for(ship).value();
  origin.advance(shift);
  shift.apply(ship);
  EXPECT_TRUE(audit.after(origin.whole_origin()).empty());
  EXPECT_EQ(origin.to_world(ship), place);
  EXPECT_EQ(origin.to_engine(place), ship);
}

TEST(MovingOrigin, SlowOrBrokenVelocitiesGetNoShift) {
  EXPECT_FALSE(VelocityPolicy().shift_for({1080, 0, -1440}));
  EXPECT_TRUE(VelocityPolicy().shift_for({1080, 10, -1440}));
  EXPECT_FALSE(VelocityPolicy().shift_for({not_a_number, 0, 1e6f}));
  EXPECT_FALSE(VelocityPolicy().shift_for({0, infinity, 0}));
}

TEST(MovingOrigin, AStepTakes64Bits) {
  MovingOrigin<> origin(launch, 1'000'000);
  origin.advance(VelocityShift({3, 0, 0}));
  origin.step(5'000'000'000);
  EXPECT_EQ(origin.position(), (launch + Delta{15'000, 0, 0}));
}

TEST(MovingOrigin, AShiftThatIsNotFiniteIsRefusedOnEveryAxis) {
  MovingOrigin<> origin(launch, 60);
  EXPECT_EQ(origin.advance(Shift({not_a_number, 5, 0})).error(), Error::bad_number);
  EXPECT_EQ(origin.advance(VelocityShift({5, infinity, 0})).error(), Error::bad_number);
  origin.step();
  EXPECT_EQ(origin.position(), launch);
}

TEST(MovingOrigin, AWrappedPatternStaysFixedInTheWorld) {
  // With 64 ticks a second every number below is exact in floats.
  MovingOrigin<> origin(launch, 64);
  origin.advance(VelocityShift({-301, 0, 7}));
  const auto phase = [&origin] {
    const EnginePoint at = origin.to_engine(launch) + origin.wrapped(240);
    return Offset{std::remainder(at.x, 240.0f), at.y, std::remainder(at.z, 240.0f)};
  };
  const Offset start = phase();
  for (int tick = 0; tick < 200; ++tick) {
    origin.step();
    if (tick % 7 == 0) origin.advance(Shift({13, 0, -50}));
    ASSERT_EQ(phase(), start) << tick;
  }
}

TEST(MovingOrigin, StopsAtTheTopSpeedAndAtTheEdgeOfTheWorld) {
  MovingOrigin<> origin(launch, 0);
  origin.advance(VelocityShift({3e38f, -3e38f, 0}));
  EXPECT_EQ(origin.velocity(), (Delta{0x1p53, -0x1p53, 0}));
  origin.step(0xffffffff);
  EXPECT_EQ(origin.position(), World({max_cell, -max_cell, -far_cell}, {31, 0, 0}));
}

}  // namespace
}  // namespace floating_origin::test
