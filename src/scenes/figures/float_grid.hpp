#pragma once

// The numbers behind the number line and the lattice. All of their rounding is a real conversion
// from double to float.

#include <vector>

namespace aisle {

/// What a float holds when it is given this value.
inline double stored_as_float(double value) {
  return static_cast<float>(value);
}

/// Every float from `low` to `high`, which must not be negative. It gives none if any two are
/// closer than `min_step`, since they could not be drawn apart.
std::vector<float> floats_between(double low, double high, double min_step);

}  // namespace aisle
