// Under a Follower whose origin moves and turns, a Jolt scene does what its twin does with none.

#include "origin/adapters/jolt_scene.hpp"
// That includes Jolt.h, which must come before Jolt's other headers.
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>

namespace floating_origin::test {
namespace {

JPH::Body& add_ship(JoltScene& scene, Vec3 at, Vec3 velocity) {
  auto ship = JoltWorld::box_settings(at, EMotionType::Dynamic);
  ship.mLinearVelocity = velocity;
  return scene.add(ship);
}

enum class Without { nothing, survey, step, places, velocities, turns };

/// The adapter, with one of its parts left out for a negative control.
struct PartialAdapter : jolt::Adapter {
  using Adapter::Adapter;
  void shift(const Shift& shift) { Adapter::shift(shift); }
  void shift(const VelocityShift& shift) {
    if (without != Without::velocities) Adapter::shift(shift);
  }
  void shift(const FrameShift& shift) {
    if (without != Without::turns) Adapter::shift(shift);
  }
  void survey(Survey& survey) {
    if (without != Without::survey) Adapter::survey(survey);
  }
  void before_step(const Tick& tick) {
    if (without != Without::step) Adapter::before_step(tick);
  }
  void place_resting(RestingPlaces& places) {
    if (without != Without::places) Adapter::place_resting(places);
  }

  Without without = Without::nothing;
};

/// Two scenes from one seed. The second follows its last body, with a threshold so small that the
/// origin wants to move from 48 m/s on.
class Followed {
 public:
  explicit Followed(const std::function<void(JoltScene&)>& build, unsigned seed = 0)
      : twin(seed), scene(seed), follower(origin, PartialAdapter(scene.system()), built(build)) {
    follower.policy.threshold = 8;
    scene.for_each_character([this](auto& each) { follower.engine().add(each); });
    turns_ =
        follower.frame_shifted.subscribe([this](const FrameShift& turn) { scene.turn_own(turn); });
  }

  void run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      twin.step();
      follower.before_step();
      scene.step();
      follower.after_step();
      differences.add(twin, scene, to_frame_of(origin));
      moving_ticks += origin.velocity() == Delta{} ? 0 : 1;
    }
    ticks_ += ticks;
  }

  /// The twin goes up to 1 km, where its floats step by 2^-14 m.
  void expect_alike() const { expect_alike(compounded(0x1p-14, ticks_)); }
  void expect_alike(double tolerance_m) const {
    EXPECT_LE(differences.furthest_m, tolerance_m);
    EXPECT_EQ(differences.states, 0);
    EXPECT_EQ(differences.failed_asserts, 0);
  }
  /// Where nothing touches, each tick rounds once in each scene, and that does not compound.
  void expect_same_flight() const { expect_alike(2 * 0x1p-14 * ticks_); }

  JoltScene twin, scene;
  Frames<> frames{60};
  FrameOrigin<> origin{frames};
  Follower<PartialAdapter, FrameOrigin<>> follower;
  Differences differences;
  int moving_ticks = 0;

 private:
  const JPH::Body& built(const std::function<void(JoltScene&)>& build) {
    build(twin);
    build(scene);
    return *scene.bodies.back();
  }

  Subscription turns_;
  int ticks_ = 0;
};

/// What becomes of a scene when its ship leaves.
enum class Fate { stays, flies_along, rides_on_deck };

void launch_all(JoltScene& scene, Vec3 velocity, Fate fate) {
  // The ground that a wheel or a character remembers is a step old, so in the twin it is a metre
  // behind. A moving origin cures that. So wheels look in every step, as they do by default.
  scene.more_points.clear();
  for (JPH::Constraint* constraint : scene.system().GetConstraints()) {
    JPH::VehicleConstraint* vehicle = jolt::detail::as_vehicle(*constraint);
    if (vehicle != nullptr) vehicle->SetNumStepsBetweenCollisionTestActive(1);
  }
  JPH::BodyInterface& bodies = scene.system().GetBodyInterface();
  if (fate == Fate::rides_on_deck) {
    bodies.SetMotionType(scene.floor->GetID(), EMotionType::Kinematic, JPH::EActivation::Activate);
    scene.floor->SetLinearVelocity(velocity);
  } else {
    bodies.RemoveBody(scene.floor->GetID());
  }
  for (JPH::Body* body : scene.bodies) {
    const bool goes = body->IsActive() ||
                      (fate == Fate::rides_on_deck && body->IsDynamic() && body->IsInBroadPhase());
    if (goes && body->IsRigidBody()) bodies.AddLinearVelocity(body->GetID(), velocity);
  }
  scene.for_each_character([&](auto& each) {
    jolt::detail::shift_character_velocities(each, -velocity);
    jolt::detail::stop_inner_body(each);
  });
}

/// Says whether nothing ties the scene to where it is.
bool is_free(JoltScene& scene, Fate fate) {
  const auto stays = [](const JPH::Body* body) { return body->IsStatic() || body->IsSoftBody(); };
  if (fate == Fate::rides_on_deck && std::any_of(scene.bodies.begin(), scene.bodies.end(), stays)) {
    return false;  // The deck would smash through it.
  }
  for (JPH::Constraint* constraint : scene.system().GetConstraints()) {
    const JPH::TwoBodyConstraint* joint = jolt::detail::as_joint(*constraint);
    if (joint != nullptr && scene.actors.ragdolls.empty()) return false;
  }
  return true;
}

constexpr int legs = 4, leg_ticks = 3;
/// Jolt finds a contact to this tolerance, and any rounding can change which one it finds.
constexpr double contact_rounding_m = compounded(JPH::cDefaultCollisionTolerance, legs* leg_ticks);

/// An odd seed also turns the axes after each leg.
std::unique_ptr<Followed> run_part(const JoltPart& part, unsigned seed, Fate fate,
                                   Without without) {
  auto run = std::make_unique<Followed>(
      [&](JoltScene& scene) {
        scene.will_turn = seed % 2 == 1;
        part.build(scene);
        scene.settle(static_cast<int>(seed * 23 % 100));
        const Vec3 velocity = Vec3(60, 30, -20) + scene.any_vector(10);
        if (fate != Fate::stays && is_free(scene, fate)) launch_all(scene, velocity, fate);
        add_ship(scene, {0, 50, 0}, velocity);
      },
      seed);
  run->follower.engine().without = without;
  std::mt19937 random(seed);
  for (int leg = 0; leg < legs; ++leg) {
    run->run(leg_ticks);
    if (seed % 2 == 1) {
      EXPECT_TRUE(run->follower.move_to(FrameId::root, any_axes(part.turns, random)));
    }
  }
  return run;
}

TEST(JoltFollower, NoKindOfThingNoticesAShipThatLeavesOrTakesItAlong) {
  int parts_under_a_moving_origin = 0;
  for (const JoltPart& part : jolt_parts()) {
    int moving_ticks = 0;
    for (unsigned seed = 0; seed < 4; ++seed) {
      for (const Fate fate : {Fate::stays, Fate::flies_along, Fate::rides_on_deck}) {
        SCOPED_TRACE(testing::Message()
                     << part.name << ", seed " << seed << ", fate " << static_cast<int>(fate));
        const auto run = run_part(part, seed, fate, Without::nothing);
        run->expect_alike(contact_rounding_m);
        moving_ticks += run->moving_ticks;
      }
    }
    parts_under_a_moving_origin += moving_ticks > 0 ? 1 : 0;
  }
  // The rest are awake on the ground, on a joint to the world, or soft, and so keep it still.
  EXPECT_GE(parts_under_a_moving_origin, 20);
}

TEST(JoltFollower, ThatComparisonFailsWithoutAnyOnePartOfTheAdapter) {
  for (const Without without :
       {Without::survey, Without::step, Without::places, Without::velocities, Without::turns}) {
    // The thrown box keeps the origin still, unless nothing says so.
    const JoltPart& part = jolt_part(without == Without::survey ? "box" : "sleeping_stack");
    EXPECT_GT(run_part(part, 1, Fate::stays, without)->differences.furthest_m, contact_rounding_m)
        << static_cast<int>(without);
  }
}

TEST(JoltFollower, DefaultDampingActsOnTheVelocityInTheWorld) {
  for (const int collision_steps : {1, 3}) {
    Followed run([collision_steps](JoltScene& scene) {
      scene.collision_steps = collision_steps;
      add_ship(scene, {0, 100, 5}, {190, 60, 0}).GetMotionProperties()->SetLinearDamping(0.4f);
      add_ship(scene, {0, 100, 0}, {200, 60, 0});
    });
    run.run(240);
    run.expect_same_flight();
    EXPECT_EQ(run.moving_ticks, 240);
  }
}

TEST(JoltFollower, ABuoyFallsFreelyFromAShipThatClimbsAtItsSpeedLimit) {
  Followed run([](JoltScene& scene) {
    add_ship(scene, {30, 300, 0}, {0, -30, 0});
    scene.after_update = [&ship = add_ship(scene, {0, 100, 0}, {0, 490, 0})] {
      ship.AddForce({0, 1e5f, 0});
    };
  });
  run.run(100);
  run.expect_same_flight();
  EXPECT_EQ(run.moving_ticks, 100);
  // Speeds near 500 round by 2^-15 m/s.
  EXPECT_NEAR(run.follower.engine().world_velocity(*run.scene.bodies[1]).GetY(), 500, 0x1p-13);

  // Once the origin is still again, each body has the limit that the game last gave it.
  run.scene.bodies[1]->GetMotionProperties()->SetMaxLinearVelocity(700);
  run.follower.moving_speed = 1e9;
  run.run(1);
  EXPECT_EQ(run.scene.bodies[0]->GetMotionProperties()->GetMaxLinearVelocity(), 500);
  EXPECT_EQ(run.scene.bodies[1]->GetMotionProperties()->GetMaxLinearVelocity(), 700);
}

TEST(JoltFollower, AnImpulseTakesNothingPastItsSpeedLimit) {
  Followed run([](JoltScene& scene) {
    add_ship(scene, {30, 100, 0}, {0, 480, 0});
    add_ship(scene, {0, 100, 0}, {0, 490, 0});
  });
  for (const double moving_speed : {48.0, 48.0, 1e9}) {
    run.follower.moving_speed = moving_speed;
    run.run(20);
    for (JoltScene* each : {&run.twin, &run.scene}) each->bodies[0]->AddImpulse({2e5f, 0, 0});
    // Speeds near 500 round by 2^-15 m/s.
    EXPECT_NEAR(run.follower.engine().world_velocity(*run.scene.bodies[0]).Length(), 500, 0x1p-13);
  }
  run.expect_same_flight();
  EXPECT_EQ(run.moving_ticks, 40);
}

TEST(JoltFollower, ABodyWhoseHeightIsLockedKeepsIt) {
  // The origin may still move along the axes that are free.
  for (const auto& [rise, moving_ticks] : {std::pair(50.0f, 0), std::pair(0.0f, 60)}) {
    Followed run([rise = rise](JoltScene& scene) {
      scene.system().SetGravity(Vec3::sZero());
      auto puck = JoltWorld::box_settings({0, 100, 9}, EMotionType::Dynamic);
      puck.mAllowedDOFs = JPH::EAllowedDOFs::TranslationX | JPH::EAllowedDOFs::TranslationZ;
      puck.mLinearVelocity = {3, 0, 0};
      scene.add(puck);
      add_ship(scene, {0, 100, 0}, {80, rise, 0});
    });
    run.run(60);
    run.expect_same_flight();
    EXPECT_EQ(run.moving_ticks, moving_ticks);
  }
}

TEST(JoltFollower, AShipWithContinuousCollisionHitsAWall) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    Followed run(
        [](JoltScene& scene) {
          scene.system().SetGravity(Vec3::sZero());
          // Half of the walls drift, so they are awake and do not count as resting.
          const bool drifts = scene.seed % 2 == 1;
          JPH::Body& wall =
              scene.box({scene.any(80, 90), 100, 0},
                        drifts ? EMotionType::Kinematic : EMotionType::Static, {0.25f, 9, 9});
          if (drifts) wall.SetLinearVelocity({0, 0.5f, 0});
          scene.system().GetBodyInterface().SetMotionQuality(
              add_ship(scene, {0, 100, 0}, {120, 0, 0}).GetID(), JPH::EMotionQuality::LinearCast);
        },
        seed);
    run.run(55);
    const auto x_of = [&run](int i) { return run.scene.bodies[i]->GetPosition().GetX(); };
    EXPECT_LT(x_of(1), x_of(0));
    EXPECT_GT(run.moving_ticks, 0);
    run.expect_alike();
  }
}

TEST(JoltFollower, TheOriginComesToRestForWhateverWouldMeetTheWorld) {
  const auto scenery = [](JoltScene& scene, const JPH::Shape* shape, Vec3 at) {
    scene.world->add({shape, at, JPH::Quat::sIdentity(), EMotionType::Static, 0});
  };
  const std::pair<const char*, std::function<void(JoltScene&)>> cases[] = {
      {"a plane",
       [&](JoltScene& scene) {
         const JPH::Plane wall(-Vec3::sAxisX(), 90);
         scenery(scene,
                 new JPH::ScaledShape(new JPH::PlaneShape(wall, nullptr, 2e7f), Vec3::sOne()),
                 Vec3::sZero());
       }},
      {"a planet",
       [&](JoltScene& scene) {
         scenery(scene, new JPH::SphereShape(100), {190, 100, 0});
       }},
      {"a character", [](JoltScene& scene) {
         // It stands on a sliver, and its head reaches up to the ship's path.
         JPH::CharacterVirtualSettings settings;
         settings.mShape = new JPH::CapsuleShape(30, 0.4f);
         scene.box({90, 40, 0}, EMotionType::Static);
         const auto giant = std::make_shared<JPH::CharacterVirtual>(
             &settings, Vec3(90, 70.87f, 0), JPH::Quat::sIdentity(), &scene.system());
         giant->RefreshContacts({}, {}, {}, {}, scene.world->scratch());
         scene.actors.virtual_characters.push_back(giant.get());
         scene.owned.push_back(giant);
       }}};
  for (const auto& [name, build] : cases) {
    SCOPED_TRACE(name);
    Followed run([&build = build](JoltScene& scene) {
      build(scene);
      add_ship(scene, {0, 100, 0}, {100, 0, 0});
    });
    run.run(50);
    EXPECT_GT(run.moving_ticks, 20);
    EXPECT_EQ(run.origin.velocity(), Delta{});
    run.expect_same_flight();
  }
}

TEST(JoltFollower, AnAwakeBodyOnAJointToTheWorldKeepsTheOriginStill) {
  Followed run([](JoltScene& scene) {
    JPH::PointConstraintSettings hook;
    hook.mPoint1 = hook.mPoint2 = {0, 60, 0};
    scene.system().AddConstraint(hook.Create(JPH::Body::sFixedToWorld, scene.box({2, 59, 0})));
    add_ship(scene, {0, 100, 0}, {100, 0, 0});
  });
  run.run(20);
  EXPECT_EQ(run.moving_ticks, 0);
}

TEST(JoltFollower, ABodyThatFliesInCompanyIsSurveyedAllTheSame) {
  // The wall is within the margin of the second body, and just outside that of the first.
  for (const bool has_company : {false, true}) {
    Followed run([has_company](JoltScene& scene) {
      scene.box({0, 200, 17.5f}, EMotionType::Static);
      add_ship(scene, {0, 200, 0}, {100, 0, 0});
      if (has_company) add_ship(scene, {0, 200, 1.5f}, {100, 0, 0});
      add_ship(scene, {0, 100, 0}, {100, 0, 0});
    });
    run.run(1);
    EXPECT_EQ(run.moving_ticks, has_company ? 0 : 1);
  }
}

TEST(JoltFollower, ACharacterThatIsLeftThousandsOfKilometresBehindKeepsItsFooting) {
  JoltScene scene;
  jolt_part("virtual_character").build(scene);
  scene.push = Vec3::sZero();
  scene.step();
  JPH::CharacterVirtual& character = *scene.actors.virtual_characters[0];
  const auto start = convert<Delta>(character.GetPosition());
  MovingOrigin<> origin({}, 60);
  Delta camera;
  Follower follower(origin, jolt::Adapter(scene.system()), [&] {
    return Motion{origin.to_engine(WorldPoint<>::from_doubles(camera)), {}};
  });
  follower.engine().add(character);
  for (int tick = 200; tick >= -200; --tick) {
    camera = Delta{31'013, 17'003, -23'011} * (200.0 - std::abs(tick));
    follower.before_step();
    scene.step();
    follower.after_step();
    ASSERT_TRUE(character.IsSupported()) << tick;
  }
  EXPECT_LE(
      length(origin.to_world(convert<EnginePoint>(character.GetPosition())).to_doubles() - start),
      JPH::CharacterVirtualSettings().mCollisionTolerance);

  follower.engine().remove(character);
  const Vec3 left_at = character.GetPosition();
  follower.engine().shift(Shift({100, 0, 0}));
  EXPECT_EQ(character.GetPosition(), left_at);
}

TEST(JoltFollower, SleepGoesByTheVelocityInTheWorld) {
  Followed run([](JoltScene& scene) {
    scene.system().SetGravity(Vec3::sZero());
    add_ship(scene, {0, 200, 0}, {0.01f, 0, 0});
    add_ship(scene, {0, 100, 0}, {100, 0, 0}).GetMotionProperties()->SetLinearDamping(0);
  });
  // It is woken on the very tick that it falls asleep.
  int ticks_awake = 0;
  for (; ticks_awake < 60 && run.twin.bodies[0]->IsActive(); ++ticks_awake) run.run(1);
  EXPECT_FALSE(run.scene.bodies[0]->IsActive());
  EXPECT_TRUE(run.scene.bodies[1]->IsActive());
  for (JoltScene* each : {&run.twin, &run.scene}) {
    each->system().GetBodyInterface().AddImpulse(each->bodies[0]->GetID(), {0, 2000, 0});
  }
  run.run(60);
  run.expect_same_flight();
  EXPECT_EQ(run.moving_ticks, ticks_awake + 60);
}

TEST(JoltFollower, SceneryThatReplacesABodyInFlightRestsInTheWorld) {
  Followed run([](JoltScene& scene) {
    add_ship(scene, {0, 100, 9}, {100, 0, 0});
    add_ship(scene, {0, 100, 0}, {100, 0, 0});
  });
  run.run(5);
  for (JoltScene* each : {&run.twin, &run.scene}) {
    const JPH::BodyID gone = each->bodies[0]->GetID();
    each->system().GetBodyInterface().RemoveBody(gone);
    each->system().GetBodyInterface().DestroyBody(gone);
    const Vec3 at = each->floor->GetPosition() + Vec3(0, 30, 0);
    each->bodies[0] = &each->world->add(JoltWorld::box_settings(at, EMotionType::Static));
    ASSERT_EQ(each->bodies[0]->GetID().GetIndex(), gone.GetIndex());
  }
  run.run(5);
  run.expect_same_flight();
  EXPECT_EQ(run.moving_ticks, 10);
}

TEST(JoltFollower, WhatSleptOnTheGroundWakesWhereItWas) {
  Followed run([](JoltScene& scene) {
    JPH::PointConstraintSettings hook;
    hook.mPoint1 = hook.mPoint2 = {9, 5, 0};
    scene.system().AddConstraint(hook.Create(JPH::Body::sFixedToWorld, scene.box({9, 3, 0})));
    add_cloth(scene, 0.1f, false);
    jolt_part("car").build(scene);
    auto& car = static_cast<JPH::VehicleConstraint&>(*scene.system().GetConstraints().back());
    static_cast<JPH::WheeledVehicleController*>(car.GetController())->SetDriverInput(0, 0, 1, 0);
    car.SetNumStepsBetweenCollisionTestInactive(0);
    scene.settle(400);
    add_ship(scene, {0, 100, 0}, {100, 30, 0});
  });
  run.run(60);
  EXPECT_EQ(run.moving_ticks, 60);
  for (JoltScene* each : {&run.twin, &run.scene}) {
    for (int i = 0; i < 3; ++i) {
      each->system().GetBodyInterface().ActivateBody(each->bodies[i]->GetID());
    }
  }
  run.run(20);
  EXPECT_EQ(run.moving_ticks, 60);
  run.expect_alike(compounded(0x1p-14, 20));
}

TEST(JoltFollower, AnEndlessPlaneStaysUnderTheOriginAndKeepsItsJoints) {
  Followed run([](JoltScene& scene) {
    JPH::Body& plane =
        scene.world->add({new JPH::PlaneShape({Vec3::sAxisY(), 30}, nullptr, 2e7f), Vec3::sZero(),
                          JPH::Quat::sIdentity(), EMotionType::Static, 0});
    JPH::PointConstraintSettings hook;
    hook.mPoint1 = hook.mPoint2 = {0, 5, 0};
    scene.system().AddConstraint(hook.Create(plane, scene.box({0, 3, 0})));
    scene.settle(40);
    add_ship(scene, {100, 5, 0}, {200, 5, 0});
  });
  run.run(60);
  EXPECT_EQ(run.moving_ticks, 60);
  const auto& joint = static_cast<JPH::TwoBodyConstraint&>(*run.scene.system().GetConstraints()[0]);
  EXPECT_LT(joint.GetBody1()->GetPosition().Length(), 50);
  for (JoltScene* each : {&run.twin, &run.scene}) {
    each->system().GetBodyInterface().ActivateBody(each->bodies[0]->GetID());
  }
  run.run(20);
  run.expect_alike(compounded(0x1p-14, 20));
}

TEST(JoltFollower, ACharacterWalksOnTheGroundWhileTheOriginMovesAndMayJump) {
  Followed run([](JoltScene& scene) {
    jolt_part("virtual_character").build(scene);
    add_ship(scene, {0, 100, 0}, {100, 300, 0});
  });
  run.run(30);
  EXPECT_EQ(run.moving_ticks, 30);
  for (JoltScene* each : {&run.twin, &run.scene}) each->push = {1, 3, 0};
  run.run(30);
  EXPECT_LT(run.moving_ticks, 35);
  run.expect_alike();
}

TEST(JoltFollower, ACharacterThatJoinsInFlightKeepsItsInnerBody) {
  Followed run([](JoltScene& scene) { add_ship(scene, {0, 100, 0}, {100, 300, 0}); });
  run.run(5);
  JPH::CharacterVirtualSettings settings;
  settings.mShape = settings.mInnerBodyShape = new JPH::CapsuleShape(0.5f, 0.4f);
  JPH::CharacterVirtual character(&settings, {5, 0, 0}, JPH::Quat::sIdentity(),
                                  &run.scene.system());
  run.follower.engine().add(character);
  run.run(30);
  EXPECT_EQ(run.moving_ticks, 35);
  EXPECT_EQ(run.scene.system().GetBodyInterface().GetLinearVelocity(character.GetInnerBodyID()),
            Vec3::sZero());
}

TEST(JoltFollower, ACharacterStandsOnKinematicSceneryThatTheGamePlacesInEachTick) {
  JoltScene scene;
  JPH::BodyInterface& bodies = scene.system().GetBodyInterface();
  bodies.SetMotionType(scene.floor->GetID(), EMotionType::Kinematic,
                       JPH::EActivation::DontActivate);
  jolt_part("virtual_character").build(scene);
  scene.push = Vec3::sZero();
  JPH::CharacterVirtual& character = *scene.actors.virtual_characters[0];
  const float height_m = character.GetPosition().GetY();
  MovingOrigin<> origin({}, 60);
  Follower follower(origin, jolt::Adapter(scene.system()),
                    add_ship(scene, {0, 100, 0}, {0, 300, 0}));
  follower.policy.threshold = 8;
  follower.engine().add(character);
  for (int tick = 0; tick < 60; ++tick) {
    const auto ground = convert<Vec3>(origin.to_engine(WorldPoint<>::from_doubles(0, -1, 0)));
    bodies.SetPosition(scene.floor->GetID(), ground, JPH::EActivation::DontActivate);
    follower.before_step();
    scene.step();
    follower.after_step();
    ASSERT_TRUE(character.IsSupported());
  }
  EXPECT_GT(origin.velocity().y, 250);
  EXPECT_NEAR(origin.to_world(convert<EnginePoint>(character.GetPosition())).to_doubles().y,
              height_m, JPH::CharacterVirtualSettings().mCollisionTolerance);
}

TEST(JoltFollower, WhatSleptInASpinningFrameFliesOffWhenTheOriginLeavesIt) {
  JoltScene scene;
  scene.system().SetGravity(Vec3::sZero());
  const JPH::Body& box = scene.box({0, 12, 0});
  JPH::Body& cloth = add_cloth(scene, 16, false);
  scene.settle(60);
  ASSERT_FALSE(box.IsActive() || cloth.IsActive());
  Frames<> frames(60);
  const FrameId ring = *frames.add(FrameId::root, {.angular_velocity = {0, 0, 0.5}});
  FrameOrigin<> origin(frames);
  ASSERT_TRUE(origin.move_to(ring, {}));
  Follower follower(origin, jolt::Adapter(scene.system()), box);
  ASSERT_TRUE(follower.move_to(FrameId::root));
  const auto in_root = [&origin](Vec3 v) { return origin.to_frame_velocity(convert<Offset>(v)); };
  EXPECT_TRUE(box.IsActive() && cloth.IsActive());
  EXPECT_EQ(in_root(box.GetLinearVelocity()), (Delta{-6, 0, 0}));
  EXPECT_EQ(box.GetAngularVelocity(), Vec3(0, 0, 0.5f));
  EXPECT_EQ(in_root(jolt::detail::vertices_of(cloth)[12].mVelocity), (Delta{-8, 0, 0}));
}

TEST(JoltFollower, WhatRestedInAFastFrameKeepsThatSpeedInTheNext) {
  JoltScene scene;
  jolt_part("virtual_character").build(scene);
  JPH::CharacterVirtual& character = *scene.actors.virtual_characters[0];
  const JPH::Body& crate = scene.box({9, 0.5f, 9});
  scene.push = Vec3::sZero();
  scene.settle(60);
  ASSERT_FALSE(crate.IsActive());
  Frames<> frames(60);
  const FrameId train = *frames.add(FrameId::root, {.velocity = {3000, 0, 0}});
  for (const double moving_speed : {1e9, 1800.0}) {
    FrameOrigin<> origin(frames);
    ASSERT_TRUE(origin.move_to(train, {}));
    scene.system().GetBodyInterface().DeactivateBody(crate.GetID());
    character.SetLinearVelocity(Vec3::sZero());
    Follower follower(origin, jolt::Adapter(scene.system()), crate);
    follower.moving_speed = moving_speed;
    follower.engine().add(character);
    ASSERT_TRUE(follower.move_to(FrameId::root));
    for (const Vec3 velocity : {crate.GetLinearVelocity(), character.GetLinearVelocity()}) {
      EXPECT_EQ(origin.to_frame_velocity(convert<Offset>(velocity)), (Delta{3000, 0, 0}));
    }
    EXPECT_EQ(scene.bodies[0]->GetLinearVelocity(), Vec3::sZero()) << "it is the inner body";
  }
}

// This is the flight of examples/launch.cpp. Every default is on, Jolt's and the follower's, except
// the speed limits of what flies.
TEST(JoltFollower, ARocketReachesSevenKilometresASecondAndLandsOnAPadWhereNothingHasMoved) {
  JoltScene scene;
  JPH::Body& crate = scene.box({5, 0.5f, 3});
  jolt_part("virtual_character").build(scene);
  scene.push = Vec3::sZero();
  JPH::CharacterVirtual& character = *scene.actors.virtual_characters[0];
  JPH::Body& stage = scene.box({-4, 1, 0}, EMotionType::Dynamic, {1, 1, 1});
  JPH::Body& rocket = scene.box({-4, 3, 0}, EMotionType::Dynamic, {1, 1, 1});
  for (JPH::Body* flies : {&stage, &rocket})
    flies->GetMotionProperties()->SetMaxLinearVelocity(1e4f);
  JPH::FixedConstraintSettings bolt;
  bolt.mAutoDetectPoint = true;
  const JPH::Ref<JPH::Constraint> bolts = bolt.Create(stage, rocket);
  scene.system().AddConstraint(bolts);
  scene.settle(60);

  const auto start = WorldPoint<>::from_doubles(1e15, 0, 0);
  MovingOrigin<> origin(start, 60);
  Follower follower(origin, jolt::Adapter(scene.system()), rocket);
  follower.engine().add(character);
  const auto place = [&](Vec3 at) { return origin.to_world(convert<EnginePoint>(at)) - start; };
  const auto velocity = [&](const JPH::Body& body) {
    return follower.engine().world_velocity(body);
  };
  const auto on_pad = [&] {
    return std::vector{place(scene.floor->GetPosition()), place(crate.GetPosition()),
                       place(character.GetPosition())};
  };
  const std::vector<Delta> before = on_pad();

  int stirs = 0, moving_ticks = 0, failed_asserts = 0;
  const auto tick = [&] {
    follower.before_step();
    scene.step();
    follower.after_step();
    stirs += crate.IsActive() || !character.IsSupported() ? 1 : 0;
    moving_ticks += origin.velocity() == Delta{} ? 0 : 1;
    failed_asserts += count_failed_asserts(scene.system());
  };
  // The engines answer gravity and damping, and take the body toward a velocity at up to 5 g.
  const auto steer = [&](JPH::Body& body, Vec3 wanted) {
    Vec3 gain = (wanted - velocity(body)) * 4;
    if (gain.Length() > 50) gain *= 50 / gain.Length();
    const Vec3 pull = gain - scene.system().GetGravity() + 0.05f * velocity(body);
    const float mass = 1 / body.GetMotionProperties()->GetInverseMass();
    scene.system().GetBodyInterface().AddForce(body.GetID(), mass * pull);
  };
  const auto fly = [&](Vec3 wanted, int ticks) {
    for (int i = 0; i < ticks; ++i) {
      for (JPH::Body* body : {&stage, &rocket}) steer(*body, wanted);
      tick();
    }
  };
  fly({0, 7010, 0}, 60 * 143);
  EXPECT_GT(velocity(rocket).GetY(), 7000);
  EXPECT_LT(rocket.GetLinearVelocity().Length(), 20) << "the origin does the flying";

  // The stage coasts by the sums that Jolt would do with no origin at all.
  scene.system().RemoveConstraint(bolts);
  double coast_mps = velocity(stage).GetY(), coast_m = place(stage.GetPosition()).y;
  constexpr int coast_ticks = 120;
  for (int i = 0; i < coast_ticks; ++i) {
    steer(rocket, {8, 7010, 0});
    tick();
    coast_mps = (coast_mps - 9.81 / 60) * (1 - 0.05 / 60);
    coast_m += coast_mps / 60;
  }
  // Its velocity in the engine is under 1,024 m/s, and rounds by up to 2^-14 m/s in each step.
  EXPECT_NEAR(place(stage.GetPosition()).y, coast_m,
              compounded(0x1p-14 / 60, coast_ticks) + coast_ticks * 0x1p-14);
  scene.system().GetBodyInterface().AddLinearVelocity(stage.GetID(), {-500, 0, 0});

  double highest_m = 0;
  for (int i = 0; i < 60 * 1000 && rocket.IsActive(); ++i) {
    const Delta to_pad = Delta{-4, 1, 0} - place(rocket.GetPosition());
    highest_m = std::max(highest_m, -to_pad.y);
    const double descent =
        std::min({3000.0, std::sqrt(40 * std::abs(to_pad.y)), 0.5 - to_pad.y / 2});
    const Delta wanted{std::clamp(to_pad.x / 4, -20.0, 20.0), -descent, to_pad.z / 4};
    if (to_pad.y < -0.01) steer(rocket, convert<Vec3>(wanted));
    tick();
  }
  EXPECT_FALSE(rocket.IsActive());
  EXPECT_LT(length(place(rocket.GetPosition()) - Delta{-4, 1, 0}), 0.02) << "Jolt's slop";
  EXPECT_GT(highest_m, 900'000);
  EXPECT_GT(moving_ticks, 60 * 400);
  EXPECT_EQ(stirs, 0);
  EXPECT_EQ(failed_asserts, 0);
  const std::vector<Delta> after = on_pad();
  // The origin ends within 300 m of the pad, where floats step by at most 2^-15 m.
  for (int i = 0; i < 2; ++i) EXPECT_LE(length(after[i] - before[i]), 0x1p-15) << i;
  EXPECT_LE(length(after[2] - before[2]), JPH::CharacterVirtualSettings().mCollisionTolerance);
}

}  // namespace
}  // namespace floating_origin::test
