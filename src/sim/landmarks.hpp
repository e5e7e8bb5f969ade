#pragma once

#include <array>
#include <string_view>

#include "sim/camera.hpp"

namespace aisle {

/// The distances to which the keys 0 to 9 teleport.
inline constexpr std::array<double, 10> teleport_distances_m{0,          1e3, 1e4,  1e5,  1e6,
                                                             16'777'216, 1e9, 1e12, 1e15, 1e20};

struct Landmark {
  std::string_view name;
  double distance_m;
};

inline constexpr std::array<Landmark, 5> landmarks{{{"open world", 1e4},
                                                    {"Earth", 1.2742e7},
                                                    {"Moon", 3.844e8},
                                                    {"Sun", 1.496e11},
                                                    {"nearest star", 4.02e16}}};

/// Where the demo starts. Floats are 3 cm apart there, which shakes the racks and still leaves the
/// scanner its shape. It is a crossing of two border aisles, so the way north is clear for ever.
inline Pose default_start() {
  return {WorldPoint::from_doubles(3e5, eye_height_m, 3e5), {}};
}

/// Returns a pose at eye height, facing north, at the chunk corner nearest to X = Z = `distance_m`,
/// where two aisles cross. The position is fractional, because the modes `world-root` and `double`
/// happen to be exact at whole metres.
Pose clear_aisle_at(double distance_m);

}  // namespace aisle
