// The arithmetic of one frame's motion as another frame sees it. It is not part of the interface.

#pragma once

#include "../frames/quaternion.hpp"
#include "../spaces.hpp"

namespace floating_origin::detail {

/// A frame's pose, and how that changes, in the axes of the frame that observes it.
struct Kinematics {
  Delta offset;
  Quaternion orientation;
  Delta velocity, angular_velocity;
  Delta acceleration, angular_acceleration;
};

/// Given a parent as its own parent sees it, returns how that grandparent sees the child.
inline Kinematics compose(const Kinematics& parent, const Kinematics& child) {
  const Quaternion& turn = parent.orientation;
  const Delta spin = parent.angular_velocity;
  const Delta arm = turn * child.offset;
  const Delta velocity = turn * child.velocity;
  const Delta child_spin = turn * child.angular_velocity;
  return {
      parent.offset + arm,
      turn * child.orientation,
      parent.velocity + velocity + cross(spin, arm),
      spin + child_spin,
      parent.acceleration + turn * child.acceleration + cross(parent.angular_acceleration, arm) +
          cross(spin, cross(spin, arm) + 2 * velocity),
      parent.angular_acceleration + turn * child.angular_acceleration + cross(spin, child_spin)};
}

/// Given two frames as a third sees them, returns how the observer sees the subject. This undoes
/// compose. It subtracts before it rotates, so whatever the two have in common cancels exactly.
inline Kinematics relative(const Kinematics& subject, const Kinematics& observer) {
  const Quaternion back = inverse(observer.orientation);
  const Delta spin = observer.angular_velocity;
  const Delta arm = subject.offset - observer.offset;
  const Delta velocity = subject.velocity - observer.velocity - cross(spin, arm);
  return {back * arm,
          subject.orientation == observer.orientation ? Quaternion()
                                                      : normalized(back * subject.orientation),
          back * velocity,
          back * (subject.angular_velocity - spin),
          back * (subject.acceleration - observer.acceleration -
                  cross(observer.angular_acceleration, arm) -
                  cross(spin, cross(spin, arm) + 2 * velocity)),
          back * (subject.angular_acceleration - observer.angular_acceleration -
                  cross(spin, subject.angular_velocity))};
}

/// Negates some of the axes. `signs` holds 1 or -1 for each.
struct Mirror {
  Delta signs{1, 1, 1};

  Delta vector(Delta v) const { return {v.x * signs.x, v.y * signs.y, v.z * signs.z}; }
  /// A mirror also reverses the sense of a turn, so a spin is not mirrored as a direction is.
  Delta spin(Delta v) const { return vector(v) * handedness(); }
  Quaternion orientation(const Quaternion& q) const {
    const Delta part = spin({q.x, q.y, q.z});
    return {part.x, part.y, part.z, q.w};
  }
  Kinematics motion(const Kinematics& m) const {
    return {vector(m.offset),         orientation(m.orientation), vector(m.velocity),
            spin(m.angular_velocity), vector(m.acceleration),     spin(m.angular_acceleration)};
  }
  double handedness() const { return signs.x * signs.y * signs.z; }
};

/// Carries things from a frame to its observer. It holds the rotation as a matrix too, which is
/// quicker than a quaternion for many points.
class RigidMap {
 public:
  RigidMap() = default;
  /// What goes in has its axes mirrored by `from`, and what comes out by `to`.
  explicit RigidMap(const Kinematics& frame, const Mirror& from = {}, const Mirror& to = {})
      : frame_(to.motion(frame)),
        flip_{to.vector(from.signs)},
        x_(frame_.orientation * Delta{flip_.signs.x, 0, 0}),
        y_(frame_.orientation * Delta{0, flip_.signs.y, 0}),
        z_(frame_.orientation * Delta{0, 0, flip_.signs.z}) {}

  const Kinematics& frame() const { return frame_; }

  Delta direction(Delta v) const { return x_ * v.x + y_ * v.y + z_ * v.z; }
  Delta point(Delta p) const { return direction(p) + frame_.offset; }
  Delta velocity(Delta v, Delta at) const {
    return direction(v) + frame_.velocity + cross(frame_.angular_velocity, direction(at));
  }
  Delta angular_velocity(Delta spin) const {
    return direction(spin) * flip_.handedness() + frame_.angular_velocity;
  }
  Quaternion orientation(const Quaternion& q) const {
    return frame_.orientation * flip_.orientation(q);
  }

 private:
  Kinematics frame_;
  Mirror flip_;
  Delta x_{1, 0, 0}, y_{0, 1, 0}, z_{0, 0, 1};
};

}  // namespace floating_origin::detail
