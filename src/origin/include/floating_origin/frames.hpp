// Reference frames that move and turn: a star, a planet that spins, a ship, a cabin. A flat world
// needs none of this.
//
//   Frames<> frames(60);
//   FrameMotion<> spin;
//   spin.angular_velocity = {0, 0, 0.3};
//   const FrameId ring = *frames.add(FrameId::root, spin);
//
//   FrameOrigin<> origin(frames);
//   // To turn the engine's axes, or to move to another frame, between physics steps:
//   if (const auto shift = origin.move_to(ring, place, axes)) {
//     shift->apply(camera, camera_velocity);
//     frame_shifted.fire(*shift);                  // a FrameShiftEvent tells everyone else
//   }
//   // Each tick:
//   physics.step(1.0f / 60);
//   frames.step();
//   // ...then shift positions and velocities as usual, with origin.advance.
//
// This header holds the engine's origin. It includes what that is made of:
//   frames/tree.hpp            Frames, the tree and its clock
//   frames/transform.hpp       FrameTransform, which converts between any two frames
//   frames/inertial_field.hpp  the Coriolis, centrifugal and Euler accelerations
//   frames/frame_shift.hpp     FrameShift, the event
//   frames/quaternion.hpp      rotations in doubles
// To save a tree as bytes, include frames/saved.hpp too.

#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "floating_origin.hpp"
#include "frames/frame_shift.hpp"
#include "frames/inertial_field.hpp"
#include "frames/quaternion.hpp"
#include "frames/transform.hpp"
#include "frames/tree.hpp"
#include "moving_origin.hpp"

namespace floating_origin {

/// An engine's origin inside a frame. Between two calls of move_to it is a MovingOrigin whose axes
/// may be turned: it takes a Shift and a VelocityShift exactly, and Frames::step moves it.
///
/// Its state is in the tree, so a copy of the tree saves it, and assigning that copy rewinds it.
template <int CellSize = 32> class FrameOrigin {
 public:
  /// Starts at rest at the root's zero. The tree must outlive the origin, and may hold many. In a
  /// left-handed engine, all that is in engine space is left-handed: points, spins, orientations,
  /// shifts and the engine's frame.
  explicit FrameOrigin(Frames<CellSize>& frames, Handedness handedness = Handedness::right)
      : frames_(&frames),
        engine_(frames.insert_engine({FrameId::none, Tree::slot_of(FrameId::root),
                                      Path::of_origin({}, {}, {}, frames.rate_)})) {
    node().handedness = handedness;
  }

  /// Takes over the origin whose engine_frame() was `engine`, in a tree that was copied or loaded.
  static Result<FrameOrigin> adopt(Frames<CellSize>& frames, FrameId engine) {
    if (!frames.contains(engine)) return Error::no_such_frame;
    if (!Tree::is_engine(Tree::slot_of(engine)) || frames.node(engine).is_owned)
      return Error::fixed_frame;
    frames.node(engine).is_owned = true;
    return FrameOrigin(frames, engine);
  }

  /// A copy is a second origin in the same tree, with the same pose and motion.
  FrameOrigin(const FrameOrigin& other)
      : frames_(other.frames_), engine_(frames_->insert_engine(other.node())) {}
  FrameOrigin(FrameOrigin&& other) noexcept
      : frames_(other.frames_), engine_(std::exchange(other.engine_, FrameId::none)) {}
  /// Within one tree, the origin keeps its engine_frame().
  FrameOrigin& operator=(FrameOrigin other) noexcept {
    if (frames_ == other.frames_ && engine_ != FrameId::none) {
      node() = other.node();
      node().id = engine_;
    } else {
      std::swap(frames_, other.frames_);
      std::swap(engine_, other.engine_);
    }
    return *this;
  }
  ~FrameOrigin() {
    if (engine_ == FrameId::none) return;
    node().parent = Tree::no_slot;
    node().is_owned = false;
  }

  Frames<CellSize>& frames() const { return *frames_; }
  /// The frame that the origin is in. The calls below speak in its coordinates.
  FrameId frame() const { return *frames_->parent(engine_); }
  /// Engine space itself, as a frame for Frames::transform and Frames::inertial_field.
  FrameId engine_frame() const { return engine_; }

  WorldPoint<CellSize> position() const { return now().anchor + now().motion.offset; }
  /// These are the right-handed axes that move_to was given.
  Quaternion axes() const { return now().motion.orientation; }
  Delta velocity() const { return now().motion.velocity; }

  /// `ticks_from_now` is for drawing between ticks, as in Frames::transform.
  EnginePoint to_engine(const WorldPoint<CellSize>& point, double ticks_from_now = 0) const {
    const auto [anchor, motion] = node().path.at(ticks_from_now);
    return convert<EnginePoint>(to_engine_direction(point - anchor - motion.offset));
  }
  WorldPoint<CellSize> to_frame(EnginePoint point, double ticks_from_now = 0) const {
    const auto [anchor, motion] = node().path.at(ticks_from_now);
    return anchor + (to_frame_direction(convert<Delta>(point)) + motion.offset);
  }
  Delta to_engine_direction(Delta in_frame) const { return mirrored(inverse(axes()) * in_frame); }
  Delta to_frame_direction(Delta in_engine) const { return axes() * mirrored(in_engine); }
  Offset to_engine_velocity(Delta in_frame) const {
    return convert<Offset>(to_engine_direction(in_frame - velocity()));
  }
  Delta to_frame_velocity(Offset in_engine) const {
    return to_frame_direction(convert<Delta>(in_engine)) + velocity();
  }

  /// Returns the position modulo `period` along the frame's axes, as Origin::wrapped does. A
  /// pattern at `to_frame_direction(engine_position) + wrapped` stays fixed in the frame, through
  /// turns too.
  Offset wrapped(std::int64_t period) const {
    return detail::wrap(now().anchor, now().motion.offset, period);
  }
  template <class Real, detail::IfReal<Real> = 0> Offset wrapped(Real period) const = delete;

  Result<> advance(Shift shift) {
    if (!shift.is_valid()) return Error::bad_number;
    node().path.move(mirrored(convert<Delta>(shift.offset())));
    return {};
  }
  Result<> advance(VelocityShift shift) {
    if (!shift.is_valid()) return Error::bad_number;
    node().path.add_velocity(mirrored(convert<Delta>(shift.offset())));
    return {};
  }

  /// Puts the origin in a frame, which may be the one that it is in, and returns the shift that
  /// everything in the engine must take. The origin lands on the whole units nearest to `nearby`.
  /// The new pose comes from the arguments alone, so no error is left from earlier turns.
  ///
  /// Within its frame the origin goes on moving exactly as it was. In another it is at rest.
  [[nodiscard]] Result<FrameShift> move_to(FrameId new_frame, const WorldPoint<CellSize>& nearby,
                                           const Quaternion& new_axes = {}) {
    return move(new_frame, nearby, new_axes, std::nullopt);
  }
  /// Sets the velocity too, which rounds to whole units a second along the new axes.
  [[nodiscard]] Result<FrameShift> move_to(FrameId new_frame, const WorldPoint<CellSize>& nearby,
                                           const Quaternion& new_axes, Delta new_velocity) {
    return move(new_frame, nearby, new_axes, new_velocity);
  }

 private:
  using Tree = Frames<CellSize>;
  using Path = detail::Trajectory<CellSize>;

  FrameOrigin(Tree& frames, FrameId engine) : frames_(&frames), engine_(engine) {}

  auto& node() const { return frames_->node(engine_); }
  const detail::Placement<CellSize>& now() const { return node().path.now(); }
  Delta mirrored(Delta v) const { return node().mirror().vector(v); }

  Result<FrameShift> move(FrameId new_frame, const WorldPoint<CellSize>& nearby,
                          const Quaternion& new_axes, std::optional<Delta> new_velocity) {
    if (const auto refusal = frames_->check_parent(new_frame); !refusal) return refusal.error();
    const Delta asked = new_velocity.value_or(Delta{});
    if (!Tree::is_valid({nearby, new_axes, asked})) return Error::bad_number;

    const Quaternion turn = normalized(new_axes);
    const Delta kept = !new_velocity && new_frame == frame() ? velocity() : Delta{};
    Path next = Path::of_origin(nearby, turn, kept, frames_->rate_);
    next.add_velocity(Path::rounded(inverse(turn) * asked));

    const auto from = node().parent, to = Tree::slot_of(new_frame);
    const auto ancestor = frames_->common_ancestor(from, to);
    const detail::Kinematics old_axes = Tree::relative(frames_->lift(now(), from, ancestor),
                                                       frames_->lift(next.now(), to, ancestor));
    node().parent = to;
    node().path = next;
    return FrameShift(node().mirror().motion(old_axes));
  }

  Tree* frames_;
  FrameId engine_;
};

}  // namespace floating_origin
