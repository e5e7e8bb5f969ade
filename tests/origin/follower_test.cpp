#include <gtest/gtest.h>
#include <floating_origin/follower.hpp>

#include <map>
#include <random>
#include <string>
#include <vector>

namespace floating_origin::test {
namespace {

/// An engine of points. Rocks rest in the world, and ships coast.
struct Points {
  struct Ship {
    EnginePoint position;
    Offset velocity;
  };

  void shift(const Shift& shift) {
    for (auto& [id, rock] : rocks) shift.apply(rock);
    for (Ship& ship : ships) shift.apply(ship.position);
    log += "shift ";
  }
  void shift(const VelocityShift& shift) {
    for (Ship& ship : ships) shift.apply(ship.velocity);
    log += "boost ";
  }
  void shift(const FrameShift& shift) {
    for (auto& [id, rock] : rocks) shift.apply(rock);
    for (Ship& ship : ships) shift.apply(ship.position, ship.velocity);
    log += "turn ";
  }
  void wake() { log += "wake "; }
  void survey(Survey& survey) const {
    for (const auto& [id, rock] : rocks) survey.resting(rock, rock);
    for (const Ship& ship : ships) survey.moving(ship.position, ship.position, ship.velocity);
  }
  void place_resting(RestingPlaces& place) {
    for (auto& [id, rock] : rocks) place(id, rock);
  }
  void before_step(const Tick& /*tick*/) { log += "before "; }
  void after_step(const Tick& tick) {
    for (Ship& ship : ships) ship.position += ship.velocity * static_cast<float>(tick.seconds);
    log += "after ";
  }
  auto target(std::size_t index) const {
    return [this, index] { return Motion{ships[index].position, ships[index].velocity}; };
  }

  std::map<int, EnginePoint> rocks;
  std::vector<Ship> ships{Ship()};
  std::string log;
};

template <class AnyOrigin>
struct PointFollower : Follower<Points, AnyOrigin> {
  explicit PointFollower(AnyOrigin& origin)
      : Follower<Points, AnyOrigin>(origin, {}, std::size_t{0}) {}

  Points::Ship& ship() { return this->engine().ships[0]; }
  void run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      this->before_step();
      this->after_step();
    }
  }
};

template <class Any, class Ticks, class = void>
constexpr bool starts_a_step = false;
template <class Any, class Ticks>
constexpr bool starts_a_step<Any, Ticks, decltype(std::declval<Any&>().before_step(Ticks()))> =
    true;
static_assert(starts_a_step<PointFollower<MovingOrigin<>>, int>);
static_assert(!starts_a_step<PointFollower<MovingOrigin<>>, float>);

TEST(Follower, TheOriginTakesAVelocityOnlyOnceATickIsATenthOfTheThreshold) {
  MovingOrigin<> origin({}, 60);
  PointFollower follower(origin);
  const std::pair<float, double> legs[] = {{1790, 0}, {1810, 1810}, {910, 910}, {890, 0}};
  for (const auto& [speed, expected] : legs) {
    follower.ship().velocity = origin.to_engine_velocity({speed, 0, 0});
    follower.run(1);
    EXPECT_EQ(origin.velocity().x, expected) << speed;
  }
}

TEST(Follower, EachEventFiresOnceTheOriginAndTheEngineHaveItsShift) {
  MovingOrigin<> origin({}, 60);
  PointFollower follower(origin);
  follower.ship() = {{400, 0, 0}, {6000, 0, 0}};
  std::string& log = follower.engine().log;
  const auto boosts = follower.velocity_shifted.subscribe([&](const VelocityShift&) {
    log += std::to_string(static_cast<int>(origin.velocity().x)) + " ";
  });
  const auto shifts = follower.shifted.subscribe([&](const Shift&) {
    log += std::to_string(static_cast<int>(origin.position().to_doubles().x));
  });
  follower.run(1);
  EXPECT_EQ(log, "boost 6000 before after shift 500");
}

TEST(Follower, TheOriginMovesExactlyWhenNoShipIsNearARock) {
  std::mt19937 random(3);
  const auto anywhere = [&random] {
    const auto one = [&random] { return static_cast<float>(random() % 30'000); };
    return EnginePoint{one(), one(), one()};
  };
  int moved = 0;
  for (int scene = 0; scene < 200; ++scene) {
    MovingOrigin<> origin({}, 60);
    PointFollower follower(origin);
    Points& points = follower.engine();
    follower.ship() = {{-9000, 0, 0}, {-2000, 0, 0}};
    for (int i = 0; i < 100; ++i) {
      points.rocks[i] = anywhere();
      points.ships.push_back({anywhere(), {}});
    }
    bool is_near = false;
    for (const auto& [id, rock] : points.rocks) {
      for (const Points::Ship& ship : points.ships) {
        const Offset gap = rock - ship.position;
        is_near |= std::max({std::abs(gap.x), std::abs(gap.y), std::abs(gap.z)}) <= 600;
      }
    }
    follower.run(1);
    ASSERT_EQ(origin.velocity() == Delta{}, is_near) << scene;
    moved += is_near ? 0 : 1;
  }
  EXPECT_TRUE(moved > 40 && moved < 160) << "both answers must occur, but " << moved << " moved";
}

TEST(Follower, RocksComeBackToTheBitThoughOthersComeAndGo) {
  MovingOrigin<> origin({}, 64);
  PointFollower follower(origin);
  auto& rocks = follower.engine().rocks;
  rocks = {{1, {1.1f, 2.2f, 3.3f}}, {3, {-4.4f, 5.5f, 6.6f}}, {5, {7.7f, 0.1f, -9.9f}}};
  const auto at_first = rocks;
  for (const double speed : {0x1p36, -0x1p36}) {
    follower.ship().velocity = origin.to_engine_velocity({speed, 0, 0});
    follower.run(500);
    rocks.erase(1);
    rocks[speed > 0 ? 2 : 4] = {-1e12f, 0, 0};
    follower.run(500);
  }
  ASSERT_EQ(origin.position(), WorldPoint<>());
  EXPECT_EQ(rocks.at(3), at_first.at(3));
  EXPECT_EQ(rocks.at(5), at_first.at(5));
}

TEST(Follower, ARockThatTheGameMovesRestsInItsNewPlace) {
  MovingOrigin<> origin({}, 64);
  PointFollower follower(origin);
  EnginePoint& rock = follower.engine().rocks[0] = {0, 5000, 0};
  follower.ship().velocity = {6400, 0, 0};
  follower.run(10);
  rock = origin.to_engine(WorldPoint<>::from_doubles(7, 9000, 0));
  follower.run(10);
  EXPECT_EQ(origin.to_world(rock), WorldPoint<>::from_doubles(7, 9000, 0));
}

TEST(Follower, ATargetThatIsNaNChangesNothing) {
  Frames<> frames(60);
  FrameOrigin<> origin(frames);
  PointFollower follower(origin);
  follower.keep_level(Globe::wgs84());
  const float nan = std::nanf("");
  follower.ship() = {{nan, 900, 0}, {nan, 9000, 0}};
  follower.run(1);
  EXPECT_EQ(follower.move_to(FrameId::root).error(), Error::bad_number);
  EXPECT_EQ(follower.engine().log, "before after ");
}

TEST(Follower, UpNeverLeansByMoreThanTheLimitOnAGlobeOfAnySize) {
  for (const double radius : {1000.0, 6.4e6}) {
    const Globe globe = *Globe::ellipsoid(radius);
    Frames<> frames(60);
    FrameOrigin<> origin(frames);
    ASSERT_TRUE(origin.move_to(FrameId::root, WorldPoint<>::from_doubles(radius, 0, 0)));
    PointFollower follower(origin);
    follower.keep_level(globe);
    int turns = 0;
    const auto counting =
        follower.frame_shifted.subscribe([&turns](const FrameShift&) { ++turns; });
    for (int tick = 0; tick < 600; ++tick) {
      follower.ship().velocity = origin.to_engine_velocity({0, radius / 500, 0});
      follower.run(1);
      const Delta place = origin.to_frame(follower.ship().position).to_doubles();
      ASSERT_LE(length(origin.axes() * Delta{0, 1, 0} - place / length(place)), follower.max_tilt);
    }
    EXPECT_NEAR(turns, 0.02 / follower.max_tilt, 3) << "it covers 0.02 radians";
    EXPECT_EQ(follower.engine().log.find("wake"), std::string::npos);
  }
}

TEST(Follower, AVelocityThatTheGameGaveTheOriginLeavesRocksAtRest) {
  Frames<> frames(60);
  FrameOrigin<> origin(frames);
  origin.advance(VelocityShift({3001, 0, 0}));
  ASSERT_TRUE(origin.move_to(FrameId::root, {}, Quaternion::from_rotation_vector({0, 1, 0})));
  PointFollower follower(origin);
  const EnginePoint& rock = follower.engine().rocks[0] = {0, 1000, 0};
  follower.run(60);
  // A float is 0.24 mm wide at the 3 km that the rock is behind.
  EXPECT_LT(distance(origin.to_frame(rock), WorldPoint<>::from_doubles(0, 1000, 0)), 0.001);
}

TEST(Follower, RocksRestUnderALeftHandedOrigin) {
  for (const Handedness handedness : {Handedness::left_y_up, Handedness::left_z_up}) {
    Frames<> frames(60);
    FrameOrigin<> origin(frames, handedness);
    PointFollower follower(origin);
    const EnginePoint& rock = follower.engine().rocks[0] = {2000, 0, 0};
    follower.ship().velocity = {0, 3000, 4000};
    follower.run(30);
    ASSERT_TRUE(follower.move_to(FrameId::root, Quaternion::from_rotation_vector({1, 2, 3})));
    follower.run(30);
    EXPECT_NEAR(length(origin.velocity()), 5000, 1);
    // A float is 0.5 mm wide at the 5 km that the rock is behind.
    EXPECT_LT(distance(origin.to_frame(rock), WorldPoint<>::from_doubles(2000, 0, 0)), 0.001);
  }
}

TEST(Follower, AStepTakes64Bits) {
  Frames<> frames(1'000'000);
  FrameOrigin<> origin(frames);
  PointFollower follower(origin);
  follower.before_step(5'000'000'000);
  follower.after_step();
  EXPECT_EQ(frames.ticks(), 5'000'000'000U);
}

TEST(Follower, TwoFollowersOfOneTreeStepItOnce) {
  Frames<> frames(60);
  FrameOrigin<> first(frames), second(frames);
  PointFollower one(first), other(second);
  one.before_step(3);
  other.before_step(3);
  one.after_step();
  other.after_step();
  EXPECT_EQ(frames.ticks(), 3U);
}

}  // namespace
}  // namespace floating_origin::test
