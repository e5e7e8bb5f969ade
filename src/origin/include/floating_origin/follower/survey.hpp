// Survey: finds out whether the origin may move during a tick.

#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "../frames/quaternion.hpp"
#include "../vector_traits.hpp"
#include "tick.hpp"

namespace floating_origin {

/// An engine takes its static bodies to be still, so what is awake must never meet what rests in
/// the world while the origin moves. The engine lists both here, with vectors of any type.
class Survey {
 public:
  /// The tick is as it would be if the origin kept its present velocity.
  const Tick& tick() const { return tick_; }

  /// Lists the bounding box of something that is static, or asleep.
  template <class Vector> void resting(const Vector& low, const Vector& high) {
    resting_.push_back({convert<Offset>(low), convert<Offset>(high)});
  }
  /// Lists an endless floor, which is solid on the side that its unit normal points away from.
  template <class Vector> void resting_plane(const Vector& point, const Vector& normal) {
    planes_.push_back({convert<Delta>(point), convert<Delta>(normal)});
  }
  /// Lists a ball such as a planet, whose bounding box would hold a ship in orbit.
  template <class Vector> void resting_sphere(const Vector& centre, double radius) {
    const Delta at = convert<Delta>(centre), half{radius, radius, radius};
    if (radius <= tick_.reach) return resting(at - half, at + half);
    spheres_.push_back({at, radius});
  }

  /// Lists the bounding box of something that is awake, and its velocity in the engine.
  template <class Vector, class Velocity>
  void moving(const Vector& low, const Vector& high, const Velocity& velocity) {
    const Offset path = (convert<Offset>(velocity) + origin_velocity_) * look_ahead_s_;
    const auto from = convert<Offset>(low), to = convert<Offset>(high);
    moving_.push_back({lowest(from, from + path) - margin_, highest(to, to + path) + margin_});
  }

  /// Says that something is awake which the engine only gets right under a still origin, such as a
  /// body on a joint to the world.
  void needs_rest() { needs_rest_ = true; }

 private:
  template <class Engine, class AnyOrigin> friend class Follower;

  struct Box {
    Offset low, high;
  };
  struct Plane {
    Delta point, normal;
  };
  struct Sphere {
    Delta centre;
    double radius;
  };

  /// A still origin asks for twice the room, so that it does not start and stop in turn.
  void start(const Tick& tick) {
    const float room = tick.origin_moves() ? 1.0f : 2.0f;
    tick_ = tick;
    origin_velocity_ = convert<Offset>(tick.origin_velocity);
    look_ahead_s_ = 2 * room * static_cast<float>(tick.seconds);
    margin_ = Offset{1, 1, 1} * (room * tick.reach);
    needs_rest_ = false;
    resting_.clear();
    moving_.clear();
    planes_.clear();
    spheres_.clear();
  }

  bool is_clear() {
    if (needs_rest_) return false;
    for (const Box& box : moving_) {
      for (const Plane& plane : planes_) {
        if (overlap(box, plane)) return false;
      }
      for (const Sphere& sphere : spheres_) {
        if (overlap(box, sphere)) return false;
      }
    }
    return !any_overlap(moving_.data(), moving_.data() + moving_.size(), resting_.data(),
                        resting_.data() + resting_.size());
  }

  static Offset lowest(Offset a, Offset b) {
    return {(std::min)(a.x, b.x), (std::min)(a.y, b.y), (std::min)(a.z, b.z)};
  }
  static Offset highest(Offset a, Offset b) {
    return {(std::max)(a.x, b.x), (std::max)(a.y, b.y), (std::max)(a.z, b.z)};
  }

  static bool overlap(const Box& a, const Box& b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y &&
           b.low.y <= a.high.y && a.low.z <= b.high.z && b.low.z <= a.high.z;
  }
  static bool overlap(const Box& box, const Plane& plane) {
    const Offset deepest{plane.normal.x > 0 ? box.low.x : box.high.x,
                         plane.normal.y > 0 ? box.low.y : box.high.y,
                         plane.normal.z > 0 ? box.low.z : box.high.z};
    return dot(convert<Delta>(deepest) - plane.point, plane.normal) <= 0;
  }
  static bool overlap(const Box& box, const Sphere& sphere) {
    const Offset nearest = highest(box.low, lowest(box.high, convert<Offset>(sphere.centre)));
    return length(convert<Delta>(nearest) - sphere.centre) <= sphere.radius;
  }

  static Box hull(const Box* first, const Box* last) {
    Box all = *first;
    while (++first != last) all = {lowest(all.low, first->low), highest(all.high, first->high)};
    return all;
  }

  /// Drops the boxes of one list that miss the hull of the other, and then halves the other and
  /// swaps their roles. Two groups that are apart take one pass. It reorders both lists.
  static bool any_overlap(Box* first, Box* last, Box* others, Box* others_last) {
    if (first == last || others == others_last) return false;
    const Box all = hull(first, last);
    others_last =
        std::partition(others, others_last, [&](const Box& box) { return overlap(all, box); });
    if (others == others_last) return false;
    if (last - first == 1) return true;

    const Offset size = all.high - all.low;
    const Axis widest = size.x >= size.y && size.x >= size.z ? Axis::x
                        : size.y >= size.z                   ? Axis::y
                                                             : Axis::z;
    const float cut = detail::on_axis(all.low, widest) + detail::on_axis(size, widest) / 2;
    Box* middle = std::partition(
        first, last, [&](const Box& box) { return detail::on_axis(box.low, widest) < cut; });
    if (middle == first || middle == last) middle = first + (last - first) / 2;
    return any_overlap(others, others_last, first, middle) ||
           any_overlap(others, others_last, middle, last);
  }

  Tick tick_;
  Offset origin_velocity_, margin_;
  float look_ahead_s_ = 0;
  bool needs_rest_ = false;
  std::vector<Box> resting_, moving_;
  std::vector<Plane> planes_;
  std::vector<Sphere> spheres_;
};

}  // namespace floating_origin
