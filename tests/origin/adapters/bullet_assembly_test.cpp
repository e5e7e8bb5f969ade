// What changes worlds, or parks for a while, does what its twin does in one world.

#include "origin/adapters/bullet_stage.hpp"

namespace floating_origin::test {
namespace {

/// A world with a floor of its own, whose origin is not at the world's zero.
struct Zone {
  Zone(const Origin<>& at, unsigned broadphase) : origin(at) {
    open_for(stage, 0, broadphase);
    bullet::shift(stage.world(), Transfer(Origin<>(), origin));
  }
  Origin<> origin;
  Stage stage;
};

std::vector<btCollisionObject*> all_but_the_floor(btDynamicsWorld& world) {
  std::vector<btCollisionObject*> objects;
  for (int i = 1; i < world.getNumCollisionObjects(); ++i) {
    objects.push_back(world.getCollisionObjectArray()[i]);
  }
  return objects;
}

double total_impulse(btDynamicsWorld& world) {
  double total = 0;
  bullet::detail::for_each_touch(bullet::detail::World(world),
                                 [&total](const btPersistentManifold& manifold) {
                                   for (int i = 0; i < manifold.getNumContacts(); ++i) {
                                     total += manifold.getContactPoint(i).getAppliedImpulse();
                                   }
                                 });
  return total;
}

enum class Way { by_list, by_one_body, by_parking };

/// Changes worlds every few ticks, asleep at first and then awake. Each world that is left is
/// destroyed, so that the address sanitizer sees whatever still points to it.
void expect_moves_unseen(const Kind& kind, Way way, int stir_tick) {
  SCOPED_TRACE(kind.name);
  Stage still, moved;
  for (Stage* stage : {&still, &moved}) set_stage(*stage, {kind}, 0);
  const std::vector<btCollisionObject*> objects = all_but_the_floor(moved.world());
  std::unique_ptr<Zone> zone;
  bullet::Parking parking;
  std::mt19937 random(5);
  const auto any_metres = [&random] { return static_cast<double>(random() % 41) - 20; };

  double furthest_m = 0;
  int states = 0;
  for (int tick = 0; tick < twin_ticks; ++tick) {
    if (tick % 7 == 0) {
      auto& from = (zone ? zone->stage : moved).soft_world();
      const Origin<> to(
          WorldPoint<>::from_doubles(Delta{any_metres(), any_metres(), any_metres()}));
      const Transfer transfer(zone ? zone->origin : Origin<>(), to);
      auto next = std::make_unique<Zone>(to, static_cast<unsigned>(tick));
      auto& into = next->stage.soft_world();
      const double impulse = total_impulse(from);
      if (way == Way::by_parking) {
        auto at = convert<EnginePoint>(moved.subject->getWorldTransform().getOrigin());
        transfer.apply(at);
        ASSERT_EQ(*parking.park(from, *moved.subject), objects.size());
        zone.reset();
        ASSERT_EQ(*parking.wake(into, *moved.subject, at), objects.size());
      } else {
        ASSERT_EQ(way == Way::by_list ? *bullet::move(from, into, objects, transfer)
                                      : *bullet::move(from, into, *moved.subject, transfer),
                  objects.size());
        ASSERT_EQ(
            from.getNumCollisionObjects() + from.getNumConstraints() + from.getNumMultibodies(), 1);
      }
      EXPECT_NEAR(total_impulse(into), impulse, 1e-9) << "a contact was lost in tick " << tick;
      zone = std::move(next);
    }
    for (Stage* stage : {&still, &moved}) {
      if (tick == stir_tick) {
        stage->stirred = true;
        for (const auto& stir : stage->stirs) stir();
      }
      for (const auto& drive : stage->each_tick) drive();
    }
    still.step();
    zone->stage.step();

    const Snapshot expected = still.snapshot(), actual = moved.snapshot();
    states += expected.states == actual.states ? 0 : 1;
    // The first point is the floor that was left behind.
    for (std::size_t i = 1; i < expected.points.size(); ++i) {
      const double apart = distance(zone->origin.to_world(actual.points[i]),
                                    Origin<>().to_world(expected.points[i]));
      furthest_m = std::max(furthest_m, std::isnan(apart) ? 1e30 : apart);
    }
  }
  EXPECT_LE(furthest_m, compounded_rounding_m);
  EXPECT_EQ(states, 0);
}

TEST(BulletAssembly, AStackAChainACarAndACharacterEachMoveAndParkByOneBody) {
  for (const char* name : {"stack", "chain", "car", "character"}) {
    expect_moves_unseen(bullet_kind(name), Way::by_one_body, twin_ticks / 4);
    expect_moves_unseen(bullet_kind(name), Way::by_parking, twin_ticks / 4);
  }
}

TEST(BulletAssembly, EachKindMovesByAList) {
  for (const Kind& kind : bullet_kinds()) {
    // How a tossed shape lands is chaotic, so the scene ends before it does.
    if (!kind.is(Kind::deformable)) expect_moves_unseen(kind, Way::by_list, twin_ticks / 2);
  }
}

TEST(BulletAssembly, ACarsRaycasterMayEndWhileItIsParked) {
  Stage garage, road;
  for (Stage* stage : {&garage, &road}) open_for(*stage, 0);
  btRigidBody& chassis = garage.box({0, 1, 0}, 800);
  auto raycaster = std::make_unique<btDefaultVehicleRaycaster>(&garage.world());
  const btRaycastVehicle::btVehicleTuning tuning;
  auto& car = garage.make<btRaycastVehicle>(tuning, &chassis, raycaster.get());
  car.addWheel({0, 0, 0}, {0, -1, 0}, {-1, 0, 0}, 0.7f, 0.4f, tuning, true);
  garage.world().addAction(&car);

  bullet::Parking parking;
  ASSERT_TRUE(parking.park(garage.world(), chassis));
  raycaster.reset();
  ASSERT_TRUE(parking.wake(road.world(), chassis, {0, 1, 0}));
  road.step();
  EXPECT_TRUE(car.getWheelInfo(0).m_raycastInfo.m_isInContact);
}

// Bullet keeps the contact that it predicted until its next step, even if one body is gone.
TEST(BulletAssembly, AShotThatWasRemovedAsItHitIsNotRead) {
  Stage from, to;
  for (Stage* stage : {&from, &to}) open_for(*stage, 0);
  btRigidBody &target = from.crate({0, 5, 0}), &shot = from.crate({-2, 5, 0});
  btRigidBody& towed = from.crate({0, 9, 0});
  shot.setCcdMotionThreshold(0.1f);
  shot.setCcdSweptSphereRadius(0.4f);
  shot.setLinearVelocity({200, 0, 0});
  from.step();
  from.world().removeRigidBody(&shot);
  ASSERT_EQ(from.world().getDispatcher()->getNumManifolds(), 1);
  // Were the shot taken for a part of the target, it would bring this joint's other body along.
  from.world().addConstraint(
      &from.make<btPoint2PointConstraint>(shot, towed, btVector3(0, 0, 0), btVector3(0, 0, 0)));
  EXPECT_EQ(*bullet::move(from.world(), to.world(), target, {}), 1U);
}

TEST(BulletAssembly, TheLaterEventsOfAnAssemblyFindNothingToDo) {
  Stage from;
  set_stage(from, {bullet_kind("stack")}, 0);
  Stage to;
  open_for(to, 0);
  const std::vector<btCollisionObject*> stack = all_but_the_floor(from.world());
  bullet::Parking parking;
  const auto counts = [&stack](auto call) {
    std::vector<std::size_t> each;
    each.reserve(stack.size());
    for (btCollisionObject* body : stack) each.push_back(*call(*body));
    return each;
  };
  const std::vector<std::size_t> once{3, 0, 0};
  EXPECT_EQ(counts([&](auto& body) { return bullet::move(from.world(), to.world(), body, {}); }),
            once);
  EXPECT_EQ(counts([&](auto& body) { return parking.park(to.world(), body); }), once);
  EXPECT_TRUE(parking.holds(*stack[2]));
  EXPECT_EQ(counts([&](auto& body) { return parking.wake(from.world(), body, {}); }), once);
  EXPECT_FALSE(parking.holds(*stack[2]));
}

TEST(BulletAssembly, AListLeavesWhatOnlyTouchesIt) {
  Stage from;
  set_stage(from, {bullet_kind("stack")}, 0);
  Stage to;
  open_for(to, 0);
  EXPECT_EQ(*bullet::move(from.world(), to.world(), {from.subject}, {}), 1U);
}

TEST(BulletAssembly, FiltersAndAGravityOfItsOwnAreKept) {
  Stage from, to;
  for (Stage* stage : {&from, &to}) open_for(*stage, 0);
  to.world().setGravity({0, -1.6f, 0});
  btRigidBody &plain = from.crate({0, 5, 0}), &balloon = from.crate({5, 5, 0});
  balloon.setGravity({0, 1, 0});
  balloon.getBroadphaseHandle()->m_collisionFilterGroup = 64;
  balloon.getBroadphaseHandle()->m_collisionFilterMask = 3;
  ASSERT_TRUE(bullet::move(from.world(), to.world(), {&plain, &balloon}, {}));
  EXPECT_EQ(plain.getGravity(), to.world().getGravity());
  EXPECT_EQ(balloon.getGravity(), btVector3(0, 1, 0));
  EXPECT_EQ(balloon.getBroadphaseHandle()->m_collisionFilterGroup, 64);
  EXPECT_EQ(balloon.getBroadphaseHandle()->m_collisionFilterMask, 3);
}

TEST(BulletAssembly, AWorldThatCannotTakeItIsRefusedAndNothingChanges) {
  for (const char* name : {"cloth in flight", "revolute links", "deformable cloth"}) {
    Stage from;
    set_stage(from, {bullet_kind(name)}, 0);
    Stage to;
    to.open();
    const std::vector<btCollisionObject*> objects = all_but_the_floor(from.world());
    EXPECT_EQ(bullet::move(from.world(), to.world(), *objects[0], {}).error(), Error::unfit_world);
    EXPECT_EQ(all_but_the_floor(from.world()), objects) << name;
  }
}

TEST(BulletAssembly, AStaticBodyThatHoldsAJointMovesOnlyIfItIsNamed) {
  Stage from, to;
  for (Stage* stage : {&from, &to}) open_for(*stage, 0);
  btRigidBody &post = from.crate({0, 3, 0}, 0), &door = from.crate({0, 1, 0});
  from.world().addConstraint(
      &from.make<btPoint2PointConstraint>(post, door, btVector3(0, -1, 0), btVector3(0, 1, 0)));
  EXPECT_EQ(bullet::move(from.world(), to.world(), door, {}).error(), Error::held_by_scenery);
  EXPECT_EQ(bullet::Parking().park(from.world(), door).error(), Error::held_by_scenery);
  EXPECT_EQ(*bullet::move(from.world(), to.world(), post, {}), 2U);
}

TEST(BulletAssembly, APositionThatIsNaNLeavesItParked) {
  Stage stage;
  set_stage(stage, {bullet_kind("stack")}, 0);
  bullet::Parking parking;
  ASSERT_TRUE(parking.park(stage.world(), *stage.subject));
  EXPECT_EQ(parking.wake(stage.world(), *stage.subject, {std::nanf(""), 0, 0}).error(),
            Error::bad_number);
  EXPECT_TRUE(parking.holds(*stage.subject));
  parking.forget(*stage.subject);
  EXPECT_FALSE(parking.holds(*stage.subject));
}

}  // namespace
}  // namespace floating_origin::test
