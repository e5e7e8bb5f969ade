// Long flights and far places under a Follower, at the library's default threshold.

#include "origin/adapters/bullet_stage.hpp"

namespace floating_origin::test {
namespace {

class BulletFollower : public testing::Test {
 protected:
  void fly(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      follower.before_step();
      moving_ticks += origin.velocity() != Delta{} ? 1 : 0;
      stage.step();
      follower.after_step();
    }
  }
  void set_world_velocity(Delta velocity) {
    ship.setLinearVelocity(convert<btVector3>(origin.to_engine_velocity(velocity)));
  }
  Delta place_of(const btVector3& at) const {
    return origin.to_world(convert<EnginePoint>(at)).to_doubles();
  }

  static btRigidBody& launch(Stage& stage) {
    open_for(stage, 0);
    btRigidBody& body = stage.crate({0, 100, 0});
    body.setGravity({0, 0, 0});
    body.setActivationState(DISABLE_DEACTIVATION);
    return body;
  }

  Stage stage;
  btRigidBody& ship = launch(stage);
  MovingOrigin<> origin{WorldPoint<>(), 60};
  Follower<bullet::Adapter, MovingOrigin<>> follower{origin, bullet::Adapter(stage.world()), ship};
  int moving_ticks = 0;
};

TEST_F(BulletFollower, WhatRestsIsBackInItsPlaceAfterAJourneyOfAnySpeed) {
  // These are shifts of position alone, a moving origin, and one that goes 1e9 m.
  const btVector3 spots[] = {
      {-9.3f, 0, 9.7f}, {9.3f, 0, 9.7f}, {9.3f, 0, -9.7f}, {-9.3f, 0, -9.7f}, {0.1f, 0, 0.2f}};
  const char* const names[] = {"stack", "character", "chain", "car", "revolute links"};
  for (int i = 0; i < 5; ++i) bullet_kind(names[i]).build(stage, spots[i]);
  fly(400);
  const Snapshot before = stage.snapshot();
  for (const double speed : {1500.0, 30'000.0, 1.2e8}) {
    SCOPED_TRACE(speed);
    moving_ticks = 0;
    for (const double way : {1, -1}) {
      set_world_velocity(Delta{0.6, 0.8, 0} * speed * way);
      fly(500);
    }
    EXPECT_EQ(moving_ticks > 900, speed > 1800);
    set_world_velocity({});
    ship.setCenterOfMassTransform(
        placed_at(convert<btVector3>(origin.to_engine(WorldPoint<>::from_doubles(0, 100, 0)))));
    fly(2);
    follower.policy.threshold = 1;  // The origin comes all the way home.
    fly(1);
    follower.policy.threshold = 300;
    fly(2);

    const Snapshot after = stage.snapshot();
    EXPECT_EQ(after.states, before.states);
    // The second and third points are the ship's.
    for (std::size_t i = 3; i < before.points.size(); ++i) {
      // The character steps up and down again in each tick that it is near, to Bullet's millimetre.
      EXPECT_LT(
          length(origin.to_world(after.points[i]).to_doubles() - convert<Delta>(before.points[i])),
          0.001)
          << i;
    }
  }
}

TEST_F(BulletFollower, AShipWithContinuousCollisionHitsAThinWallAtAnySpeed) {
  ship.setCcdMotionThreshold(0.1f);
  ship.setCcdSweptSphereRadius(0.4f);
  btRigidBody& wall = stage.box({0, 100, 0}, 0, {0.25f, 50, 50});
  for (int run = 0; run < 20; ++run) {
    const double speed = run < 10 ? 120 : 6000;
    const auto ahead =
        ship.getCenterOfMassPosition() + btVector3(static_cast<float>(speed + 0.37 * run), 0, 0);
    wall.setCenterOfMassTransform(placed_at(ahead));
    set_world_velocity({speed, 0, 0});
    ship.setAngularVelocity({0, 0, 0});
    fly(90);
    EXPECT_LT(ship.getCenterOfMassPosition().x(), wall.getCenterOfMassPosition().x()) << run;
    EXPECT_EQ(moving_ticks > 0, run >= 10);
  }
}

TEST_F(BulletFollower, AMultibodyWithItsDefaultsStaysWhereItIsAsTheShipLeaves) {
  stage.world().setGravity({0, 0, 0});
  bullet_kind("damped multibody").build(stage, {0, 50, 0});
  btMultiBody& arm = *stage.soft_world().getMultiBody(0);
  arm.setBaseVel({0, 0, 0});
  set_world_velocity({3000, 0, 0});
  fly(600);
  EXPECT_GT(moving_ticks, 400) << "it holds the origin back only until it sleeps";
  // A float is 2 mm wide at the 30 km that it is behind.
  EXPECT_LT(length(place_of(arm.getBasePos()) - Delta{0, 50, 0}), 0.002);
}

TEST_F(BulletFollower, ATriggerThatTheGameKeepsOnTheShipDoesNotHoldTheOriginBack) {
  auto& radar = stage.make<btGhostObject>();
  radar.setCollisionShape(&stage.make<btSphereShape>(50.0f));
  radar.setCollisionFlags(btCollisionObject::CF_NO_CONTACT_RESPONSE);
  stage.world().addCollisionObject(&radar);
  set_world_velocity({0, 6000, 0});
  for (int tick = 0; tick < 100; ++tick) {
    radar.setWorldTransform(ship.getWorldTransform());
    fly(1);
  }
  EXPECT_GT(moving_ticks, 90);
}

TEST_F(BulletFollower, TheOriginMovesAboveAPlaneOrAPlanetAndStopsBeforeIt) {
  stage.body(stage.make<btStaticPlaneShape>(btVector3(0, 1, 0), -10.0f), {0, 0, 0}, 0);
  stage.body(stage.make<btSphereShape>(20'000.0f), {30'000, 30'000, 0}, 0);
  // This ends in a corner of the planet's bounding box.
  set_world_velocity({6000, 6000, 0});
  fly(120);
  EXPECT_NE(origin.velocity(), Delta{});
  for (const Delta way : {Delta{6000, 6000, 0}, Delta{0, -6000, 0}}) {
    set_world_velocity(way);
    fly(10);
    ASSERT_NE(origin.velocity(), Delta{});
    while (origin.velocity() != Delta{}) fly(1);
    const Delta at = place_of(ship.getCenterOfMassPosition());
    const double height = way.x > 0 ? length(at - Delta{30'000, 30'000, 0}) - 20'000 : at.y + 10;
    EXPECT_GT(height, 200);
    EXPECT_LT(height, 1000);
  }
}

TEST(BulletFollowerInFrames, AChangeToAMovingFrameIsUnseen) {
  Stage still, shifted;
  for (Stage* stage : {&still, &shifted}) set_stage(*stage, {bullet_kind("hinge in flight")}, 0);
  Frames<> frames(60);
  const FrameId train = *frames.add(FrameId::root, {.velocity = {25.5, 0, 3.25}});
  FrameOrigin<> origin(frames);
  const auto& body = *btRigidBody::upcast(shifted.world().getCollisionObjectArray()[1]);
  Follower follower(origin, bullet::Adapter(shifted.world()), body);
  for (int tick = 0; tick < twin_ticks; ++tick) {
    if (tick % 20 == 0) {
      ASSERT_TRUE(follower.move_to(tick % 40 == 0 ? train : FrameId::root));
    }
    still.step();
    follower.before_step();
    shifted.step();
    follower.after_step();
  }
  const auto to_root = *frames.transform(origin.engine_frame(), FrameId::root);
  EXPECT_LT(length(to_root.point(convert<Delta>(shifted.snapshot().points[1])) -
                   convert<Delta>(still.snapshot().points[1])),
            compounded_rounding_m);
}

// ---- The single calls --------------------------------------------------------------------------

/// Flies a ship along X for 90 ticks by the single calls, and returns whether a static wall that is
/// 100 m ahead both stayed in its place and stopped it.
bool a_wall_stands_and_stops_the_ship(const VelocityPolicy& policy) {
  Stage stage;
  stage.open().setGravity({0, 0, 0});
  btRigidBody &ship = stage.crate({0, 100, 0}),
              &wall = stage.box({100, 100, 0}, 0, {0.25f, 50, 50});
  ship.setCcdMotionThreshold(0.1f);
  ship.setCcdSweptSphereRadius(0.4f);
  ship.setLinearVelocity({120, 0, 0});
  MovingOrigin<> origin({}, 60);
  for (int tick = 0; tick < 90; ++tick) {
    if (const auto shift = policy.shift_for(convert<Offset>(ship.getLinearVelocity()))) {
      origin.advance(*shift);
      bullet::shift(stage.world(), *shift);
    }
    stage.step();
    origin.step();
  }
  const auto x_of = [&origin](const btRigidBody& body) {
    return origin.to_world(convert<EnginePoint>(body.getCenterOfMassPosition())).to_doubles().x;
  };
  return x_of(wall) == 100 && x_of(ship) < 100;
}

TEST(Bullet, TheDefaultVelocityPolicyLeavesSceneryAloneAtOrdinarySpeeds) {
  EXPECT_TRUE(a_wall_stands_and_stops_the_ship({}));
  EXPECT_FALSE(a_wall_stands_and_stops_the_ship({10}));
}

TEST(Bullet, EveryBroadphaseShiftsWhatWasAddedSinceItsLastStep) {
  for (const unsigned broadphase : {0U, 1U, 2U}) {
    Stage stage;
    open_for(stage, 0, broadphase);
    stage.world().setForceUpdateAllAabbs(false);
    const btRigidBody& crate = stage.crate({9, 0.5f, 9});
    bullet::shift(stage.world(), Shift({30, -20, 10}));
    stage.settle(twin_ticks);
    // Bullet lets a box sink by a fraction of a millimetre, and one with no floor falls 20 m.
    EXPECT_NEAR(crate.getCenterOfMassPosition().y(), 20.5, 0.001) << broadphase;
  }
}

double rolled_on_a_plane_m(int shifts) {
  Stage stage;
  stage.open();
  stage.body(stage.make<btStaticPlaneShape>(btVector3(0, 1, 0), 2.0f), {0, 0, 0}, 0);
  for (int i = 0; i < shifts; ++i) bullet::shift(stage.world(), Shift({1000, 0, 0}));
  btRigidBody& ball = stage.body(stage.make<btSphereShape>(0.5f), {0, 2.5f, 0});
  ball.setLinearVelocity({5, 0, 0});
  stage.settle(twin_ticks);
  return ball.getCenterOfMassPosition().x();
}

TEST(Bullet, APlaneIsAsPreciseAfterTenThousandKilometres) {
  EXPECT_NEAR(rolled_on_a_plane_m(10'000), rolled_on_a_plane_m(0), rounding_m);
}

TEST(Bullet, AVelocityShiftPastAMultibodysSpeedLimitLeavesItAtRest) {
  Stage stage;
  set_stage(stage, {bullet_kind("fixed links in flight")}, 0);
  btMultiBody& arm = *stage.soft_world().getMultiBody(0);
  arm.setBaseVel({0, 0, 0});
  bullet::shift(stage.world(), VelocityShift({150, 0, 0}));
  stage.settle(10);
  EXPECT_FLOAT_EQ(arm.getBaseVel().x(), -150);
}

TEST(Bullet, ACharacterWalksOnAndStaysUprightAsTheOriginTurnsOverThePole) {
  Stage stage;
  set_stage(stage, {bullet_kind("character")}, 0);
  const btTransform& pose = stage.subject->getWorldTransform();
  const Globe earth = Globe::wgs84();
  Frames<> frames(60);
  FrameOrigin<> origin(frames);
  const auto pole = WorldPoint<>::from_doubles(earth.to_cartesian({90, 0, 0}));
  ASSERT_TRUE(origin.move_to(FrameId::root, pole, local_axes({89.99, 0, 0}, Axis::y)));
  const WorldPoint<> start = origin.to_frame(convert<EnginePoint>(pose.getOrigin()));
  stage.stirs[0]();
  stage.settle(200);
  bullet::shift(stage.world(),
                *origin.move_to(FrameId::root, pole, local_axes({89.99, 180, 0}, Axis::y)));
  stage.settle(200);
  // Bullet lets a character sink 4 cm into what it stands on.
  EXPECT_NEAR(distance(start, origin.to_frame(convert<EnginePoint>(pose.getOrigin()))),
              400 * std::hypot(0.03, 0.01), 0.04);
  EXPECT_LT(pose.getBasis().getColumn(2).cross({0, 1, 0}).length(), 1e-5)
      << "the turn tilts by 3.5e-4";
}

}  // namespace
}  // namespace floating_origin::test
