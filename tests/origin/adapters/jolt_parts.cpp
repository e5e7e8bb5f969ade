// One small scene for each kind of shape, body, constraint, vehicle, character and soft body that
// Jolt ships, with Jolt's defaults on.

#include "origin/adapters/jolt_scene.hpp"
// That includes Jolt.h, which must come before Jolt's other headers.
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/EmptyShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/MutableCompoundShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCylinderShape.h>
#include <Jolt/Physics/Collision/Shape/TriangleShape.h>
#include <Jolt/Physics/Constraints/DistanceConstraint.h>
#include <Jolt/Physics/Constraints/GearConstraint.h>
#include <Jolt/Physics/Constraints/PathConstraintPathHermite.h>
#include <Jolt/Physics/Constraints/RackAndPinionConstraint.h>
#include <Jolt/Physics/SoftBody/SoftBodyCreationSettings.h>
#include <Jolt/Physics/Vehicle/TrackedVehicleController.h>

#include <array>
#include <stdexcept>

namespace floating_origin::test {
namespace {

using Build = std::function<void(JoltScene&)>;
using ShapeRef = JPH::RefConst<JPH::Shape>;

JPH::Body& fixed_world() {
  return JPH::Body::sFixedToWorld;
}

// ---- Shapes ------------------------------------------------------------------------------------

ShapeRef brick() {
  return new JPH::BoxShape({0.5f, 0.3f, 0.4f});
}

template <class Settings>
ShapeRef compound() {
  Settings settings;
  settings.AddShape({0.4f, 0, 0}, JPH::Quat::sIdentity(), brick());
  settings.AddShape({-0.4f, 0.1f, 0}, JPH::Quat::sIdentity(), new JPH::SphereShape(0.4f));
  return settings.Create().Get().GetPtr();
}

/// Throws a shape at the floor, tumbling.
template <class Make>
Build thrown(Make make_shape) {
  return [make_shape](JoltScene& scene) {
    const ShapeRef shape(make_shape());
    JPH::BodyCreationSettings body(shape, {0, 1.2f, 0}, scene.any_rotation(), EMotionType::Dynamic,
                                   1);
    body.mLinearVelocity = scene.any_vector(2);
    body.mAngularVelocity = scene.any_vector(2);
    body.mRestitution = scene.any(0, 0.5f);
    if (scene.will_turn) body.mFriction = 0;
    scene.add(body);
  };
}

/// Rolls a ball over a static shape, which lies near y = 1.
template <class Make>
Build ground(Make make_shape) {
  return [make_shape](JoltScene& scene) {
    const ShapeRef shape(make_shape());
    const JPH::Quat tilt = JPH::Quat::sEulerAngles(scene.any_vector(0.1f));
    scene.add({shape, {0, 1, 0}, tilt, EMotionType::Static, 0});
    JPH::BodyCreationSettings ball(new JPH::SphereShape(0.4f), {0.3f, 1.8f, 0.2f},
                                   JPH::Quat::sIdentity(), EMotionType::Dynamic, 1);
    ball.mLinearVelocity = scene.any_vector(1);
    scene.add(ball);
  };
}

ShapeRef hull() {
  const JPH::Array<Vec3> corners{{0.5f, 0, 0}, {-0.4f, 0, 0.4f}, {-0.3f, 0, -0.5f}, {0, 0.7f, 0}};
  return JPH::ConvexHullShapeSettings(corners).Create().Get().GetPtr();
}

ShapeRef mesh() {
  const Vec3 a(-9, 0.3f, -9), b(-9, 0, 9), c(9, 0.3f, 9), d(9, 0, -9);
  return JPH::MeshShapeSettings(JPH::TriangleList{{a, b, d}, {b, c, d}}).Create().Get().GetPtr();
}

ShapeRef height_field() {
  std::vector<float> heights(64);
  for (std::size_t i = 0; i < heights.size(); ++i) heights[i] = static_cast<float>(i % 5) / 20;
  const JPH::HeightFieldShapeSettings field(heights.data(), {-7, 0, -7}, {2, 1, 2}, 8);
  return field.Create().Get().GetPtr();
}

// ---- Bodies ------------------------------------------------------------------------------------

void stack(JoltScene& scene) {
  scene.box({0, 0.5f, 0}, EMotionType::Dynamic, {0.7f, 0.5f, 0.7f});
  scene.box({scene.any(-0.1f, 0.1f), 1.5f, 0});
}

void sleeping_stack(JoltScene& scene) {
  stack(scene);
  scene.settle(100);
  ASSERT_FALSE(scene.bodies.back()->IsActive());
}

void crowd(JoltScene& scene) {
  for (int i = 0; i < 12; ++i) scene.box({-18 + 1.5f * static_cast<float>(i), 0.5f, 3});
  sleeping_stack(scene);
}

/// Friction alone holds it, and the solver starts each step from the friction of the last.
void stack_on_a_slope(JoltScene& scene) {
  const JPH::Quat tilt = JPH::Quat::sRotation(Vec3::sAxisZ(), scene.any(0.2f, 0.25f));
  for (int level = 0; level < 4; ++level) {
    const Vec3 at = Vec3(0, 3, 0) + tilt * Vec3(0, 0.5f * static_cast<float>(level), 0);
    auto body = JoltWorld::box_settings(at, level == 0 ? EMotionType::Static : EMotionType::Dynamic,
                                        {1, 0.25f, 1});
    body.mRotation = tilt;
    body.mFriction = 0.8f;
    body.mAllowSleeping = false;
    scene.add(body);
  }
  scene.settle(30);
}

void flying_body(JoltScene& scene) {
  auto body = JoltWorld::box_settings({0, 2, 0}, EMotionType::Dynamic, {0.5f, 0.3f, 0.4f});
  body.SetShape(new JPH::OffsetCenterOfMassShape(body.GetShape(), {0.3f, 0.1f, 0}));
  body.mLinearVelocity = Vec3(0, 13, 0) + scene.any_vector(1);
  body.mAngularVelocity = scene.any_vector(2);
  scene.add(body);
}

/// Its force and torque wait between two steps, and take it to both of its speed limits.
void pushed_body(JoltScene& scene) {
  auto settings = JoltWorld::box_settings({0, 9, 0}, EMotionType::Dynamic, {0.5f, 0.3f, 0.4f});
  settings.mApplyGyroscopicForce = true;
  settings.mGravityFactor = 0;
  settings.mMaxLinearVelocity = 9;
  settings.mMaxAngularVelocity = 5;
  settings.mAngularVelocity = scene.any_vector(2);
  scene.after_update = [&scene, &body = scene.add(settings)] {
    body.AddForce(8000 * scene.push);
    body.AddTorque(400 * scene.push);
  };
}

void body_that_is_not_added(JoltScene& scene) {
  const auto settings = JoltWorld::box_settings({0, 2, 0}, EMotionType::Dynamic);
  scene.watched(*scene.system().GetBodyInterface().CreateBody(settings));
}

void platform(JoltScene& scene) {
  scene.box({0, 3, 0});
  scene.box({0, 2, 0}, EMotionType::Kinematic, {3, 0.5f, 3}).SetLinearVelocity({1, 0, 0});
}

void sensors(JoltScene& scene) {
  sleeping_stack(scene);
  // A kinematic sensor that is awake also sees sleeping bodies. The last holds the stack.
  for (const float x : {-12.0f, -6.0f, 6.0f, 12.0f, 0.0f}) {
    auto settings = JoltWorld::box_settings({x, 1.5f, 0}, EMotionType::Kinematic, {2, 1, 2});
    settings.mIsSensor = true;
    scene.add(settings);
  }
  const int events = scene.contacts.events;
  scene.settle(2);
  ASSERT_EQ(scene.contacts.events, events + 2);
}

void locked_axes(JoltScene& scene) {
  auto settings = JoltWorld::box_settings({0, 12, 0}, EMotionType::Dynamic);
  settings.mAllowedDOFs = static_cast<JPH::EAllowedDOFs>(1 + scene.pick(62));
  settings.mLinearVelocity = scene.any_vector(3);
  settings.mAngularVelocity = scene.any_vector(3);
  scene.add(settings);
}

void shot_at_a_wall(JoltScene& scene) {
  scene.box({15, 9, 0}, EMotionType::Static, {0.05f, 9, 9});
  JPH::BodyCreationSettings shot(new JPH::SphereShape(0.1f), {scene.any(-20, -15), 12, 0},
                                 JPH::Quat::sIdentity(), EMotionType::Dynamic, 1);
  shot.mMotionQuality = JPH::EMotionQuality::LinearCast;
  shot.mLinearVelocity = {60, 0, 0};
  scene.add(shot);
}

// ---- Constraints -------------------------------------------------------------------------------

JPH::TwoBodyConstraint& join(JoltScene& scene, const JPH::TwoBodyConstraintSettings& settings,
                             JPH::Body& first, JPH::Body& second) {
  JPH::TwoBodyConstraint& joint = *settings.Create(first, second);
  scene.system().AddConstraint(&joint);
  return joint;
}

/// Hangs two swinging boxes from a joint at (3, 7, 0). The seeds take turns to put the world at its
/// first end, the world at its second end, and a static body at its first end.
JPH::TwoBodyConstraint& hang(JoltScene& scene, const JPH::TwoBodyConstraintSettings& settings,
                             bool may_swap = true) {
  auto hook = JoltWorld::box_settings({3, 9, 0}, EMotionType::Static);
  hook.mRotation = JPH::Quat::sRotation(Vec3::sAxisY(), 0.7f);
  JPH::Body& holder = scene.seed % 3 == 2 ? scene.add(hook) : fixed_world();
  JPH::Body& upper = scene.box({3, 5, 0});
  JPH::Body& lower = scene.box({3, 3, 0});
  upper.SetLinearVelocity({1, 0, scene.any(0.3f, 1)});
  lower.SetAngularVelocity(scene.any_vector(1));
  JPH::PointConstraintSettings link;
  link.mPoint1 = link.mPoint2 = {3, 4, 0};
  join(scene, link, upper, lower);
  return may_swap && scene.seed % 3 == 1 ? join(scene, settings, upper, holder)
                                         : join(scene, settings, holder, upper);
}

template <class Settings>
Settings at_points() {
  Settings settings;
  settings.mPoint1 = settings.mPoint2 = {3, 7, 0};
  return settings;
}

template <class Settings>
Settings at_positions() {
  Settings settings;
  settings.mPosition1 = settings.mPosition2 = {3, 7, 0};
  return settings;
}

void hinge(JoltScene& scene) {
  auto settings = at_points<JPH::HingeConstraintSettings>();
  settings.mHingeAxis1 = settings.mHingeAxis2 = Vec3::sAxisZ();
  settings.mLimitsMin = -0.3f;
  settings.mLimitsMax = 0.3f;
  auto& joint = static_cast<JPH::HingeConstraint&>(hang(scene, settings));
  joint.SetMotorState(JPH::EMotorState::Position);
  joint.SetTargetAngle(scene.any(0.1f, 0.2f));
  scene.more_points.emplace_back([&scene, &joint] {
    return scene.bodies.back()->GetPosition() + joint.GetCurrentAngle() * scene.push;
  });
}

void slider(JoltScene& scene) {
  auto settings = at_points<JPH::SliderConstraintSettings>();
  settings.mMaxFrictionForce = 100;
  hang(scene, settings);
}

void cone(JoltScene& scene) {
  auto settings = at_points<JPH::ConeConstraintSettings>();
  settings.mTwistAxis1 = settings.mTwistAxis2 = Vec3::sAxisY();
  hang(scene, settings);
}

void swing_twist(JoltScene& scene) {
  auto settings = at_positions<JPH::SwingTwistConstraintSettings>();
  settings.mNormalHalfConeAngle = settings.mPlaneHalfConeAngle = 1;
  auto& joint = static_cast<JPH::SwingTwistConstraint&>(hang(scene, settings));
  joint.SetSwingMotorState(JPH::EMotorState::Position);
  joint.SetTargetOrientationCS(JPH::Quat::sRotation(Vec3::sAxisZ(), 0.2f));
}

void six_dof(JoltScene& scene) {
  using Axis = JPH::SixDOFConstraintSettings::EAxis;
  auto settings = at_positions<JPH::SixDOFConstraintSettings>();
  // Jolt has a solver of its own for three fixed translations, and another for three rotations.
  const unsigned fixed = std::array{2U, 7U, 58U, 63U}[scene.pick(4)];
  for (int axis = 0; axis < Axis::Num; ++axis) {
    if ((fixed >> axis & 1) != 0) settings.MakeFixedAxis(static_cast<Axis>(axis));
  }
  hang(scene, settings);
}

void rope(JoltScene& scene) {
  auto settings = at_points<JPH::DistanceConstraintSettings>();
  settings.mPoint2 = {3, 5.5f, 0};
  hang(scene, settings, false);
}

void rail(JoltScene& scene) {
  auto* path = new JPH::PathConstraintPathHermite;
  for (const float x : {-5.0f, 5.0f}) path->AddPoint({x, 0, 0}, {10, 0, 0}, {0, 1, 0});
  JPH::PathConstraintSettings settings;
  settings.mPath = path;
  settings.mPathPosition = scene.seed % 3 == 2 ? Vec3(0, -4, 0) : Vec3(3, 5, 0);
  settings.mPathFraction = 0.5f;
  settings.mRotationConstraintType = static_cast<JPH::EPathRotationConstraintType>(scene.pick(6));
  hang(scene, settings, false);
}

void pulley(JoltScene& scene) {
  JPH::PulleyConstraintSettings settings;
  settings.mBodyPoint1 = {3, 5, 0};
  settings.mFixedPoint1 = {3, 9, 0};
  settings.mBodyPoint2 = {6, 5, 0};
  settings.mFixedPoint2 = {6, 9, 0};
  JPH::Body& heavier = scene.box({3, 5, 0}, EMotionType::Dynamic, {0.55f, 0.5f, 0.5f});
  join(scene, settings, heavier, scene.box({6, 5, 0}));
}

JPH::TwoBodyConstraint& cog(JoltScene& scene, Vec3 at) {
  JPH::HingeConstraintSettings axle;
  axle.mPoint1 = axle.mPoint2 = at;
  JPH::Body& body = scene.box(at);
  body.SetAngularVelocity({0, scene.any(1, 2), 0});
  return join(scene, axle, fixed_world(), body);
}

void gears(JoltScene& scene) {
  const JPH::TwoBodyConstraint &first = cog(scene, {0, 5, 0}), &second = cog(scene, {3, 5, 0});
  JPH::GearConstraintSettings settings;
  settings.mHingeAxis1 = settings.mHingeAxis2 = Vec3::sAxisY();
  settings.mRatio = 2;
  auto& joint = join(scene, settings, *first.GetBody2(), *second.GetBody2());
  static_cast<JPH::GearConstraint&>(joint).SetConstraints(&first, &second);
}

void rack_and_pinion(JoltScene& scene) {
  const JPH::TwoBodyConstraint& pinion = cog(scene, {0, 5, 0});
  JPH::Body& rack = scene.box({3, 7, 0});
  const auto& slide = join(scene, at_points<JPH::SliderConstraintSettings>(), fixed_world(), rack);
  JPH::RackAndPinionConstraintSettings settings;
  settings.mHingeAxis = Vec3::sAxisY();
  auto& joint = join(scene, settings, *pinion.GetBody2(), rack);
  static_cast<JPH::RackAndPinionConstraint&>(joint).SetConstraints(&pinion, &slide);
}

/// It is joined to nothing, and flies.
void ragdoll(JoltScene& scene) {
  const JPH::Ref settings = new JPH::RagdollSettings;
  settings->mSkeleton = new JPH::Skeleton;
  for (int i = 0; i < 3; ++i) {
    settings->mSkeleton->AddJoint("bone", i - 1);
    auto& part = settings->mParts.emplace_back();
    const Vec3 at(1.5f * static_cast<float>(i), 8, 0);
    static_cast<JPH::BodyCreationSettings&>(part) =
        JoltWorld::box_settings(at, EMotionType::Dynamic);
    part.mLinearVelocity = Vec3(0, 9, 0) + scene.any_vector(0.5f);
    if (i == 0) continue;
    auto* joint = new JPH::SwingTwistConstraintSettings;
    joint->mPosition1 = joint->mPosition2 = at - Vec3(0.75f, 0, 0);
    joint->mNormalHalfConeAngle = joint->mPlaneHalfConeAngle = 1.5f;
    part.mToParent = joint;
  }
  const auto leave = [](JPH::Ragdoll* gone) {
    if (gone->GetConstraint(0)->GetBody1()->IsInBroadPhase()) gone->RemoveFromPhysicsSystem();
    delete gone;
  };
  const std::shared_ptr<JPH::Ragdoll> doll(settings->CreateRagdoll(0, 0, &scene.system()), leave);
  doll->AddToPhysicsSystem(JPH::EActivation::Activate);
  for (const auto id : doll->GetBodyIDs())
    scene.watched(*jolt::detail::find_body(scene.system(), id));
  scene.actors.ragdolls.push_back(doll.get());
  scene.owned.push_back(doll);
}

// ---- Vehicles ----------------------------------------------------------------------------------

template <class Wheel>
JPH::VehicleConstraint& vehicle(JoltScene& scene, JPH::VehicleControllerSettings* controller,
                                const JPH::VehicleCollisionTester* tester, bool is_bike = false) {
  const Vec3 half = is_bike ? Vec3(0.2f, 0.3f, 0.4f) : Vec3(1, 0.2f, 2);
  auto body = JoltWorld::box_settings({4, 0.9f, -12}, EMotionType::Dynamic, half);
  body.mLinearVelocity = {0, 0, scene.any(3, 4)};
  JPH::VehicleConstraintSettings settings;
  settings.mController = controller;
  settings.mMaxPitchRollAngle = 1;
  for (int i = 0; i < (is_bike ? 2 : 4); ++i) {
    auto* wheel = new Wheel;
    wheel->mPosition = is_bike ? Vec3(0, -0.2f, i == 0 ? 0.75f : -0.75f)
                               : Vec3(i % 2 == 0 ? 1.0f : -1.0f, -0.2f, i < 2 ? 1.5f : -1.5f);
    if constexpr (std::is_same_v<Wheel, JPH::WheelSettingsWV>) {
      if (wheel->mPosition.GetZ() < 0) wheel->mMaxSteerAngle = 0;
    }
    settings.mWheels.emplace_back(wheel);
  }
  auto& made = *new JPH::VehicleConstraint(scene.add(body), settings);
  made.SetVehicleCollisionTester(tester);
  made.SetNumStepsBetweenCollisionTestActive(3);  // In between, it predicts from old contacts.
  scene.system().AddConstraint(&made);
  scene.system().AddStepListener(&made);
  return made;
}

void drive_off(JoltScene& scene, JPH::VehicleConstraint& vehicle) {
  scene.settle(20);
  ASSERT_TRUE(vehicle.GetWheel(0)->HasContact());
  scene.more_points.emplace_back([&vehicle] {
    const JPH::Wheel& wheel = *vehicle.GetWheel(0);
    return wheel.HasContact() ? wheel.GetContactPosition() + wheel.GetContactNormal()
                              : vehicle.GetVehicleBody()->GetPosition();
  });
}

template <class Settings>
Settings* with_drive(int left_wheel) {
  auto* controller = new Settings;
  controller->mDifferentials.resize(1);
  controller->mDifferentials[0].mLeftWheel = left_wheel;
  controller->mDifferentials[0].mRightWheel = 1;
  return controller;
}

JPH::VehicleConstraint& car(JoltScene& scene, const JPH::VehicleCollisionTester* tester) {
  auto& made = vehicle<JPH::WheelSettingsWV>(
      scene, with_drive<JPH::WheeledVehicleControllerSettings>(0), tester);
  static_cast<JPH::WheeledVehicleController*>(made.GetController())
      ->SetDriverInput(0.2f, 0.05f, 0, 0);
  drive_off(scene, made);
  return made;
}

void tank(JoltScene& scene) {
  auto* controller = new JPH::TrackedVehicleControllerSettings;
  for (JPH::uint side = 0; side < 2; ++side) {
    controller->mTracks[side].mWheels = {side, side + 2};
    controller->mTracks[side].mDrivenWheel = side;
  }
  auto& made =
      vehicle<JPH::WheelSettingsTV>(scene, controller, new JPH::VehicleCollisionTesterRay(1));
  static_cast<JPH::TrackedVehicleController*>(made.GetController())
      ->SetDriverInput(0.3f, 1, 0.8f, 0);
  drive_off(scene, made);
}

void motorcycle(JoltScene& scene) {
  auto& made =
      vehicle<JPH::WheelSettingsWV>(scene, with_drive<JPH::MotorcycleControllerSettings>(-1),
                                    new JPH::VehicleCollisionTesterRay(1), true);
  auto& controller = *static_cast<JPH::MotorcycleController*>(made.GetController());
  controller.SetDriverInput(0.1f, 0.1f, 0, 0);
  // The default spring is for a heavier machine, and would shake this one over.
  controller.SetLeanSpringConstant(2000);
  controller.SetLeanSpringDamping(200);
  drive_off(scene, made);
}

// ---- Characters --------------------------------------------------------------------------------

void virtual_character(JoltScene& scene) {
  JPH::CharacterVirtualSettings settings;
  settings.mShape = settings.mInnerBodyShape = new JPH::CapsuleShape(0.5f, 0.4f);
  settings.mInnerBodyLayer = 1;
  const auto character = std::make_shared<JPH::CharacterVirtual>(
      &settings, Vec3(scene.any(1, 2), 0.95f, 2), JPH::Quat::sIdentity(), &scene.system());
  // Jolt's samples update a character first, and then the ground that it rides catches up.
  scene.before_update = [&scene, &self = *character] {
    const Vec3 gravity = scene.system().GetGravity();
    const bool stands = self.GetGroundState() == JPH::CharacterBase::EGroundState::OnGround;
    const Vec3 velocity = stands ? self.GetGroundVelocity() + scene.push : self.GetLinearVelocity();
    self.SetLinearVelocity(velocity + gravity * tick_s);
    self.ExtendedUpdate(tick_s, gravity, {}, {}, {}, {}, {}, scene.world->scratch());
  };
  scene.watched(*jolt::detail::find_body(scene.system(), character->GetInnerBodyID()));
  scene.actors.virtual_characters.push_back(character.get());
  scene.owned.push_back(character);
  scene.settle(30);
  ASSERT_TRUE(character->IsSupported());
  scene.more_points.emplace_back([&self = *character] {
    return self.IsSupported() ? self.GetGroundPosition() : self.GetPosition();
  });
}

void rigid_character(JoltScene& scene) {
  JPH::CharacterSettings settings;
  settings.mShape = new JPH::CapsuleShape(0.5f, 0.4f);
  settings.mLayer = 1;
  const auto leave = [](JPH::Character* gone) {
    gone->RemoveFromPhysicsSystem();
    delete gone;
  };
  const Vec3 start(scene.any(1, 2), 0.9f, 2);
  const std::shared_ptr<JPH::Character> character(
      new JPH::Character(&settings, start, JPH::Quat::sIdentity(), 0, &scene.system()), leave);
  character->AddToPhysicsSystem();
  scene.after_update = [&scene, &self = *character] {
    self.PostSimulation(0.05f);
    if (!self.IsSupported()) return;
    const Vec3 fall = (self.GetLinearVelocity() - self.GetGroundVelocity()) * Vec3::sAxisY();
    self.SetLinearVelocity(self.GetGroundVelocity() + scene.push + fall);
  };
  scene.watched(*jolt::detail::find_body(scene.system(), character->GetBodyID()));
  scene.actors.characters.push_back(character.get());
  scene.owned.push_back(character);
  scene.settle(30);
  ASSERT_TRUE(character->IsSupported());
  scene.more_points.emplace_back([&self = *character] {
    return self.IsSupported() ? self.GetGroundPosition() : self.GetPosition();
  });
}

// ---- Soft bodies -------------------------------------------------------------------------------

using Shared = JPH::SoftBodySharedSettings;

JPH::Body& add_soft(JoltScene& scene, const JPH::Ref<Shared>& shared, float height,
                    float pressure = 0) {
  shared->Optimize();
  JPH::SoftBodyCreationSettings settings(shared, {0, height, 0}, JPH::Quat::sIdentity(), 1);
  settings.mPressure = pressure;
  JPH::BodyInterface& bodies = scene.system().GetBodyInterface();
  JPH::Body& body = *bodies.CreateSoftBody(settings);
  bodies.AddBody(body.GetID(), JPH::EActivation::Activate);
  return scene.watched(body);
}

/// A square of 2 m, which hangs from its corners if it is pinned.
JPH::Ref<Shared> cloth(bool pinned) {
  JPH::Ref<Shared> shared = new Shared;
  for (JPH::uint32 i = 0; i < 25; ++i) {
    const JPH::uint32 row = i / 5, column = i % 5;
    const JPH::Float3 at(static_cast<float>(column) / 2 - 1, 0, static_cast<float>(row) / 2 - 1);
    const bool is_pin = pinned && row % 4 == 0 && column % 4 == 0;
    shared->mVertices.emplace_back(at, JPH::Float3(0, 0, 0), is_pin ? 0.0f : 1.0f);
  }
  for (JPH::uint32 i = 0; i < 19; ++i) {
    if (i % 5 == 4) continue;
    shared->AddFace({i, i + 5, i + 6});
    shared->AddFace({i, i + 6, i + 1});
  }
  const Shared::VertexAttributes stretchy(1e-4f, 1e-4f, FLT_MAX);
  shared->CreateConstraints(&stretchy, 1);
  return shared;
}

void skinned_cloth(JoltScene& scene) {
  const JPH::Ref<Shared> shared = cloth(false);
  shared->mInvBindMatrices.emplace_back(0, JPH::Mat44::sIdentity());
  for (JPH::uint32 i = 0; i < 25; ++i) {
    shared->mSkinnedConstraints.emplace_back(i, 0.1f, FLT_MAX, 40.0f).mWeights[0] = {0, 1};
  }
  shared->CalculateSkinnedConstraintNormals();
  JPH::Body& body = add_soft(scene, shared, 5);
  const JPH::Body& bone = scene.box({0, 3, 0}, EMotionType::Kinematic);
  scene.bodies.back()->SetAngularVelocity(scene.any_vector(0.5f));
  scene.after_update = [&scene, &body, &bone] {
    const JPH::Mat44 joint =
        body.GetInverseCenterOfMassTransform() * bone.GetWorldTransform().PreTranslated({0, 2, 0});
    static_cast<JPH::SoftBodyMotionProperties*>(body.GetMotionProperties())
        ->SkinVertices(body.GetCenterOfMassTransform(), &joint, 1, false, scene.world->scratch());
  };
  scene.after_update();
}

void rods(JoltScene& scene) {
  const JPH::Ref<Shared> shared = new Shared;
  for (JPH::uint32 i = 0; i < 5; ++i) {
    const JPH::Float3 at(static_cast<float>(i) / 2, 0, 0);
    shared->mVertices.emplace_back(at, JPH::Float3(0, 0, 0), i == 0 ? 0.0f : 1.0f);
    if (i > 0) shared->mRodStretchShearConstraints.emplace_back(i - 1, i);
    if (i > 1) shared->mRodBendTwistConstraints.emplace_back(i - 2, i - 1);
  }
  shared->CalculateRodProperties();
  add_soft(scene, shared, 5);
}

}  // namespace

JPH::Body& add_cloth(JoltScene& scene, float height, bool pinned) {
  return add_soft(scene, cloth(pinned), height);
}

const std::vector<JoltPart>& jolt_parts() {
  using namespace JPH;
  static const std::vector<JoltPart> all{
      {"sphere", thrown([] { return new SphereShape(0.5f); })},
      {"box", thrown(brick)},
      {"capsule", thrown([] { return new CapsuleShape(0.4f, 0.3f); })},
      {"tapered_capsule",
       thrown([] { return TaperedCapsuleShapeSettings(0.4f, 0.2f, 0.3f).Create().Get(); })},
      {"cylinder", thrown([] { return new CylinderShape(0.4f, 0.4f); })},
      {"tapered_cylinder",
       thrown([] { return TaperedCylinderShapeSettings(0.4f, 0.2f, 0.4f).Create().Get(); })},
      {"hull", thrown(hull)},
      {"static_compound", thrown(compound<StaticCompoundShapeSettings>)},
      {"mutable_compound", thrown(compound<MutableCompoundShapeSettings>)},
      {"rotated", thrown([] {
         return new RotatedTranslatedShape({0.2f, 0, 0}, Quat::sRotation(Vec3::sAxisX(), 1),
                                           brick());
       })},
      {"scaled", thrown([] {
         return new ScaledShape(brick(), {1, 1.5f, 0.8f});
       })},
      {"empty", thrown([] { return new EmptyShape; })},
      {"triangle", ground([] {
         return new TriangleShape({-9, 0, -9}, {0, 0, 9}, {9, 0, -9});
       })},
      {"mesh", ground(mesh)},
      {"height_field", ground(height_field)},
      {"plane", ground([] {
         return new PlaneShape({Vec3::sAxisY(), 0});
       })},

      {"flying_body", flying_body},
      {"pushed_body", pushed_body},
      {"stack", stack},
      {"sleeping_stack", sleeping_stack},
      {"stack_on_a_slope", stack_on_a_slope},
      {"crowd", crowd},
      {"not_added", body_that_is_not_added},
      {"platform", platform},
      {"sensors", sensors},
      {"locked_axes", locked_axes, Turns::quarter},
      {"shot_at_a_wall", shot_at_a_wall},

      {"point", [](JoltScene& scene) { hang(scene, at_points<PointConstraintSettings>()); }},
      {"fixed", [](JoltScene& scene) { hang(scene, at_points<FixedConstraintSettings>()); }},
      {"hinge", hinge},
      {"slider", slider},
      {"cone", cone},
      {"swing_twist", swing_twist},
      {"six_dof", six_dof},
      {"rope", rope},
      {"rail", rail},
      {"pulley", pulley},
      {"gears", gears},
      {"rack_and_pinion", rack_and_pinion},
      {"ragdoll", ragdoll},

      {"car", [](JoltScene& scene) { car(scene, new VehicleCollisionTesterRay(1)); }, Turns::level},
      {"car_on_spheres",
       [](JoltScene& scene) { car(scene, new VehicleCollisionTesterCastSphere(1, 0.05f)); },
       Turns::level},
      {"car_with_own_gravity",
       [](JoltScene& scene) {
         car(scene, new VehicleCollisionTesterCastCylinder(1)).OverrideGravity({1, -9, 0});
       }},
      {"tank", tank, Turns::level},
      {"motorcycle", motorcycle, Turns::level},
      {"virtual_character", virtual_character, Turns::level},
      {"rigid_character", rigid_character, Turns::level},

      {"cloth", [](JoltScene& scene) { add_cloth(scene, 3, true); }},
      {"jelly", [](JoltScene& scene) { add_soft(scene, Shared::sCreateCube(3, 0.5f), 1, 10); }},
      {"skinned_cloth", skinned_cloth},
      {"rods", rods},
  };
  return all;
}

const JoltPart& jolt_part(std::string_view name) {
  for (const JoltPart& part : jolt_parts()) {
    if (name == part.name) return part;
  }
  throw std::invalid_argument("There is no such part.");
}

}  // namespace floating_origin::test
