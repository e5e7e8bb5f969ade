#include "render/bake/textures.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "render/bake/materials.hpp"

namespace aisle {
namespace {

/// Fills the bound texture, halving the layers for each level up to `last_level`.
void upload_levels(GLenum kind, std::vector<Image> layers, int last_level) {
  glTexParameteri(kind, GL_TEXTURE_MAX_LEVEL, last_level);
  for (int level = 0; level <= last_level; ++level) {
    const glm::ivec2 size = layers[0].size;
    if (kind == GL_TEXTURE_2D) {
      glTexImage2D(kind, level, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                   layers[0].pixels.data());
    } else {
      const auto count = static_cast<int>(layers.size());
      glTexImage3D(kind, level, GL_RGBA8, size.x, size.y, count, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                   nullptr);
      for (int layer = 0; layer < count; ++layer) {
        glTexSubImage3D(kind, level, 0, 0, layer, size.x, size.y, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        layers[layer].pixels.data());
      }
    }
    if (level == last_level) break;
    for (Image& layer : layers) layer = layer.halved();
  }
}

/// The mipmaps stop at one texel a tile, so that tiles never blend into one another.
void upload_sheets(const Texture& texture, std::vector<Image> sheets) {
  const int last_level = std::countr_zero(static_cast<unsigned>(sheets[0].size.x / sheet_tiles));
  bind_texture(Unit::sheets, texture, GL_TEXTURE_2D_ARRAY);
  upload_levels(GL_TEXTURE_2D_ARRAY, std::move(sheets), last_level);
}

}  // namespace

// A page has no threads. With the default launch policy, std::async would wait for one for ever.
Textures::Textures(const Prefabs& prefabs)
    : painting_(std::async(is_webgl ? std::launch::deferred : std::launch::async, paint,
                           std::cref(prefabs))) {
  glSamplerParameteri(filtered_.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

void Textures::filter_sheets(bool on) const {
  glBindSampler(static_cast<GLuint>(Unit::sheets), on ? filtered_.id() : 0);
}

Textures::Painted Textures::paint(const Prefabs& prefabs) {
  std::vector<Image> sheets = paint_sheets(spec_of(Quality::low).sheet_side);
  Facades facades = paint_facades(prefabs, sheets);
  return {std::move(sheets), std::move(facades), paint_concrete()};
}

void Textures::upload(Painted painted) {
  means_ = painted.facades.means;
  bind_texture(Unit::facades, facades_, GL_TEXTURE_2D_ARRAY);
  upload_levels(GL_TEXTURE_2D_ARRAY, std::move(painted.facades.layers), 0);
  set_sampling(GL_LINEAR, GL_LINEAR, GL_TEXTURE_2D_ARRAY);
  upload_sheets(sheets_by_side_[spec_of(Quality::low).sheet_side], std::move(painted.sheets));
  bind_texture(Unit::concrete, concrete_);
  upload_levels(GL_TEXTURE_2D, {std::move(painted.concrete)}, 9);
}

void Textures::prepare(const QualitySpec& quality, const DriverTraits& driver) {
  if (painting_.valid()) upload(painting_.get());
  const auto [sheets, is_new] = sheets_by_side_.try_emplace(quality.sheet_side);
  if (is_new) upload_sheets(sheets->second, paint_sheets(quality.sheet_side));

  const bool smooth = quality.lighting != Lighting::vertices;

  // Anisotropic filtering can take a software renderer seconds a frame.
  const bool anisotropic = driver.max_anisotropy > 1 && !driver.software;
  const auto filter = [&](Unit unit, const Texture& texture, GLenum kind) {
    bind_texture(unit, texture, kind);
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER,
                    smooth ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST);
    if (!anisotropic) return;
    glTexParameterf(kind, GL_TEXTURE_MAX_ANISOTROPY_EXT,
                    std::min(quality.anisotropy, driver.max_anisotropy));
  };
  filter(Unit::sheets, sheets->second, GL_TEXTURE_2D_ARRAY);
  filter(Unit::concrete, concrete_, GL_TEXTURE_2D);
}

}  // namespace aisle
