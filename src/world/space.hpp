#pragma once

// The library's types, as the demo uses them. One unit is a metre, Y is up, and the floor is at
// world Y = 0.

#include <cstdint>

#include <floating_origin/floating_origin.hpp>
#include <glm/vec3.hpp>

namespace aisle {

namespace fo = floating_origin;

/// A chunk is one cell wide and deep.
inline constexpr int chunk_size = 32;
inline constexpr float chunk_size_m = chunk_size;

using WorldPoint = fo::WorldPoint<chunk_size>;
using Origin = fo::Origin<chunk_size>;
using fo::EnginePoint;
using fo::LocalPoint;
using fo::Offset;
using fo::Shift;

/// The world ends 1.4e20 m out, which keeps the difference of any two cells inside an int64.
inline constexpr std::int64_t edge_cell = 4'375'000'000'000'000'000;

constexpr bool within_edge(std::int64_t cell, float offset) {
  return cell >= -edge_cell && (cell < edge_cell || (cell == edge_cell && offset == 0));
}

inline bool within_edge(const WorldPoint& point) {
  return within_edge(point.cell().x, point.offset().x) &&
         within_edge(point.cell().y, point.offset().y) &&
         within_edge(point.cell().z, point.offset().z);
}

/// Identifies a chunk by the X and Z of its cell.
struct ChunkCoord {
  std::int64_t x = 0;
  std::int64_t z = 0;

  friend bool operator==(ChunkCoord, ChunkCoord) = default;
};

inline ChunkCoord chunk_under(const WorldPoint& point) {
  return {point.cell().x, point.cell().z};
}

/// The world position of a chunk's corner.
inline WorldPoint in_chunk(ChunkCoord chunk) {
  return WorldPoint(fo::Cell{chunk.x, 0, chunk.z});
}

/// The world position of a point given relative to a chunk's corner.
inline WorldPoint in_chunk(ChunkCoord chunk, LocalPoint local) {
  return WorldPoint({chunk.x, 0, chunk.z}, local);
}

inline double height_m(const WorldPoint& point) {
  return point.to_doubles().y;
}

/// The remainder that goes with floor division: never negative.
constexpr std::int64_t floor_mod(std::int64_t value, std::int64_t divisor) {
  return (value % divisor + divisor) % divisor;
}

template <class Vector>
glm::vec3 to_glm(const Vector& vector) {
  return fo::convert<glm::vec3>(vector);
}

inline Offset to_offset(const glm::vec3& vector) {
  return fo::convert<Offset>(vector);
}

}  // namespace aisle
