#pragma once

#include <map>

#include "render/bake/facades.hpp"
#include "render/gl/gl.hpp"
#include "render/quality.hpp"

namespace aisle {

/// The textures that never change. Each stays bound to its unit.
class Textures {
 public:
  explicit Textures(const Prefabs& prefabs);

  /// Sets their filtering, and paints the sheets if this is the first use of that size.
  void prepare(const QualitySpec& quality);

  std::span<const MeanColours, fixture_count> means() const { return means_; }

 private:
  std::map<int, Texture> sheets_by_side_;
  Texture facades_;
  Texture concrete_;
  std::array<MeanColours, fixture_count> means_;
};

}  // namespace aisle
