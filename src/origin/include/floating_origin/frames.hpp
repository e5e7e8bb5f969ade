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
//   frames/result.hpp          how a call refuses
//   frames/quaternion.hpp      rotations in doubles

#pragma once

#include "floating_origin.hpp"
#include "frames/frame_shift.hpp"
#include "frames/inertial_field.hpp"
#include "frames/quaternion.hpp"
#include "frames/result.hpp"
#include "frames/transform.hpp"
#include "frames/tree.hpp"
#include "moving_origin.hpp"

namespace floating_origin {

/// An engine's origin inside a frame. Between two calls of move_to it is a MovingOrigin whose axes
/// may be turned: it takes a Shift and a VelocityShift exactly, and Frames::step moves it.
template <int CellSize = 32> class FrameOrigin {
 public:
  /// Starts at rest at the root's zero. The tree must outlive the origin, and may hold many.
  explicit FrameOrigin(Frames<CellSize>& frames)
      : frames_(frames),
        engine_(frames.insert(frames.slot_of(FrameId::root),
                              Path::of_origin({}, {}, {}, frames.rate_))) {
    frames_.node(engine_).is_engine = true;
  }
  FrameOrigin(const FrameOrigin&) = delete;
  FrameOrigin& operator=(const FrameOrigin&) = delete;
  ~FrameOrigin() { frames_.erase(engine_); }

  Frames<CellSize>& frames() const { return frames_; }
  /// The frame that the origin is in. The calls below speak in its coordinates.
  FrameId frame() const { return *frames_.parent(engine_); }
  /// Engine space itself, as a frame for Frames::transform and Frames::inertial_field.
  FrameId engine_frame() const { return engine_; }

  WorldPoint<CellSize> position() const { return now().anchor + now().motion.offset; }
  Quaternion axes() const { return now().motion.orientation; }
  Delta velocity() const { return now().motion.velocity; }

  EnginePoint to_engine(const WorldPoint<CellSize>& point) const {
    return convert<EnginePoint>(inverse(axes()) * (point - now().anchor - now().motion.offset));
  }
  WorldPoint<CellSize> to_frame(EnginePoint point) const {
    return now().anchor + (axes() * convert<Delta>(point) + now().motion.offset);
  }
  Offset to_engine_velocity(Delta in_frame) const {
    return convert<Offset>(inverse(axes()) * (in_frame - velocity()));
  }
  Delta to_frame_velocity(Offset in_engine) const {
    return axes() * convert<Delta>(in_engine) + velocity();
  }

  void advance(Shift shift) { path().move(convert<Delta>(shift.offset())); }
  void advance(VelocityShift shift) { path().add_velocity(convert<Delta>(shift.offset())); }

  /// Puts the origin in a frame, which may be the one that it is in, and returns the shift that
  /// everything in the engine must take. The origin lands on the whole units nearest to `nearby`,
  /// and its velocity rounds to whole units a second along the new axes. The new pose comes from
  /// these arguments alone, so no error is left from earlier turns.
  FrameResult<FrameShift> move_to(FrameId new_frame, const WorldPoint<CellSize>& nearby,
                                  const Quaternion& new_axes = {}, Delta new_velocity = {}) {
    if (const auto refusal = frames_.check_parent(new_frame); !refusal) return refusal.error();
    if (!frames_.is_valid({nearby, new_axes, new_velocity})) return FrameError::bad_number;

    const Path next = Path::of_origin(nearby, normalized(new_axes), new_velocity, frames_.rate_);
    const auto from = frames_.slot_of(frame()), to = frames_.slot_of(new_frame);
    const auto ancestor = frames_.common_ancestor(from, to);
    const FrameShift shift(frames_.relative(frames_.lift(now(), from, ancestor),
                                            frames_.lift(next.now(), to, ancestor)));
    frames_.attach(frames_.node(engine_), to, next);
    return shift;
  }

 private:
  using Path = detail::Trajectory<CellSize>;

  Path& path() { return frames_.node(engine_).path; }
  const detail::Placement<CellSize>& now() const { return frames_.node(engine_).path.now(); }

  Frames<CellSize>& frames_;
  FrameId engine_;
};

}  // namespace floating_origin
