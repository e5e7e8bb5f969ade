// Exact travel in a straight line, which moves both a MovingOrigin and every frame of frames.hpp.
// It is not part of the interface.

#pragma once

#include <algorithm>
#include <cstdint>

#include "../floating_origin.hpp"
#include "coordinate.hpp"

namespace floating_origin::detail {

inline constexpr double max_speed = 0x1p53;

/// The velocity is whole units a second and time is whole ticks, so the position is a whole number
/// plus a count of 1/ticks_per_second units. That is kept in integers, and never rounds.
template <int CellSize> class Travel {
 public:
  /// Starts at rest, on the whole units nearest to a point. A rate of 0 counts as 1.
  Travel(const WorldPoint<CellSize>& nearby, std::uint32_t ticks_per_second)
      : whole_(Origin<CellSize>(nearby).position()), rate_((std::max)(ticks_per_second, 1U)) {}

  /// The position is the sum of these two, and the fraction is in [0, 1) on each axis.
  const WorldPoint<CellSize>& whole() const { return whole_; }
  Delta fraction() const { return convert<Delta>(remainder_) / rate_; }
  Delta velocity() const { return velocity_; }
  std::uint32_t ticks_per_second() const { return rate_; }

  /// This is exact, except that the position stops at the last whole unit of the world.
  void move(Delta whole_units) { whole_ = Origin<CellSize>(whole_ + whole_units).position(); }

  void add_velocity(Delta whole_units_a_second) {
    velocity_ += whole_units_a_second;
    for (const Axis axis : axes) {
      double& speed = on_axis(velocity_, axis);
      speed = std::clamp(speed, -max_speed, max_speed);
    }
  }

  void step(std::uint64_t ticks) {
    for (const Axis axis : axes) {
      const auto speed = static_cast<std::int64_t>(on_axis(velocity_, axis));
      if (speed == 0) continue;
      // The whole seconds go first. The ticks that are left add speed * ticks / rate as whole units
      // and a remainder, so that no product overflows.
      move(axis, speed, ticks / rate_);
      const std::uint64_t ticks_left = ticks % rate_;
      const std::int64_t units_per_tick = floor_divide(speed, rate_);
      std::int64_t& remainder = on_axis(remainder_, axis);
      const std::uint64_t parts =
          static_cast<std::uint64_t>(speed - units_per_tick * rate_) * ticks_left +
          static_cast<std::uint64_t>(remainder);
      remainder = static_cast<std::int64_t>(parts % rate_);
      move(axis, static_cast<std::int64_t>(parts / rate_), 1);
      move(axis, units_per_tick, ticks_left);
    }
  }

  /// Undoes step exactly.
  void step_back(std::uint64_t ticks) {
    velocity_ = -velocity_;
    step(ticks);
    velocity_ = -velocity_;
  }

  /// Passes each member but the rate to an archive, which writes it or reads it.
  template <class Archive> void archive(Archive& io) {
    io(whole_);
    for (const Axis axis : axes) {
      io(on_axis(remainder_, axis), 0, std::int64_t{rate_} - 1);
      io(on_axis(velocity_, axis), max_speed);
    }
  }

 private:
  /// Moves by units * times. It splits `units` into digits of 21 bits and `times` into digits of
  /// 32, because the product of two such digits is exact in a double.
  void move(Axis axis, std::int64_t units, std::uint64_t times) {
    constexpr std::int64_t digit = 1 << 21;
    for (double times_scale = 1; times != 0; times >>= 32, times_scale *= 0x1p32) {
      double scale = times_scale;
      for (std::int64_t rest = units; rest != 0; rest /= digit, scale *= digit) {
        Delta by;
        on_axis(by, axis) =
            static_cast<double>(rest % digit * static_cast<std::uint32_t>(times)) * scale;
        move(by);
      }
    }
  }

  WorldPoint<CellSize> whole_;
  Cell remainder_;  ///< In 1/rate_ units, from 0 to rate_ - 1 on each axis.
  Delta velocity_;
  std::uint32_t rate_;
};

}  // namespace floating_origin::detail
