#pragma once

#include <array>
#include <string_view>

#include "sim/camera.hpp"

namespace aisle {

/// Where the keys 0 to 9 go.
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

/// Where the demo starts: far enough out that the first press of R shows the difference.
inline Pose default_start() {
  return {WorldPoint::from_doubles(1e6, eye_height_m, 1e6), {}};
}

/// Eye height at the crossing of two border aisles nearest to X = Z = distance, facing north.
/// The position is fractional, since from whole metres `world-root` and `double` happen to be
/// exact.
Pose clear_aisle_at(double distance_m);

}  // namespace aisle
