// The single calls: a scene that takes one after every step does what its twin does with none.

#include "origin/adapters/jolt_scene.hpp"
// That includes Jolt.h, which must come before Jolt's other headers.
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>

#include <set>
#include <string>

namespace floating_origin::test {
namespace {

/// The origin stays within 40 m of scenes that are within 24 m of zero, so no float passes 64.
constexpr double float_step_m = 0x1p-18;

enum class By { shift, transfer, turn };

/// A negative control takes the shift back from one kind of object.
using Undo = void (*)(JoltScene&, Vec3 by);

struct Trial {
  unsigned seed = 0;
  By by = By::shift;
  int warm_up = 0;  ///< The ticks that both scenes run first, to the same bits.
  int ticks = 0;
  Undo undo = nullptr;
};

struct Outcome : Differences {
  int rays = 0;      ///< The shifts that changed what a ray hit, or where.
  int findings = 0;  ///< The shifts of which the audit complained.
};

/// Casts straight down, through where most scenes put their subject.
JPH::RayCastResult cast_ray(JoltScene& scene, const FrameOrigin<>& origin) {
  const auto from = convert<Vec3>(origin.to_engine(WorldPoint<>::from_doubles(0.13, 10, 0.07)));
  const auto down = convert<Vec3>(inverse(origin.axes()) * Delta{0, -20, 0});
  JPH::RayCastResult hit;
  scene.system().GetNarrowPhaseQuery().CastRay(JPH::RRayCast(from, down), hit);
  return hit;
}

Outcome run_twins(const JoltPart& part, const Trial& trial) {
  JoltScene twin(trial.seed), scene(trial.seed);
  for (JoltScene* each : {&twin, &scene}) {
    each->will_turn = trial.by == By::turn;
    part.build(*each);
    each->settle(trial.warm_up);
  }
  Frames<> frames(60);
  FrameOrigin<> origin(frames);
  Audit<> audit;
  audit.watch("physics", jolt::sampler(scene.system()));
  scene.for_each_character([&](auto& each) { audit.watch("character", jolt::sampler(each)); });

  Outcome outcome;
  const auto take = [&](const auto& shift, const auto& audited) {
    audit.before(audited);
    jolt::shift(scene.system(), shift);
    scene.for_each_character([&shift](auto& each) { jolt::shift(each, shift); });
    if constexpr (std::is_same_v<decltype(shift), const Shift&>) {
      if (trial.undo != nullptr) trial.undo(scene, convert<Vec3>(shift.offset()));
    }
    outcome.findings += audit.after(audited).empty() ? 0 : 1;
  };
  std::mt19937 random(trial.seed);
  const auto any_metres = [&random] { return static_cast<double>(random() % 81) - 40; };
  for (int tick = 0; tick < trial.ticks; ++tick) {
    const JPH::RayCastResult before = cast_ray(scene, origin);
    const auto target = WorldPoint<>::from_doubles(Delta{any_metres(), any_metres(), any_metres()});
    if (trial.by == By::turn) {
      const FrameShift turn = *origin.move_to(FrameId::root, target, any_axes(part.turns, random));
      take(turn, turn);
      scene.turn_own(turn);
    } else {
      const Shift shift(convert<Offset>(target - origin.position()));
      const Transfer transfer{Origin<>(origin.position()), Origin<>(target)};
      origin.advance(shift);
      trial.by == By::shift ? take(shift, shift) : take(transfer, shift);
    }
    // Anything that was left behind is out by whole metres, and the ray is 20 m long.
    const JPH::RayCastResult after = cast_ray(scene, origin);
    const bool same_hit = after.mBodyID == before.mBodyID && !before.mBodyID.IsInvalid() &&
                          std::abs(after.mFraction - before.mFraction) * 20 < 0.01;
    outcome.rays += same_hit ? 0 : 1;
    outcome.add(twin, scene, to_frame_of(origin));
    twin.step();
    scene.step();
  }
  outcome.add(twin, scene, to_frame_of(origin));
  return outcome;
}

void expect_alike(const Outcome& outcome, double tolerance_m) {
  EXPECT_LE(outcome.furthest_m, tolerance_m);
  EXPECT_EQ(outcome.states, 0);
  EXPECT_EQ(outcome.events, 0);
  EXPECT_EQ(outcome.rays, 0);
  EXPECT_EQ(outcome.findings, 0);
  EXPECT_EQ(outcome.failed_asserts, 0);
}

TEST(Jolt, ThePartsHoldEveryKindOfShapeAndConstraint) {
  std::set<JPH::EShapeSubType> shapes;
  std::set<JPH::EConstraintSubType> constraints;
  for (const JoltPart& part : jolt_parts()) {
    JoltScene scene;
    part.build(scene);
    for (const JPH::Body* body : scene.bodies) shapes.insert(body->GetShape()->GetSubType());
    for (const auto& each : scene.system().GetConstraints()) constraints.insert(each->GetSubType());
  }
  for (const JPH::EShapeSubType kind : JPH::sAllSubShapeTypes) {
    const std::string name = JPH::sSubShapeTypeNames[static_cast<int>(kind)];
    EXPECT_TRUE(shapes.count(kind) == 1 || name.starts_with("User")) << name;
  }
  EXPECT_EQ(constraints.size(), static_cast<std::size_t>(JPH::EConstraintSubType::User1));
}

// Tumbling is chaotic, so each run starts from the same state as its twin, and is short.
TEST(Jolt, NoKindOfThingNoticesAShiftATransferOrATurn) {
  constexpr int ticks = 10;
  for (const JoltPart& part : jolt_parts()) {
    for (unsigned seed = 0; seed < 6; ++seed) {
      for (const By by : {By::shift, By::transfer, By::turn}) {
        SCOPED_TRACE(testing::Message()
                     << part.name << ", seed " << seed << ", by " << static_cast<int>(by));
        const int warm_up = static_cast<int>(seed * 11 % 50);
        // Jolt finds a contact to this tolerance, and any rounding can change which one it finds.
        expect_alike(run_twins(part, {seed, by, warm_up, ticks}),
                     compounded(JPH::cDefaultCollisionTolerance, ticks));
      }
    }
  }
}

// ---- Two seconds of the parts that are not chaotic, each with a negative control
// -----------------

constexpr int long_ticks = 120;
/// In each tick a position rounds by half a float step when it shifts, and again when it moves.
constexpr double rounding_m = long_ticks * float_step_m;
constexpr double compounded_rounding_m = compounded(float_step_m, long_ticks);

auto adding(Vec3 by) {
  return [by](Vec3& at) { at += by; };
}
void undo_last_body(JoltScene& scene, Vec3 by) {
  scene.bodies.back()->*member(jolt::detail::BodyPosition()) += by;
  jolt::shift(scene.system(), Shift());  // The bounds follow, or a Debug build of Jolt would stop.
}
void undo_sleep_test(JoltScene& scene, Vec3 by) {
  jolt::detail::visit_sleep_test(*scene.bodies.back(), adding(by));
}
void undo_fixed_points(JoltScene& scene, Vec3 by) {
  for (JPH::Constraint* each : scene.system().GetConstraints()) {
    jolt::detail::visit_fixed_points(*each, adding(by));
  }
}
void undo_wheels(JoltScene& scene, Vec3 by) {
  jolt::detail::visit_cached_points(*scene.system().GetConstraints()[0], adding(by));
}
void undo_characters(JoltScene& scene, Vec3 by) {
  scene.for_each_character([by](auto& each) { jolt::detail::visit_character(each, adding(by)); });
}

void expect_carried(const char* name, Undo undo, double tolerance_m, unsigned seed = 0) {
  SCOPED_TRACE(testing::Message() << name << ", seed " << seed);
  const JoltPart& part = jolt_part(name);
  expect_alike(run_twins(part, {seed, By::shift, 0, long_ticks}), tolerance_m);
  // A turn rounds velocities and orientations too, so its rounding always compounds.
  expect_alike(run_twins(part, {seed, By::turn, 0, long_ticks}), compounded_rounding_m);

  const Outcome partial = run_twins(part, {seed, By::shift, 0, long_ticks, undo});
  EXPECT_TRUE(partial.furthest_m > 1 || partial.states > 0) << "the scene does not notice";
  EXPECT_GT(partial.findings, 0) << "the sampler does not cover this kind of object";
}

TEST(Jolt, BodiesStayWithTheirTwins) {
  for (const char* name :
       {"flying_body", "sleeping_stack", "crowd", "not_added", "platform", "sensors", "cloth"}) {
    expect_carried(name, undo_last_body, rounding_m);
  }
}

TEST(Jolt, AStackFallsAsleepOnTheSameTick) {
  expect_carried("stack", undo_sleep_test, rounding_m);
}

TEST(Jolt, FrictionHoldsAStackOnASlopeThroughTurns) {
  // Nothing moves, so rounding does not compound.
  expect_alike(run_twins(jolt_part("stack_on_a_slope"), {0, By::turn, 0, long_ticks}), rounding_m);
}

TEST(Jolt, WheelsAndCharactersRememberTheirContactsInTheNewSpace) {
  JoltScene scene;
  for (const char* name : {"car", "virtual_character"}) jolt_part(name).build(scene);
  JPH::CharacterVirtual& character = *scene.actors.virtual_characters[0];
  const JPH::Wheel& wheel =
      *jolt::detail::as_vehicle(*scene.system().GetConstraints()[0])->GetWheel(0);
  const auto& contact = character.GetActiveContacts().at(0);
  const auto take = [&](const auto& shift) {
    jolt::shift(scene.system(), shift);
    jolt::shift(character, shift);
  };
  const auto remembered = [&] {
    return std::vector{wheel.GetContactPointVelocity(),
                       contact.mLinearVelocity,
                       wheel.GetContactLongitudinal(),
                       character.GetGroundNormal(),
                       contact.mContactNormal,
                       contact.mSurfaceNormal,
                       contact.mPosition};
  };
  take(VelocityShift({0, 3, 0}));
  EXPECT_EQ(wheel.GetContactPointVelocity(), Vec3(0, -3, 0));
  EXPECT_EQ(contact.mLinearVelocity, Vec3(0, -3, 0));

  // Half a turn only changes signs, so it is exact.
  std::vector<Vec3> expected = remembered();
  for (Vec3& each : expected) each *= Vec3(1, -1, -1);
  take(jolt::detail::pure_turn({1, 0, 0, 0}));
  EXPECT_EQ(remembered(), expected);
}

TEST(Jolt, EveryKindOfJointToTheWorldHoldsAChain) {
  for (const char* name : {"point", "fixed", "hinge", "slider", "cone", "swing_twist", "six_dof",
                           "rope", "rail", "pulley"}) {
    // A joint that is a rounding out of line turns some of gravity into velocity.
    for (const unsigned seed : {0, 1})
      expect_carried(name, undo_fixed_points, compounded_rounding_m, seed);
  }
}

TEST(Jolt, AVehiclesWheelsKeepTheirContacts) {
  // A suspension turns a rounded length into a force.
  expect_carried("car", undo_wheels, compounded_rounding_m);
}

TEST(Jolt, CharactersWalkOnAndRememberTheRightGround) {
  expect_carried("virtual_character", undo_characters, rounding_m);
  expect_carried("rigid_character", undo_characters, rounding_m);
}

// ---- Jolt's own checks, and planes
// ---------------------------------------------------------------

TEST(Jolt, ItsOwnChecksAcceptTiltedBoxesAfterEveryKindOfShift) {
  JoltScene scene;
  for (int i = 0; i < 40; ++i) {
    auto box = JoltWorld::box_settings(scene.any_vector(300), EMotionType::Dynamic);
    box.mRotation = scene.any_rotation();
    scene.add(box);
  }
  scene.step();
  const auto after = [&scene](const auto& shift) {
    jolt::shift(scene.system(), shift);
    return count_failed_asserts(scene.system());
  };
  Frames<> frames(60);
  FrameOrigin<> origin(frames);
  EXPECT_EQ(after(Shift({301, 0, -77})), 0);
  EXPECT_EQ(after(Transfer(Origin<>(), Origin<>(WorldPoint<>::from_doubles(-500, 9, 2)))), 0);
  EXPECT_EQ(after(VelocityShift({600, 0, 0})), 0);
  EXPECT_EQ(after(*origin.move_to(FrameId::root, {}, Quaternion::from_rotation_vector({1, 2, 3}))),
            0);

  // The checks notice a stale box on a body, and then a stale one in the broadphase.
  JPH::Body& body = *scene.bodies.back();
  body.*member(jolt::detail::BodyPosition()) += Vec3(1e-3f, 0, 0);
  EXPECT_EQ(count_failed_asserts(scene.system()), 1);
  body.CalculateWorldSpaceBoundsInternal();
  EXPECT_EQ(count_failed_asserts(scene.system()), 1);
}

JPH::Body& add_plane(JoltScene& scene, float half_extent) {
  scene.system().GetBodyInterface().RemoveBody(scene.floor->GetID());
  return scene.add({new JPH::PlaneShape({Vec3::sAxisY(), 0}, nullptr, half_extent), Vec3::sZero(),
                    JPH::Quat::sIdentity(), EMotionType::Static, 0});
}

TEST(Jolt, ABallRollsAsFarOnAnEndlessPlaneAfterTenThousandKilometres) {
  const auto roll = [](int shifts) {
    JoltScene scene;
    add_plane(scene, 2e7f);
    Audit<> audit;
    audit.watch("physics", jolt::sampler(scene.system()));
    for (int i = 0; i < shifts; ++i) {
      const Shift shift({8000, 0, 6000});
      audit.before(shift);
      jolt::shift(scene.system(), shift);
      EXPECT_TRUE(audit.after(shift).empty());
    }
    JPH::BodyCreationSettings ball(new JPH::SphereShape(0.5f), {0, 0.5f, 0}, JPH::Quat::sIdentity(),
                                   EMotionType::Dynamic, 1);
    ball.mLinearVelocity = {4, 0, 3};
    const JPH::Body& body = scene.add(ball);
    scene.settle(long_ticks);
    return body.GetPosition();
  };
  EXPECT_GT(roll(0).Length(), 5);
  EXPECT_LE((roll(1000) - roll(0)).Length(), rounding_m);
}

TEST(Jolt, AJointOnAnEndlessPlaneStaysPutWhenThePlaneSlides) {
  JoltScene scene;
  JPH::Body& plane = add_plane(scene, 2e7f);
  JPH::PointConstraintSettings hook;
  hook.mPoint1 = hook.mPoint2 = {2000, 5, 0};
  const JPH::Body& lamp = scene.box({2000, 3, 0});
  scene.system().AddConstraint(hook.Create(plane, *scene.bodies.back()));
  jolt::shift(scene.system(), Shift({2000, 0, 0}));
  scene.settle(long_ticks);
  EXPECT_EQ(plane.GetPosition(), Vec3::sZero());
  EXPECT_LE((lamp.GetPosition() - Vec3(0, 3, 0)).Length(), rounding_m);
}

TEST(Jolt, APlaneOfOrdinarySizeKeepsItsEdge) {
  JoltScene scene;
  const JPH::Body& plane = add_plane(scene, JPH::PlaneShapeSettings::cDefaultHalfExtent);
  jolt::shift(scene.system(), Shift({1500, 0, 0}));
  EXPECT_EQ(plane.GetPosition(), Vec3(-1500, 0, 0));
}

// ---- Velocities, with sleeping left on ---------------------------------------------------------

/// A scene in space: it has no gravity, and no damping, which Jolt uses in place of air.
class JoltVelocities : public testing::Test {
 protected:
  JoltVelocities() { scene.system().SetGravity(Vec3::sZero()); }

  static JPH::Body& in_vacuum(JPH::Body& body, float speed_mps = 0) {
    body.GetMotionProperties()->SetLinearDamping(0);
    if (body.IsRigidBody()) body.SetLinearVelocity({speed_mps, 0, 0});
    return body;
  }
  void speed_up(float by_mps) {
    const VelocityShift shift({by_mps, 0, 0});
    origin.advance(shift);
    jolt::shift(scene.system(), shift);
  }
  void fly(int seconds) {
    scene.settle(60 * seconds);
    origin.step(std::uint64_t{60} * seconds);
  }
  double world_x(const JPH::Body& body) const {
    return origin.to_world(convert<EnginePoint>(body.GetPosition())).to_doubles().x;
  }
  /// Each tick's move rounds by at most half a float step, which is 2^-24 of the position.
  static double rounding_after(int seconds, double reach_m) {
    return 60 * seconds * reach_m * 0x1p-24;
  }

  JoltScene scene;
  MovingOrigin<> origin{WorldPoint<>(), 60};
};

TEST_F(JoltVelocities, WhatSleptIsLeftBehindEvenPastJoltsSpeedLimit) {
  const JPH::Body& box = in_vacuum(scene.box({0, 12, 0}));
  const JPH::Body& platform = scene.box({0, 14, 0}, EMotionType::Kinematic);
  const JPH::Body& cloth = in_vacuum(add_cloth(scene, 16, false));
  fly(2);
  ASSERT_FALSE(box.IsActive() || platform.IsActive() || cloth.IsActive());
  speed_up(600);
  fly(1);
  EXPECT_NEAR(world_x(box), 0, rounding_after(1, 600));
  EXPECT_NEAR(world_x(platform), 0, rounding_after(1, 600));
  EXPECT_NEAR(world_x(cloth), 0, rounding_after(1, 600) * 30) << "it compounds";
}

TEST_F(JoltVelocities, AShipThatIsSlowOnlyInTheEngineCoastsOn) {
  const JPH::Body& ship = in_vacuum(scene.box({0, 12, 0}), 200.02f);
  speed_up(200);
  const JPH::Body& in_formation = in_vacuum(scene.box({0, 18, 0}));
  fly(60);
  EXPECT_NEAR(world_x(ship), 200.02f * 60.0, rounding_after(60, 2));
  EXPECT_FALSE(in_formation.IsActive()) << "what is at rest in the engine still sleeps";
}

TEST_F(JoltVelocities, WithoutTheAdapterThatShipFallsAsleepAndShort) {
  const JPH::Body& ship = in_vacuum(scene.box({0, 12, 0}), 0.02f);
  origin.advance(VelocityShift({200, 0, 0}));
  fly(60);
  EXPECT_LT(world_x(ship), 200.02 * 60 - 1);
}

TEST_F(JoltVelocities, AVirtualCharacterAndItsGroundTakeTheShift) {
  scene.box({0, 5, 0}, EMotionType::Kinematic, {3, 0.5f, 3}).SetLinearVelocity({20, 0, 0});
  JPH::CharacterVirtualSettings settings;
  settings.mShape = settings.mInnerBodyShape = new JPH::CapsuleShape(0.5f, 0.4f);
  JPH::CharacterVirtual character(&settings, {0, 6.37f, 0}, JPH::Quat::sIdentity(),
                                  &scene.system());
  character.SetLinearVelocity({21, 0, 0});
  character.RefreshContacts({}, {}, {}, {}, scene.world->scratch());
  ASSERT_EQ(character.GetGroundVelocity(), Vec3(20, 0, 0));
  speed_up(20);
  jolt::shift(character, VelocityShift({20, 0, 0}));
  EXPECT_EQ(scene.system().GetBodyInterface().GetLinearVelocity(character.GetInnerBodyID()),
            Vec3::sZero());
  EXPECT_EQ(character.GetLinearVelocity(), Vec3(1, 0, 0));
  EXPECT_EQ(character.GetGroundVelocity(), Vec3::sZero());
}

TEST_F(JoltVelocities, WhatSleptInASpinningFrameWakesAndFliesOffAlongItsTangent) {
  Frames<> frames(60);
  const FrameId ring = *frames.add(FrameId::root, {.angular_velocity = {0, 0, 0.5}});
  FrameOrigin<> engine(frames);
  ASSERT_TRUE(engine.move_to(ring, {}));
  JPH::Body& box = scene.box({0, 12, 0});
  const JPH::Body& cloth = add_cloth(scene, 16, false);
  fly(2);
  ASSERT_FALSE(box.IsActive() || cloth.IsActive());
  box.AddForce({3, 0, 0});
  JPH::CharacterVirtualSettings settings;
  settings.mShape = new JPH::CapsuleShape(0.5f, 0.4f);
  JPH::CharacterVirtual character(&settings, {0, 6, 0}, JPH::Quat::sIdentity(), &scene.system());

  const Quaternion upside_down{0, 0, 1, 0};
  const FrameShift shift =
      *engine.move_to(FrameId::root, WorldPoint<>::from_doubles(7, 0, 0), upside_down);
  jolt::shift(scene.system(), shift);
  jolt::shift(character, shift);
  EXPECT_TRUE(box.IsActive() && cloth.IsActive());
  EXPECT_EQ(box.GetLinearVelocity(), Vec3(6, 0, 0));
  EXPECT_EQ(box.GetAngularVelocity(), Vec3(0, 0, 0.5f));
  EXPECT_EQ(box.GetAccumulatedForce(), Vec3(-3, 0, 0));
  const auto& soft =
      static_cast<const JPH::SoftBodyMotionProperties&>(*cloth.GetMotionProperties());
  EXPECT_EQ(cloth.GetRotation() * soft.GetVertex(12).mVelocity, Vec3(8, 0, 0));
  EXPECT_EQ(character.GetLinearVelocity(), Vec3(3, 0, 0));
  EXPECT_EQ(character.GetRotation() * Vec3::sAxisY(), -character.GetUp());
}

}  // namespace
}  // namespace floating_origin::test
