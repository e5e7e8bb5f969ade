// Lists the positions that Bullet's soft bodies store. It is not part of the interface.
//
// Nothing here calls into the BulletSoftBody library, which a world of rigid bodies does not link.

#pragma once

#include <vector>

#include "broadphase.hpp"
#include "types.hpp"

namespace floating_origin::bullet::detail {

FLOATING_ORIGIN_BULLET_EXPOSE(MousePosition, btDeformableMousePickingForce::m_mouse_pos);

#if FLOATING_ORIGIN_BULLET_REDUCED
/// The rigid frame that a reduced body works its nodes out from.
struct RigidFrame : btReducedDeformableBody {
  static constexpr auto pose = &RigidFrame::m_rigidTransformWorld;
  static constexpr auto rest_centre = &RigidFrame::m_initialCoM;
  static constexpr auto velocity = &RigidFrame::m_linearVelocity;
  static constexpr auto spin = &RigidFrame::m_angularVelocity;
  static constexpr auto inverse_inertia = &RigidFrame::m_invInertiaTensorWorld;
  static constexpr auto next_inverse_inertia = &RigidFrame::m_interpolateInvInertiaTensorWorld;
  static constexpr auto rest_inverse_inertia = &RigidFrame::m_invInertiaTensorWorldInitial;
};

inline btReducedDeformableBody* as_reduced(btSoftBody& body) {
  return body.m_reducedModel ? static_cast<btReducedDeformableBody*>(&body) : nullptr;
}
#endif

template <class Visit> void visit_soft_body(btSoftBody& body, Visit& visit) {
  for (int i = 0; i < body.m_nodes.size(); ++i) {
    visit(body.m_nodes[i].m_x);
    visit(body.m_nodes[i].m_q);
  }
  for (int i = 0; i < body.m_renderNodes.size(); ++i) visit(body.m_renderNodes[i].m_x);
  for (int i = 0; i < body.m_clusters.size(); ++i) {
    visit(body.m_clusters[i]->m_com);
    visit(body.m_clusters[i]->m_framexform);
  }
  if (body.m_pose.m_bframe) visit(body.m_pose.m_com);

#if FLOATING_ORIGIN_BULLET_REDUCED
  btReducedDeformableBody* reduced = as_reduced(body);
  if (reduced == nullptr) return;
  visit(reduced->*RigidFrame::pose);
  visit(reduced->getInterpolationWorldTransform());
  // Fixed nodes are held to their rest positions. Otherwise those are only a shape, which would
  // lose its precision as it fell behind.
  if (reduced->m_fixedNodes.size() == 0) return;
  visit(reduced->*RigidFrame::rest_centre);
  for (int i = 0; i < reduced->m_x0.size(); ++i) visit(reduced->m_x0[i]);
#endif
}

template <class Visit> void visit_soft_bounds(btSoftBody& body, Visit& visit) {
  for (btVector3& corner : body.m_bounds) visit(corner);
  for (btDbvt* tree : {&body.m_ndbvt, &body.m_fdbvt, &body.m_cdbvt}) {
    visit_tree(tree->m_root, visit);
  }
  visit_tree(body.m_fdbvnt, visit);
}

/// Visits the point that a deformable world's picking force pulls towards.
template <class Visit> void visit_soft_forces(btDynamicsWorld& world, Visit& visit) {
  if (world.getWorldType() != BT_DEFORMABLE_MULTIBODY_DYNAMICS_WORLD) return;
  auto& bodies = static_cast<btDeformableMultiBodyDynamicsWorld&>(world).getSoftBodyArray();
  if (bodies.size() == 0) return;
  auto& forces =
      static_cast<btDeformableBodySolver*>(bodies[0]->getSoftBodySolver())->m_objective->m_lf;
  for (int i = 0; i < forces.size(); ++i) {
    if (forces[i]->getForceType() != BT_MOUSE_PICKING_FORCE) continue;
    visit(static_cast<btDeformableMousePickingForce*>(forces[i])->*member(MousePosition()));
  }
}

/// The water's surface is a plane, which the world and its soft bodies may or may not share.
template <class Visit> void for_each_water(btDynamicsWorld& world, Visit visit) {
  std::vector<btSoftBodyWorldInfo*> infos;
  if (world.getWorldType() == BT_SOFT_RIGID_DYNAMICS_WORLD) {
    infos.push_back(&static_cast<btSoftRigidDynamicsWorld&>(world).getWorldInfo());
  } else if (world.getWorldType() == BT_SOFT_MULTIBODY_DYNAMICS_WORLD) {
    infos.push_back(&static_cast<btSoftMultiBodyDynamicsWorld&>(world).getWorldInfo());
  } else {
    return;
  }
  for_each_soft_body(world, [&infos](btSoftBody& body) { infos.push_back(body.getWorldInfo()); });
  keep_unique(infos);
  for (btSoftBodyWorldInfo* info : infos) visit(*info);
}

}  // namespace floating_origin::bullet::detail
