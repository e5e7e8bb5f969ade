// Fits Bullet's bounding boxes to their contents again after a turn. It is not part of the
// interface.
//
// A box around a turned box is larger, so boxes that were only turned would grow without end. A
// broadphase must look for pairs only once every box is in its new place, or it would part the
// turned bodies from those that are still waiting, which drops contacts and fires triggers.

#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "positions.hpp"
#include "types.hpp"

namespace floating_origin::bullet::detail {

/// `fit_leaf` takes the data of a leaf, and returns its box.
template <class Node, class FitLeaf> void refit_tree(Node* node, const FitLeaf& fit_leaf) {
  if (node == nullptr) return;
  if (node->isleaf()) {
    node->volume = fit_leaf(node->data);
    return;
  }
  for (Node* child : node->childs) refit_tree(child, fit_leaf);
  Merge(node->childs[0]->volume, node->childs[1]->volume, node->volume);
}

inline void refit_branches(btDbvtNode* node) {
  if (node == nullptr || node->isleaf()) return;
  for (btDbvtNode* child : node->childs) refit_branches(child);
  Merge(node->childs[0]->volume, node->childs[1]->volume, node->volume);
}

/// This calls nothing in the BulletSoftBody library, which a world of rigid bodies does not link.
inline void refit_soft_bodies(btCollisionWorld& world) {
  for_each_soft_body(world, [](btSoftBody& body) {
    if (body.m_nodes.size() == 0) return;
    const btScalar margin = body.getCollisionShape()->getMargin();
    const auto fit = [margin](int count, auto node_at) {
      btDbvtVolume box = btDbvtVolume::FromCR(node_at(0)->m_x, margin);
      for (int i = 1; i < count; ++i)
        Merge(box, btDbvtVolume::FromCR(node_at(i)->m_x, margin), box);
      return box;
    };
    const auto fit_face = [&fit](void* face) {
      return fit(3, [face](int i) { return static_cast<btSoftBody::Face*>(face)->m_n[i]; });
    };
    refit_tree(body.m_fdbvt.m_root, fit_face);
    refit_tree(body.m_fdbvnt, fit_face);
    refit_tree(body.m_ndbvt.m_root, [&fit](void* node) {
      return fit(1, [node](int) { return static_cast<btSoftBody::Node*>(node); });
    });
    refit_tree(body.m_cdbvt.m_root, [&fit](void* cluster) {
      auto& nodes = static_cast<btSoftBody::Cluster*>(cluster)->m_nodes;
      return fit(nodes.size(), [&nodes](int i) { return nodes[i]; });
    });
    const btDbvtVolume all = fit(body.m_nodes.size(), [&body](int i) { return &body.m_nodes[i]; });
    body.m_bounds[0] = all.Mins();
    body.m_bounds[1] = all.Maxs();
  });
}

inline void update_boxes(btCollisionWorld& world) {
  for_each_object(world, [&world](btCollisionObject& object) {
    if (object.getBroadphaseHandle() != nullptr) world.updateSingleAabb(&object);
  });
}

inline void refit_trees(btCollisionWorld& world, btDbvtBroadphase& trees) {
  const bool was_deferred = std::exchange(trees.m_deferedcollide, true);
  update_boxes(world);
  trees.collide(world.getDispatcher());
  trees.m_deferedcollide = was_deferred;
}

/// A sweep reports a pair whenever two edges cross, so this hides its pairs from it while the boxes
/// move, and then works out which have really changed.
template <class Integer> struct SweepRefit : btAxisSweep3Internal<Integer> {
  using Sweep = btAxisSweep3Internal<Integer>;

  static void refit(btCollisionWorld& world, Sweep& sweep) {
    btNullPairCache no_pairs;
    auto* const pairs = std::exchange(sweep.*&SweepRefit::m_pairCache, &no_pairs);
    auto* const listener = std::exchange(sweep.*&SweepRefit::m_userPairCallback, nullptr);
    update_boxes(world);
    sweep.*& SweepRefit::m_pairCache = pairs;
    sweep.*& SweepRefit::m_userPairCallback = listener;
    remove_parted_pairs(sweep, listener, world.getDispatcher());
    add_new_pairs(sweep, listener);
  }

  static void remove_parted_pairs(Sweep& sweep, btOverlappingPairCallback* listener,
                                  btDispatcher* dispatcher) {
    btOverlappingPairCache& pairs = *sweep.getOverlappingPairCache();
    if (pairs.hasDeferredRemoval()) return;  // Such a cache drops them in the next step.
    // Removing a pair moves the last into its place, so this goes backwards.
    for (int i = pairs.getNumOverlappingPairs(); i-- > 0;) {
      const btBroadphasePair pair = pairs.getOverlappingPairArray()[i];
      if (sweep.testAabbOverlap(pair.m_pProxy0, pair.m_pProxy1)) continue;
      pairs.removeOverlappingPair(pair.m_pProxy0, pair.m_pProxy1, dispatcher);
      if (listener) listener->removeOverlappingPair(pair.m_pProxy0, pair.m_pProxy1, dispatcher);
    }
  }

  /// This walks the sorted edges of one axis, and keeps a list of the boxes that it is inside.
  static void add_new_pairs(Sweep& sweep, btOverlappingPairCallback* listener) {
    btOverlappingPairCache& pairs = *sweep.getOverlappingPairCache();
    const auto* edges = (sweep.*&SweepRefit::m_pEdges)[0];
    std::vector<btBroadphaseProxy*> open;
    for (std::size_t i = 1; i <= std::size_t{2} * sweep.getNumHandles(); ++i) {
      btBroadphaseProxy* box = sweep.getHandle(edges[i].m_handle);
      if (edges[i].IsMax()) {
        open.erase(std::remove(open.begin(), open.end(), box), open.end());
        continue;
      }
      for (btBroadphaseProxy* other : open) {
        if (!sweep.testAabbOverlap(box, other) || pairs.findPair(box, other)) continue;
        if (pairs.addOverlappingPair(box, other) && listener)
          listener->addOverlappingPair(box, other);
      }
      open.push_back(box);
    }
  }
};

template <class Integer>
void refit_sweep(btCollisionWorld& world, btAxisSweep3Internal<Integer>& sweep) {
  SweepRefit<Integer>::refit(world, sweep);
}

inline void refit_broadphase(btCollisionWorld& world) {
  if (auto* trees = downcast<btDbvtBroadphase>(world.getBroadphase())) {
    refit_trees(world, *trees);
  } else if (!for_sweep(world, [&world](auto& sweep) { refit_sweep(world, sweep); })) {
    update_boxes(world);
  }
}

}  // namespace floating_origin::bullet::detail
