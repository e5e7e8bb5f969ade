#pragma once

#include "render/bake/prefabs.hpp"
#include "render/gl/gl.hpp"
#include "render/quality.hpp"

namespace aisle {

/// Texture units. Unit 0 is left to the HUD.
enum class Unit { sheets = 1, facades, concrete, shadows };

void bind_texture(Unit unit, GLenum kind, const Texture& texture);

/// The textures that never change. Each stays bound to its unit.
class Textures {
 public:
  explicit Textures(const Prefabs& prefabs);

  void set_filtering(const QualitySpec& quality) const;

 private:
  Texture sheets_;
  Texture facades_;
  Texture concrete_;
};

}  // namespace aisle
