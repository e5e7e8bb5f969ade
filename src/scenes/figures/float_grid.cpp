#include "scenes/figures/float_grid.hpp"

#include <cmath>
#include <limits>

#include "sim/camera.hpp"

namespace aisle {

std::vector<float> floats_between(double low, double high, double min_step) {
  std::vector<float> floats;
  auto value = static_cast<float>(low);
  if (float_step_m(value) < min_step) return floats;
  while (value <= high) {
    if (value >= low) floats.push_back(value);
    value = std::nextafter(value, std::numeric_limits<float>::infinity());
  }
  return floats;
}

}  // namespace aisle
