#include "world/rng.hpp"

#include <xxhash.h>

namespace aisle {

std::uint64_t hash_words(std::span<const std::uint64_t> words, std::uint64_t seed) {
  std::array<std::uint8_t, std::size_t{512} * 8> bytes;
  std::size_t size = 0;
  for (const std::uint64_t word : words) {
    for (int bit = 0; bit < 64; bit += 8) bytes.at(size++) = static_cast<std::uint8_t>(word >> bit);
  }
  return XXH64(bytes.data(), size, seed);
}

Rng::Rng(std::uint64_t seed, ChunkCoord chunk, std::uint64_t purpose)
    : state_(hash_words(std::array{static_cast<std::uint64_t>(chunk.x),
                                   static_cast<std::uint64_t>(chunk.z), purpose},
                        seed)) {}

std::uint64_t Rng::next() {
  return state_ = hash_words(std::array{state_}, 0);
}

}  // namespace aisle
