// Turns the friction that Jolt's contacts remember. It is not part of the interface.

#pragma once

#include <Jolt/Physics/PhysicsSystem.h>

#include "../../frames/frame_shift.hpp"
#include "expose.hpp"
#include "positions.hpp"

namespace floating_origin::jolt::detail {

FLOATING_ORIGIN_EXPOSE(Contacts, PhysicsSystem::mContactManager);
FLOATING_ORIGIN_EXPOSE(ContactCaches, ContactConstraintManager::mCache);
FLOATING_ORIGIN_EXPOSE(NextContactCache, ContactConstraintManager::mCacheWriteIdx);
FLOATING_ORIGIN_EXPOSE(Manifolds, ContactConstraintManager::ManifoldCache::mCachedManifolds);

// Jolt 5.5.0 keeps friction for each point. Later ones keep it for the whole manifold.
template <class Manifold, class Visit>
auto visit_friction(Manifold& manifold, Visit visit, int /*preferred*/)
    -> decltype(visit(manifold.mFrictionLambda)) {
  visit(manifold.mFrictionLambda);
}
template <class Manifold, class Visit>
void visit_friction(Manifold& manifold, Visit visit, long /*otherwise*/) {
  auto* points = manifold.mContactPoints;  // The array runs on past its declared size of one.
  for (int i = 0; i < manifold.mNumContactPoints; ++i) visit(points[i].mFrictionLambda);
}

/// A contact starts each step from the friction of the last. That is along two perpendiculars of
/// its normal, which Jolt picks by the engine's axes. Call this before the bodies turn.
inline void turn_contacts(JPH::PhysicsSystem& system, const FrameShift& shift) {
  auto& contacts = system.*member(Contacts());
  auto& cache = (contacts.*member(ContactCaches()))[contacts.*member(NextContactCache()) ^ 1];
  for (auto& entry : cache.*member(Manifolds())) {
    auto& manifold = entry.GetValue();
    const JPH::Body* second = find_body(system, entry.GetKey().GetBody2ID());
    if (second == nullptr || manifold.mNumContactPoints == 0) continue;
    JPH::Vec3 normal = second->GetRotation() * JPH::Vec3(manifold.mContactNormal).Normalized();
    JPH::Vec3 old_x = normal.GetNormalizedPerpendicular(), old_y = normal.Cross(old_x);
    for (JPH::Vec3* direction : {&normal, &old_x, &old_y}) shift.apply_to_direction(*direction);
    const JPH::Vec3 new_x = normal.GetNormalizedPerpendicular(), new_y = normal.Cross(new_x);
    const auto turn = [&](JPH::Vector<2>& along) {
      const JPH::Vec3 impulse = along[0] * old_x + along[1] * old_y;
      along[0] = impulse.Dot(new_x);
      along[1] = impulse.Dot(new_y);
    };
    visit_friction(manifold, turn, 0);
  }
}

}  // namespace floating_origin::jolt::detail
