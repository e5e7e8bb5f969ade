// A Jolt scene that can be compared with its twin, and the checks that a Debug build of Jolt makes.

#pragma once

#include "origin/adapters/jolt_world.hpp"
// That includes Jolt.h, which must come before Jolt's other headers.
#include <gtest/gtest.h>
#include <floating_origin/frames.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>
#include <numbers>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

namespace floating_origin::test {

using JPH::EMotionType;
using JPH::Vec3;

inline constexpr float tick_s = 1.0f / 60;

/// Where the engine works out a velocity from positions, each tick's error stays in the velocity,
/// and so is added again in every later tick.
constexpr double compounded(double error_m, int ticks) {
  return error_m * ticks * ticks / 2;
}

/// Returns the box around a node's children, and counts those that stick out of their own boxes.
inline JPH::AABox check_tree(JPH::QuadTree::Allocator& nodes, JPH::uint32 index,
                             const JPH::PhysicsSystem& system, int& faults) {
  JPH::AABox all;
  const auto& node = nodes.Get(index);
  for (int i = 0; i < 4; ++i) {
    const jolt::detail::NodeId child = node.mChildNodeID[i];
    if (!child.IsValid()) continue;
    const JPH::AABox box(Vec3(node.mBoundsMinX[i], node.mBoundsMinY[i], node.mBoundsMinZ[i]),
                         Vec3(node.mBoundsMaxX[i], node.mBoundsMaxY[i], node.mBoundsMaxZ[i]));
    const JPH::AABox inside =
        child.IsNode() ? check_tree(nodes, child.GetNodeIndex(), system, faults)
                       : jolt::detail::find_body(system, child.GetBodyID())->GetWorldSpaceBounds();
    faults += box.Contains(inside) || !inside.IsValid() ? 0 : 1;
    all.Encapsulate(box);
  }
  return all;
}

/// Counts what Body::ValidateCachedBounds, QuadTree::ValidateTree and the asserts on a rotation
/// would stop at. The packaged Jolt is built without them.
inline int count_failed_asserts(const JPH::PhysicsSystem& system) {
  int faults = 0;
  jolt::detail::for_each_body(system, [&faults](const JPH::Body& body) {
    const JPH::AABox computed =
        body.GetShape()->GetWorldSpaceBounds(body.GetCenterOfMassTransform(), Vec3::sOne());
    faults += computed == body.GetWorldSpaceBounds() && body.GetRotation().IsNormalized() ? 0 : 1;
  });
  jolt::detail::for_each_tree(system, [&](auto& nodes, JPH::uint32 root) {
    static_cast<void>(check_tree(nodes, root, system, faults));
  });
  return faults;
}

/// Counts what a sensor or a body would tell a game.
struct ContactCounter : JPH::ContactListener {
  void OnContactAdded(const JPH::Body& /*a*/, const JPH::Body& /*b*/,
                      const JPH::ContactManifold& /*manifold*/,
                      JPH::ContactSettings& /*settings*/) override {
    ++events;
  }
  void OnContactRemoved(const JPH::SubShapeIDPair& /*pair*/) override { ++events; }
  int events = 0;
};

/// A world with a floor whose top is at y = 0. Two scenes from one seed run to the same bits.
class JoltScene {
 public:
  explicit JoltScene(unsigned from_seed = 0) : seed(from_seed), random_(from_seed) {
    replace_world(Vec3::sZero());
  }

  JPH::PhysicsSystem& system() const { return world->system(); }

  /// Starts a world whose zero is at `origin`, with nothing but a floor, and returns the old one.
  std::unique_ptr<JoltWorld> replace_world(Vec3 origin) {
    auto old = std::exchange(world, std::make_unique<JoltWorld>());
    system().SetContactListener(&contacts);
    const Vec3 centre = Vec3(0, -1, 0) - origin;
    auto settings = JoltWorld::box_settings(centre, EMotionType::Static, {20, 1, 20});
    settings.mAllowDynamicOrKinematic = true;  // It may become the deck of a ship.
    floor = &world->add(settings);
    return old;
  }

  unsigned pick(unsigned count) { return static_cast<unsigned>(random_() % count); }
  float any(float low, float high) {
    return low + (high - low) * static_cast<float>(pick(1001)) / 1000;
  }
  Vec3 any_vector(float most) {
    const float x = any(-most, most), y = any(-most, most), z = any(-most, most);
    return {x, y, z};
  }
  JPH::Quat any_rotation() { return JPH::Quat::sEulerAngles(any_vector(3)); }

  JPH::Body& watched(JPH::Body& body) { return *bodies.emplace_back(&body); }
  JPH::Body& add(const JPH::BodyCreationSettings& settings) {
    return watched(world->add(settings));
  }
  JPH::Body& box(Vec3 at, EMotionType motion = EMotionType::Dynamic,
                 Vec3 half = {0.5f, 0.5f, 0.5f}) {
    return add(JoltWorld::box_settings(at, motion, half));
  }

  void step() const {
    if (before_update) before_update();
    world->update(collision_steps);
    if (after_update) after_update();
  }
  void settle(int ticks) const {
    for (int tick = 0; tick < ticks; ++tick) step();
  }

  template <class Visit>
  void for_each_character(Visit visit) {
    for (JPH::Character* each : actors.characters) visit(*each);
    for (JPH::CharacterVirtual* each : actors.virtual_characters) visit(*each);
  }

  /// Turns what belongs to the game.
  void turn_own(const FrameShift& shift) {
    Vec3 gravity = system().GetGravity();
    shift.apply_to_direction(gravity);
    system().SetGravity(gravity);
    shift.apply_to_direction(push);
  }

  /// Lists where everything is. Three points of a body give its rotation too.
  std::vector<Vec3> points() {
    std::vector<Vec3> all;
    for (JPH::Body* body : bodies) {
      const JPH::Mat44 pose = body->GetCenterOfMassTransform();
      if (body->IsSoftBody()) {
        for (const auto& each : jolt::detail::vertices_of(*body))
          all.push_back(pose * each.mPosition);
      } else {
        all.insert(all.end(),
                   {pose * Vec3::sZero(), pose * Vec3(0.5f, 0, 0), pose * Vec3(0, 0.5f, 0)});
      }
    }
    for_each_character([&all](const auto& each) {
      all.insert(all.end(),
                 {each.GetPosition(), each.GetPosition() + each.GetRotation() * Vec3::sAxisX()});
    });
    for (const auto& point : more_points) all.push_back(point());
    return all;
  }

  std::vector<int> states() {
    std::vector<int> all;
    all.reserve(bodies.size());
    for (const JPH::Body* body : bodies) all.push_back(body->IsActive() ? 1 : 0);
    for_each_character(
        [&all](const auto& each) { all.push_back(static_cast<int>(each.GetGroundState())); });
    return all;
  }

  // The characters and ragdolls go before their world does.
  ContactCounter contacts;
  std::unique_ptr<JoltWorld> world;
  std::vector<std::shared_ptr<void>> owned;
  JPH::Body* floor = nullptr;
  std::vector<JPH::Body*> bodies;  ///< All but the floor.
  jolt::Actors actors;
  std::vector<std::function<Vec3()>> more_points;
  std::function<void()> before_update, after_update;
  Vec3 push{1, 0, 0.5f};  ///< The direction in which the game walks, or pushes.
  int collision_steps = 1;
  unsigned seed;
  /// Jolt solves sliding friction along two tangents that it picks by the engine's axes, so a body
  /// that tumbles goes a little differently in other axes, shift or no shift. Such parts are smooth
  /// if this is set. Others cover friction under turns.
  bool will_turn = false;

 private:
  std::mt19937 random_;
};

/// How a scene differed from its twin, over a whole run.
struct Differences {
  double furthest_m = 0;  ///< Between a point and its twin, in world space.
  int states = 0;         ///< The ticks in which sleep or a character's footing differed.
  int events = 0;         ///< The ticks in which the count of contact events differed.
  int failed_asserts = 0;

  /// `to_world` takes the second scene's points to the first one's space.
  void add(JoltScene& twin, JoltScene& scene, const std::function<Delta(Vec3)>& to_world) {
    const std::vector<Vec3> expected = twin.points(), actual = scene.points();
    for (std::size_t i = 0; i < expected.size(); ++i) {
      const double apart = length(to_world(actual.at(i)) - convert<Delta>(expected[i]));
      furthest_m = std::max(furthest_m, std::isnan(apart) ? 1e30 : apart);
    }
    states += twin.states() == scene.states() ? 0 : 1;
    events += twin.contacts.events == scene.contacts.events ? 0 : 1;
    failed_asserts += count_failed_asserts(scene.system());
  }
};

/// The turns that a scene can take.
enum class Turns {
  any,
  level,    ///< About the vertical: a character and a wheel's ray have an up of their own.
  quarter,  ///< The axes swap places: Jolt can lock only its own axes.
};

inline Quaternion any_axes(Turns turns, std::mt19937& random) {
  const auto angle = [&] {
    const auto count = static_cast<double>(random() % 1000);
    return turns == Turns::quarter ? count * std::numbers::pi / 2 : count;
  };
  const auto heading = Quaternion::from_rotation_vector({0, angle(), 0});
  return turns == Turns::level ? heading
                               : Quaternion::from_rotation_vector({angle(), 0, 0}) * heading;
}

/// Converts in doubles, so that the comparison adds no rounding of its own.
inline std::function<Delta(Vec3)> to_frame_of(const FrameOrigin<>& origin) {
  return [&origin](Vec3 at) {
    return origin.axes() * convert<Delta>(at) + origin.position().to_doubles();
  };
}

/// One kind of thing that Jolt ships, set going with numbers from the scene's seed.
struct JoltPart {
  const char* name;
  std::function<void(JoltScene&)> build;
  Turns turns = Turns::any;
};

/// Returns every kind.
const std::vector<JoltPart>& jolt_parts();
const JoltPart& jolt_part(std::string_view name);
JPH::Body& add_cloth(JoltScene& scene, float height, bool pinned);

}  // namespace floating_origin::test
