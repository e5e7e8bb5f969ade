#include "sim/landmarks.hpp"

#include <cmath>

namespace aisle {

Pose clear_aisle_at(double distance_m) {
  const std::int64_t cell = std::llround(distance_m / chunk_size);
  return {in_chunk({cell, cell}, {0.37F, eye_height_m, 0.29F}), {}};
}

}  // namespace aisle
