// A Jolt system with default settings, for the adapter's tests and benchmark.

#pragma once

#include <floating_origin/jolt.hpp>
// The adapter includes Jolt.h, which must come before Jolt's other headers.
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/RegisterTypes.h>

#include <cstdio>

namespace floating_origin::test {

/// Jolt must be set up once, before any of its objects is made.
struct JoltRuntime {
  JoltRuntime() {
    if (JPH::Factory::sInstance != nullptr) return;
    JPH::RegisterDefaultAllocator();
#ifdef JPH_ENABLE_ASSERTS
    JPH::AssertFailed = [](const char* test, const char* /*message*/, const char* file,
                           JPH::uint line) {
      std::fprintf(stderr, "%s:%u: Jolt asserts %s\n", file, line, test);
      return true;
    };
#endif
    static JPH::Factory factory;
    JPH::Factory::sInstance = &factory;
    JPH::RegisterTypes();
  }
};

/// Static bodies are in layer 0 and all others in layer 1, each with a tree of its own.
struct TwoLayers : JPH::BroadPhaseLayerInterface {
  JPH::uint GetNumBroadPhaseLayers() const override { return 2; }
  JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
    return JPH::BroadPhaseLayer(static_cast<JPH::uint8>(layer));
  }
};

class JoltWorld {
 public:
  explicit JoltWorld(JPH::uint max_bodies = 64) {
    system_.Init(max_bodies, 0, 4 * max_bodies, 4 * max_bodies, layers_, all_trees_, all_pairs_);
  }

  JPH::PhysicsSystem& system() { return system_; }
  JPH::TempAllocator& scratch() { return scratch_; }
  void update(int collision_steps = 1) {
    system_.Update(1.0f / 60, collision_steps, &scratch_, &jobs_);
  }

  static JPH::BodyCreationSettings box_settings(JPH::Vec3 at, JPH::EMotionType motion,
                                                JPH::Vec3 half = JPH::Vec3::sReplicate(0.5f)) {
    const JPH::ObjectLayer layer = motion == JPH::EMotionType::Static ? 0 : 1;
    return {new JPH::BoxShape(half), at, JPH::Quat::sIdentity(), motion, layer};
  }

  JPH::Body& add(const JPH::BodyCreationSettings& settings) {
    JPH::Body& body = *system_.GetBodyInterface().CreateBody(settings);
    system_.GetBodyInterface().AddBody(body.GetID(), JPH::EActivation::Activate);
    return body;
  }

 private:
  JoltRuntime runtime_;
  JPH::TempAllocatorMalloc scratch_;
  JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
  TwoLayers layers_;
  JPH::ObjectVsBroadPhaseLayerFilter all_trees_;
  JPH::ObjectLayerPairFilter all_pairs_;
  JPH::PhysicsSystem system_;
};

}  // namespace floating_origin::test
