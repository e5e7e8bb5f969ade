// Finds out what a Bullet object really is, and reaches the members that Bullet protects. It is not
// part of the interface.

#pragma once

#include <algorithm>
#include <cstring>
#include <functional>
#include <vector>

#include "engine.hpp"

namespace floating_origin::bullet::detail {

/// Bullet offers some members of a writable object only through const getters.
template <class T> T& writable(const T& member) { return const_cast<T&>(member); }

/// Sorts a list of pointers and drops its repeats, so that nothing is shifted twice.
template <class T> void keep_unique(std::vector<T*>& pointers) {
  std::sort(pointers.begin(), pointers.end(), std::less<>());
  pointers.erase(std::unique(pointers.begin(), pointers.end()), pointers.end());
}

// ---- Classes that have no type tag -------------------------------------------------------------

template <class Base> const void* virtual_table(const Base& object) {
  const void* table = nullptr;
  std::memcpy(static_cast<void*>(&table), static_cast<const void*>(&object), sizeof table);
  return table;
}

/// Says whether an object is a Derived and no subclass of it, by comparing it with one that is made
/// from `arguments`. This needs no RTTI.
template <class Derived, class Base, class... Arguments>
bool is_exactly(const Base& object, Arguments&&... arguments) {
  static const void* const table = virtual_table<Base>(Derived(arguments...));
  return virtual_table(object) == table;
}

/// Returns the object as a Derived, or null. Without RTTI it knows Bullet's own class, but no
/// subclass of it. Use it only where Bullet has no tag: for broadphases, actions and two joints.
template <class Derived, class Base, class... Arguments>
Derived* downcast(Base* object, [[maybe_unused]] Arguments&&... arguments) {
#if FLOATING_ORIGIN_BULLET_RTTI
  return dynamic_cast<Derived*>(object);
#else
  return is_exactly<Derived>(*object, arguments...) ? static_cast<Derived*>(object) : nullptr;
#endif
}

inline btRaycastVehicle* as_vehicle(btActionInterface* action) {
  return downcast<btRaycastVehicle>(action, btRaycastVehicle::btVehicleTuning(), nullptr, nullptr);
}
inline btKinematicCharacterController* as_character(btActionInterface* action) {
  return downcast<btKinematicCharacterController>(action, nullptr, nullptr, btScalar{0});
}

/// A universal joint and a second hinge share their bases' tags. They override nothing, so a linker
/// may give each its base's virtual table, and then the two cannot be told apart.
template <class Joint, class Base, class... Rest>
Joint* as_anchored_joint(Base& joint, [[maybe_unused]] Rest... rest) {
#if FLOATING_ORIGIN_BULLET_RTTI
  return dynamic_cast<Joint*>(&joint);
#else
  static btRigidBody a(0, nullptr, nullptr), b(0, nullptr, nullptr);
  const btTransform& frame = btTransform::getIdentity();
  if (is_exactly<Base>(joint, a, b, frame, frame, rest...)) return nullptr;
  return downcast<Joint>(&joint, a, b, btVector3(0, 0, 0), btVector3(1, 0, 0), btVector3(0, 1, 0));
#endif
}

// ---- Worlds ------------------------------------------------------------------------------------

template <class Visit> void for_each_object(btCollisionWorld& world, Visit visit) {
  btCollisionObjectArray& objects = world.getCollisionObjectArray();
  for (int i = 0; i < objects.size(); ++i) visit(*objects[i]);
}

template <class Visit> void for_each_manifold(btCollisionWorld& world, Visit visit) {
  btDispatcher& dispatcher = *world.getDispatcher();
  for (int i = 0; i < dispatcher.getNumManifolds(); ++i) {
    visit(*dispatcher.getManifoldByIndexInternal(i));
  }
}

/// A dynamics world, with its more specific interfaces where it has them.
struct World {
  explicit World(btDynamicsWorld& world) : dynamics(world) {
    const btDynamicsWorldType type = world.getWorldType();
    if (type == BT_SIMPLE_DYNAMICS_WORLD) return;
    discrete = static_cast<btDiscreteDynamicsWorld*>(&world);
    if (type >= BT_SOFT_MULTIBODY_DYNAMICS_WORLD) {
      multibody = static_cast<btMultiBodyDynamicsWorld*>(discrete);
    } else if (type == BT_DISCRETE_DYNAMICS_WORLD) {
#if FLOATING_ORIGIN_BULLET_RTTI
      multibody = dynamic_cast<btMultiBodyDynamicsWorld*>(discrete);
#else
      for_each_object(world, [this](const btCollisionObject& object) { notice(object); });
#endif
    }
  }
  explicit World(btMultiBodyDynamicsWorld& world)
      : dynamics(world), discrete(&world), multibody(&world) {}

  /// A multibody world calls itself a plain discrete one, but only it can hold links.
  void notice(const btCollisionObject& object) {
    if (object.getInternalType() != btCollisionObject::CO_FEATHERSTONE_LINK) return;
    multibody = static_cast<btMultiBodyDynamicsWorld*>(discrete);
  }

  btDynamicsWorld& dynamics;
  btDiscreteDynamicsWorld* discrete = nullptr;
  btMultiBodyDynamicsWorld* multibody = nullptr;
};

// ---- Protected and private members -------------------------------------------------------------

// A derived class may form a pointer to a protected member, and that pointer works on any object of
// the base class. Each class named Access exists only for that, and is never constructed.

struct WorldAccess : btDiscreteDynamicsWorld {
  static auto& actions(btDiscreteDynamicsWorld& world) { return world.*&WorldAccess::m_actions; }
  static auto& predictions(btDiscreteDynamicsWorld& world) {
    return world.*&WorldAccess::m_predictiveManifolds;
  }
};

template <class Joint> struct MultibodyJointAccess : Joint {
  static btRigidBody* rigid_body(Joint& joint) {
    return joint.*&MultibodyJointAccess::m_rigidBodyB;
  }
  static btVector3& pivot(Joint& joint) { return joint.*&MultibodyJointAccess::m_pivotInB; }
};

/// C++ does not check access in an explicit instantiation, so one can name a private member.
template <class Tag, auto Pointer> struct Exposed {
  friend constexpr auto member(Tag /*tag*/) { return Pointer; }
};

/// Defines Tag, for which member(Tag()) returns the pointer to a member.
// NOLINTBEGIN(bugprone-macro-parentheses, readability-redundant-declaration)
#define FLOATING_ORIGIN_BULLET_EXPOSE(Tag, name) \
  struct Tag {                                   \
    friend constexpr auto member(Tag);           \
  };                                             \
  template struct Exposed<Tag, &name>
// NOLINTEND(bugprone-macro-parentheses, readability-redundant-declaration)

// ---- What a world holds ------------------------------------------------------------------------

/// Visits the manifolds whose bodies may be read. Those that continuous collision predicted are
/// left out: they last until the next step, even if the game destroys one of their bodies.
template <class Visit> void for_each_touch(const World& world, Visit visit) {
  std::vector<const btPersistentManifold*> predicted;
  for (int i = 0; world.discrete && i < WorldAccess::predictions(*world.discrete).size(); ++i) {
    predicted.push_back(WorldAccess::predictions(*world.discrete)[i]);
  }
  keep_unique(predicted);
  for_each_manifold(world.dynamics, [&](btPersistentManifold& each) {
    if (!std::binary_search(predicted.begin(), predicted.end(), &each, std::less<>())) visit(each);
  });
}

template <class Visit> void for_each_action(const World& world, Visit visit) {
  if (world.discrete == nullptr) return;
  auto& actions = WorldAccess::actions(*world.discrete);
  for (int i = 0; i < actions.size(); ++i) visit(actions[i]);
}

template <class Visit> void for_each_vehicle(const World& world, Visit visit) {
  for_each_action(world, [&visit](btActionInterface* action) {
    if (btRaycastVehicle* vehicle = as_vehicle(action)) visit(*vehicle);
  });
}

template <class Visit> void for_each_character(const World& world, Visit visit) {
  for_each_action(world, [&visit](btActionInterface* action) {
    if (btKinematicCharacterController* character = as_character(action)) visit(*character);
  });
}

template <class Visit> void for_each_soft_body(btCollisionWorld& world, Visit visit) {
  for_each_object(world, [&visit](btCollisionObject& object) {
    if (btSoftBody* body = btSoftBody::upcast(&object)) visit(*body);
  });
}

template <class Visit> void for_each_multibody(const World& world, Visit visit) {
  for (int i = 0; world.multibody && i < world.multibody->getNumMultibodies(); ++i) {
    visit(*world.multibody->getMultiBody(i));
  }
}

template <class Visit> void for_each_collider(btMultiBody& body, Visit visit) {
  for (int link = -1; link < body.getNumLinks(); ++link) {
    btCollisionObject* collider = link < 0 ? body.getBaseCollider() : body.getLinkCollider(link);
    if (collider != nullptr) visit(*collider);
  }
}

/// The visitor takes both a btTypedConstraint and a btMultiBodyConstraint.
template <class Visit> void for_each_joint(const World& world, Visit visit) {
  for (int i = 0; i < world.dynamics.getNumConstraints(); ++i) {
    visit(*world.dynamics.getConstraint(i));
  }
  for (int i = 0; world.multibody && i < world.multibody->getNumMultiBodyConstraints(); ++i) {
    visit(*world.multibody->getMultiBodyConstraint(i));
  }
}

}  // namespace floating_origin::bullet::detail
