// An assembly that changes systems, or is parked, does what its twin does in one system.

#include "origin/adapters/jolt_scene.hpp"

namespace floating_origin::test {
namespace {

Transfer transfer_to(Vec3 from, Vec3 to) {
  return {Origin<>(WorldPoint<>::from_doubles(from)), Origin<>(WorldPoint<>::from_doubles(to))};
}

/// Takes everything to a new system, as a server does: with one call for each body. The old system
/// is destroyed at once, so a sanitizer sees any pointer to it that is left.
void relocate(JoltScene& scene, Vec3 from, Vec3 to, bool parks) {
  std::unique_ptr<JoltWorld> old = scene.replace_world(to);
  // The bodies do not get the ids that they had.
  for (int i = 0; i < 3; ++i) {
    scene.system().GetBodyInterface().CreateBody(JoltWorld::box_settings(to, EMotionType::Static));
  }
  jolt::Parking parking(64);
  std::vector<JPH::Body*> order = scene.bodies;
  if (scene.seed % 4 >= 2) std::reverse(order.begin(), order.end());
  for (JPH::Body* body : order) {
    const bool is_first = jolt::detail::find_body(old->system(), body->GetID()) == body;
    const auto taken(parks ? parking.park(old->system(), *body, scene.actors)
                           : jolt::move(old->system(), scene.system(), *body, transfer_to(from, to),
                                        scene.actors));
    EXPECT_EQ(*taken > 0, is_first);
  }
  EXPECT_EQ(old->system().GetNumBodies(), from == Vec3::sZero() ? 1U : 4U);
  EXPECT_TRUE(old->system().GetConstraints().empty());
  old->update();  // It would call a vehicle that it still listed.
  old.reset();
  for (JPH::Body* body : scene.bodies) {
    if (!parking.holds(*body)) continue;
    const Vec3 position = body->GetPosition() + from - to;
    EXPECT_TRUE(parking.wake(scene.system(), *body, convert<EnginePoint>(position)));
  }
}

Differences run_relocated(const JoltPart& part, unsigned seed, int moves, int ticks_between) {
  JoltScene twin(seed), scene(seed);
  for (JoltScene* each : {&twin, &scene}) {
    part.build(*each);
    each->settle(static_cast<int>(5 + seed * 11 % 50));
  }
  Differences differences;
  Vec3 origin = Vec3::sZero();
  for (int move = 0; move < moves; ++move) {
    const Vec3 next(static_cast<float>(1 + scene.pick(40)), 7, -static_cast<float>(scene.pick(40)));
    relocate(scene, std::exchange(origin, next), next, (seed + move) % 2 == 1);
    for (int tick = 0; tick < ticks_between; ++tick) {
      differences.add(twin, scene,
                      [&](Vec3 at) { return convert<Delta>(at) + convert<Delta>(origin); });
      twin.step();
      scene.step();
    }
  }
  return differences;
}

/// Contacts start cold in a new system. The solver then leaves part of one step's gravity
/// unanswered, and at worst that speed stays.
constexpr double cold_start_m_per_tick = 9.81 * tick_s * tick_s;

TEST(JoltAssembly, EveryKindOfThingChangesSystemsOrParksAndGoesOn) {
  constexpr int ticks = 5;
  for (const JoltPart& part : jolt_parts()) {
    for (unsigned seed = 0; seed < 6; ++seed) {
      SCOPED_TRACE(testing::Message() << part.name << ", seed " << seed);
      const Differences differences = run_relocated(part, seed, 1, ticks);
      EXPECT_LE(differences.furthest_m, cold_start_m_per_tick * ticks);
      EXPECT_EQ(differences.states, 0);
      EXPECT_EQ(differences.failed_asserts, 0);
    }
  }
}

TEST(JoltAssembly, AStackAChainAndADrivingCarStayWithTheirTwinsThroughManySystems) {
  constexpr int moves = 6, ticks_between = 20;
  // Joints and wheels keep their impulses, so only the rounding of floats under 64 is left.
  const double joint_rounding_m = compounded(0x1p-18, moves * ticks_between);
  const std::pair<const char*, double> cases[] = {{"stack", cold_start_m_per_tick},
                                                  {"sleeping_stack", moves * 0x1p-17},
                                                  {"point", joint_rounding_m},
                                                  {"car", joint_rounding_m}};
  for (const auto& [name, tolerance_m] : cases) {
    SCOPED_TRACE(name);
    const Differences differences = run_relocated(jolt_part(name), 0, moves, ticks_between);
    EXPECT_LE(differences.furthest_m, tolerance_m);
    EXPECT_EQ(differences.states, 0);
  }
}

class JoltAssemblyCalls : public testing::Test {
 protected:
  bool has(const JPH::Body& body) {
    return jolt::detail::find_body(other.system(), body.GetID()) == &body;
  }
  template <class What>
  std::size_t move(What&& what) {
    return *jolt::move(scene.system(), other.system(), what, {}, scene.actors);
  }

  JoltWorld other;
  JoltScene scene;
};

TEST_F(JoltAssemblyCalls, OneCallTakesAWholeSleepingStackAndLeavesItsNeighbour) {
  const JPH::Body& neighbour = scene.box({1.3f, 0.5f, 0});
  jolt_part("sleeping_stack").build(scene);
  EXPECT_EQ(move(*scene.bodies[2]), 2U);
  EXPECT_TRUE(has(*scene.bodies[1]));
  EXPECT_FALSE(has(neighbour) || has(*scene.floor));
}

TEST_F(JoltAssemblyCalls, AListTakesWhatIsJoinedAndLeavesWhatOnlyTouches) {
  jolt_part("point").build(scene);
  jolt_part("stack").build(scene);
  EXPECT_EQ(move(std::vector{scene.bodies[0], scene.bodies[2]}), 3U);
  EXPECT_TRUE(has(*scene.bodies[1]));
  EXPECT_FALSE(has(*scene.bodies[3]));
}

TEST_F(JoltAssemblyCalls, ADoorLeavesTheBuildingAndItsOtherDoorsBehind) {
  for (const float x : {-3.0f, 3.0f}) {
    JPH::HingeConstraintSettings hinge;
    hinge.mPoint1 = hinge.mPoint2 = {x, 2, 0};
    scene.system().AddConstraint(hinge.Create(scene.box({x, 2, 1}), *scene.floor));
  }
  EXPECT_EQ(move(*scene.bodies[0]), 1U);
  EXPECT_FALSE(has(*scene.floor) || has(*scene.bodies[1]));
  scene.world.reset();
  for (int tick = 0; tick < 30; ++tick) other.update();
  EXPECT_LE((scene.bodies[0]->GetPosition() - Vec3(-3, 2, 1)).Length(),
            JPH::PhysicsSettings().mPenetrationSlop)
      << "without its hinge it would fall 1.2 m";
}

TEST_F(JoltAssemblyCalls, ABargeTakesTheCarAndTheCharacterThatStandOnIt) {
  scene.system().GetBodyInterface().RemoveBody(scene.floor->GetID());
  JPH::Body& barge = scene.box({0, -1, 0}, EMotionType::Kinematic, {20, 1, 20});
  jolt_part("car").build(scene);
  jolt_part("virtual_character").build(scene);
  EXPECT_EQ(move(barge), 4U);
  EXPECT_EQ(other.system().GetNumBodies(), 3U);
  EXPECT_EQ(scene.actors.virtual_characters[0]->GetGroundBodyID(), barge.GetID());
  const auto& car = static_cast<JPH::VehicleConstraint&>(*other.system().GetConstraints().at(0));
  EXPECT_EQ(car.GetWheel(0)->GetContactBodyID(), barge.GetID());
}

TEST_F(JoltAssemblyCalls, ACarTakesTheRaftThatItStandsOn) {
  const JPH::Body& raft = scene.box({4, 0.1f, -12}, EMotionType::Dynamic, {5, 0.1f, 5});
  jolt_part("car").build(scene);
  EXPECT_EQ(move(*scene.bodies[1]), 2U);
  EXPECT_TRUE(has(raft));
}

TEST_F(JoltAssemblyCalls, ACharacterMovesByItself) {
  jolt_part("virtual_character").build(scene);
  JPH::CharacterVirtual& character = *scene.actors.virtual_characters[0];
  EXPECT_TRUE(jolt::move(scene.system(), other.system(), character, {}));
  EXPECT_EQ(character.GetInnerBodyID(), scene.bodies[0]->GetID());
  EXPECT_TRUE(has(*scene.bodies[0]));
  EXPECT_EQ(move(character), 0U);
}

TEST_F(JoltAssemblyCalls, ARefusalChangesNothing) {
  jolt_part("stack").build(scene);
  JPH::Body& top = *scene.bodies.back();
  JoltWorld full(1);
  jolt::Parking tiny(1), parking(8);
  EXPECT_FALSE(jolt::move(scene.system(), full.system(), top, {}));
  EXPECT_EQ(*jolt::move(other.system(), scene.system(), top, {}), 0U);
  EXPECT_FALSE(tiny.park(scene.system(), top));
  EXPECT_EQ(*parking.wake(other.system(), top, {}), 0U);
  EXPECT_TRUE(top.IsActive() && scene.system().GetNumBodies() == 3);

  ASSERT_TRUE(parking.park(scene.system(), top));
  EXPECT_FALSE(parking.wake(full.system(), top, {}));
  EXPECT_FALSE(parking.wake(other.system(), top, {std::nanf(""), 0, 0}));
  EXPECT_TRUE(parking.holds(top) && parking.holds(*scene.bodies[0]));
}

TEST(JoltAssembly, AParkingFreesWhatIsNeverWoken) {
  const JoltRuntime runtime;
  JPH::RefConst<JPH::Shape> shape;
  {
    jolt::Parking parking;
    JoltScene scene;
    for (const char* name : {"car", "ragdoll", "rigid_character"}) jolt_part(name).build(scene);
    shape = scene.bodies[0]->GetShape();
    for (JPH::Body* body : scene.bodies)
      static_cast<void>(parking.park(scene.system(), *body, scene.actors));
    EXPECT_EQ(scene.system().GetNumBodies(), 1U);

    const JPH::RefConst<JPH::Shape> forgotten = scene.box({0, 9, 0}).GetShape();
    ASSERT_TRUE(parking.park(scene.system(), *scene.bodies.back()));
    for (const JPH::Body* body : {scene.bodies.back(), scene.bodies[1]}) parking.forget(*body);
    EXPECT_EQ(forgotten->GetRefCount(), 1U);
    EXPECT_FALSE(parking.holds(*scene.bodies[2])) << "it is of the same ragdoll";
  }
  EXPECT_EQ(shape->GetRefCount(), 1U);
}

}  // namespace
}  // namespace floating_origin::test
