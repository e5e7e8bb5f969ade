// Includes what the adapter needs of Bullet, once it knows that the version will do. It is not part
// of the interface.

#pragma once

#include <LinearMath/btScalar.h>

#if BT_BULLET_VERSION < 305
// A missing header is the one error after which every compiler stops.
#include <floating_origin needs Bullet 3.05 or later>
#endif

// X11 defines a macro by the name of one of btSoftBody's constants.
#pragma push_macro("None")
#undef None

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <BulletDynamics/Featherstone/btMultiBodyDynamicsWorld.h>
#include <BulletDynamics/Featherstone/btMultiBodyFixedConstraint.h>
#include <BulletDynamics/Featherstone/btMultiBodyLinkCollider.h>
#include <BulletDynamics/Featherstone/btMultiBodyPoint2Point.h>
#include <BulletDynamics/Featherstone/btMultiBodySliderConstraint.h>
#include <BulletSoftBody/btDeformableBodySolver.h>
#include <BulletSoftBody/btSoftBody.h>
#include <BulletSoftBody/btSoftMultiBodyDynamicsWorld.h>
#include <BulletSoftBody/btSoftRigidDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>

// Reduced bodies came in Bullet 3.22, whose version number is that of 3.21.
#if __has_include(<BulletSoftBody/BulletReducedDeformableBody/btReducedDeformableBody.h>)
#include <BulletSoftBody/BulletReducedDeformableBody/btReducedDeformableBody.h>
#define FLOATING_ORIGIN_BULLET_REDUCED 1
#else
#define FLOATING_ORIGIN_BULLET_REDUCED 0
#endif

#pragma pop_macro("None")

// Under MSVC, Bullet's own build leaves RTTI out, whatever the program that links it has.
#ifndef FLOATING_ORIGIN_BULLET_RTTI
#if defined(__cpp_rtti) && !defined(_MSC_VER)
#define FLOATING_ORIGIN_BULLET_RTTI 1
#else
#define FLOATING_ORIGIN_BULLET_RTTI 0
#endif
#endif
