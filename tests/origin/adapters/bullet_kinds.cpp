// Every kind of shape, body, joint, vehicle, character, multibody and soft body that Bullet ships,
// with its defaults on. The one class left out is btSdfCollisionShape, which loads from a file.

#include <BulletCollision/CollisionShapes/btBox2dShape.h>
#include <BulletCollision/CollisionShapes/btConvex2dShape.h>
#include <BulletCollision/CollisionShapes/btConvexPointCloudShape.h>
#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <BulletCollision/CollisionShapes/btMinkowskiSumShape.h>
#include <BulletCollision/CollisionShapes/btMultimaterialTriangleMeshShape.h>
#include <BulletCollision/CollisionShapes/btTriangleIndexVertexMaterialArray.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/Gimpact/btGImpactCollisionAlgorithm.h>
#include <BulletDynamics/Featherstone/btMultiBodyGearConstraint.h>
#include <BulletDynamics/Featherstone/btMultiBodyJointLimitConstraint.h>
#include <BulletDynamics/Featherstone/btMultiBodyJointMotor.h>
#include <BulletDynamics/Featherstone/btMultiBodySphericalJointLimit.h>
#include <BulletDynamics/Featherstone/btMultiBodySphericalJointMotor.h>
#include <BulletSoftBody/BulletReducedDeformableBody/btReducedDeformableBodySolver.h>
#include <BulletSoftBody/btSoftBodyHelpers.h>

#include <array>
#include <stdexcept>

#include "origin/adapters/bullet_stage.hpp"

namespace floating_origin::test {

btRigidBody& Stage::body(btCollisionShape& shape, const btVector3& at, float mass) {
  btRigidBody::btRigidBodyConstructionInfo info(mass, &make<btDefaultMotionState>(placed_at(at)),
                                                &shape);
  // Some shapes cannot work out an inertia, so each has that of a crate.
  info.m_localInertia = btVector3(1, 1, 1) * mass / 6;
  auto& made = make<btRigidBody>(info);
  world().addRigidBody(&made);
  watch_state([&made] { return made.isActive() ? 1 : 0; });
  if (shape.getShapeType() == STATIC_PLANE_PROXYTYPE) return made;  // Its zero slides.
  watch([&made] { return made.getWorldTransform()({0.3f, 0.2f, 0.1f}); });
  watch([&made] {
    return static_cast<btDefaultMotionState*>(made.getMotionState())
        ->m_graphicsWorldTrans.getOrigin();
  });
  return made;
}

btRigidBody& Stage::crate(const btVector3& at, float mass) {
  return body(make<btBoxShape>(btVector3(0.5f, 0.5f, 0.5f)), at, mass);
}

void Stage::push_later(btRigidBody& pushed, const btVector3& velocity) {
  stirs.emplace_back([this, &pushed, velocity] {
    pushed.activate();
    pushed.applyCentralImpulse(along(velocity) * pushed.getMass());
  });
}

void Stage::turn_gravity(const FrameShift& turn) {
  turn.apply_to_orientation(axes);
  const auto turned = [&turn](btVector3 gravity) {
    turn.apply_to_direction(gravity);
    return gravity;
  };
  std::vector<std::pair<btRigidBody*, btVector3>> own;
  for (int i = 0; i < world().getNumCollisionObjects(); ++i) {
    btRigidBody* each = btRigidBody::upcast(world().getCollisionObjectArray()[i]);
    if (each != nullptr) own.emplace_back(each, turned(each->getGravity()));
  }
  world().setGravity(turned(world().getGravity()));
  for (const auto& [each, gravity] : own) each->setGravity(gravity);
  for (const auto& hook : turn_hooks) hook();
}

namespace {

using Kinds = std::vector<Kind>;
using At = const btVector3&;

btVector3 above(At at, float height) {
  return at + btVector3(0, height, 0);
}

btRigidBody& thrown(btRigidBody& body) {
  body.setLinearVelocity({2, 3, -1});
  body.setAngularVelocity({0.3f, 0.5f, -0.2f});
  return body;
}

// ---- Shapes ------------------------------------------------------------------------------------

std::array<btVector3, 8>& corners(Stage& stage) {
  auto& all = stage.make<std::array<btVector3, 8>>();
  for (int i = 0; i < 8; ++i) {
    all[i] = {i & 1 ? 0.5f : -0.5f, i & 2 ? 0.5f : -0.5f, i & 4 ? 0.5f : -0.5f};
  }
  return all;
}

btTriangleMesh& cube_mesh(Stage& stage, const btVector3& size) {
  const auto& at = corners(stage);
  auto& mesh = stage.make<btTriangleMesh>();
  const int faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                           {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
  for (const auto& face : faces) {
    mesh.addTriangle(at[face[0]] * size, at[face[1]] * size, at[face[2]] * size);
    mesh.addTriangle(at[face[0]] * size, at[face[2]] * size, at[face[3]] * size);
  }
  return mesh;
}

void add_moving_shapes(Kinds& kinds) {
  using Shape = btCollisionShape&;
  static const btVector3 half(0.5f, 0.5f, 0.5f);
  const std::pair<const char*, Shape (*)(Stage&)> shapes[] = {
      {"box", [](Stage& s) -> Shape { return s.make<btBoxShape>(half); }},
      {"sphere", [](Stage& s) -> Shape { return s.make<btSphereShape>(0.5f); }},
      {"capsule", [](Stage& s) -> Shape { return s.make<btCapsuleShapeX>(0.5f, 1.0f); }},
      {"cylinder", [](Stage& s) -> Shape { return s.make<btCylinderShapeZ>(half); }},
      {"cone", [](Stage& s) -> Shape { return s.make<btConeShape>(0.9f, 0.6f); }},
      {"hull",
       [](Stage& s) -> Shape { return s.make<btConvexHullShape>(corners(s)[0].m_floats, 8); }},
      {"point cloud",
       [](Stage& s) -> Shape {
         return s.make<btConvexPointCloudShape>(corners(s).data(), 8, btVector3(1, 1, 1));
       }},
      {"spheres",
       [](Stage& s) -> Shape {
         const std::vector<float> radii(8, 0.1f);
         return s.make<btMultiSphereShape>(corners(s).data(), radii.data(), 8);
       }},
      {"convex mesh",
       [](Stage& s) -> Shape {
         return s.make<btConvexTriangleMeshShape>(&cube_mesh(s, {1, 1, 1}));
       }},
      {"tetrahedron",
       [](Stage& s) -> Shape {
         return s.make<btBU_Simplex1to4>(btVector3(-1, -0.2f, -1), btVector3(1, -0.2f, -1),
                                         btVector3(0, -0.2f, 1.5f), btVector3(0, 0.5f, 0));
       }},
      {"triangle",
       [](Stage& s) -> Shape {
         return s.make<btTriangleShape>(btVector3(-1, 0, -1), btVector3(1, 0, -1),
                                        btVector3(0, 0, 1.5f));
       }},
      {"Minkowski sum",
       [](Stage& s) -> Shape {
         return s.make<btMinkowskiSumShape>(&s.make<btBoxShape>(half / 2),
                                            &s.make<btBoxShape>(half / 2));
       }},
      {"scaled convex",
       [](Stage& s) -> Shape {
         return s.make<btUniformScalingShape>(&s.make<btSphereShape>(1.0f), 0.5f);
       }},
      {"2D box", [](Stage& s) -> Shape { return s.make<btBox2dShape>(half); }},
      {"2D convex",
       [](Stage& s) -> Shape { return s.make<btConvex2dShape>(&s.make<btSphereShape>(0.5f)); }},
      {"compound",
       [](Stage& s) -> Shape {
         auto& both = s.make<btCompoundShape>();
         for (const float x : {-0.6f, 0.6f}) {
           both.addChildShape(placed_at({x, 0, 0}), &s.make<btBoxShape>(half));
         }
         return both;
       }},
      {"GImpact mesh",
       [](Stage& s) -> Shape {
         auto& mesh = s.make<btGImpactMeshShape>(&cube_mesh(s, {1, 1, 1}));
         mesh.updateBound();
         return mesh;
       }},
  };
  for (const auto& [name, make] : shapes) {
    kinds.push_back({name + std::string(" in flight"), Kind::flies | Kind::tumbles,
                     [make = make](Stage& s, At at) { thrown(s.body(make(s), at)); }});
    // How a rounded or a flat shape slides and rolls is chaotic, so each is tossed straight up.
    kinds.push_back({name + std::string(" on the ground"), 0, [make = make](Stage& s, At at) {
                       s.push_later(s.body(make(s), above(at, 0.65f)), {0, 6, 0});
                     }});
  }
}

void add_static_shapes(Kinds& kinds) {
  using Shape = btCollisionShape&;
  static const btVector3 slab(6, 1, 6);
  const std::pair<const char*, Shape (*)(Stage&)> shapes[] = {
      {"plane",
       [](Stage& s) -> Shape { return s.make<btStaticPlaneShape>(btVector3(0, 1, 0), -0.5f); }},
      {"mesh",
       [](Stage& s) -> Shape { return s.make<btBvhTriangleMeshShape>(&cube_mesh(s, slab), true); }},
      {"scaled mesh",
       [](Stage& s) -> Shape {
         auto& unit = s.make<btBvhTriangleMeshShape>(&cube_mesh(s, {1, 1, 1}), true);
         return s.make<btScaledBvhTriangleMeshShape>(&unit, slab);
       }},
      {"mesh of materials",
       [](Stage& s) -> Shape {
         static int indices[] = {0, 1, 2}, material_indices[] = {0};
         static float vertices[] = {-3, 0, -2, 0, 0, 4, 3, 0, -2}, materials[] = {0.5f, 0};
         auto& mesh = s.make<btTriangleIndexVertexMaterialArray>(
             1, indices, 12, 3, vertices, 12, 1, reinterpret_cast<unsigned char*>(materials), 8,
             material_indices, 4);
         return s.make<btMultimaterialTriangleMeshShape>(&mesh, true);
       }},
      {"height field",
       [](Stage& s) -> Shape {
         static const std::array<float, 36> heights{};
         return s.make<btHeightfieldTerrainShape>(6, 6, heights.data(), -1.0f, 1.0f, 1, false);
       }},
      {"empty shape", [](Stage& s) -> Shape { return s.make<btEmptyShape>(); }},
  };
  for (const auto& [name, make] : shapes) {
    kinds.push_back({name + std::string(" under a ball"), 0, [make = make](Stage& s, At at) {
                       s.body(make(s), above(at, 0.5f), 0);
                       btRigidBody& ball = s.body(s.make<btSphereShape>(0.5f),
                                                  above(at, 1.55f) + btVector3(0.2f, 0, -0.1f));
                       s.push_later(ball, {0.2f, 0, 0});
                     }});
  }
}

// ---- Bodies ------------------------------------------------------------------------------------

btRigidBody& add_platform(Stage& s, At at, const btVector3& velocity, bool from_the_start) {
  btRigidBody& platform = s.body(s.make<btBoxShape>(btVector3(2, 0.25f, 2)), at, 0);
  platform.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
  platform.forceActivationState(DISABLE_DEACTIVATION);  // Bullet's manual requires this.
  s.each_tick.emplace_back([&s, &platform, velocity, from_the_start] {
    if (!s.stirred && !from_the_start) return;
    static_cast<btDefaultMotionState*>(platform.getMotionState())
        ->m_graphicsWorldTrans.getOrigin() += s.along(velocity) * step_s;
  });
  return platform;
}

void add_bodies(Kinds& kinds) {
  kinds.push_back(
      {"stack", 0, [](Stage& s, At at) {
         s.subject = &s.body(s.make<btBoxShape>(btVector3(0.9f, 0.5f, 0.9f)), above(at, 0.5f), 4);
         s.crate(above(at, 1.5f), 2);
         s.push_later(s.body(s.make<btBoxShape>(btVector3(0.3f, 0.3f, 0.3f)), above(at, 2.3f)),
                      {0.3f, 0, 0});
       }});
  kinds.push_back(
      {"damped", Kind::flies, [](Stage& s, At at) { thrown(s.crate(at)).setDamping(0.1f, 0.2f); }});
  kinds.push_back({"drifting to sleep", Kind::flies, [](Stage& s, At at) {
                     btRigidBody& buoy = s.crate(at);
                     buoy.setGravity({0, 0, 0});
                     buoy.setLinearVelocity({0.5f, 0, 0});
                     buoy.setDeactivationTime(1.51f);
                   }});
  kinds.push_back({"asleep in the air", 0, [](Stage& s, At at) {
                     btRigidBody& buoy = s.crate(above(at, 6));
                     buoy.setGravity({0, 0, 0});
                     s.push_later(buoy, {2, 0, 0});
                   }});
  kinds.push_back({"locked axes", Kind::flies | Kind::upright, [](Stage& s, At at) {
                     btRigidBody& body = s.crate(at);
                     body.setLinearFactor({1, 0, 1});
                     body.setAngularFactor({0, 1, 0});
                     body.setLinearVelocity({3, 0, 0});
                   }});
  kinds.push_back({"continuous collision", Kind::flies, [](Stage& s, At at) {
                     btRigidBody& shot = s.body(s.make<btSphereShape>(0.2f), above(at, 10));
                     shot.setCcdMotionThreshold(0.1f);
                     shot.setCcdSweptSphereRadius(0.2f);
                     shot.setLinearVelocity({0, -120, 0});
                     s.body(s.make<btBoxShape>(btVector3(2, 0.25f, 2)), {at.x(), 9, at.z()}, 0);
                   }});
  kinds.push_back({"two that meet", Kind::flies, [](Stage& s, At at) {
                     for (const float side : {-1.0f, 1.0f}) {
                       btRigidBody& ball =
                           s.body(s.make<btSphereShape>(0.5f), at + btVector3(1.52f * side, 0, 0));
                       ball.setLinearVelocity({-2 * side, 0, 0});
                       ball.setRestitution(0.8f);
                     }
                   }});
  // A kinematic body that is kept awake keeps its rider awake too.
  kinds.push_back({"platform with a rider", Kind::restless, [](Stage& s, At at) {
                     add_platform(s, above(at, 2), {0.5f, 0.3f, 0}, false);
                     s.crate(above(at, 2.75f));
                   }});
  kinds.push_back({"platform", 0, [](Stage& s, At at) {
                     add_platform(s, above(at, 2), {1, 0, 0}, false);
                   }});
  kinds.push_back({"platform in flight", Kind::flies, [](Stage& s, At at) {
                     add_platform(s, at, {0.5f, 0.3f, 0}, true);
                     s.crate(above(at, 0.75f));
                   }});
  kinds.push_back({"trigger", 0, [](Stage& s, At at) {
                     auto& trigger = s.make<btGhostObject>();
                     trigger.setCollisionShape(&s.make<btSphereShape>(1.0f));
                     trigger.setCollisionFlags(btCollisionObject::CF_NO_CONTACT_RESPONSE);
                     trigger.setWorldTransform(placed_at(above(at, 1)));
                     s.world().addCollisionObject(&trigger, btBroadphaseProxy::SensorTrigger,
                                                  btBroadphaseProxy::DefaultFilter);
                     s.crate(above(at, 0.5f));
                     s.watch([&trigger] { return trigger.getWorldTransform().getOrigin(); });
                     s.watch_state([&trigger] { return trigger.getNumOverlappingObjects(); });
                   }});
}

// ---- Joints ------------------------------------------------------------------------------------

/// Joins two bodies at a point in engine space.
using Join = btTypedConstraint* (*)(btRigidBody& a, btRigidBody& b, At at);

btTransform frame_on(const btRigidBody& body, At at) {
  return body.getWorldTransform().inverse() * placed_at(at);
}

template <class Joint, auto... Rest>
btTypedConstraint* by_frames(btRigidBody& a, btRigidBody& b, At at) {
  return new Joint(a, b, frame_on(a, at), frame_on(b, at), Rest...);
}

btTypedConstraint* by_point(btRigidBody& a, btRigidBody& b, At at) {
  return new btPoint2PointConstraint(a, b, frame_on(a, at).getOrigin(),
                                     frame_on(b, at).getOrigin());
}

template <class Joint>
btTypedConstraint* by_anchor(btRigidBody& a, btRigidBody& b, At at) {
  btVector3 anchor = at, first(0, 1, 0), second(0, 0, 1);
  return new Joint(a, b, anchor, first, second);
}

btTypedConstraint* by_gear(btRigidBody& a, btRigidBody& b, At /*at*/) {
  return new btGearConstraint(a, b, {0, 1, 0}, {0, 1, 0}, 2);
}

void add_joints(Kinds& kinds) {
  const std::pair<const char*, Join> joints[] = {
      {"point", by_point},
      {"hinge", by_frames<btHingeConstraint>},
      {"counting hinge", by_frames<btHingeAccumulatedAngleConstraint>},
      {"cone twist", by_frames<btConeTwistConstraint>},
      {"slider", by_frames<btSliderConstraint, true>},
      {"6 DOF", by_frames<btGeneric6DofConstraint, true>},
      {"spring", by_frames<btGeneric6DofSpringConstraint, true>},
      {"spring 2", by_frames<btGeneric6DofSpring2Constraint>},
      {"fixed", by_frames<btFixedConstraint>},
      {"universal", by_anchor<btUniversalConstraint>},
      {"hinge 2", by_anchor<btHinge2Constraint>},
      {"gear", by_gear},
  };
  for (const auto& [name, join] : joints) {
    kinds.push_back({name + std::string(" in flight"), Kind::flies, [join = join](Stage& s, At at) {
                       btRigidBody& first = thrown(s.crate(above(at, 1)));
                       s.world().addConstraint(&s.own(join(first, s.crate(above(at, -1)), at)),
                                               true);
                     }});
    if (join == by_gear) continue;  // It would not hold a body up.
    for (const bool placeholder : {false, true}) {
      const auto build = [join = join, placeholder](Stage& s, At at) {
        btRigidBody& holder = placeholder ? s.make<btRigidBody>(0.0f, nullptr, nullptr)
                                          : btTypedConstraint::getFixedBody();
        btRigidBody& lamp = s.crate(above(at, 4));
        btTypedConstraint& joint = s.own(join(holder, lamp, above(at, 6)));
        s.world().addConstraint(&joint);
        s.push_later(lamp, {1, 0, 0});
        if (join != by_anchor<btUniversalConstraint>) return;
        // This builds its frames again from the anchor that it remembers.
        s.stirs.emplace_back([&universal = static_cast<btUniversalConstraint&>(joint)] {
          universal.setAxis(universal.getAxis1(), universal.getAxis2());
        });
      };
      // A second hinge is a suspension, which bounces for a long time.
      const unsigned traits = join == by_anchor<btHinge2Constraint> ? unsigned{Kind::restless} : 0;
      kinds.push_back(
          {name + std::string(placeholder ? " to a placeholder" : " to the world"), traits, build});
    }
  }
  kinds.push_back({"tether", Kind::flies | Kind::restless, [](Stage& s, At at) {
                     s.world().addConstraint(
                         &s.make<btPoint2PointConstraint>(thrown(s.crate(at)), btVector3(0, 2, 0)));
                   }});
  kinds.push_back({"chain", 0, [](Stage& s, At at) {
                     btRigidBody* last = &btTypedConstraint::getFixedBody();
                     for (const float height : {6.0f, 4.8f, 3.6f}) {
                       btRigidBody& link = s.crate(above(at, height));
                       s.world().addConstraint(
                           &s.own(by_point(*last, link, above(at, height + 0.6f))), true);
                       s.subject = last = &link;
                     }
                     s.push_later(*last, {1, 0, 0});
                   }});
}

// ---- Vehicles and characters -------------------------------------------------------------------

void build_car(Stage& s, At at) {
  btRigidBody& chassis = s.box(above(at, 1), 800, {1, 0.3f, 2});
  const btRaycastVehicle::btVehicleTuning tuning;
  auto& car =
      s.make<btRaycastVehicle>(tuning, &chassis, &s.make<btDefaultVehicleRaycaster>(&s.world()));
  car.setCoordinateSystem(0, 1, 2);
  for (int i = 0; i < 4; ++i) {
    const btVector3 corner(i % 2 == 0 ? 1 : -1, -0.2f, i < 2 ? 1.5f : -1.5f);
    car.addWheel(corner, {0, -1, 0}, {-1, 0, 0}, 0.6f, 0.4f, tuning, i < 2);
    s.watch([&car, i] { return car.getWheelTransformWS(i).getOrigin(); });
  }
  car.resetSuspension();
  s.world().addAction(&car);
  s.subject = &chassis;
  s.stirs.emplace_back([&car] {
    car.getRigidBody()->activate();
    car.setSteeringValue(0.2f, 0);
    for (int i = 0; i < 4; ++i) car.applyEngineForce(600, i);
  });
}

void build_character(Stage& s, At at) {
  auto& shape = s.make<btCapsuleShapeZ>(0.4f, 1.0f);  // The controller stands its Z axis up.
  auto& ghost = s.make<btPairCachingGhostObject>();
  ghost.setCollisionShape(&shape);
  ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
  ghost.setWorldTransform(placed_at(above(at, 1)));
  auto& character =
      s.make<btKinematicCharacterController>(&ghost, &shape, 0.3f, btVector3(0, 1, 0));
  s.world().addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter);
  s.world().addAction(&character);
  s.watch([&ghost] { return ghost.getWorldTransform()({0.3f, 0, 0}); });
  s.subject = &ghost;
  s.stirs.emplace_back([&s, &character] {
    character.setWalkDirection(s.along({0.03f, 0, 0.01f}));
  });
}

// ---- Multibodies -------------------------------------------------------------------------------

enum class LinkJoint { revolute, prismatic, spherical, planar, fixed };

/// A base with two links that hang below it.
btMultiBody& build_arm(Stage& s, At at, bool fixed_base, LinkJoint joint = LinkJoint::revolute) {
  const btVector3 inertia(0.1f, 0.1f, 0.1f), down(0, -0.5f, 0), z(0, 0, 1);
  const btQuaternion same = btQuaternion::getIdentity();
  auto& arm = s.make<btMultiBody>(2, 1.0f, inertia, fixed_base, true);
  arm.setBasePos(at);
  for (const int i : {0, 1}) {
    switch (joint) {
      case LinkJoint::revolute: arm.setupRevolute(i, 1, inertia, i - 1, same, z, down, down); break;
      case LinkJoint::prismatic:
        arm.setupPrismatic(i, 1, inertia, i - 1, same, z, down, down, true);
        break;
      case LinkJoint::spherical: arm.setupSpherical(i, 1, inertia, i - 1, same, down, down); break;
      case LinkJoint::planar:
        arm.setupPlanar(i, 1, inertia, i - 1, same, {0, 1, 0}, down * 2);
        break;
      case LinkJoint::fixed: arm.setupFixed(i, 1, inertia, i - 1, same, down, down); break;
    }
  }
  arm.finalizeMultiDof();
  s.soft_world().addMultiBody(&arm);
  for (const int link : {-1, 0, 1}) {
    auto& collider = s.make<btMultiBodyLinkCollider>(&arm, link);
    collider.setCollisionShape(&s.make<btSphereShape>(0.3f));
    collider.setWorldTransform(placed_at(above(at, static_cast<float>(-1 - link))));
    s.world().addCollisionObject(&collider);
    link < 0 ? arm.setBaseCollider(&collider) : void(arm.getLink(link).m_collider = &collider);
    s.watch([&collider] { return collider.getWorldTransform().getOrigin(); });
  }
  s.watch([&arm] { return arm.getBasePos(); });
  s.stirs.emplace_back([&arm] {
    arm.wakeUp();
    bullet::detail::for_each_collider(arm, [](btCollisionObject& each) { each.activate(); });
    if (arm.getNumDofs() > 0) arm.getJointVelMultiDof(0)[0] = 1;
  });
  return arm;
}

void add_multibodies(Kinds& kinds) {
  const std::pair<const char*, LinkJoint> links[] = {{"revolute", LinkJoint::revolute},
                                                     {"prismatic", LinkJoint::prismatic},
                                                     {"spherical", LinkJoint::spherical},
                                                     {"planar", LinkJoint::planar},
                                                     {"fixed", LinkJoint::fixed}};
  for (const auto& [name, joint] : links) {
    kinds.push_back({name + std::string(" links"), 0, [joint = joint](Stage& s, At at) {
                       build_arm(s, above(at, 6), true, joint);
                     }});
    kinds.push_back(
        {name + std::string(" links in flight"), Kind::flies, [joint = joint](Stage& s, At at) {
           btMultiBody& arm = build_arm(s, at, false, joint);
           arm.setLinearDamping(0);
           arm.setBaseVel({3, 0, 1});
         }});
  }
  kinds.push_back({"damped multibody", Kind::flies | Kind::restless, [](Stage& s, At at) {
                     build_arm(s, at, false).setBaseVel({3, 0, 1});
                   }});

  using Joint = btMultiBodyConstraint*;
  using Arm = btMultiBody&;
  static const btVector3 zero(0, 0, 0), x(1, 0, 0), z(0, 0, 1);
  static const btMatrix3x3 same = btMatrix3x3::getIdentity();
  static constexpr btRigidBody* world = nullptr;
  struct Row {
    const char* name;
    bool fixed_base;
    LinkJoint link;
    Joint (*make)(Arm);
  };
  const Row rows[] = {
      {"point", false, LinkJoint::revolute,
       [](Arm a) -> Joint {
         return new btMultiBodyPoint2Point(&a, -1, world, zero, a.getBasePos());
       }},
      {"weld", false, LinkJoint::revolute,
       [](Arm a) -> Joint {
         return new btMultiBodyFixedConstraint(&a, -1, world, zero, a.getBasePos(), same, same);
       }},
      {"slider", false, LinkJoint::revolute,
       [](Arm a) -> Joint {
         return new btMultiBodySliderConstraint(&a, -1, world, zero, a.getBasePos(), same, same, x);
       }},
      {"gear", true, LinkJoint::revolute,
       [](Arm a) -> Joint {
         return new btMultiBodyGearConstraint(&a, 0, &a, 1, z, z, same, same);
       }},
      {"limit", true, LinkJoint::revolute,
       [](Arm a) -> Joint { return new btMultiBodyJointLimitConstraint(&a, 0, -0.1f, 0.1f); }},
      {"motor", true, LinkJoint::revolute,
       [](Arm a) -> Joint { return new btMultiBodyJointMotor(&a, 1, 0, 1); }},
      {"spherical motor", true, LinkJoint::spherical,
       [](Arm a) -> Joint { return new btMultiBodySphericalJointMotor(&a, 1, 1); }},
      {"spherical limit", true, LinkJoint::spherical,
       [](Arm a) -> Joint {
         return new btMultiBodySphericalJointLimit(&a, 0, 0.5f, 0.5f, 0.5f, 1);
       }},
  };
  for (const Row& row : rows) {
    kinds.push_back({"multibody " + std::string(row.name), 0, [row](Stage& s, At at) {
                       auto& joint =
                           s.own(row.make(build_arm(s, above(at, 6), row.fixed_base, row.link)));
                       joint.finalizeMultiDof();
                       s.soft_world().addMultiBodyConstraint(&joint);
                     }});
  }
}

// ---- Soft bodies -------------------------------------------------------------------------------

template <class World>
btSoftBody& watched(Stage& s, World& world, btSoftBody* made) {
  btSoftBody& body = s.own(made);
  world.addSoftBody(&body);
  for (const int node : {0, body.m_nodes.size() / 2}) {
    s.watch([&body, node] { return body.m_nodes[node].m_x; });
  }
  return body;
}

template <class World>
btSoftBody& build_cloth(Stage& s, World& world, At at, int pins) {
  btSoftBody* cloth = btSoftBodyHelpers::CreatePatch(
      world.getWorldInfo(), at + btVector3(-1, 0, -1), at + btVector3(1, 0, -1),
      at + btVector3(-1, 0, 1), at + btVector3(1, 0, 1), 3, 3, pins, true);
  cloth->setTotalMass(1);
  return watched(s, world, cloth);
}

btSoftBody& build_ball(Stage& s, At at) {
  btSoftBody* ball =
      btSoftBodyHelpers::CreateEllipsoid(s.soft_world().getWorldInfo(), at, {1, 1, 1}, 20);
  ball->setTotalMass(1);
  return watched(s, s.soft_world(), ball);
}

btDeformableMultiBodyDynamicsWorld& deformable_world(Stage& s) {
  return static_cast<btDeformableMultiBodyDynamicsWorld&>(s.world());
}

void build_deformable(Stage& s, At at) {
  auto& world = deformable_world(s);
  btSoftBody& cloth = build_cloth(s, world, at, 3);
  cloth.m_cfg.collisions = btSoftBody::fCollision::SDF_RD | btSoftBody::fCollision::SDF_RDN;
  world.addForce(&cloth, &s.make<btDeformableMassSpringForce>(10.0f, 0.1f, true));
  world.addForce(
      &cloth, &s.make<btDeformableMousePickingForce>(10.0f, 0.1f, cloth.m_faces[7], above(at, 1)));
  auto& pull = s.make<btDeformableGravityForce>(btVector3(0, -1, 0));
  world.addForce(&cloth, &pull);
  s.turn_hooks.emplace_back([&s, &pull] { pull.m_gravity = s.along({0, -1, 0}); });
}

/// A cube with one mode, in which it stretches along X.
void build_reduced(Stage& s, At at, bool is_fixed) {
  auto& world = deformable_world(s);
  std::array<btVector3, 8> nodes = corners(s);
  btReducedDeformableBody::tDenseArray masses, mode;
  for (btVector3& node : nodes) {
    masses.push_back(1);
    for (const float part : {node.x(), 0.0f, 0.0f}) mode.push_back(part);
    node += at;
  }
  auto* cube = new btReducedDeformableBody(&world.getWorldInfo(), 8, nodes.data(), &masses[0]);
  cube->setReducedModes(1, 8);
  cube->m_modes.push_back(mode);
  cube->m_Kr.push_back(20);
  cube->m_eigenvalues.push_back(20);
  cube->setMassProps(masses);
  cube->setInertiaProps();
  cube->internalInitialization();
  cube->m_reducedVelocity[0] = cube->m_reducedVelocityBuffer[0] = 2;
  cube->m_cfg.collisions = btSoftBody::fCollision::SDF_RD | btSoftBody::fCollision::SDF_RDN;
  if (is_fixed) {
    cube->setFixedNodes(7);
  } else {
    cube->setRigidVelocity({2, 3, -1});
    cube->setRigidAngularVelocity({0.3f, 0.5f, 0});
  }
  watched(s, world, cube);
}

void add_soft_bodies(Kinds& kinds) {
  const unsigned held = Kind::flies | Kind::restless;
  kinds.push_back({"cloth in flight", Kind::flies,
                   [](Stage& s, At at) { build_cloth(s, s.soft_world(), at, 0); }});
  kinds.push_back({"pinned cloth", Kind::flies,
                   [](Stage& s, At at) { build_cloth(s, s.soft_world(), at, 15); }});
  kinds.push_back({"cloth on the ground", Kind::restless,
                   [](Stage& s, At at) { build_cloth(s, s.soft_world(), above(at, 0.5f), 0); }});
  kinds.push_back({"damped cloth", held, [](Stage& s, At at) {
                     build_cloth(s, s.soft_world(), at, 0).m_cfg.kDP = 0.02f;
                   }});
  kinds.push_back({"cloth in the wind", Kind::flies, [](Stage& s, At at) {
                     btSoftBody& cloth = build_cloth(s, s.soft_world(), at, 0);
                     cloth.m_cfg.aeromodel = btSoftBody::eAeroModel::V_TwoSided;
                     cloth.m_cfg.kDG = 0.02f;
                     cloth.setWindVelocity({0, 3, 0});
                   }});
  kinds.push_back({"rope with a load", Kind::flies, [](Stage& s, At at) {
                     btSoftBody& rope =
                         watched(s, s.soft_world(),
                                 btSoftBodyHelpers::CreateRope(s.soft_world().getWorldInfo(),
                                                               above(at, 3), above(at, 1), 2, 0));
                     rope.appendAnchor(3, &thrown(s.crate(at, 20)));
                   }});
  kinds.push_back(
      {"balloon", Kind::flies, [](Stage& s, At at) { build_ball(s, at).m_cfg.kPR = 5; }});
  kinds.push_back({"clusters joined to the world", held, [](Stage& s, At at) {
                     btSoftBody& ball = build_ball(s, at);
                     ball.setPose(false, true);
                     ball.m_cfg.kMT = 0.2f;
                     ball.generateClusters(1);
                     btSoftBody::LJoint::Specs pivot;
                     pivot.position = above(at, 1);
                     ball.appendLinearJoint(pivot);
                     btSoftBody::AJoint::Specs axle;
                     axle.axis = {0, 1, 0};
                     ball.appendAngularJoint(axle);
                   }});
  kinds.push_back({"deformable cloth", held | Kind::deformable, build_deformable});
  for (const bool is_fixed : {false, true}) {
    kinds.push_back({is_fixed ? "fixed reduced body" : "reduced body",
                     held | Kind::deformable | Kind::reduced,
                     [is_fixed](Stage& s, At at) { build_reduced(s, at, is_fixed); }});
  }
}

}  // namespace

const std::vector<Kind>& bullet_kinds() {
  static const Kinds all = [] {
    Kinds kinds{{"car", 0, build_car}, {"character", Kind::upright, build_character}};
    for (const auto add : {add_moving_shapes, add_static_shapes, add_bodies, add_joints,
                           add_multibodies, add_soft_bodies}) {
      add(kinds);
    }
    return kinds;
  }();
  return all;
}

const Kind& bullet_kind(const std::string& name) {
  for (const Kind& kind : bullet_kinds()) {
    if (kind.name == name) return kind;
  }
  throw std::invalid_argument("no such kind: " + name);
}

void open_for(Stage& stage, unsigned traits, unsigned broadphase) {
  const btVector3 reach(200, 200, 200);
  const unsigned short handles = 64;
  btBroadphaseInterface* chosen = nullptr;
  if (broadphase % 4 == 1) chosen = &stage.make<btAxisSweep3>(-reach, reach, handles);
  if (broadphase % 4 == 2) chosen = &stage.make<bt32BitAxisSweep3>(-reach, reach, handles);
  if ((traits & Kind::deformable) == 0) {
    auto& world = stage.open<btSoftMultiBodyDynamicsWorld, btMultiBodyConstraintSolver>(chosen);
    world.getWorldInfo().m_gravity = world.getGravity();
    stage.turn_hooks.emplace_back(
        [&world] { world.getWorldInfo().m_gravity = world.getGravity(); });
  } else {
    btDeformableBodySolver* solver = (traits & Kind::reduced) != 0
                                         ? &stage.make<btReducedDeformableBodySolver>()
                                         : &stage.make<btDeformableBodySolver>();
    auto& world =
        stage.open<btDeformableMultiBodyDynamicsWorld, btDeformableMultiBodyConstraintSolver>(
            chosen, solver);
    static_cast<btDeformableMultiBodyConstraintSolver*>(world.getConstraintSolver())
        ->setDeformableSolver(solver);
    world.setGravity({0, -1, 0});
  }
  btGImpactCollisionAlgorithm::registerAlgorithm(
      static_cast<btCollisionDispatcher*>(stage.world().getDispatcher()));
}

void set_stage(Stage& stage, const std::vector<Kind>& kinds, unsigned seed) {
  std::mt19937 random(seed);
  open_for(stage, kinds.front().traits, seed);
  for (const bool flying : {false, true}) {
    for (std::size_t i = 0; i < kinds.size(); ++i) {
      // Each has a quarter of the floor to itself.
      const auto spot = [&random](bool is_high) {
        return (is_high ? 9.0f : -9.0f) + static_cast<float>(random() % 1000) / 1000;
      };
      const btVector3 at{spot(i % 2 != 0), flying ? 40.0f : 0.0f, spot(i / 2 != 0)};
      if (kinds[i].is(Kind::flies) == flying) kinds[i].build(stage, at);
    }
    if (!flying) stage.settle(360);
  }
}

}  // namespace floating_origin::test
