#pragma once

#include <cstdio>
#include <cstdlib>

namespace fuzz {

/// Aborts, which makes libFuzzer save the input, unless the claim holds.
inline void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "does not hold: %s\n", claim);
  std::abort();
}

}  // namespace fuzz
