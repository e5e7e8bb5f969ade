// Frames: a tree of reference frames that move and turn.

#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "../detail/kinematics.hpp"
#include "../detail/trajectory.hpp"
#include "../world_point.hpp"
#include "inertial_field.hpp"
#include "quaternion.hpp"
#include "result.hpp"
#include "transform.hpp"

namespace floating_origin {

/// Names a frame of one tree. The id of a removed frame is never given to another.
enum class FrameId : std::uint64_t { none = 0, root = std::uint64_t{1} << 32 };

/// Where a frame is in its parent, and how it moves. Every vector is along the parent's axes, times
/// are in seconds, and angles are in radians.
template <int CellSize = 32> struct FrameMotion {
  WorldPoint<CellSize> position{};
  Quaternion orientation{};  ///< It is normalised for you, so one made of floats will do.
  Delta velocity{};
  Delta angular_velocity{};  ///< The frame spins about its own zero.
  Delta acceleration{};
  Delta angular_acceleration{};
};

template <int CellSize> class FrameOrigin;

/// Holds the frames and their clock. It starts with FrameId::root, which never moves. Const calls
/// may run on several threads at once, and only adding a frame or an origin allocates.
template <int CellSize = 32> class Frames {
 public:
  /// For steps that vary in length, count time in microseconds: 1'000'000 ticks a second. A rate of
  /// 0 counts as 1.
  explicit Frames(std::uint32_t ticks_per_second) : rate_(ticks_per_second) {
    insert(no_slot, Path::of_frame({}, rate_));
  }
  /// Origins point to their tree, so it stays where it is.
  Frames(const Frames&) = delete;
  Frames& operator=(const Frames&) = delete;

  FrameResult<FrameId> add(FrameId parent, const FrameMotion<CellSize>& motion = {}) {
    if (const auto refusal = check_parent(parent); !refusal) return refusal.error();
    if (!is_valid(motion)) return FrameError::bad_number;
    return insert(slot_of(parent), path_of(motion));
  }

  /// Replaces a frame's motion from this tick on. Everything in the frame goes with it.
  FrameResult<> set_motion(FrameId frame, const FrameMotion<CellSize>& motion) {
    if (const auto refusal = check_changeable(frame); !refusal) return refusal;
    if (!is_valid(motion)) return FrameError::bad_number;
    node(frame).path = path_of(motion);
    return {};
  }

  /// Gives a frame another parent, and keeps its pose and velocities as every frame sees them. It
  /// then coasts in the new parent, with no acceleration.
  FrameResult<> set_parent(FrameId frame, FrameId parent) {
    if (const auto refusal = check_changeable(frame); !refusal) return refusal;
    if (const auto refusal = check_parent(parent); !refusal) return refusal;
    if (common_ancestor(slot_of(frame), slot_of(parent)) == slot_of(frame)) {
      return FrameError::cycle;
    }
    Relation seen = relate(slot_of(frame), slot_of(parent));
    seen.motion.acceleration = seen.motion.angular_acceleration = {};
    attach(node(frame), slot_of(parent), Path::of_frame({seen.to, seen.motion}, rate_));
    return {};
  }

  /// Removes a frame that holds no other frame and no origin.
  FrameResult<> remove(FrameId frame) {
    if (const auto refusal = check_changeable(frame); !refusal) return refusal;
    if (node(frame).children != 0) return FrameError::not_empty;
    erase(frame);
    return {};
  }

  /// Lets time pass for every frame and origin. Call it with each physics step.
  void step(std::uint32_t ticks = 1) {
    ticks_ += ticks;
    for (Node& each : nodes_) {
      if (each.parent != no_slot) each.path.step(ticks);
    }
  }

  std::uint64_t ticks() const { return ticks_; }
  std::uint32_t ticks_per_second() const { return rate_; }

  bool contains(FrameId frame) const {
    const Slot slot = slot_of(frame);
    return slot < nodes_.size() && nodes_[slot].id == frame &&
           (frame == FrameId::root || nodes_[slot].parent != no_slot);
  }

  /// Returns FrameId::none for the root.
  FrameResult<FrameId> parent(FrameId frame) const {
    if (!contains(frame)) return FrameError::no_such_frame;
    return frame == FrameId::root ? FrameId::none : nodes_[node(frame).parent].id;
  }

  /// Returns a frame's motion in its parent at this tick.
  FrameResult<FrameMotion<CellSize>> motion(FrameId frame) const {
    if (!contains(frame)) return FrameError::no_such_frame;
    const auto& [anchor, now] = node(frame).path.now();
    return FrameMotion<CellSize>{anchor + now.offset,  now.orientation,  now.velocity,
                                 now.angular_velocity, now.acceleration, now.angular_acceleration};
  }

  /// Converts through the nearest common ancestor of the two frames. Whatever lies above that
  /// ancestor has no effect on the result, not even on its rounding.
  FrameResult<FrameTransform<CellSize>> transform(FrameId from, FrameId to) const {
    if (!contains(from) || !contains(to)) return FrameError::no_such_frame;
    const Relation seen = relate(slot_of(from), slot_of(to));
    return FrameTransform<CellSize>(seen.from, seen.to, seen.motion);
  }

  /// Returns the accelerations that bodies feel in a frame, if `inertial` is a frame in which free
  /// bodies go straight. Name a frame that falls freely to leave out the gravity that it falls in.
  FrameResult<InertialField> inertial_field(FrameId frame, FrameId inertial = FrameId::root) const {
    if (!contains(frame) || !contains(inertial)) return FrameError::no_such_frame;
    const Relation seen = relate(slot_of(frame), slot_of(inertial));
    return InertialField(
        detail::compose(seen.motion, {-seen.from.to_doubles(), {}, {}, {}, {}, {}}));
  }

 private:
  friend class FrameOrigin<CellSize>;
  using Path = detail::Trajectory<CellSize>;
  using Placement = detail::Placement<CellSize>;

  /// An id holds its node's slot in the low 32 bits, and a count of the slot's uses above them.
  using Slot = std::uint32_t;
  static constexpr Slot no_slot = ~Slot{0};
  static constexpr std::uint64_t one_use = std::uint64_t{1} << 32;
  static Slot slot_of(FrameId frame) { return static_cast<Slot>(frame); }

  struct Node {
    FrameId id;
    Slot parent;  ///< The root and the free slots have none.
    Path path;
    std::size_t children = 0;
    bool is_engine = false;
    Slot next_free = no_slot;
  };

  /// The motion of the source's point `from`, measured from the destination's point `to`.
  struct Relation {
    WorldPoint<CellSize> from, to;
    detail::Kinematics motion;
  };

  Node& node(FrameId frame) { return nodes_[slot_of(frame)]; }
  const Node& node(FrameId frame) const { return nodes_[slot_of(frame)]; }

  FrameResult<> check_parent(FrameId frame) const {
    if (!contains(frame)) return FrameError::no_such_frame;
    return node(frame).is_engine ? FrameError::fixed_frame : FrameError::none;
  }
  FrameResult<> check_changeable(FrameId frame) const {
    return frame == FrameId::root ? FrameError::fixed_frame : check_parent(frame);
  }

  static bool is_valid(const FrameMotion<CellSize>& motion) {
    const Quaternion& q = motion.orientation;
    for (const Delta v :
         {Delta{q.x, q.y, q.z}, Delta{q.w, 0, 0}, motion.velocity, motion.angular_velocity,
          motion.acceleration, motion.angular_acceleration}) {
      for (const double number : {v.x, v.y, v.z}) {
        if (detail::is_nan(number) || std::abs(detail::opaque(number)) > 0x1p53) return false;
      }
    }
    return std::abs(q.x) + std::abs(q.y) + std::abs(q.z) + std::abs(q.w) > 0x1p-53;
  }

  Path path_of(const FrameMotion<CellSize>& motion) const {
    return Path::of_frame({motion.position,
                           {{},
                            normalized(motion.orientation),
                            motion.velocity,
                            motion.angular_velocity,
                            motion.acceleration,
                            motion.angular_acceleration}},
                          rate_);
  }

  FrameId insert(Slot parent, const Path& path) {
    if (parent != no_slot) ++nodes_[parent].children;
    if (first_free_ == no_slot) {
      nodes_.push_back({FrameId{one_use + nodes_.size()}, parent, path});
      return nodes_.back().id;
    }
    Node& reused = nodes_[first_free_];
    first_free_ = reused.next_free;
    reused = {FrameId{static_cast<std::uint64_t>(reused.id) + one_use}, parent, path};
    return reused.id;
  }

  void erase(FrameId frame) {
    Node& gone = node(frame);
    --nodes_[gone.parent].children;
    gone.parent = no_slot;
    const bool has_ids_left = static_cast<std::uint64_t>(frame) < 0 - one_use;
    if (!has_ids_left) return;
    gone.next_free = first_free_;
    first_free_ = slot_of(frame);
  }

  void attach(Node& child, Slot parent, const Path& path) {
    --nodes_[child.parent].children;
    ++nodes_[parent].children;
    child.parent = parent;
    child.path = path;
  }

  /// Each walker starts again from the other's frame once it passes the root. Both then cover the
  /// same distance to the common ancestor, and meet there.
  Slot common_ancestor(Slot first, Slot second) const {
    Slot a = first, b = second;
    while (a != b) {
      a = a == no_slot ? second : nodes_[a].parent;
      b = b == no_slot ? first : nodes_[b].parent;
    }
    return a;
  }

  /// Takes a placement in the frame `parent` up to one of that frame's ancestors.
  Placement lift(Placement placed, Slot parent, Slot ancestor) const {
    for (; parent != ancestor; parent = nodes_[parent].parent) {
      const Placement& above = nodes_[parent].path.now();
      placed.motion.offset += placed.anchor.to_doubles();
      placed = {above.anchor, detail::compose(above.motion, placed.motion)};
    }
    return placed;
  }

  /// The anchors are subtracted as integers, so their distance from zero does not matter.
  static detail::Kinematics relative(Placement subject, const Placement& observer) {
    subject.motion.offset += subject.anchor - observer.anchor;
    return detail::relative(subject.motion, observer.motion);
  }

  Relation relate(Slot from, Slot to) const {
    const Slot ancestor = common_ancestor(from, to);
    const auto in_ancestor = [&](Slot slot) {
      const Node& start = nodes_[slot];
      return slot == ancestor ? Placement() : lift(start.path.now(), start.parent, ancestor);
    };
    Placement source = in_ancestor(from), destination = in_ancestor(to);
    // The ancestor's own points may be very far from its zero, so they are measured from the anchor
    // of the other side.
    Relation relation;
    if (from == ancestor) relation.from = source.anchor = destination.anchor;
    if (to == ancestor) relation.to = destination.anchor = source.anchor;
    relation.motion = relative(source, destination);
    return relation;
  }

  std::vector<Node> nodes_;
  Slot first_free_ = no_slot;
  std::uint32_t rate_;
  std::uint64_t ticks_ = 0;
};

}  // namespace floating_origin
