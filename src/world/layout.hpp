#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "world/district.hpp"
#include "world/fixture.hpp"
#include "world/space.hpp"

namespace aisle {

/// Nothing stands within this distance of a chunk's border, so chunks join without asking their
/// neighbours. Inside a chunk, aisles are centred on multiples of `aisle_pitch_m`.
inline constexpr float border_clearance_m = 2.7F;
inline constexpr int aisle_pitch_m = 8;

/// Rows are planned in slots, each as long as one rack bay. Nine slots leave the border aisles
/// clear.
inline constexpr int slot_cm = 280;
inline constexpr int row_slots = 9;

/// A row's spine is the line at which its two runs stand back to back. The first is this far into
/// the chunk, and the rest follow at the district's pitch.
inline constexpr int first_spine_cm = 400;

constexpr int row_pitch_cm(DistrictKind kind) {
  return kind == DistrictKind::picking ? 400 : aisle_pitch_m * 100;
}

/// An axis-aligned box in chunk-local space.
struct Bounds {
  glm::vec3 low{0};
  glm::vec3 high{0};
};

/// Places a model in chunk-local space, turned by a multiple of 90 degrees.
struct BayTransform {
  glm::vec3 corner{0};
  glm::vec3 along{1, 0, 0};  ///< Where the model's +X points.
  glm::vec3 front{0, 0, 1};  ///< Where its +Z points.

  glm::vec3 to_chunk(glm::vec3 point) const {
    return corner + along * point.x + glm::vec3(0, point.y, 0) + front * point.z;
  }
  glm::vec3 to_model(glm::vec3 point) const {
    const glm::vec3 from_corner = point - corner;
    return {glm::dot(from_corner, along), from_corner.y, glm::dot(from_corner, front)};
  }
  Bounds to_chunk(const Bounds& bounds) const {
    const glm::vec3 a = to_chunk(bounds.low);
    const glm::vec3 b = to_chunk(bounds.high);
    return {glm::min(a, b), glm::max(a, b)};
  }
};

enum class Facing : std::uint8_t { south, east, north, west };

/// Returns the unit vector, in X and Z, of a facing.
inline glm::ivec2 front_of(Facing facing) {
  static constexpr std::array<glm::ivec2, 4> fronts{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  return fronts[static_cast<int>(facing)];
}

/// Where a model stands in a chunk, in the whole centimetres that layouts are planned in.
struct Spot {
  std::int16_t x_cm = 0;
  std::int16_t z_cm = 0;
  Facing facing = Facing::south;

  BayTransform transform() const {
    const glm::ivec2 front = front_of(facing);
    return {glm::vec3(x_cm, 0, z_cm) / 100.0F, {front.y, 0, -front.x}, {front.x, 0, front.y}};
  }
};

/// Bays of one fixture side by side, all facing one aisle.
struct Run {
  Fixture fixture = Fixture::rack4;
  Facing facing = Facing::south;
  std::int16_t x_cm = 0;  ///< The back corner of its first bay, in chunk-local space.
  std::int16_t z_cm = 0;
  std::uint8_t bays = 0;
  std::uint8_t first_variant = 0;
  std::uint8_t variant_stride = 1;  ///< It is odd, so that no variant comes twice in a run.

  int variant(int bay) const { return (first_variant + variant_stride * bay) % variant_count; }
  Spot spot(int bay = 0) const {
    const glm::ivec2 step = front_of(facing) * (bay * spec_of(fixture).length_cm);
    return {static_cast<std::int16_t>(x_cm + step.y), static_cast<std::int16_t>(z_cm - step.x),
            facing};
  }
  BayTransform bay_transform(int bay = 0) const { return spot(bay).transform(); }
  Bounds bounds() const {
    const FixtureSpec spec = spec_of(fixture);
    const glm::vec3 size{spec.length_m() * static_cast<float>(bays), spec.height_m(),
                         spec.depth_m()};
    return bay_transform().to_chunk(Bounds{glm::vec3(0), size});
  }

  friend bool operator==(const Run&, const Run&) = default;
};

/// The contents of one chunk. It has a fixed size, so making one allocates nothing.
class Layout {
 public:
  Layout() = default;

  /// The layout is a pure function of the seed and of all 64 bits of each coordinate.
  Layout(std::uint64_t seed, ChunkCoord chunk);

  District district() const { return district_; }
  std::span<const Run> runs() const { return {runs_.data(), run_count_}; }

  /// Returns the slot that the cross aisle takes. Some rows run on through it unbroken.
  int cross_aisle() const { return cross_aisle_; }

  /// Hashes the contents alone, and not the coordinates that they came from.
  std::uint64_t digest() const;

  friend bool operator==(const Layout&, const Layout&) = default;

  static constexpr std::size_t max_runs = 32;

 private:
  District district_;
  std::array<Run, max_runs> runs_{};
  std::size_t run_count_ = 0;
  int cross_aisle_ = 0;
};

}  // namespace aisle
