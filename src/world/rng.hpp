#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "world/space.hpp"

namespace aisle {

/// xxHash of whole numbers, each taken as eight little-endian bytes. At most 512 of them.
std::uint64_t hash_words(std::span<const std::uint64_t> words, std::uint64_t seed);

/// A repeatable stream of choices. Integer arithmetic only: std::hash and the standard
/// distributions differ between standard libraries, and the world must not. For the same reason,
/// never roll in two arguments of one call: compilers evaluate them in different orders.
class Rng {
 public:
  explicit Rng(std::uint64_t state) : state_(state) {}

  /// The stream for one chunk. Each user of it passes a `purpose` of its own.
  Rng(std::uint64_t seed, ChunkCoord chunk, std::uint64_t purpose);

  std::uint64_t next();

  /// One of 0 to count - 1.
  int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

  /// One of low to high, both included.
  int between(int low, int high) { return low + below(high - low + 1); }

  bool percent(int chance) { return below(100) < chance; }

  /// One of 1,024 evenly spaced values from low up to high.
  float range(float low, float high) {
    return low + (high - low) * static_cast<float>(below(1024)) / 1024;
  }

  template <class T, std::size_t Count>
  const T& pick(const std::array<T, Count>& choices) {
    return choices[below(Count)];
  }

 private:
  std::uint64_t state_;
};

}  // namespace aisle
