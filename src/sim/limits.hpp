#pragma once

namespace aisle {

template <class T>
struct Limits {
  T low;
  T high;

  /// False for NaN.
  constexpr bool contain(T value) const { return value >= low && value <= high; }
};

}  // namespace aisle
