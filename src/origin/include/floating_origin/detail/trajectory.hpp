// Moves one frame through time. It is not part of the interface.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <initializer_list>

#include "../frames/quaternion.hpp"
#include "../world_point.hpp"
#include "kinematics.hpp"
#include "travel.hpp"

namespace floating_origin::detail {

/// A frame in its parent. The offset is measured from the anchor, so it stays small.
template <int CellSize> struct Placement {
  WorldPoint<CellSize> anchor;
  Kinematics motion;
};

/// Works out a frame's placement from its start and the count of ticks since, and never from the
/// tick before, so no error accumulates. The whole units of its velocity are an exact Travel, and
/// only the rest goes through doubles.
template <int CellSize> class Trajectory {
 public:
  static Trajectory of_frame(const Placement<CellSize>& start, std::uint32_t ticks_per_second) {
    Trajectory path(start, Travel<CellSize>(start.anchor + start.motion.offset, ticks_per_second));
    path.travel_.add_velocity(rounded(start.motion.velocity));
    path.start_.motion.offset += start.anchor - path.travel_.whole();
    path.start_.motion.velocity -= path.travel_.velocity();
    path.step(0);
    return path;
  }

  /// An origin starts on whole units, and does not spin or speed up. Shifts are whole units along
  /// its own axes, so if those are turned its Travel runs along them, from its start.
  static Trajectory of_origin(const WorldPoint<CellSize>& nearby, const Quaternion& orientation,
                              Delta velocity, std::uint32_t ticks_per_second) {
    const WorldPoint<CellSize> start = Origin<CellSize>(nearby).position();
    const Placement<CellSize> placed{start, {{}, orientation, velocity, {}, {}, {}}};
    if (Delta{orientation.x, orientation.y, orientation.z} == Delta{}) {
      return of_frame(placed, ticks_per_second);
    }
    Trajectory path(placed, Travel<CellSize>({}, ticks_per_second));
    path.travels_along_own_axes_ = true;
    path.step(0);
    return path;
  }

  static Delta rounded(Delta v) { return {std::round(v.x), std::round(v.y), std::round(v.z)}; }

  const Placement<CellSize>& now() const { return now_; }
  /// Returns the placement that the present motion gives a little before or after now.
  Placement<CellSize> at(double ticks_from_now) const {
    return ticks_from_now == 0 ? now_ : placement(ticks_from_now / travel_.ticks_per_second());
  }

  void move(Delta whole_units) {
    travel_.move(whole_units);
    now_ = placement(0);
  }
  void add_velocity(Delta whole_units_a_second) {
    travel_.add_velocity(whole_units_a_second);
    now_ = placement(0);
  }
  void step(std::uint64_t ticks) {
    travel_.step(ticks);
    ticks_ += ticks;
    now_ = placement(0);
  }
  /// Goes back no further than the start.
  void step_back(std::uint64_t ticks) {
    ticks = (std::min)(ticks, ticks_);
    travel_.step_back(ticks);
    ticks_ -= ticks;
    now_ = placement(0);
  }

  /// Passes each member to an archive, which writes it or reads it.
  template <class Archive> void archive(Archive& io) {
    auto& [offset, orientation, velocity, spin, acceleration, spin_up] = start_.motion;
    io(start_.anchor);
    io(orientation);
    for (Delta* vector : {&offset, &velocity, &spin, &acceleration, &spin_up}) io(*vector);
    travel_.archive(io);
    io(ticks_);
    io(travels_along_own_axes_, false, true);
    now_ = placement(0);
  }

 private:
  Trajectory(const Placement<CellSize>& start, const Travel<CellSize>& travel)
      : start_(start), travel_(travel) {}

  Placement<CellSize> placement(double seconds_from_now) const {
    Placement<CellSize> placed = start_;
    Kinematics& motion = placed.motion;
    Delta travelled = travel_.fraction() + travel_.velocity() * seconds_from_now;
    Delta speed = travel_.velocity();
    if (travels_along_own_axes_) {
      travelled = motion.orientation * (travel_.whole().to_doubles() + travelled);
      speed = motion.orientation * speed;
    } else {
      placed.anchor = travel_.whole();
    }
    const double seconds =
        static_cast<double>(ticks_) / travel_.ticks_per_second() + seconds_from_now;
    motion.offset += travelled + (motion.velocity + motion.acceleration * (seconds / 2)) * seconds;
    motion.velocity += speed + motion.acceleration * seconds;
    turn(motion, seconds);
    return placed;
  }

  /// The steady spin comes first, and the turn that the angular acceleration adds is laid over it.
  /// About one axis that is constant acceleration. About two, which has no closed form, the rates
  /// below are still the true rates of this orientation.
  static void turn(Kinematics& motion, double seconds) {
    if (motion.angular_velocity != Delta{}) {
      const Delta angle = motion.angular_velocity * seconds;
      motion.orientation = Quaternion::from_rotation_vector(angle) * motion.orientation;
    }
    if (motion.angular_acceleration == Delta{}) return;
    const Delta gained = motion.angular_acceleration * seconds;
    const auto added_turn = Quaternion::from_rotation_vector(gained * (seconds / 2));
    const Delta steady = added_turn * motion.angular_velocity;
    motion.orientation = added_turn * motion.orientation;
    motion.angular_velocity = gained + steady;
    motion.angular_acceleration += cross(gained, steady);
  }

  Placement<CellSize> start_, now_;
  Travel<CellSize> travel_;
  std::uint64_t ticks_ = 0;
  bool travels_along_own_axes_ = false;
};

}  // namespace floating_origin::detail
