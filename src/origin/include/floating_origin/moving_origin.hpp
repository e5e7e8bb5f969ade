// An origin with a velocity. At 300 km/s a tick is 5 km long, so every tick ends in coarse floats
// however often positions shift. Here velocities are rebased too, and the origin does the flying.
//
//   MovingOrigin<> origin(start, 60);
//
//   // Each tick:
//   if (const auto shift = VelocityPolicy().shift_for(ship.velocity)) {
//     origin.advance(*shift);
//     shift->apply(ship.velocity);                 // and every other linear velocity
//     velocity_shifted.fire(*shift);
//   }
//   physics.step(1.0f / 60);
//   origin.step();
//   // ...then shift positions as usual.
//
// What is at rest in the world now has the engine velocity to_engine_velocity({}), and no fixed
// engine position. Drag and other forces that depend on speed need to_world_velocity.

#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "detail/travel.hpp"
#include "floating_origin.hpp"

namespace floating_origin {

/// One change of the origin's velocity, in whole units a second so that its travel stays exact.
class VelocityShift {
 public:
  constexpr VelocityShift() = default;
  /// Rounds to whole units a second. It is invalid where a Shift would be.
  explicit VelocityShift(Offset by)
      : offset_(Shift(by).offset()), is_valid_(detail::is_finite(by)) {}

  constexpr bool is_valid() const { return is_valid_; }

  /// The vector that is added to the origin's velocity and subtracted from every engine velocity.
  constexpr Offset offset() const { return offset_; }

  /// Shifts a linear velocity, as an Offset or a vector of your own, or a range of them.
  template <class Target> void apply(Target&& target) const {
    detail::subtract<Offset, 3>(std::forward<Target>(target), offset_);
  }

 private:
  Offset offset_;
  bool is_valid_ = true;
};

using VelocityShiftEvent = OrderedEvent<VelocityShift>;

/// Decides when to shift velocities: once the engine velocity of the ship, or of whatever play
/// centres on, is past the threshold. The shift leaves that velocity under half a unit a second on
/// each axis.
///
/// An engine's static bodies travel with the origin, so this suits open space. Where a ship lands
/// or meets scenery, use a Follower.
struct VelocityPolicy {
  /// In units a second. At 60 Hz the default is a tenth of Policy's threshold in a tick, and below
  /// that, shifts of position do the job alone.
  float threshold = 1800;

  /// Returns the shift that is due, if any. It is never zero. A velocity that is not finite gets
  /// none.
  std::optional<VelocityShift> shift_for(Offset velocity) const {
    const auto shift = Policy{Policy::Shape::sphere, threshold}.shift_for(EnginePoint{} + velocity);
    if (!shift) return std::nullopt;
    return VelocityShift(shift->offset());
  }
};

/// An origin that travels. Its velocity is whole units a second and its time is whole ticks, so its
/// position is a whole number plus a count of 1/ticks_per_second units. That is kept in integers,
/// and never rounds.
template <int CellSize = 32> class MovingOrigin {
 public:
  /// The velocity stops at this many units a second on each axis.
  static constexpr double max_speed = detail::max_speed;

  /// Starts at rest, on the whole units nearest to a point. For steps that vary in length, count
  /// time in microseconds: 1'000'000 ticks a second. A rate of 0 counts as 1.
  MovingOrigin(const WorldPoint<CellSize>& nearby, std::uint32_t ticks_per_second)
      : travel_(nearby, ticks_per_second) {}

  /// Returns where engine zero is, to the nearest world point.
  WorldPoint<CellSize> position() const { return travel_.whole() + travel_.fraction(); }
  Delta velocity() const { return travel_.velocity(); }
  std::uint32_t ticks_per_second() const { return travel_.ticks_per_second(); }
  /// Returns the position rounded down to whole units. A Shift moves it exactly as far as it moves
  /// the true position, so this is the origin to give to an Audit.
  Origin<CellSize> whole_origin() const { return Origin<CellSize>(travel_.whole()); }

  EnginePoint to_engine(const WorldPoint<CellSize>& point) const {
    return convert<EnginePoint>(point - travel_.whole() - travel_.fraction());
  }
  WorldPoint<CellSize> to_world(EnginePoint point) const {
    return travel_.whole() + (convert<Delta>(point) + travel_.fraction());
  }
  Offset to_engine_velocity(Delta in_world) const { return convert<Offset>(in_world - velocity()); }
  Delta to_world_velocity(Offset in_engine) const { return convert<Delta>(in_engine) + velocity(); }

  /// Returns the position modulo `period`, as Origin::wrapped does. It has a fraction, and changes
  /// with every step.
  Offset wrapped(std::int64_t period) const {
    return detail::wrap(travel_.whole(), travel_.fraction(), period);
  }
  template <class Real, detail::IfReal<Real> = 0> Offset wrapped(Real period) const = delete;

  Result<> advance(Shift shift) {
    if (!shift.is_valid()) return Error::bad_number;
    travel_.move(convert<Delta>(shift.offset()));
    return {};
  }
  Result<> advance(VelocityShift shift) {
    if (!shift.is_valid()) return Error::bad_number;
    travel_.add_velocity(convert<Delta>(shift.offset()));
    return {};
  }

  /// Lets time pass. Call it with each physics step; engine positions do not change.
  void step(std::uint64_t ticks = 1) { travel_.step(ticks); }
  /// Time is whole ticks, and 1.0f / 60 must not be cut to none without a word.
  template <class Real, detail::IfReal<Real> = 0> void step(Real seconds) = delete;

 private:
  detail::Travel<CellSize> travel_;
};

}  // namespace floating_origin
