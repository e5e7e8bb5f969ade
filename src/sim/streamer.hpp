#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "world/layout.hpp"

namespace aisle {

struct Chunk {
  ChunkCoord coord;
  /// This is the chunk's corner. Each chunk has a position of its own, and there is no shared root.
  EnginePoint position;
  Layout layout;
};

/// The distance along the floor from a point to the nearest part of a chunk.
double floor_distance_m(const WorldPoint& from, ChunkCoord chunk);

/// The coordinates from which a chunk is generated. Only `world` is right.
enum class HashedSpace : std::uint8_t { world, engine };

/// Keeps the chunks around the camera loaded. Allocates only when it is made.
class Streamer {
 public:
  /// Chunks load this far beyond the view, since the drawn eye trails the camera by up to a tick.
  static constexpr float load_margin_m = 8;
  /// Chunks unload this much further out than they load, so that a camera hovering at the limit
  /// does not load the same chunk again and again.
  static constexpr float hysteresis_m = 16;
  /// Above this height the floor is lost in haze, and nothing is loaded. The limit keeps every
  /// chunk's position far below 2^24 m, up to which floats hold all whole numbers.
  static constexpr double ceiling_m = 20'000;

  Streamer(std::uint64_t seed, float view_distance_m, HashedSpace hashed = HashedSpace::world);

  /// Unloads what is too far, then loads what is missing, nearest first.
  void update(const WorldPoint& camera, const Origin& origin);

  /// Computes every chunk's engine position again from its coordinates.
  void place_all(const Origin& origin);

  void clear();

  /// Loads exactly these chunks, which a streamer with the same view distance once held.
  void restore(std::span<const Chunk> chunks);

  template <class Predicate>
  void unload_if(Predicate should_unload) {
    std::erase_if(chunks_, [&](const Chunk& chunk) {
      const bool unloading = should_unload(chunk.coord);
      if (unloading) slot_taken_[slot_of(chunk.coord)] = false;
      return unloading;
    });
  }

  /// Returns null if that chunk is not loaded.
  const Chunk* find(ChunkCoord coord) const;

  std::span<Chunk> chunks() { return chunks_; }
  std::span<const Chunk> chunks() const { return chunks_; }
  float view_distance_m() const { return view_distance_m_; }
  std::uint64_t seed() const { return seed_; }

  /// No two loaded chunks share a slot, so caches can be indexed by it.
  std::size_t slot_of(ChunkCoord coord) const;
  int slots_per_side() const { return side_; }

 private:
  std::uint64_t seed_;
  float view_distance_m_;
  HashedSpace hashed_;
  int side_;
  std::vector<ChunkCoord> nearest_first_;  ///< Offsets from the camera's chunk, in loading order.
  std::vector<bool> slot_taken_;
  std::vector<Chunk> chunks_;
};

}  // namespace aisle
