// Carries contacts from one Bullet world to another. It is not part of the interface.
//
// Without their impulses a stack would sag for a step, and one that sleeps would have no contacts
// at all until it woke.

#pragma once

#include <array>
#include <unordered_map>
#include <utility>
#include <vector>

#include "members.hpp"
#include "positions.hpp"
#include "types.hpp"

namespace floating_origin::bullet::detail {

class SavedContacts {
 public:
  void save(const World& world, const Members& members) {
    for_each_touch(world, [&](const btPersistentManifold& manifold) {
      const btCollisionObject *body = manifold.getBody0(), *other = manifold.getBody1();
      const bool is_swapped = !members.has(body);
      if (is_swapped) std::swap(body, other);
      if (manifold.getNumContacts() == 0 || !members.has(body)) return;
      Saved saved{members.has(other) ? other : nullptr, bounds_of(*other), {}};
      for (int i = 0; i < manifold.getNumContacts(); ++i) {
        saved.points.push_back(manifold.getContactPoint(i));
        saved.points.back().m_userPersistentData = nullptr;  // Bullet is about to release it.
        if (is_swapped) swap_sides(saved.points.back());
      }
      saved_.emplace(body, std::move(saved));
    });
  }

  template <class Visit> void visit_positions(Visit& visit) {
    for (auto& [body, saved] : saved_) {
      for (btVector3& corner : saved.other_bounds) visit(corner);
      for (btManifoldPoint& point : saved.points) {
        visit(point.m_positionWorldOnA);
        visit(point.m_positionWorldOnB);
      }
    }
  }

  /// Lets Bullet find the members' contacts, and gives each the points that it had before. The
  /// members must be awake, since Bullet makes no manifold for two bodies that sleep.
  void restore(const World& world, const Members& members) {
    btOverlappingPairCache& pairs = *world.dynamics.getPairCache();
    for (int i = 0; i < pairs.getNumOverlappingPairs(); ++i) {
      collide(world.dynamics, pairs.getOverlappingPairArray()[i]);
    }
    // A manifold in which Bullet found a point can be matched more surely, so those choose first.
    for (const bool is_empty : {false, true}) {
      for_each_touch(world, [&](btPersistentManifold& manifold) {
        if ((manifold.getNumContacts() == 0) == is_empty) restore(manifold, members);
      });
    }
    saved_.clear();
  }

 private:
  using Bounds = std::array<btVector3, 2>;

  /// The contacts of a member, which is side A of each point.
  struct Saved {
    /// It is null for scenery, of which the next world has a copy of its own.
    const btCollisionObject* other;
    Bounds other_bounds;
    std::vector<btManifoldPoint> points;
  };

  static Bounds bounds_of(const btCollisionObject& object) {
    Bounds bounds;
    object.getCollisionShape()->getAabb(object.getWorldTransform(), bounds[0], bounds[1]);
    return bounds;
  }

  void collide(btCollisionWorld& world, btBroadphasePair& pair) const {
    const auto* a = static_cast<btCollisionObject*>(pair.m_pProxy0->m_clientObject);
    const auto* b = static_cast<btCollisionObject*>(pair.m_pProxy1->m_clientObject);
    if (saved_.count(a) == 0 && saved_.count(b) == 0) return;
    if (btSoftBody::upcast(a) || btSoftBody::upcast(b)) return;
    btDispatcher& dispatcher = *world.getDispatcher();
    if (!dispatcher.needsCollision(a, b)) return;

    const btCollisionObjectWrapper first(nullptr, a->getCollisionShape(), a, a->getWorldTransform(),
                                         -1, -1);
    const btCollisionObjectWrapper second(nullptr, b->getCollisionShape(), b,
                                          b->getWorldTransform(), -1, -1);
    if (pair.m_algorithm == nullptr) {
      pair.m_algorithm =
          dispatcher.findAlgorithm(&first, &second, nullptr, BT_CONTACT_POINT_ALGORITHMS);
    }
    btManifoldResult result(&first, &second);
    pair.m_algorithm->processCollision(&first, &second, world.getDispatchInfo(), &result);
  }

  static void swap_sides(btManifoldPoint& point) {
    std::swap(point.m_localPointA, point.m_localPointB);
    std::swap(point.m_positionWorldOnA, point.m_positionWorldOnB);
    std::swap(point.m_partId0, point.m_partId1);
    std::swap(point.m_index0, point.m_index1);
    point.m_normalWorldOnB *= -1;
    point.m_lateralFrictionDir1 *= -1;
    point.m_lateralFrictionDir2 *= -1;
  }

  /// Returns how unlike a new manifold some saved points are, or BT_LARGE_FLOAT if they are not its
  /// own. A body may touch another in several places, so the nearest on the same surface wins.
  static btScalar mismatch(const Saved& saved, const btPersistentManifold& manifold,
                           bool is_swapped) {
    const btScalar slack = manifold.getContactBreakingThreshold();
    if (manifold.getNumContacts() == 0) {
      // Two boxes that are a hair apart keep their old points, but get no new ones.
      if (saved.other != nullptr) return 0;
      const Bounds now = bounds_of(is_swapped ? *manifold.getBody0() : *manifold.getBody1());
      const btScalar apart =
          now[0].distance(saved.other_bounds[0]) + now[1].distance(saved.other_bounds[1]);
      return apart <= slack ? apart : BT_LARGE_FLOAT;
    }

    btManifoldPoint found = manifold.getContactPoint(0);
    if (is_swapped) swap_sides(found);
    const btVector3& normal = found.m_normalWorldOnB;
    btScalar nearest = BT_LARGE_FLOAT;
    for (const btManifoldPoint& point : saved.points) {
      const btScalar off_surface = normal.dot(point.m_positionWorldOnB - found.m_positionWorldOnB);
      const bool is_same_surface =
          normal.dot(point.m_normalWorldOnB) >= same_normal && btFabs(off_surface) <= slack;
      if (saved.other == nullptr && !is_same_surface) continue;
      nearest = btMin(nearest, point.m_localPointA.distance(found.m_localPointA));
    }
    return nearest;
  }

  void restore(btPersistentManifold& manifold, const Members& members) {
    for (const bool is_swapped : {false, true}) {
      const btCollisionObject* body = is_swapped ? manifold.getBody1() : manifold.getBody0();
      const btCollisionObject* other = is_swapped ? manifold.getBody0() : manifold.getBody1();
      auto best = saved_.end();
      btScalar least = BT_LARGE_FLOAT;
      for (auto [each, last] = saved_.equal_range(body); each != last; ++each) {
        if (each->second.other != (members.has(other) ? other : nullptr)) continue;
        const btScalar unlike = mismatch(each->second, manifold, is_swapped);
        if (unlike >= least) continue;
        least = unlike;
        best = each;
      }
      if (best == saved_.end()) continue;

      // The points are replaced in place, so that no callback reports the contact as ended.
      for (int i = 0; i < manifold.getNumContacts(); ++i) {
        manifold.clearUserCache(manifold.getContactPoint(i));
      }
      manifold.setNumContacts(0);
      for (btManifoldPoint point : best->second.points) {
        if (best->second.other == nullptr) {
          point.m_localPointB = other->getWorldTransform().invXform(point.m_positionWorldOnB);
        }
        if (is_swapped) swap_sides(point);
        manifold.addManifoldPoint(point, true);
      }
      saved_.erase(best);
      return;
    }
  }

  static constexpr auto same_normal = static_cast<btScalar>(0.99);  // The cosine of 8 degrees.

  std::unordered_multimap<const btCollisionObject*, Saved> saved_;
};

}  // namespace floating_origin::bullet::detail
