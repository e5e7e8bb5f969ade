// Finds what a game forgot to shift. A shift moves nothing in world space, so any system whose
// points are somewhere else in the world afterwards missed the shift, or took it twice.
//
//   audit.watch("sparks", [&](std::vector<EnginePoint>& out) { out = sparks.positions; });
//
//   audit.before(origin);
//   ...advance the origin and shift everything, with no other movement...
//   for (const Finding& finding : audit.after(origin)) report(finding.name, finding.distance);
//
// before() and after() also take the Shift, Transfer or FrameShift in place of the origin.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <deque>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "floating_origin.hpp"

namespace floating_origin {

// These are in frames.hpp and regions.hpp, which a game with one flat world need not include.
class FrameShift;
class Transfer;

namespace detail {
template <class T> using IfShift = std::enable_if_t<is_any_of<T, Shift, Transfer, FrameShift>, int>;
}  // namespace detail

/// A system that moved in world space during a shift.
struct Finding {
  std::string_view name;   ///< The text lives as long as the audit.
  std::size_t system = 0;  ///< Its index, in the order of the calls to watch().
  /// The furthest that one of its points moved. It is infinite if a point stopped being finite, or
  /// if the number of points changed.
  double distance = 0;
};

/// The corners of a box that is aligned with the axes shift as points do, but do not turn as points
/// do. A sampler that lists some takes this as a second argument, and leaves them out if told to.
enum class SampleBounds { included, left_out };

/// Compares samples from before and after a shift. It allocates only while their number grows.
template <int CellSize = 32> class Audit {
 public:
  /// Fills an empty vector with a system's points, or some of them, in a repeatable order.
  using Sampler = std::function<void(std::vector<EnginePoint>&)>;

  /// Whatever the sampler refers to must outlive the audit's last use. Give a tolerance, in units,
  /// to points that are computed from larger numbers, such as a child far from its parent.
  void watch(std::string name, Sampler sampler, double tolerance = 0) {
    auto sample_all = [all = std::move(sampler)](Points& out, SampleBounds /*bounds*/) {
      if (all) all(out);
    };
    add(std::move(name), std::move(sample_all), tolerance);
  }
  /// Takes a sampler that also has a SampleBounds argument, as those of the adapters do.
  template <
      class Any,
      std::enable_if_t<std::is_invocable_v<Any&, std::vector<EnginePoint>&, SampleBounds>, int> = 0>
  void watch(std::string name, Any sampler, double tolerance = 0) {
    add(std::move(name), std::move(sampler), tolerance);
  }

  /// Samples every system. Call it just before the origin advances.
  void before(const Origin<CellSize>& origin) {
    origin_ = origin;
    sample_before(SampleBounds::included);
  }

  /// Returns the systems that moved since before() by more than rounding explains, in the order in
  /// which they were watched. The list is valid until the next call of after() or watch().
  const std::vector<Finding>& after(const Origin<CellSize>& origin) {
    const Delta shift = origin.position() - origin_.position();
    return compare([shift](Delta point) { return point - shift; });
  }

  /// These two check that every system took exactly this Shift, Transfer or FrameShift.
  /// Call them just before and just after the systems hear it.
  template <class AnyShift, detail::IfShift<AnyShift> = 0> void before(const AnyShift& /*shift*/) {
    sample_before(std::is_same_v<AnyShift, FrameShift> ? SampleBounds::left_out
                                                       : SampleBounds::included);
  }
  template <class AnyShift, detail::IfShift<AnyShift> = 0>
  const std::vector<Finding>& after(const AnyShift& shift) {
    return compare([&shift](Delta point) {
      double exact[3] = {point.x, point.y, point.z};
      shift.apply(exact);
      return convert<Delta>(exact);
    });
  }

 private:
  using Points = std::vector<EnginePoint>;

  struct System {
    std::string name;
    std::function<void(Points&, SampleBounds)> sampler;
    double tolerance;
    std::vector<EnginePoint> before, after;
  };

  void add(std::string name, std::function<void(Points&, SampleBounds)> sampler, double tolerance) {
    systems_.push_back({std::move(name), std::move(sampler), tolerance, {}, {}});
    if (findings_.capacity() < systems_.size()) findings_.reserve(2 * systems_.size());
  }

  void sample(const System& system, Points& points) const {
    points.clear();
    system.sampler(points, bounds_);
  }

  void sample_before(SampleBounds bounds) {
    bounds_ = bounds;
    sampled_ = systems_.size();
    for (System& system : systems_) sample(system, system.before);
  }

  /// `expected` gives the engine position that a point must have now, from the one that it had.
  template <class Expected> const std::vector<Finding>& compare(Expected expected) {
    findings_.clear();
    for (std::size_t index = 0; index < sampled_; ++index) {
      System& system = systems_[index];
      sample(system, system.after);
      const double moved = furthest_move(system, expected);
      if (moved > 0 && moved > system.tolerance) findings_.push_back({system.name, index, moved});
    }
    sampled_ = 0;
    return findings_;
  }

  /// Makes infinity from its bits, because fast-math does not allow the constant.
  static double infinite_distance() {
    return detail::bits_of<double>(detail::opaque(std::uint64_t{0x7ff} << 52));
  }

  template <class Expected> static double furthest_move(const System& system, Expected expected) {
    if (system.before.size() != system.after.size()) return infinite_distance();
    double furthest = 0;
    for (std::size_t i = 0; i < system.before.size(); ++i) {
      if (!detail::is_finite(system.before[i])) continue;  // It was broken before the shift.
      if (!detail::is_finite(system.after[i])) return infinite_distance();
      const auto before = convert<Delta>(system.before[i]);
      const auto after = convert<Delta>(system.after[i]);
      // A stored point rounds by half a float step. A computed sample may round by a few.
      const double rounding =
          4 * std::numeric_limits<float>::epsilon() * (std::max)(length(before), length(after));
      const double moved = length(after - expected(before));
      if (moved > rounding) furthest = (std::max)(furthest, moved);
    }
    return furthest;
  }

  std::deque<System> systems_;  // Findings point to these names, and a deque never moves them.
  std::vector<Finding> findings_;
  Origin<CellSize> origin_;
  SampleBounds bounds_ = SampleBounds::included;
  std::size_t sampled_ = 0;
};

/// Stands in for Policy while testing. It shifts every frame, even with the camera at rest, by a
/// different amount on each axis, so anything that is forgotten flickers at once.
struct StressPolicy {
  /// The camera lands about this far from zero, on the side opposite to where it was.
  Offset swing{37, 11, 23};

  std::optional<Shift> shift_for(EnginePoint camera) const {
    if (!detail::is_finite(camera)) return {};
    const Offset past{std::copysign(swing.x, camera.x), std::copysign(swing.y, camera.y),
                      std::copysign(swing.z, camera.z)};
    return Shift(camera + past - EnginePoint{});
  }
};

}  // namespace floating_origin
