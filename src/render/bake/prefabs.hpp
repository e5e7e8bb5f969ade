#pragma once

#include <array>
#include <span>
#include <vector>

#include "render/bake/mesher.hpp"
#include "world/catalogue.hpp"

namespace aisle {

enum class Detail { close, middle, distant };

/// The bit of Part::lods that stands for a level.
constexpr std::uint8_t lod_bit(Detail detail) {
  return static_cast<std::uint8_t>(1 << static_cast<int>(detail));
}

/// A model, meshed and lit at each level of detail.
class Prefab {
 public:
  explicit Prefab(const Model& model, const MeshOptions& options = {});

  std::span<const Quad> quads(Detail detail) const { return levels_[static_cast<int>(detail)]; }

 private:
  std::array<std::vector<Quad>, 3> levels_;
};

/// The whole catalogue. All detail is built here, once, so that none is built in flight.
class Prefabs {
 public:
  Prefabs();

  const Prefab& bay(Fixture fixture, int variant) const {
    return bays_[static_cast<int>(fixture) * variant_count + variant];
  }
  const Prefab& end(Fixture fixture, RunEnd which) const {
    return ends_[static_cast<int>(fixture) * 2 + static_cast<int>(which)];
  }
  const Prefab& column() const { return column_; }
  const Prefab& roof() const { return roof_; }

 private:
  std::vector<Prefab> bays_;
  std::vector<Prefab> ends_;
  Prefab column_;
  Prefab roof_;
};

}  // namespace aisle
