// Fits Jolt's bounding boxes to bodies that have moved. It is not part of the interface.

#pragma once

#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseQuadTree.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <atomic>
#include <vector>

#include "expose.hpp"
#include "positions.hpp"

namespace floating_origin::jolt::detail {

FLOATING_ORIGIN_EXPOSE(Trees, BroadPhaseQuadTree::mLayers);
FLOATING_ORIGIN_EXPOSE(TreeCount, BroadPhaseQuadTree::mNumLayers);
FLOATING_ORIGIN_EXPOSE(TreeNodes, QuadTree::mAllocator);
FLOATING_ORIGIN_EXPOSE(TreeRoots, QuadTree::mRootNode);
FLOATING_ORIGIN_EXPOSE(CurrentRoot, QuadTree::mRootNodeIndex);

/// The type of a node's id is private, but a public member has it.
using NodeId = decltype(JPH::QuadTree::UpdateState::mRootNodeID);

/// Calls visit(nodes, index of the root) on each tree of the broadphase.
template <class Visit> void for_each_tree(const JPH::PhysicsSystem& system, Visit visit) {
  const auto& broadphase = static_cast<const JPH::BroadPhaseQuadTree&>(system.GetBroadPhaseQuery());
  for (JPH::uint layer = 0; layer < broadphase.*member(TreeCount()); ++layer) {
    JPH::QuadTree& tree = (broadphase.*member(Trees()))[layer];
    const auto& root = (tree.*member(TreeRoots()))[tree.*member(CurrentRoot())];
    visit(*(tree.*member(TreeNodes())), root.mIndex.load());
  }
}

/// Fits each box under a node to its contents, and returns the box around them all.
inline JPH::AABox refit_tree(JPH::QuadTree::Allocator& nodes, JPH::uint32 index,
                             const JPH::PhysicsSystem& system) {
  constexpr auto relaxed = std::memory_order_relaxed;
  auto& node = nodes.Get(index);
  JPH::AABox all;
  for (int i = 0; i < 4; ++i) {
    const NodeId child = node.mChildNodeID[i];
    if (!child.IsValid()) continue;
    const JPH::AABox box = child.IsNode()
                               ? refit_tree(nodes, child.GetNodeIndex(), system)
                               : find_body(system, child.GetBodyID())->GetWorldSpaceBounds();
    if (!box.IsValid()) continue;  // Every body under this child has been removed.
    node.mBoundsMinX[i].store(box.mMin.GetX(), relaxed);
    node.mBoundsMinY[i].store(box.mMin.GetY(), relaxed);
    node.mBoundsMinZ[i].store(box.mMin.GetZ(), relaxed);
    node.mBoundsMaxX[i].store(box.mMax.GetX(), relaxed);
    node.mBoundsMaxY[i].store(box.mMax.GetY(), relaxed);
    node.mBoundsMaxZ[i].store(box.mMax.GetZ(), relaxed);
    all.Encapsulate(box);
  }
  return all;
}

/// The trees keep their shape, because neighbours are still neighbours.
inline void refit_broadphase(JPH::PhysicsSystem& system) {
  for_each_tree(system, [&system](auto& nodes, JPH::uint32 root) {
    static_cast<void>(refit_tree(nodes, root, system));
  });
}

/// Tells the broadphase that these bodies have moved. It may reorder them.
inline void notify_broadphase(JPH::PhysicsSystem& system, std::vector<JPH::BodyID>& moved) {
  if (moved.empty()) return;
  // Jolt's own way costs nothing for the other bodies, but has it build the trees anew.
  if (moved.size() > system.GetNumBodies() / 8) return refit_broadphase(system);
  auto& query = const_cast<JPH::BroadPhaseQuery&>(system.GetBroadPhaseQuery());
  static_cast<JPH::BroadPhase&>(query).NotifyBodiesAABBChanged(moved.data(),
                                                               static_cast<int>(moved.size()));
}

}  // namespace floating_origin::jolt::detail
