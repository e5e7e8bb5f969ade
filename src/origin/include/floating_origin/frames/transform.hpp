// FrameTransform: converts between two frames, as they were at one tick.

#pragma once

#include "../detail/kinematics.hpp"
#include "../detail/quick_map.hpp"
#include "../world_point.hpp"
#include "quaternion.hpp"

namespace floating_origin {

/// Converts from one frame to another. Frames::transform makes it, and it holds for that tick, so
/// get it once a tick and use it for any number of things.
///
/// A point in a frame is a WorldPoint, measured from that frame's own zero along its own axes. It
/// may also be a Delta, which is much quicker, and is enough where doubles can hold the result.
template <int CellSize = 32> class FrameTransform {
 public:
  FrameTransform() = default;
  /// `map` takes what is measured from the source's point `from` to the destination's point `to`.
  FrameTransform(const WorldPoint<CellSize>& from, const WorldPoint<CellSize>& to,
                 const detail::RigidMap& map)
      : from_(from),
        to_(to),
        map_(map),
        source_zero_(to.to_doubles() + map_.point(-from.to_doubles())),
        is_identity_(from == to && map.frame().offset == Delta{} &&
                     map.direction({1, 1, 1}) == Delta{1, 1, 1} &&
                     map.frame().orientation == Quaternion()) {
    if (!is_identity_) quick_ = {from, to, map};
  }

  Delta point(Delta at) const { return map_.direction(at) + source_zero_; }
  // The overloads for world points are templates so that a list in braces always means a Delta.
  template <int Size> WorldPoint<Size> point(const WorldPoint<Size>& at) const {
    WorldPoint<Size> result;
    return quick_.convert_point(at, result) ? result : point_with_care(at);
  }

  /// Converts a direction, a normal, a force or a displacement.
  Delta direction(Delta along) const { return map_.direction(along); }
  Quaternion orientation(const Quaternion& in_source) const { return map_.orientation(in_source); }

  /// Converts the velocity of something that is at a point of the source frame.
  Delta velocity(Delta in_source, Delta at) const {
    return map_.velocity(in_source, at - from_.to_doubles());
  }
  template <int Size> Delta velocity(Delta in_source, const WorldPoint<Size>& at) const {
    return map_.velocity(in_source, at - from_);
  }
  Delta angular_velocity(Delta in_source) const { return map_.angular_velocity(in_source); }

 private:
  /// Within one frame nothing is converted, so a point of any size comes back unchanged.
  WorldPoint<CellSize> point_with_care(const WorldPoint<CellSize>& at) const {
    return is_identity_ ? at : to_ + map_.point(at - from_);
  }

  WorldPoint<CellSize> from_, to_;
  detail::RigidMap map_;
  Delta source_zero_;
  bool is_identity_ = true;
  detail::QuickMap<CellSize> quick_;
};

}  // namespace floating_origin
