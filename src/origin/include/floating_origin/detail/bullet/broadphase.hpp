// Shifts Bullet's broadphases. It is not part of the interface.
//
// A broadphase must move whole. Updating the bounds one body at a time would part the moved bodies
// from the others and pair them with strangers, which wakes stacks and fires triggers.

#pragma once

#include <algorithm>
#include <cmath>

#include "types.hpp"

namespace floating_origin::bullet::detail {

template <class Node, class Visit> void visit_tree(Node* node, Visit& visit) {
  if (node == nullptr) return;
  visit(node->volume.tMins());
  visit(node->volume.tMaxs());
  if (node->isleaf()) return;
  for (Node* child : node->childs) visit_tree(child, visit);
}

template <class Integer> struct SweepAccess : btAxisSweep3Internal<Integer> {
  /// Slides the sorted edges of every box along together, which keeps their order and so keeps the
  /// pairs. The sweep's own bounds stay around the engine's zero.
  static void slide_edges(btAxisSweep3Internal<Integer>& sweep, const btVector3& by) {
    // An edge's lowest bit says whether it is a minimum or a maximum, so edges move by even steps.
    const double last = (sweep.*&SweepAccess::m_handleSentinel) & ~Integer{1};
    for (int axis = 0; axis < 3; ++axis) {
      const double scale = (sweep.*&SweepAccess::m_quantize)[axis];
      const double steps = 2 * std::round(by[axis] * scale / 2);
      auto* edges = (sweep.*&SweepAccess::m_pEdges)[axis];
      for (std::size_t i = 1; i <= std::size_t{2} * sweep.getNumHandles(); ++i) {
        Integer& at = edges[i].m_pos;
        const double moved = std::clamp((at & ~Integer{1}) - steps, 0.0, last);
        at = static_cast<Integer>(static_cast<Integer>(moved) | (at & 1));
      }
    }
  }

  static bool matches_its_edges(btAxisSweep3Internal<Integer>& sweep,
                                const btBroadphaseProxy& box) {
    const auto& handle = *sweep.getHandle(static_cast<Integer>(box.m_uniqueId));
    const double last = sweep.*&SweepAccess::m_handleSentinel;
    for (int axis = 0; axis < 3; ++axis) {
      const auto matches = [&](const btVector3& corner, Integer edge) {
        const double along = corner[axis] - (sweep.*&SweepAccess::m_worldAabbMin)[axis];
        const double steps = std::clamp(along * (sweep.*&SweepAccess::m_quantize)[axis], 0.0, last);
        // Bullet works an edge out in floats, and then changes its lowest bit.
        return std::abs(steps - (sweep.*&SweepAccess::m_pEdges)[axis][edge].m_pos) <=
               2 + last * 1e-6;
      };
      if (!matches(box.m_aabbMin, handle.m_minEdges[axis]) ||
          !matches(box.m_aabbMax, handle.m_maxEdges[axis]))
        return false;
    }
    return true;
  }
};

template <class Integer>
void slide_edges(btAxisSweep3Internal<Integer>& sweep, const btVector3& by) {
  SweepAccess<Integer>::slide_edges(sweep, by);
}
template <class Integer>
bool matches_its_edges(btAxisSweep3Internal<Integer>& sweep, const btBroadphaseProxy& box) {
  return SweepAccess<Integer>::matches_its_edges(sweep, box);
}

/// Calls visit(sweep) if the world's broadphase is one of Bullet's two sweeps, and says whether it
/// is.
template <class Visit> bool for_sweep(btCollisionWorld& world, Visit visit) {
  const btVector3 low(0, 0, 0), high(1, 1, 1);
  const unsigned short handles = 2;
  auto* const narrow = downcast<btAxisSweep3>(world.getBroadphase(), low, high, handles);
  auto* const wide = downcast<bt32BitAxisSweep3>(world.getBroadphase(), low, high, handles);
  if (narrow != nullptr) visit(*narrow);
  if (wide != nullptr) visit(*wide);
  return narrow != nullptr || wide != nullptr;
}

/// A sweep leaves a new object's box unset until its first step. Call this before reading any, and
/// before the objects shift.
inline void fill_in_boxes(btCollisionWorld& world) {
  for_sweep(world, [&world](auto& sweep) {
    for_each_object(world, [&sweep](btCollisionObject& object) {
      btBroadphaseProxy* box = object.getBroadphaseHandle();
      if (box == nullptr || matches_its_edges(sweep, *box)) return;
      object.getCollisionShape()->getAabb(object.getWorldTransform(), box->m_aabbMin,
                                          box->m_aabbMax);
    });
  });
}

template <class Visit> void visit_broadphase(btCollisionWorld& world, Visit& visit) {
  for_each_object(world, [&visit](btCollisionObject& object) {
    if (btBroadphaseProxy* proxy = object.getBroadphaseHandle()) {
      visit(proxy->m_aabbMin);
      visit(proxy->m_aabbMax);
    }
  });
  if (auto* trees = downcast<btDbvtBroadphase>(world.getBroadphase())) {
    for (btDbvt& tree : trees->m_sets) visit_tree(tree.m_root, visit);
  }
}

/// After visit_broadphase has shifted the bounds, tells a broadphase that keeps its own form of
/// them.
inline void finish_broadphase(btCollisionWorld& world, const btVector3& by) {
  btBroadphaseInterface* broadphase = world.getBroadphase();
  if (downcast<btDbvtBroadphase>(broadphase) != nullptr) return;

  for_sweep(world, [&by](auto& sweep) { slide_edges(sweep, by); });
  for_each_object(world, [&](btCollisionObject& object) {
    if (btBroadphaseProxy* proxy = object.getBroadphaseHandle()) {
      const btVector3 lowest = proxy->m_aabbMin, highest = proxy->m_aabbMax;
      broadphase->setAabb(proxy, lowest, highest, world.getDispatcher());
    }
  });
}

}  // namespace floating_origin::bullet::detail
