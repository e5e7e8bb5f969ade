// floating_origin: float precision at any distance from zero.
// C++17, standard library only, no exceptions and no RTTI. MIT licence, the Endless Aisle authors.
//
// Keep the camera near zero. When it strays, subtract one vector from it and from everything else,
// and add that vector to an origin that is held in integers. Nothing relative changes.
//
//   Origin<> origin(start);                        // start is a WorldPoint<>
//   EnginePoint camera = origin.to_engine(start);
//   // Each frame, after all movement and between physics steps:
//   if (const auto shift = Policy().shift_for(camera)) {
//     origin.advance(*shift);
//     shift->apply(camera);                        // a point or a range, of your own type too
//     shifted.fire(*shift);                        // a ShiftEvent tells everyone else
//   }
//
// This header holds the technique: Shift, Origin and Policy. It includes what they are made of:
//   spaces.hpp         EnginePoint, Offset and the other small types
//   world_point.hpp    WorldPoint, an absolute position
//   vector_traits.hpp  convert, and support for your own vector types
//   event.hpp          the event behind ShiftEvent
//   result.hpp         how a call refuses
// The other headers in this folder are optional.
//
// The unit of length is whatever yours is, and any axis may be up. No input, not even NaN, causes
// undefined behaviour.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

#include "event.hpp"
#include "result.hpp"
#include "spaces.hpp"
#include "vector_traits.hpp"
#include "world_point.hpp"

#define FLOATING_ORIGIN_VERSION 10300  // major * 10000 + minor * 100 + patch

namespace floating_origin {

/// One move of the origin. It is a whole number of units on each axis, so the origin and every
/// point on whole units stay exact through any number of shifts.
class Shift {
 public:
  constexpr Shift() = default;
  /// Rounds to whole units. If a component is NaN or infinite the shift is invalid: it moves
  /// nothing on any axis, and an origin refuses it.
  explicit Shift(Offset by) : is_valid_(detail::is_finite(by)) {
    // Adding zero turns -0 into 0.
    if (is_valid_) offset_ = Offset{std::round(by.x), std::round(by.y), std::round(by.z)} + zero();
  }

  constexpr bool is_valid() const { return is_valid_; }
  /// The vector that is added to the origin and subtracted from every engine point.
  constexpr Offset offset() const { return offset_; }

  /// Shifts an EnginePoint, a vector of your own that is in engine space, or a range of either.
  template <class Target> void apply(Target&& target) const {
    detail::subtract<EnginePoint, 3>(std::forward<Target>(target), offset_);
  }
  template <class Iterator> void apply(Iterator first, Iterator last) const {
    for (const Shift copy = *this; first != last; ++first) copy.apply(*first);
  }

 private:
  static Offset zero() {
    return {detail::opaque(0.0f), detail::opaque(0.0f), detail::opaque(0.0f)};
  }

  Offset offset_;
  bool is_valid_ = true;
};

namespace detail {

/// Returns `point + beyond` modulo `period` on each axis. Whole units are exact.
template <int CellSize>
Offset wrap(const WorldPoint<CellSize>& point, Delta beyond, std::int64_t period) {
  if (!point.is_valid()) return convert<Offset>(point.offset());
  period = std::clamp<std::int64_t>(period, 1, 1 << 24);
  const auto wrap_axis = [period](std::int64_t cell, double rest) {
    const auto size = static_cast<double>(period);
    const double sum =
        std::fmod(static_cast<double>(cell % period * CellSize % period) + rest, size);
    const auto wrapped = static_cast<float>(sum < 0 ? sum + size : sum);
    return wrapped < static_cast<float>(size) ? std::abs(wrapped) : 0;
  };
  const Cell cell = point.cell();
  const Delta rest = convert<Delta>(point.offset()) + beyond;
  return {wrap_axis(cell.x, rest.x), wrap_axis(cell.y, rest.y), wrap_axis(cell.z, rest.z)};
}

}  // namespace detail

/// The place in the world where engine zero is. It is always on whole units, and it is the only way
/// to convert between world points and engine points.
template <int CellSize = 32> class Origin {
 public:
  constexpr Origin() = default;
  /// Puts the origin on the whole units nearest to a point, on all three axes. An invalid point
  /// gives an origin whose position is invalid.
  explicit Origin(const WorldPoint<CellSize>& nearby) {
    const LocalPoint at = nearby.offset();
    set_position({nearby.cell(), {std::round(at.x), std::round(at.y), std::round(at.z)}});
  }

  constexpr WorldPoint<CellSize> position() const { return position_; }

  /// Subtracts in integers and doubles, and only then rounds to floats. Any distance is allowed.
  EnginePoint to_engine(const WorldPoint<CellSize>& point) const {
    return convert<EnginePoint>(point - position_);
  }
  /// Adds in doubles, and rounds once to the nearest world point. Any distance is allowed.
  WorldPoint<CellSize> to_world(EnginePoint point) const {
    return position_ + convert<Delta>(point);
  }

  /// Returns the origin modulo `period` on each axis, exactly, in [0, period). Add it to an engine
  /// position in a shader, and a pattern that repeats every `period` units stays fixed in the
  /// world. The period is clamped to 1..2^24, where floats hold every whole number.
  Offset wrapped(std::int64_t period) const { return detail::wrap(position_, {}, period); }
  /// A period must be whole, and one such as 6.28 must not be cut to 6 without a word.
  template <class Real, detail::IfReal<Real> = 0> Offset wrapped(Real period) const = delete;

  /// Moves the origin. This is exact, except that the origin stops at the last whole unit of the
  /// world.
  Result<> advance(Shift shift) {
    if (!shift.is_valid()) return Error::bad_number;
    set_position(position_ + shift.offset());
    return {};
  }

 private:
  // A point that was stopped at the upper edge of the world has a fraction, which this drops.
  void set_position(const WorldPoint<CellSize>& point) {
    const LocalPoint at = point.offset();
    position_ = {point.cell(), {std::floor(at.x), std::floor(at.y), std::floor(at.z)}};
  }

  WorldPoint<CellSize> position_;
};

/// Decides when to shift, and by how much. Every shape brings the camera back near zero in one
/// shift, however far it went, so hovering on a boundary cannot shift back and forth.
struct Policy {
  enum class Shape {
    /// Shifts to the camera on the two ground axes, once its distance across the ground is past
    /// the threshold. It ignores `up`.
    ring,
    /// Shifts to the camera, once its distance in 3D is past the threshold.
    sphere,
    /// Shifts by whole multiples of the threshold, once any one axis reaches it. The multiples are
    /// of the threshold rounded down to whole units.
    axis_step,
    /// Shifts to the camera along `ahead`, once it reaches the threshold there. It ignores the
    /// other two axes.
    forward,
  };

  Shape shape = Shape::ring;
  float threshold = 300;
  Axis up = Axis::y;
  Axis ahead = Axis::z;
  /// An axis that the shape ignores still shifts at this size. With the default ring the camera is
  /// then never 400 units from zero. In metres, that keeps a thing half a metre away within half a
  /// pixel at 1080p, whichever way the camera flies.
  float ignored_axis_limit = 256;

  /// Returns the shift that is due, if any. It is never zero. A camera that is not finite gets
  /// none.
  std::optional<Shift> shift_for(EnginePoint camera) const {
    const auto at = convert<Offset>(camera);
    if (!detail::is_finite(at)) return {};
    const Offset by = shape == Shape::ring        ? ring(at)
                      : shape == Shape::sphere    ? sphere(at)
                      : shape == Shape::axis_step ? axis_step(at)
                                                  : forward(at);
    if (std::abs(by.x) < 0.5f && std::abs(by.y) < 0.5f && std::abs(by.z) < 0.5f) return {};
    return Shift(by);
  }

  /// Returns the distance that is left to the shape's boundary, which is negative beyond it. Axes
  /// that the shape ignores do not count.
  float margin(EnginePoint camera) const {
    return static_cast<float>(threshold - extent(convert<Offset>(camera)));
  }

 private:
  Offset ring(Offset at) const {
    Offset by = is_past(at) ? at : Offset{};
    detail::on_axis(by, up) = ignored(detail::on_axis(at, up));
    return by;
  }
  Offset sphere(Offset at) const { return is_past(at) ? at : Offset{}; }
  Offset axis_step(Offset at) const {
    return reaches(extent(at), threshold) ? Offset{step(at.x), step(at.y), step(at.z)} : Offset{};
  }
  Offset forward(Offset at) const {
    Offset by{ignored(at.x), ignored(at.y), ignored(at.z)};
    detail::on_axis(by, ahead) = reaches(extent(at), threshold) ? detail::on_axis(at, ahead) : 0;
    return by;
  }

  /// Returns the camera's distance from zero, as this shape measures it.
  double extent(Offset at) const {
    Delta out{std::abs(at.x), std::abs(at.y), std::abs(at.z)};
    if (shape == Shape::forward) return detail::on_axis(out, ahead);
    if (shape == Shape::axis_step) return (std::max)({out.x, out.y, out.z});
    if (shape == Shape::ring) detail::on_axis(out, up) = 0;
    return std::sqrt(out.x * out.x + out.y * out.y + out.z * out.z);
  }

  static bool reaches(double size, float limit) { return !detail::is_nan(limit) && size >= limit; }
  bool is_past(Offset at) const { return !detail::is_nan(threshold) && extent(at) > threshold; }
  float ignored(float at) const { return reaches(std::abs(at), ignored_axis_limit) ? at : 0; }
  float step(float at) const { return at - std::fmod(at, (std::max)(1.f, std::floor(threshold))); }
};

/// Tells every system about a shift. Advance the origin before you fire it.
using ShiftEvent = OrderedEvent<Shift>;

}  // namespace floating_origin
