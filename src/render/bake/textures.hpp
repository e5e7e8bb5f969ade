#pragma once

#include <future>
#include <map>

#include "render/bake/facades.hpp"
#include "render/gl/gl.hpp"
#include "render/quality.hpp"

namespace aisle {

/// The textures that never change. Each stays bound to its unit.
class Textures {
 public:
  /// Starts painting them, while the driver compiles the first shader. The prefabs must gain no
  /// model until prepare() has been called.
  explicit Textures(const Prefabs& prefabs);

  /// Sets their filtering, and paints the sheets if this is the first use of that size.
  void prepare(const QualitySpec& quality, const DriverTraits& driver);

  /// At `low` a pixel takes the nearest texel of a mipmap. While this is on it is filtered from the
  /// full size, which keeps the scanner's lettering steady.
  void filter_sheets(bool on) const;

  /// Each fixture's mean colours. They are known once prepare() has been called.
  std::span<const MeanColours, fixture_count> means() const { return means_; }

 private:
  struct Painted {
    std::vector<Image> sheets;  ///< These are at the size that `low` uses.
    Facades facades;
    Image concrete;
  };

  static Painted paint(const Prefabs& prefabs);
  void upload(Painted painted);

  std::future<Painted> painting_;
  std::map<int, Texture> sheets_by_side_;
  Texture facades_;
  Texture concrete_;
  Sampler filtered_;
  std::array<MeanColours, fixture_count> means_;
};

}  // namespace aisle
