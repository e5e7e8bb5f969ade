#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <BulletSoftBody/btDeformableGravityForce.h>
#include <BulletSoftBody/btDeformableMassSpringForce.h>
#include <BulletSoftBody/btSoftBodyHelpers.h>

#include "origin/adapters/bullet_scene.hpp"

namespace floating_origin::test {
namespace {

using bullet::Parts;
using Build = std::function<void(BulletScene&)>;

void expect_carried(Parts part, const Build& build, double tolerance_m = rounding_m) {
  const Build leave_out = [part](BulletScene& scene) { scene.parts = ~part; };
  expect_shift_changes_nothing<BulletScene>(build, leave_out, tolerance_m);
}

void expect_subject_carried(const Build& build, double tolerance_m = rounding_m) {
  const Build leave_out = [](BulletScene& scene) { scene.left_behind = scene.subject; };
  expect_shift_changes_nothing<BulletScene>(build, leave_out, tolerance_m);
}

// ---- Rigid bodies ------------------------------------------------------------------------------

void add_sleeping_stack(BulletScene& scene) {
  scene.box({0, 0.5f, 0}, 1, {0.7f, 0.5f, 0.7f});
  scene.subject = &scene.box({0.05f, 1.5f, 0});
  scene.settle(200);
  ASSERT_FALSE(scene.subject->isActive());
}

TEST(Bullet, AThrownBodyFliesOn) {
  expect_subject_carried([](BulletScene& scene) {
    scene.open();
    btRigidBody& body = scene.box({0, 2, 0});
    body.setLinearVelocity({3, 11, -2});
    body.setAngularVelocity({1, 2, 0.5f});
    scene.subject = &body;
  });
}

TEST(Bullet, ASleepingStackSleepsOn) {
  expect_subject_carried([](BulletScene& scene) {
    scene.open();
    add_sleeping_stack(scene);
  });
}

TEST(Bullet, ASimpleWorldShifts) {
  expect_subject_carried([](BulletScene& scene) {
    scene.open<btSimpleDynamicsWorld>();
    // This world applies gravity twice to a body whose box overlaps another's.
    scene.turns = Move::quarter_turn;
    scene.subject = &scene.box({0, 22, 0});
  });
}

TEST(Bullet, ContactsKeepTheirPlaces) {
  expect_carried(Parts::contacts, [](BulletScene& scene) {
    btDispatcher& dispatcher = *scene.open().getDispatcher();
    add_sleeping_stack(scene);
    ASSERT_EQ(dispatcher.getNumManifolds(), 2);
    for (int i = 0; i < 2; ++i) {
      btPersistentManifold& manifold = *dispatcher.getManifoldByIndexInternal(i);
      scene.watch_state([&manifold] { return manifold.getNumContacts(); });
      scene.watch([&manifold] { return manifold.getContactPoint(0).getPositionWorldOnA(); });
      scene.watch([&manifold] { return manifold.getContactPoint(0).getPositionWorldOnB(); });
    }
  });
}

btDefaultMotionState& watched_state(BulletScene& scene, const btVector3& at) {
  auto& state = scene.make<btDefaultMotionState>(placed_at(at));
  scene.watch([&state] { return state.m_graphicsWorldTrans.getOrigin(); });
  return state;
}

TEST(Bullet, MotionStatesFollowBodiesThatAreStaticAsleepOrAwake) {
  expect_carried(Parts::motion_states, [](BulletScene& scene) {
    scene.open();
    const btVector3 half(0.5f, 0.5f, 0.5f);
    scene.box({0, 0, 0}, 0, half, &watched_state(scene, {-4, 0.5f, 0}));
    scene.box({0, 0, 0}, 1, half, &watched_state(scene, {0, 0.5f, 0}));
    scene.settle(200);
    scene.box({0, 0, 0}, 1, half, &watched_state(scene, {4, 22, 0}));
  });
}

/// As in many games, this passes Bullet's answers on to a scene node and remembers only its start.
struct WriteOnlyState : btMotionState {
  void getWorldTransform(btTransform& transform) const override {
    transform = placed_at({0, 3, 0});
  }
  void setWorldTransform(const btTransform& transform) override { node = transform.getOrigin(); }
  btVector3 node{0, 0, 0};
};

TEST(Bullet, AMotionStateThatOnlyKnowsItsStartIsGivenTheBodysPlace) {
  BulletScene scene;
  scene.open();
  auto& state = scene.make<WriteOnlyState>();
  const btRigidBody& body = scene.box({0, 0, 0}, 1, {0.5f, 0.5f, 0.5f}, &state);
  scene.settle(300);
  scene.shift(Shift({300, 0, 0}));
  EXPECT_EQ(state.node, body.getCenterOfMassPosition());
}

TEST(Bullet, AKinematicPlatformCarriesItsRider) {
  const Build build = [](BulletScene& scene) {
    scene.open();
    auto& state = watched_state(scene, {0, 2, 0});
    btRigidBody& platform = scene.box({0, 0, 0}, 0, {3, 0.5f, 3}, &state);
    platform.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
    platform.forceActivationState(DISABLE_DEACTIVATION);  // Bullet's manual requires this.
    scene.box({0, 3, 0});
    scene.subject = &platform;
    auto& stride = scene.make<btVector3>(1.0f / 64, 0.0f, 0.0f);
    scene.before_step = [&state, &stride] { state.m_graphicsWorldTrans.getOrigin() += stride; };
    scene.turn_own_vectors = [&stride](const FrameShift& turn) { turn.apply_to_direction(stride); };
  };
  expect_carried(Parts::motion_states, build, compounded_rounding_m);
  expect_subject_carried(build, compounded_rounding_m);
}

// ---- Triggers, broadphases and characters ------------------------------------------------------

struct CountingTrigger : btGhostObject {
  void addOverlappingObjectInternal(btBroadphaseProxy* other, btBroadphaseProxy* own) override {
    ++events;
    btGhostObject::addOverlappingObjectInternal(other, own);
  }
  void removeOverlappingObjectInternal(btBroadphaseProxy* other, btDispatcher* dispatcher,
                                       btBroadphaseProxy* own) override {
    ++events;
    btGhostObject::removeOverlappingObjectInternal(other, dispatcher, own);
  }
  int events = 0;
};

/// One trigger holds a sleeping stack. Others stand empty where shifts would sweep it through them.
void add_triggers(BulletScene& scene) {
  scene.turns = Move::quarter_turn;
  add_sleeping_stack(scene);
  for (const float x : {-12.0f, -6.0f, 6.0f, 12.0f, 0.0f}) {
    auto& trigger = scene.make<CountingTrigger>();
    trigger.setCollisionShape(&scene.make<btBoxShape>(btVector3(2, 1, 2)));
    trigger.setCollisionFlags(btCollisionObject::CF_NO_CONTACT_RESPONSE |
                              btCollisionObject::CF_STATIC_OBJECT);
    trigger.setWorldTransform(placed_at({x, 1.5f, 0}));
    scene.world().addCollisionObject(&trigger);
    scene.watch_state([&trigger] { return trigger.events; });
    scene.watch([&trigger] { return trigger.getWorldTransform().getOrigin(); });
    scene.subject = &trigger;
  }
  scene.settle(2);
  ASSERT_EQ(btGhostObject::upcast(scene.subject)->getNumOverlappingObjects(), 2);
}

TEST(Bullet, NoTriggerFires) {
  expect_subject_carried([](BulletScene& scene) {
    scene.open();
    add_triggers(scene);
  });
}

template <class Broadphase, class... Arguments>
void expect_broadphase_carried(Arguments... arguments) {
  expect_carried(Parts::broadphase, [&](BulletScene& scene) {
    scene.open(&scene.make<Broadphase>(arguments...));
    add_triggers(scene);
  });
}

TEST(Bullet, TheTreeBroadphaseMovesWhole) {
  expect_broadphase_carried<btDbvtBroadphase>();
}

TEST(Bullet, BothSweepBroadphasesMoveWhole) {
  const btVector3 reach(100, 100, 100);
  const unsigned short handles = 64;
  expect_broadphase_carried<btAxisSweep3>(-reach, reach, handles);
  expect_broadphase_carried<bt32BitAxisSweep3>(-reach, reach, handles);
}

TEST(Bullet, ASweepFindsWhatWasShiftedOutOfItsBoundsAndBack) {
  BulletScene scene;
  const btVector3 reach(100, 100, 100);
  scene.open(&scene.make<btAxisSweep3>(-reach, reach));
  add_triggers(scene);
  for (const float x : {5000.0f, -10'000.0f, 5000.0f}) scene.shift(Shift({x, 0, 0}));
  const btRigidBody& dropped = scene.box({0, 4, 0});
  scene.settle(120);
  EXPECT_GT(dropped.getCenterOfMassPosition().y(), 2) << "it must land on the stack";
  EXPECT_EQ(btGhostObject::upcast(scene.subject)->getNumOverlappingObjects(), 3);
}

TEST(Bullet, ACharacterWalksOn) {
  expect_subject_carried([](BulletScene& scene) {
    scene.open();
    auto& shape = scene.make<btCapsuleShape>(0.4f, 1.0f);
    auto& ghost = scene.make<btPairCachingGhostObject>();
    ghost.setCollisionShape(&shape);
    ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
    ghost.setWorldTransform(placed_at({2, 1, 2}));
    auto& character =
        scene.make<btKinematicCharacterController>(&ghost, &shape, 0.3f, btVector3(0, 1, 0));
    auto& stride = scene.make<btVector3>(0.03f, 0.0f, 0.01f);
    scene.before_step = [&character, &stride] { character.setWalkDirection(stride); };
    scene.turns = Move::level_turn;
    scene.turn_own_vectors = [&stride](const FrameShift& turn) { turn.apply_to_direction(stride); };
    scene.world().addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter);
    scene.world().addAction(&character);
    scene.watch([&ghost] { return ghost.getWorldTransform().getOrigin(); });
    scene.watch_state([&character] { return character.onGround() ? 1 : 0; });
    scene.subject = &ghost;
    scene.settle(30);
  });
}

// ---- Joints ------------------------------------------------------------------------------------

using MakeJoint = btTypedConstraint* (*)(btRigidBody& body, const btTransform& frame);

/// A joint corrects an error of position with a velocity, so its rounding compounds.
void expect_joint_carried(MakeJoint make) {
  const Build build = [make](BulletScene& scene) {
    scene.open();
    btRigidBody& body = scene.box({3, 5, 0});
    scene.world().addConstraint(&scene.own(make(body, placed_at({0, 2, 0}))));
    body.setLinearVelocity({2, 0, 0});
  };
  expect_carried(Parts::joints, build, compounded_rounding_m);
}

TEST(Bullet, EveryKindOfJointToTheWorldHolds) {
  using Body = btRigidBody&;
  using Frame = const btTransform&;
  using Joint = btTypedConstraint*;
  const std::pair<const char*, MakeJoint> kinds[] = {
      {"point",
       [](Body b, Frame f) -> Joint { return new btPoint2PointConstraint(b, f.getOrigin()); }},
      {"hinge", [](Body b, Frame f) -> Joint { return new btHingeConstraint(b, f); }},
      {"cone twist",
       [](Body b, Frame f) -> Joint {
         return new btConeTwistConstraint(b, btTypedConstraint::getFixedBody(), f,
                                          b.getWorldTransform() * f);
       }},
      {"slider", [](Body b, Frame f) -> Joint { return new btSliderConstraint(b, f, true); }},
      {"6 DOF", [](Body b, Frame f) -> Joint { return new btGeneric6DofConstraint(b, f, true); }},
      {"spring",
       [](Body b, Frame f) -> Joint { return new btGeneric6DofSpringConstraint(b, f, true); }},
      {"spring 2",
       [](Body b, Frame f) -> Joint { return new btGeneric6DofSpring2Constraint(b, f); }},
      {"fixed",
       [](Body b, Frame f) -> Joint {
         return new btFixedConstraint(b, btTypedConstraint::getFixedBody(), f,
                                      b.getWorldTransform() * f);
       }},
      {"universal",
       [](Body b, Frame f) -> Joint {
         return new btUniversalConstraint(btTypedConstraint::getFixedBody(), b,
                                          b.getWorldTransform() * f.getOrigin(), {0, 0, 1},
                                          {1, 0, 0});
       }},
      {"hinge 2",
       [](Body b, Frame f) -> Joint {
         btVector3 anchor = b.getWorldTransform() * f.getOrigin(), up(0, 1, 0), axle(0, 0, 1);
         return new btHinge2Constraint(btTypedConstraint::getFixedBody(), b, anchor, up, axle);
       }},
  };
  for (const auto& [name, make] : kinds) {
    SCOPED_TRACE(name);
    expect_joint_carried(make);
  }
}

TEST(Bullet, JointsToOtherBodiesHoldEvenIfOneWasNeverAddedToTheWorld) {
  const Build build = [](BulletScene& scene) {
    scene.open();
    auto& placeholder = scene.make<btRigidBody>(0.0f, nullptr, nullptr);
    placeholder.setWorldTransform(placed_at({0, 7, 0}));
    btRigidBody& ceiling = scene.box({0, 7, -5}, 0);
    float x = 0;
    for (btRigidBody* holder : {&placeholder, &placeholder, &ceiling}) {
      btRigidBody& body = scene.box(holder->getCenterOfMassPosition() + btVector3(x += 4, -2, 0));
      body.setLinearVelocity({0, 0, 2});
      auto& joint = scene.make<btGeneric6DofConstraint>(*holder, body, placed_at({x, 0, 0}),
                                                        placed_at({0, 2, 0}), true);
      scene.world().addConstraint(&joint);
      scene.watch([&joint] { return joint.getCalculatedTransformB().getOrigin(); });
    }
  };
  expect_carried(Parts::joints, build, compounded_rounding_m);
}

// ---- Vehicles ----------------------------------------------------------------------------------

btRaycastVehicle& add_car(BulletScene& scene) {
  btRigidBody& chassis = scene.box({4, 1, 0}, 800, {1, 0.3f, 2});
  const btRaycastVehicle::btVehicleTuning tuning;
  auto& car = scene.make<btRaycastVehicle>(tuning, &chassis,
                                           &scene.make<btDefaultVehicleRaycaster>(&scene.world()));
  car.setCoordinateSystem(0, 1, 2);
  for (int i = 0; i < 4; ++i) {
    const btVector3 corner(i % 2 == 0 ? 1 : -1, -0.2f, i < 2 ? 1.5f : -1.5f);
    car.addWheel(corner, {0, -1, 0}, {-1, 0, 0}, 0.6f, 0.4f, tuning, i < 2);
    car.applyEngineForce(400, i);
    scene.watch([&car, i] { return car.getWheelTransformWS(i).getOrigin(); });
    scene.watch([&car, i] { return car.getWheelInfo(i).m_raycastInfo.m_contactPointWS; });
  }
  // Bullet leaves the suspension uninitialised until the first step.
  car.resetSuspension();
  for (int i = 0; i < 4; ++i) car.updateWheelTransform(i);
  return car;
}

TEST(Bullet, AVehiclesWheelsStayOnItsChassis) {
  const Build build = [](BulletScene& scene) {
    scene.open();
    scene.world().addAction(&add_car(scene));
  };
  // A suspension turns a rounded length into a force.
  expect_carried(Parts::vehicles, build, compounded_rounding_m);
}

TEST(Bullet, AVehicleThatIsNoActionTakesOneMoreCall) {
  BulletScene scene;
  scene.open();
  btRaycastVehicle& car = add_car(scene);
  const btVector3 wheel = car.getWheelTransformWS(0).getOrigin();
  const Shift shift({300, 0, 0});
  scene.shift(shift);
  bullet::shift(car, shift);
  EXPECT_EQ(car.getWheelTransformWS(0).getOrigin(), wheel - btVector3(300, 0, 0));
}

// ---- Soft bodies -------------------------------------------------------------------------------

/// A square of 2 m, whose corners are pinned where `pins` has a bit set.
template <class World>
btSoftBody& add_cloth(BulletScene& scene, World& world, float height, int pins) {
  btSoftBody& cloth = scene.own(
      btSoftBodyHelpers::CreatePatch(world.getWorldInfo(), {-1, height, -1}, {1, height, -1},
                                     {-1, height, 1}, {1, height, 1}, 5, 5, pins, true));
  cloth.setTotalMass(1);
  world.addSoftBody(&cloth);
  scene.turn_own_vectors = [&world](const FrameShift& turn) {
    turn.apply_to_direction(world.getWorldInfo().m_gravity);
  };
  for (const int node : {0, 12, 24})
    scene.watch([&cloth, node] { return cloth.m_nodes[node].m_x; });
  return cloth;
}

TEST(Bullet, APinnedClothHangsOn) {
  const Build build = [](BulletScene& scene) {
    add_cloth(scene, scene.open<btSoftRigidDynamicsWorld>(), 3, 15);
  };
  expect_carried(Parts::soft_bodies, build, compounded_rounding_m);
}

TEST(Bullet, AClothLiesOnTheFloorOfASoftMultibodyWorld) {
  const Build build = [](BulletScene& scene) {
    add_cloth(scene, scene.open<btSoftMultiBodyDynamicsWorld, btMultiBodyConstraintSolver>(), 1, 0);
  };
  expect_carried(Parts::soft_bodies, build, compounded_rounding_m);
}

TEST(Bullet, AClothInADeformableWorldHangsOn) {
  const Build build = [](BulletScene& scene) {
    auto& solver = scene.make<btDeformableBodySolver>();
    auto& world =
        scene.open<btDeformableMultiBodyDynamicsWorld, btDeformableMultiBodyConstraintSolver>(
            nullptr, &solver);
    static_cast<btDeformableMultiBodyConstraintSolver*>(world.getConstraintSolver())
        ->setDeformableSolver(&solver);
    btSoftBody& cloth = add_cloth(scene, world, 3, 15);
    cloth.m_cfg.collisions = btSoftBody::fCollision::SDF_RD | btSoftBody::fCollision::SDF_RDN;
    world.addForce(&cloth, &scene.make<btDeformableMassSpringForce>(10.0f, 0.1f, true));
    auto& pull = scene.make<btDeformableGravityForce>(btVector3(0, -10, 0));
    world.addForce(&cloth, &pull);
    scene.turn_own_vectors = [&pull](const FrameShift& turn) {
      turn.apply_to_direction(pull.m_gravity);
    };
  };
  expect_carried(Parts::soft_bodies, build, compounded_rounding_m);
}

TEST(Bullet, AClusterThatIsJoinedToTheWorldHolds) {
  const Build build = [](BulletScene& scene) {
    btSoftBody& body = scene.own(btSoftBodyHelpers::CreateEllipsoid(
        scene.open<btSoftRigidDynamicsWorld>().getWorldInfo(), {4, 4, 0}, {1, 1, 1}, 30));
    body.setTotalMass(1);
    body.setPose(false, true);
    body.m_cfg.kMT = 0.2f;
    body.generateClusters(1);
    static_cast<btSoftRigidDynamicsWorld&>(scene.world()).addSoftBody(&body);
    btSoftBody::LJoint::Specs joint;
    joint.position = {4, 5, 0};
    body.appendLinearJoint(joint);
    scene.turn_own_vectors = [&body](const FrameShift& turn) {
      turn.apply_to_direction(body.getWorldInfo()->m_gravity);
    };
    scene.watch([&body] { return body.m_nodes[0].m_x; });
    scene.watch([&body] { return body.m_clusters[0]->m_com; });
    scene.watch([&body] { return body.m_pose.m_com; });
  };
  expect_carried(Parts::soft_bodies, build, compounded_rounding_m);
  expect_carried(Parts::joints, build, compounded_rounding_m);
}

TEST(Bullet, TheWaterLevelShiftsOnceHoweverManyBodiesShareIt) {
  BulletScene scene;
  auto& world = scene.open<btSoftRigidDynamicsWorld>();
  world.getWorldInfo().water_normal = {0, 1, 0};
  world.getWorldInfo().water_offset = -2;  // The surface is at y = 2.
  add_cloth(scene, world, 3, 0);
  add_cloth(scene, world, 4, 0);
  scene.shift(Shift({100, 30, 0}));
  EXPECT_EQ(world.getWorldInfo().water_offset, 28);
}

// ---- Multibodies -------------------------------------------------------------------------------

/// A base with one link that swings below it.
btMultiBody& add_arm(BulletScene& scene, btMultiBodyDynamicsWorld& world, bool fixed_base) {
  const btVector3 inertia(0.1f, 0.1f, 0.1f);
  auto& arm = scene.make<btMultiBody>(1, 1.0f, inertia, fixed_base, true);
  arm.setBasePos({0, 6, 0});
  arm.setupRevolute(0, 1, inertia, -1, btQuaternion::getIdentity(), {0, 0, 1}, {0, -0.5f, 0},
                    {0, -1, 0}, true);
  arm.finalizeMultiDof();
  world.addMultiBody(&arm);
  for (const int link : {-1, 0}) {
    auto& collider = scene.make<btMultiBodyLinkCollider>(&arm, link);
    collider.setCollisionShape(&scene.make<btSphereShape>(0.4f));
    collider.setWorldTransform(placed_at({0, link < 0 ? 6 : 4.5f, 0}));
    world.addCollisionObject(&collider);
    link < 0 ? arm.setBaseCollider(&collider) : void(arm.getLink(0).m_collider = &collider);
    scene.watch([&collider] { return collider.getWorldTransform().getOrigin(); });
  }
  scene.watch([&arm] { return arm.getBasePos(); });
  scene.watch([&arm] { return arm.getLink(0).m_cachedWorldTransform.getOrigin(); });
  return arm;
}

btMultiBodyDynamicsWorld& open_multibody_world(BulletScene& scene) {
  return scene.open<btMultiBodyDynamicsWorld, btMultiBodyConstraintSolver>();
}

TEST(Bullet, AnArticulatedArmSwingsOn) {
  expect_carried(Parts::multibodies, [](BulletScene& scene) {
    add_arm(scene, open_multibody_world(scene), true).setJointPos(0, 0.5f);
  });
}

template <class Joint, class... Frames>
void expect_multibody_joint_carried(Frames... frames) {
  const Build build = [&](BulletScene& scene) {
    btMultiBodyDynamicsWorld& world = open_multibody_world(scene);
    btMultiBody& arm = add_arm(scene, world, false);
    arm.setJointPos(0, 0.5f);
    btRigidBody* the_world = nullptr;
    world.addMultiBodyConstraint(
        &scene.make<Joint>(&arm, -1, the_world, btVector3(0, 0, 0), arm.getBasePos(), frames...));
  };
  expect_carried(Parts::joints, build, compounded_rounding_m);
}

TEST(Bullet, EveryKindOfMultibodyJointToTheWorldHolds) {
  const btMatrix3x3& frame = btMatrix3x3::getIdentity();
  expect_multibody_joint_carried<btMultiBodyPoint2Point>();
  expect_multibody_joint_carried<btMultiBodyFixedConstraint>(frame, frame);
  expect_multibody_joint_carried<btMultiBodySliderConstraint>(frame, frame, btVector3(1, 0, 0));
}

// ---- Velocities, with sleeping left on ---------------------------------------------------------

/// A weightless scene under a moving origin.
class BulletVelocities : public testing::Test {
 protected:
  BulletVelocities()
      : world(scene.open<btSoftMultiBodyDynamicsWorld, btMultiBodyConstraintSolver>()) {
    world.setGravity({0, 0, 0});
    world.getWorldInfo().m_gravity = {0, 0, 0};
  }

  void speed_up(float by_mps) {
    const VelocityShift shift({by_mps, 0, 0});
    origin.advance(shift);
    bullet::shift(world, shift);
  }
  void fly(int seconds) {
    scene.settle(60 * seconds);
    origin.step(std::uint64_t{60} * seconds);
  }
  double world_x(const btVector3& at) const {
    return origin.to_world(convert<EnginePoint>(at)).to_doubles().x;
  }
  /// Each tick's move rounds by at most half a float step, which is 2^-24 of the position.
  static double rounding_after(int seconds, double reach_m) {
    return 60 * seconds * reach_m * 0x1p-24;
  }

  BulletScene scene;
  btSoftMultiBodyDynamicsWorld& world;
  MovingOrigin<> origin{WorldPoint<>(), 60};
};

TEST_F(BulletVelocities, WhatSleptIsLeftBehindAsTheOriginSpeedsAway) {
  const btRigidBody& box = scene.box({0, 12, 0});
  btMultiBody& arm = add_arm(scene, world, false);
  arm.setLinearDamping(0);
  const btSoftBody& cloth = add_cloth(scene, world, 16, 0);
  fly(5);
  ASSERT_FALSE(box.isActive());
  ASSERT_FALSE(arm.isAwake());
  speed_up(50);
  fly(2);
  EXPECT_NEAR(world_x(box.getCenterOfMassPosition()), 0, rounding_after(2, 100));
  EXPECT_NEAR(world_x(arm.getBasePos()), 0, rounding_after(2, 100));
  EXPECT_NEAR(world_x(cloth.m_nodes[12].m_x), 0, rounding_after(2, 100) * 60) << "it compounds";
}

TEST_F(BulletVelocities, AShipThatIsSlowOnlyInTheEngineCoastsOn) {
  btRigidBody& ship = scene.box({0, 12, 0});
  ship.setLinearVelocity({200.4f, 0, 0});
  speed_up(200);
  btRigidBody& launched_later = scene.box({0, 15, 0});
  launched_later.setLinearVelocity({0.4f, 0, 0});
  btMultiBody& arm = add_arm(scene, world, false);
  arm.setLinearDamping(0);
  arm.setBaseVel({0.125f, 0, 0});
  const btRigidBody& in_formation = scene.box({0, 18, 0});
  fly(60);
  const double tolerance_m = rounding_after(60, 24);
  EXPECT_NEAR(world_x(ship.getCenterOfMassPosition()), 200.4f * 60.0, tolerance_m);
  EXPECT_NEAR(world_x(launched_later.getCenterOfMassPosition()), 200.4 * 60, tolerance_m);
  EXPECT_NEAR(world_x(arm.getBasePos()), 200.125 * 60, tolerance_m);
  EXPECT_FALSE(in_formation.isActive()) << "what is at rest in the engine still sleeps";
}

TEST_F(BulletVelocities, WithoutTheAdapterThatShipFallsAsleepAndShort) {
  btRigidBody& ship = scene.box({0, 12, 0});
  ship.setLinearVelocity({0.4f, 0, 0});
  origin.advance(VelocityShift({200, 0, 0}));
  fly(60);
  EXPECT_LT(world_x(ship.getCenterOfMassPosition()), 200.4 * 60 - 20);
}

// ---- Turns and other frames --------------------------------------------------------------------

TEST_F(BulletVelocities, WhatSleptInASpinningFrameWakesAndFliesOffAlongItsTangent) {
  Frames<> frames(60);
  const FrameId ring = *frames.add(FrameId::root, {.angular_velocity = {0, 0, 0.5}});
  FrameOrigin<> engine(frames);
  ASSERT_TRUE(engine.move_to(ring, {}));
  const btRigidBody& box = scene.box({0, 12, 0});
  btMultiBody& arm = add_arm(scene, world, false);
  const btSoftBody& cloth = add_cloth(scene, world, 16, 0);
  fly(5);
  ASSERT_FALSE(box.isActive() || arm.isAwake());

  bullet::shift(world, *engine.move_to(FrameId::root, WorldPoint<>::from_doubles(7, 0, 0)));
  EXPECT_TRUE(box.isActive() && arm.isAwake());
  EXPECT_EQ(box.getLinearVelocity(), btVector3(-6, 0, 0));
  EXPECT_EQ(box.getAngularVelocity(), btVector3(0, 0, 0.5f));
  EXPECT_EQ(arm.getBaseVel(), btVector3(-3, 0, 0));
  EXPECT_EQ(arm.getBaseOmega(), btVector3(0, 0, 0.5f));
  EXPECT_EQ(cloth.m_nodes[12].m_v, btVector3(-8, 0, 0));
}

/// Two planks lie side by side, and their boxes overlap only while the axes are turned by 45°.
template <class Broadphase, class... Arguments>
void expect_pairs_to_follow_a_turn(Arguments... arguments) {
  BulletScene scene;
  btBroadphaseInterface& broadphase = scene.make<Broadphase>(arguments...);
  scene.open(&broadphase).setGravity({0, 0, 0});
  auto* first = scene.box({0, 9, 0}, 1, {4, 0.1f, 0.1f}).getBroadphaseHandle();
  auto* second = scene.box({0, 9, 2}, 1, {4, 0.1f, 0.1f}).getBroadphaseHandle();
  const auto are_paired = [&] {
    return broadphase.getOverlappingPairCache()->findPair(first, second) != nullptr;
  };
  Frames<> frames(60);
  FrameOrigin<> origin(frames);
  const auto diagonal = Quaternion::from_rotation_vector({0, std::numbers::pi / 4, 0});
  ASSERT_FALSE(are_paired());
  scene.turn(*origin.move_to(FrameId::root, {}, diagonal));
  EXPECT_TRUE(are_paired());
  scene.turn(*origin.move_to(FrameId::root, WorldPoint<>::from_doubles(30, 0, 30)));
  scene.settle(1);
  EXPECT_FALSE(are_paired());
}

TEST(Bullet, BoxesThatATurnBringsTogetherArePairedUntilTheyPart) {
  const btVector3 reach(100, 100, 100);
  const unsigned short handles = 64;
  expect_pairs_to_follow_a_turn<btDbvtBroadphase>();
  expect_pairs_to_follow_a_turn<btAxisSweep3>(-reach, reach, handles);
  expect_pairs_to_follow_a_turn<bt32BitAxisSweep3>(-reach, reach, handles);
}

TEST(Bullet, ATurnCarriesForcesAndWaterButNotGravity) {
  BulletScene scene;
  auto& world = scene.open<btSoftRigidDynamicsWorld>();
  world.getWorldInfo().water_normal = {0, 1, 0};
  world.getWorldInfo().water_offset = -2;  // The surface is at y = 2.
  btRigidBody& box = scene.box({0, 5, 0});
  box.applyCentralForce({3, 0, 0});
  const btVector3 gravity = box.getGravity();
  Frames<> frames(60);
  FrameOrigin<> origin(frames);
  const Quaternion upside_down{0, 0, 1, 0};
  bullet::shift(world,
                *origin.move_to(FrameId::root, WorldPoint<>::from_doubles(0, 30, 0), upside_down));
  EXPECT_EQ(box.getTotalForce(), btVector3(-3, 0, 0));
  EXPECT_EQ(box.getGravity(), gravity);
  EXPECT_EQ(world.getWorldInfo().water_normal, btVector3(0, -1, 0));
  EXPECT_EQ(world.getWorldInfo().water_offset, 28);
}

TEST(Bullet, APlankAnswersAnImpulseAlongItsNewAxesStraightAfterATurn) {
  BulletScene scene;
  scene.open();
  btRigidBody& plank = scene.box({0, 5, 0}, 1, {4, 0.1f, 0.1f});
  Frames<> frames(60);
  FrameOrigin<> origin(frames);
  const Quaternion x_becomes_z{0.5, 0.5, 0.5, 0.5};
  scene.turn(*origin.move_to(FrameId::root, {}, x_becomes_z));
  plank.applyTorqueImpulse({0, 0, 1});
  EXPECT_FLOAT_EQ(plank.getAngularVelocity().z(), plank.getInvInertiaDiagLocal().x());
}

TEST(Bullet, TheAuditNamesEachPartThatMissesATurn) {
  for (const Parts part : {Parts::bodies, Parts::motion_states, Parts::contacts, Parts::joints,
                           Parts::soft_bodies, Parts::multibodies, Parts::vehicles}) {
    BulletScene scene;
    auto& world = scene.open<btSoftMultiBodyDynamicsWorld, btMultiBodyConstraintSolver>();
    btRigidBody& box = scene.box({0, 0, 0}, 1, {1, 1, 1}, &watched_state(scene, {-6, 1, 0}));
    world.addConstraint(&scene.make<btPoint2PointConstraint>(box, btVector3(0, 1, 0)));
    world.addAction(&add_car(scene));
    add_arm(scene, world, true);
    add_cloth(scene, world, 9, 15);
    scene.settle(2);
    Audit<> audit;
    audit.watch("physics", bullet::sampler(world));
    Frames<> frames(60);
    FrameOrigin<> origin(frames);
    const FrameShift turn = *origin.move_to(FrameId::root, {}, {0.001, 0, 0.001, 1});
    audit.before(turn);
    bullet::shift(world, turn, ~part);
    EXPECT_EQ(audit.after(turn).size(), 1U) << static_cast<unsigned>(part);
  }
}

}  // namespace
}  // namespace floating_origin::test
