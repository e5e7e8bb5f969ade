// Latitude, longitude and height on a planet, and which way is up there.
//
//   const Globe earth = Globe::wgs84();
//   const Geodetic place{48.8584, 2.2945, 330};
//   const Delta point = earth.to_cartesian(place);
//   const Quaternion axes = local_axes(place, Axis::y);   // for FrameOrigin::move_to
//
// Cartesian points are fixed to the planet, with zero at its centre, Z through the north pole, and
// X through latitude 0 and longitude 0. Lengths are in the unit of the radius, which for WGS 84 is
// the metre. A NaN in gives a NaN out.

#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "frames/quaternion.hpp"
#include "result.hpp"
#include "spaces.hpp"

namespace floating_origin {

/// The height is above the ellipsoid, as a GPS receiver measures it, and not above the sea. A
/// latitude past 90 degrees carries on over the pole, and any longitude is allowed.
struct Geodetic {
  double latitude_deg = 0, longitude_deg = 0, height = 0;
};

/// Three unit vectors, along the planet's axes.
struct EastNorthUp {
  Delta east, north, up;
};

namespace detail {

inline constexpr double radians_per_degree = 3.14159265358979323846 / 180;

/// Takes off whole quarter turns first, which is exact, so the poles and the date line are exact.
inline std::pair<double, double> sine_and_cosine(double degrees) {
  int quarters = 0;
  const double rest = std::remquo(degrees, 90.0, &quarters) * radians_per_degree;
  const double sine = std::sin(rest), cosine = std::cos(rest);
  switch (static_cast<unsigned>(quarters) % 4) {
    case 0: return {sine, cosine};
    case 1: return {cosine, -sine};
    case 2: return {-sine, -cosine};
    default: return {-cosine, sine};
  }
}

/// The outward normal of an ellipse, of any length, and a signed distance along it.
struct Foot {
  double along_major, along_minor, height;
};

/// Finds the point of an ellipse, with semi-axes 1 and `minor`, that is nearest to (u, v). Neither
/// u nor v is negative.
inline Foot nearest_on_ellipse(double minor, double u, double v) {
  const double focus_squared = (1 - minor) * (1 + minor);
  if (v < 1e-30 && u <= focus_squared) {
    // From the major axis near the centre, the nearest point is off that axis.
    const double x = u > 0 ? u / focus_squared : 0, y = std::sqrt((1 - x) * (1 + x));
    return {minor * x, y, -std::hypot(x - u, minor * y)};
  }
  // The normal is (u / (s + focus_squared), v / s) for the one s > 0 that makes `size` 1 below. As
  // 1 / size is concave in s and nearly straight, Newton's method on it climbs to the root from any
  // lower bound and never overshoots. On the Earth it takes about three steps.
  double s = (std::max)(minor * v, std::hypot(u, minor * v) - focus_squared);
  for (int step = 0; step < 100; ++step) {
    const double x = u / (s + focus_squared), y = minor * v / s;
    const double size = std::sqrt(x * x + y * y);
    const double next = s + (size - 1) * size * size / (x * x / (s + focus_squared) + y * y / s);
    if (next <= s) break;
    s = next;
  }
  const double along_major = u / (s + focus_squared), along_minor = v / s;
  return {along_major, along_minor, (s - minor * minor) * std::hypot(along_major, along_minor)};
}

}  // namespace detail

/// An ellipsoid of revolution about the Z axis.
class Globe {
 public:
  static constexpr Globe wgs84() { return {6'378'137, 1 / 298.257223563}; }

  /// The flattening is 1 - polar radius / equatorial radius: 0 for a sphere, and negative for a
  /// globe that is taller than it is wide. Both radii must be from 1e-30 to 1e30.
  static Result<Globe> ellipsoid(double equatorial_radius, double flattening = 0) {
    for (const double radius : {equatorial_radius, equatorial_radius * (1 - flattening)}) {
      if (detail::is_nan(radius) || radius < 1e-30 || radius > 1e30) return Error::bad_number;
    }
    return Globe(equatorial_radius, flattening);
  }

  constexpr double equatorial_radius() const { return equatorial_; }
  constexpr double polar_radius() const { return polar_; }

  Delta to_cartesian(const Geodetic& place) const {
    const auto [sin_lat, cos_lat] = detail::sine_and_cosine(place.latitude_deg);
    const auto [sin_lon, cos_lon] = detail::sine_and_cosine(place.longitude_deg);
    const double scale = std::hypot(equatorial_ * cos_lat, polar_ * sin_lat);
    const double from_axis = (equatorial_ * equatorial_ / scale + place.height) * cos_lat;
    return {from_axis * cos_lon, from_axis * sin_lon,
            (polar_ * polar_ / scale + place.height) * sin_lat};
  }

  /// Returns the place on the surface that is nearest to a point, and the height above it. It works
  /// for any point, down to the centre. The longitude is within 180 degrees, and is 0 on the polar
  /// axis.
  Geodetic to_geodetic(Delta point) const {
    const double from_axis = std::hypot(point.x, point.y), from_equator = std::abs(point.z);
    const bool is_tall = polar_ > equatorial_;
    const double major = is_tall ? polar_ : equatorial_, minor = is_tall ? equatorial_ : polar_;
    const detail::Foot foot =
        detail::nearest_on_ellipse(minor / major, (is_tall ? from_equator : from_axis) / major,
                                   (is_tall ? from_axis : from_equator) / major);
    const double latitude = is_tall ? std::atan2(foot.along_major, foot.along_minor)
                                    : std::atan2(foot.along_minor, foot.along_major);
    const double longitude = from_axis == 0 ? 0 : std::atan2(point.y, point.x);
    return {(point.z < 0 ? -latitude : latitude) / detail::radians_per_degree,
            longitude / detail::radians_per_degree, foot.height * major};
  }

 private:
  constexpr Globe(double equatorial_radius, double flattening)
      : equatorial_(equatorial_radius), polar_(equatorial_radius * (1 - flattening)) {}

  double equatorial_, polar_;
};

/// These are the same on every globe. At a pole they are the limit along the place's meridian.
inline EastNorthUp east_north_up(const Geodetic& place) {
  const auto [sin_lat, cos_lat] = detail::sine_and_cosine(place.latitude_deg);
  const auto [sin_lon, cos_lon] = detail::sine_and_cosine(place.longitude_deg);
  const double side = cos_lat < 0 ? -1 : 1;  // Over a pole, the place is on the opposite meridian.
  return {Delta{-sin_lon, cos_lon, 0} * side,
          Delta{-sin_lat * cos_lon, -sin_lat * sin_lon, cos_lat} * side,
          {cos_lat * cos_lon, cos_lat * sin_lon, sin_lat}};
}

/// Returns level, right-handed axes for an engine at a place. With Y up, X is east and Z is south.
/// With Z up, X is east and Y is north. With X up, Y is east and Z is north. A left-handed
/// FrameOrigin takes the same axes, and mirrors them itself.
inline Quaternion local_axes(const Geodetic& place, Axis engine_up) {
  const auto [east, north, up] = east_north_up(place);
  if (engine_up == Axis::y) return Quaternion::from_axes(east, up, -north);
  if (engine_up == Axis::z) return Quaternion::from_axes(east, north, up);
  return Quaternion::from_axes(up, east, north);
}

}  // namespace floating_origin
