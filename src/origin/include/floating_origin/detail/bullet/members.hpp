// Finds what belongs with a body in a Bullet world. It is not part of the interface.

#pragma once

#include <algorithm>
#include <functional>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "joints.hpp"
#include "types.hpp"

namespace floating_origin::bullet::detail {

/// A set of collision objects and multibodies.
class Members {
 public:
  explicit Members(std::vector<const void*> all) : named_(all.begin(), all.end()), all_(named_) {}

  bool has(const btCollisionObject* object) const { return all_.count(object) != 0; }
  bool has(const btMultiBody* body) const { return all_.count(body) != 0; }
  bool was_named(const btCollisionObject* object) const { return named_.count(object) != 0; }

  /// Adds whatever is joined to a member, and if asked whatever touches one and can be pushed.
  void grow(const World& world, bool by_touch) {
    Links links;
    for_each_joint_and_soft_body(world, [&links](auto& joint) { link_joint(joint, links); });
    for_each_multibody(world, [&links](btMultiBody& body) {
      for_each_collider(body, [&](btCollisionObject& collider) { link(&body, &collider, links); });
    });
    if (by_touch) link_contacts(world, links);

    std::vector<const void*> waiting(all_.begin(), all_.end());
    while (!waiting.empty()) {
      const auto [first, last] = links.equal_range(waiting.back());
      waiting.pop_back();
      for (auto each = first; each != last; ++each) {
        if (all_.insert(each->second).second) waiting.push_back(each->second);
      }
    }
  }

 private:
  /// Each key takes its values along.
  using Links = std::unordered_multimap<const void*, const void*>;

  static void link(const void* a, const void* b, Links& links) {
    links.emplace(a, b);
    links.emplace(b, a);
  }

  template <class Joint> static void link_ends(const void* owner, Joint& joint, Links& links) {
    for_each_end(joint, [&](const btCollisionObject* body, auto& /*pivot*/) {
      if (!is_the_world(body)) link(owner, body, links);
    });
  }

  static void link_joint(btTypedConstraint& joint, Links& links) {
    const btCollisionObject *a = &joint.getRigidBodyA(), *b = &joint.getRigidBodyB();
    if (!is_the_world(a) && !is_the_world(b)) link(a, b, links);
  }
  static void link_joint(btMultiBodyConstraint& joint, Links& links) {
    if (joint.getMultiBodyB() != nullptr) link(joint.getMultiBodyA(), joint.getMultiBodyB(), links);
    link_ends(joint.getMultiBodyA(), joint, links);
  }
  static void link_joint(btSoftBody& body, Links& links) {
    link_ends(static_cast<btCollisionObject*>(&body), body, links);
  }

  static void link_contacts(const World& world, Links& links) {
    const auto touch = [&links](const btCollisionObject* a, const btCollisionObject* b) {
      if (!a->hasContactResponse() || !b->hasContactResponse()) return;
      for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
        const bool is_scenery = from->isStaticObject() && !from->isKinematicObject();
        if (!is_scenery && !to->isStaticOrKinematicObject()) links.emplace(from, to);
      }
    };
    for_each_touch(world, [&touch](const btPersistentManifold& manifold) {
      if (manifold.getNumContacts() > 0) touch(manifold.getBody0(), manifold.getBody1());
    });
    if (world.dynamics.getWorldType() < BT_SOFT_RIGID_DYNAMICS_WORLD) return;
    for_each_soft_body(world.dynamics, [&](const btSoftBody& body) {
      for (int i = 0; i < body.m_rcontacts.size(); ++i) {
        // A contact may outlive a body that has since been removed.
        const btCollisionObject* other = body.m_rcontacts[i].m_cti.m_colObj;
        const auto& objects = world.dynamics.getCollisionObjectArray();
        if (objects.findLinearSearch(&writable(*other)) < objects.size()) touch(&body, other);
      }
    });
  }

  std::unordered_set<const void*> named_, all_;
};

}  // namespace floating_origin::bullet::detail
