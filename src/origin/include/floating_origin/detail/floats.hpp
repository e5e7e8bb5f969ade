// Floating-point helpers that stay right under fast-math. They are not part of the interface.

#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>

namespace floating_origin::detail {

static_assert(std::numeric_limits<float>::is_iec559 && std::numeric_limits<double>::is_iec559);

/// Hides a value from the optimiser. Fast-math reorders sums and assumes that nothing is NaN, but
/// it cannot see through a volatile.
template <class T> T opaque(T value) {
  const volatile T copy = value;
  return copy;
}

/// Reinterprets a value's bits, as C++20's std::bit_cast does.
template <class Bits = std::uint32_t, class T> Bits bits_of(T value) {
  Bits bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  return bits;
}

// These read the bits, because fast-math turns std::isfinite and std::isnan into constants.
inline bool is_finite(float value) { return bits_of(opaque(value)) << 1 < 0xffU << 24; }
inline bool is_finite(double v) { return bits_of<std::uint64_t>(opaque(v)) << 1 < 0x7ffULL << 53; }
inline bool is_nan(double v) { return bits_of<std::uint64_t>(opaque(v)) << 1 > 0x7ffULL << 53; }

/// Makes NaN from its bits, because fast-math does not allow the constant.
inline float quiet_nan() { return bits_of<float>(opaque(0x7fc00000U)); }

/// A static_cast that keeps an earlier rounding. g++ 12's vectoriser wrongly deletes a narrowing to
/// float that is followed at once by a widening, and adding zero between the two prevents that.
/// Fast-math drops the sum, so there the value passes through a volatile instead.
template <class To, class From> constexpr To cast(From value) {
  if constexpr (sizeof(To) > sizeof(From)) value += 0;
#if defined(__FAST_MATH__) && __GNUC__ == 12
  if (sizeof(To) > sizeof(From) && !__builtin_is_constant_evaluated()) value = opaque(value);
#endif
  return static_cast<To>(value);
}

}  // namespace floating_origin::detail
