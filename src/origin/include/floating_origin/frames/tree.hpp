// Frames: a tree of reference frames that move and turn.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "../detail/kinematics.hpp"
#include "../detail/trajectory.hpp"
#include "../result.hpp"
#include "../world_point.hpp"
#include "inertial_field.hpp"
#include "quaternion.hpp"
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

/// Frames are right-handed. An engine that is not has one of its axes mirrored, by its FrameOrigin.
enum class Handedness {
  right,
  left_y_up,  ///< Z is mirrored, as in Unity. With level axes, X is east and Z is north.
  left_z_up,  ///< Y is mirrored, as in Unreal. With level axes, X is east and Y is south.
};

template <int CellSize> class FrameOrigin;
namespace detail {
struct SavedFrames;
}

/// Holds the frames, the state of each FrameOrigin in them, and their clock. It starts with
/// FrameId::root, which never moves. Const calls may run on several threads at once, and only
/// copying the tree or adding a frame or an origin allocates.
template <int CellSize = 32> class Frames {
 public:
  /// For steps that vary in length, count time in microseconds: 1'000'000 ticks a second. A rate of
  /// 0 counts as 1.
  explicit Frames(std::uint32_t ticks_per_second) : rate_((std::max)(ticks_per_second, 1U)) {
    insert(no_slot, Path::of_frame({}, rate_));
  }

  /// A copy is a snapshot, with the same ids. FrameOrigin::adopt gives it origins of its own.
  Frames(const Frames& other) : rate_(other.rate_) { *this = other; }

  /// Rewinds the frames, the clock and this tree's origins to a snapshot, to the bit. An origin
  /// that is newer than the snapshot goes back along its present course. If its frame is newer too,
  /// it stays where it is, in the root.
  Frames& operator=(const Frames& other) {
    if (this == &other) return *this;
    while (engines_.size() < other.engines_.size()) {
      engines_.emplace_back(other.engines_[engines_.size()]).is_owned = false;
    }
    for (std::size_t i = 0; i < engines_.size(); ++i) rewind_engine(i, other);
    nodes_ = other.nodes_;
    first_free_ = other.first_free_;
    rate_ = other.rate_;
    ticks_ = other.ticks_;
    return *this;
  }

  [[nodiscard]] Result<FrameId> add(FrameId parent, const FrameMotion<CellSize>& motion = {}) {
    if (const auto refusal = check_parent(parent); !refusal) return refusal.error();
    if (!is_valid(motion)) return Error::bad_number;
    return insert(slot_of(parent), Path::of_frame(placement_of(motion), rate_));
  }

  /// Replaces a frame's motion from this tick on. Everything in the frame goes with it. If the
  /// position is the one that motion() gives, the frame keeps the finer one that it has, so you may
  /// read, change and set a motion in every tick.
  [[nodiscard]] Result<> set_motion(FrameId frame, const FrameMotion<CellSize>& motion) {
    if (const auto refusal = check_changeable(frame); !refusal) return refusal;
    if (!is_valid(motion)) return Error::bad_number;
    Placement start = placement_of(motion);
    if (const Placement& now = node(frame).path.now();
        now.anchor + now.motion.offset == motion.position) {
      start.anchor = now.anchor;
      start.motion.offset = now.motion.offset;
    }
    node(frame).path = Path::of_frame(start, rate_);
    return {};
  }

  /// Gives a frame another parent, and keeps its pose and velocities as every frame sees them. It
  /// then coasts in the new parent, with no acceleration.
  [[nodiscard]] Result<> set_parent(FrameId frame, FrameId parent) {
    if (const auto refusal = check_changeable(frame); !refusal) return refusal;
    if (const auto refusal = check_parent(parent); !refusal) return refusal;
    if (common_ancestor(slot_of(frame), slot_of(parent)) == slot_of(frame)) {
      return Error::cycle;
    }
    Relation seen = relate(slot_of(frame), slot_of(parent));
    seen.motion.acceleration = seen.motion.angular_acceleration = {};
    Node& child = node(frame);
    --nodes_[child.parent].children;
    ++nodes_[child.parent = slot_of(parent)].children;
    child.path = Path::of_frame({seen.to, seen.motion}, rate_);
    return {};
  }

  /// Removes a frame that holds no other frame and no origin.
  [[nodiscard]] Result<> remove(FrameId frame) {
    if (const auto refusal = check_changeable(frame); !refusal) return refusal;
    const auto is_inside = [frame](const Node& it) {
      return it.is_owned && it.parent == slot_of(frame);
    };
    if (node(frame).children != 0 || std::any_of(engines_.begin(), engines_.end(), is_inside)) {
      return Error::not_empty;
    }
    for (Node& unadopted : engines_) {
      if (unadopted.parent == slot_of(frame)) unadopted.parent = no_slot;
    }
    erase(frame);
    return {};
  }

  /// Lets time pass for every frame and origin. Call it with each physics step.
  void step(std::uint64_t ticks = 1) {
    ticks_ += ticks;
    for (auto* list : {&nodes_, &engines_}) {
      for (Node& each : *list) {
        if (each.parent != no_slot) each.path.step(ticks);
      }
    }
  }
  /// Time is whole ticks, and 1.0f / 60 must not be cut to none without a word.
  template <class Real, detail::IfReal<Real> = 0> void step(Real seconds) = delete;

  std::uint64_t ticks() const { return ticks_; }
  std::uint32_t ticks_per_second() const { return rate_; }

  bool contains(FrameId frame) const {
    const Slot slot = slot_of(frame);
    if (is_engine(slot) ? slot - first_engine >= engines_.size() : slot >= nodes_.size())
      return false;
    return at(slot).id == frame && (frame == FrameId::root || at(slot).parent != no_slot);
  }

  /// Returns FrameId::none for the root.
  Result<FrameId> parent(FrameId frame) const {
    if (!contains(frame)) return Error::no_such_frame;
    return frame == FrameId::root ? FrameId::none : nodes_[node(frame).parent].id;
  }

  /// Returns a frame's motion in its parent. `ticks_from_now` is as for transform.
  Result<FrameMotion<CellSize>> motion(FrameId frame, double ticks_from_now = 0) const {
    if (!contains(frame)) return Error::no_such_frame;
    if (!is_usable(ticks_from_now)) return Error::bad_number;
    const auto [anchor, now] = node(frame).path.at(ticks_from_now);
    return FrameMotion<CellSize>{anchor + now.offset,  now.orientation,  now.velocity,
                                 now.angular_velocity, now.acceleration, now.angular_acceleration};
  }

  /// Converts through the nearest common ancestor of the two frames. Whatever lies above that
  /// ancestor has no effect on the result, not even on its rounding.
  ///
  /// To draw between two ticks, give the time as a fraction of a tick from now: it is alpha - 1
  /// where you would blend the last two ticks by alpha.
  Result<FrameTransform<CellSize>> transform(FrameId from, FrameId to,
                                             double ticks_from_now = 0) const {
    if (!contains(from) || !contains(to)) return Error::no_such_frame;
    if (!is_usable(ticks_from_now)) return Error::bad_number;
    const Relation seen = relate(slot_of(from), slot_of(to), ticks_from_now);
    const detail::RigidMap map(seen.motion, node(from).mirror(), node(to).mirror());
    return FrameTransform<CellSize>(seen.from, seen.to, map);
  }

  /// Returns the accelerations that bodies feel in a frame, if `inertial` is a frame in which free
  /// bodies go straight. Name a frame that falls freely to leave out the gravity that it falls in.
  Result<InertialField> inertial_field(FrameId frame, FrameId inertial = FrameId::root) const {
    if (!contains(frame) || !contains(inertial)) return Error::no_such_frame;
    const Relation seen = relate(slot_of(frame), slot_of(inertial));
    const detail::Kinematics zero =
        detail::compose(seen.motion, {-seen.from.to_doubles(), {}, {}, {}, {}, {}});
    return InertialField(node(frame).mirror().motion(zero));
  }

 private:
  friend class FrameOrigin<CellSize>;
  friend struct detail::SavedFrames;
  using Path = detail::Trajectory<CellSize>;
  using Placement = detail::Placement<CellSize>;

  /// An id holds its node's slot in the low 32 bits, and a count of the slot's uses above them.
  using Slot = std::uint32_t;
  static constexpr Slot no_slot = ~Slot{0};
  static constexpr Slot first_engine = Slot{1} << 31;
  static constexpr std::uint64_t one_use = std::uint64_t{1} << 32;
  static Slot slot_of(FrameId frame) { return static_cast<Slot>(frame); }
  static bool is_engine(Slot slot) { return slot >= first_engine; }
  static FrameId next_id(FrameId id) { return FrameId{static_cast<std::uint64_t>(id) + one_use}; }
  static bool has_ids_left(FrameId id) { return next_id(id) > id; }

  struct Node {
    FrameId id;
    Slot parent;  ///< The root and the free slots have none.
    Path path;
    std::size_t children = 0;  ///< This counts frames, and not engines.
    Slot next_free = no_slot;
    Handedness handedness = Handedness::right;
    bool is_owned = false;  ///< It is the engine of a FrameOrigin of this very tree.

    detail::Mirror mirror() const {
      return {{1, handedness == Handedness::left_z_up ? -1.0 : 1,
               handedness == Handedness::left_y_up ? -1.0 : 1}};
    }
  };

  /// The motion of the source's point `from`, measured from the destination's point `to`.
  struct Relation {
    WorldPoint<CellSize> from, to;
    detail::Kinematics motion;
  };

  const Node& at(Slot slot) const {
    return is_engine(slot) ? engines_[slot - first_engine] : nodes_[slot];
  }
  const Node& node(FrameId frame) const { return at(slot_of(frame)); }
  Node& node(FrameId frame) { return const_cast<Node&>(at(slot_of(frame))); }

  Result<> check_parent(FrameId frame) const {
    if (!contains(frame)) return Error::no_such_frame;
    return is_engine(slot_of(frame)) ? Error::fixed_frame : Error::none;
  }
  Result<> check_changeable(FrameId frame) const {
    return frame == FrameId::root ? Error::fixed_frame : check_parent(frame);
  }

  static bool is_usable(double number) {
    return !detail::is_nan(number) && std::abs(detail::opaque(number)) <= 0x1p53;
  }

  static bool is_valid(const FrameMotion<CellSize>& motion) {
    const Quaternion& q = motion.orientation;
    for (const Delta v :
         {Delta{q.x, q.y, q.z}, Delta{q.w, 0, 0}, motion.velocity, motion.angular_velocity,
          motion.acceleration, motion.angular_acceleration}) {
      if (!is_usable(v.x) || !is_usable(v.y) || !is_usable(v.z)) return false;
    }
    return motion.position.is_valid() &&
           std::abs(q.x) + std::abs(q.y) + std::abs(q.z) + std::abs(q.w) > 0x1p-53;
  }

  static Placement placement_of(const FrameMotion<CellSize>& motion) {
    return {motion.position,
            {{},
             normalized(motion.orientation),
             motion.velocity,
             motion.angular_velocity,
             motion.acceleration,
             motion.angular_acceleration}};
  }

  FrameId insert(Slot parent, const Path& path) {
    if (parent != no_slot) ++nodes_[parent].children;
    if (first_free_ == no_slot) {
      nodes_.push_back({FrameId{one_use + nodes_.size()}, parent, path});
      return nodes_.back().id;
    }
    Node& reused = nodes_[first_free_];
    first_free_ = reused.next_free;
    reused = {next_id(reused.id), parent, path};
    return reused.id;
  }

  void erase(FrameId frame) {
    Node& gone = node(frame);
    --nodes_[gone.parent].children;
    gone.parent = no_slot;
    if (!has_ids_left(frame)) return;
    gone.next_free = first_free_;
    first_free_ = slot_of(frame);
  }

  /// Engines have a list of their own, so that a rewind can replace the frames and keep them.
  FrameId insert_engine(Node engine) {
    const auto is_free = [](const Node& it) { return it.parent == no_slot && has_ids_left(it.id); };
    const auto reused = std::find_if(engines_.begin(), engines_.end(), is_free);
    const bool is_new = reused == engines_.end();
    engine.id = is_new ? FrameId{one_use + first_engine + engines_.size()} : next_id(reused->id);
    engine.is_owned = true;
    return (is_new ? engines_.emplace_back(engine) : *reused = engine).id;
  }

  /// Gives one engine the state that it has in a snapshot, while the frames are still the old ones.
  void rewind_engine(std::size_t index, const Frames& snapshot) {
    Node& engine = engines_[index];
    const bool is_owned = engine.is_owned;
    if (is_owned ? snapshot.contains(engine.id) : index < snapshot.engines_.size()) {
      engine = snapshot.engines_[index];
      engine.is_owned = is_owned;
    } else if (!is_owned) {
      engine.parent = no_slot;
    } else if (snapshot.rate_ != rate_ || !snapshot.contains(nodes_[engine.parent].id)) {
      const auto [anchor, motion] = lift(engine.path.now(), engine.parent, slot_of(FrameId::root));
      engine.path = Path::of_origin(anchor + motion.offset, motion.orientation, motion.velocity,
                                    snapshot.rate_);
      engine.parent = slot_of(FrameId::root);
    } else if (snapshot.ticks_ < ticks_) {
      engine.path.step_back(ticks_ - snapshot.ticks_);
    } else {
      engine.path.step(snapshot.ticks_ - ticks_);
    }
  }

  /// Each walker starts again from the other's frame once it passes the root. Both then cover the
  /// same distance to the common ancestor, and meet there.
  Slot common_ancestor(Slot first, Slot second) const {
    Slot a = first, b = second;
    while (a != b) {
      a = a == no_slot ? second : at(a).parent;
      b = b == no_slot ? first : at(b).parent;
    }
    return a;
  }

  /// Takes a placement in the frame `parent` up to one of that frame's ancestors.
  Placement lift(Placement placed, Slot parent, Slot ancestor, double ticks_from_now = 0) const {
    for (; parent != ancestor; parent = nodes_[parent].parent) {
      const Placement above = nodes_[parent].path.at(ticks_from_now);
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

  Relation relate(Slot from, Slot to, double ticks_from_now = 0) const {
    const Slot ancestor = common_ancestor(from, to);
    const auto in_ancestor = [&](Slot slot) {
      const Node& start = at(slot);
      if (slot == ancestor) return Placement();
      return lift(start.path.at(ticks_from_now), start.parent, ancestor, ticks_from_now);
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

  std::vector<Node> nodes_, engines_;
  Slot first_free_ = no_slot;
  std::uint32_t rate_;
  std::uint64_t ticks_ = 0;
};

}  // namespace floating_origin
