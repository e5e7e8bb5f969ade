#include "sim/streamer.hpp"

#include <algorithm>
#include <cmath>

namespace aisle {
namespace {

/// The cell that a position is in, if engine space is mistaken for the world.
ChunkCoord engine_cell_of(EnginePoint position) {
  return {static_cast<std::int64_t>(std::floor(position.x / chunk_size_m)),
          static_cast<std::int64_t>(std::floor(position.z / chunk_size_m))};
}

}  // namespace

double floor_distance_m(const WorldPoint& from, ChunkCoord chunk) {
  const fo::Delta corner = in_chunk(chunk) - from;
  const double x = std::max({corner.x, -corner.x - chunk_size, 0.0});
  const double z = std::max({corner.z, -corner.z - chunk_size, 0.0});
  return std::sqrt(x * x + z * z);
}

Streamer::Streamer(std::uint64_t seed, float view_distance_m, HashedSpace hashed)
    : seed_(seed), view_distance_m_(view_distance_m), hashed_(hashed) {
  const float keep_m = view_distance_m + load_margin_m + hysteresis_m;
  const int reach = static_cast<int>(keep_m / chunk_size_m) + 1;
  side_ = 2 * reach + 1;
  for (int z = -reach; z <= reach; ++z) {
    for (int x = -reach; x <= reach; ++x) nearest_first_.push_back({x, z});
  }
  std::stable_sort(nearest_first_.begin(), nearest_first_.end(), [](ChunkCoord a, ChunkCoord b) {
    return a.x * a.x + a.z * a.z < b.x * b.x + b.z * b.z;
  });
  slot_taken_.resize(nearest_first_.size());
  chunks_.reserve(nearest_first_.size());
}

void Streamer::update(const WorldPoint& camera, const Origin& origin) {
  if (height_m(camera) > ceiling_m) return clear();

  const double load_m = view_distance_m_ + load_margin_m;
  unload_if(
      [&](ChunkCoord coord) { return floor_distance_m(camera, coord) > load_m + hysteresis_m; });

  const ChunkCoord centre = chunk_under(camera);
  for (const ChunkCoord step : nearest_first_) {
    const ChunkCoord coord{centre.x + step.x, centre.z + step.z};
    if (slot_taken_[slot_of(coord)] || floor_distance_m(camera, coord) > load_m) continue;
    slot_taken_[slot_of(coord)] = true;
    const EnginePoint position = origin.to_engine(in_chunk(coord));
    const ChunkCoord hashed = hashed_ == HashedSpace::world ? coord : engine_cell_of(position);
    chunks_.push_back({coord, position, Layout(seed_, hashed)});
  }
}

void Streamer::place_all(const Origin& origin) {
  for (Chunk& chunk : chunks_) chunk.position = origin.to_engine(in_chunk(chunk.coord));
}

void Streamer::clear() {
  chunks_.clear();
  std::fill(slot_taken_.begin(), slot_taken_.end(), false);
}

void Streamer::restore(std::span<const Chunk> chunks) {
  clear();
  for (const Chunk& chunk : chunks) {
    slot_taken_[slot_of(chunk.coord)] = true;
    chunks_.push_back(chunk);
  }
}

const Chunk* Streamer::find(ChunkCoord coord) const {
  for (const Chunk& chunk : chunks_) {
    if (chunk.coord == coord) return &chunk;
  }
  return nullptr;
}

std::size_t Streamer::slot_of(ChunkCoord coord) const {
  return static_cast<std::size_t>(floor_mod(coord.z, side_) * side_ + floor_mod(coord.x, side_));
}

}  // namespace aisle
