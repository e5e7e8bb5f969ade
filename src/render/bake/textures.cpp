#include "render/bake/textures.hpp"

#include <algorithm>

#include "render/bake/facades.hpp"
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
    for (Image& layer : layers) layer = layer.halved();
  }
}

}  // namespace

void bind_texture(Unit unit, GLenum kind, const Texture& texture) {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(kind, texture.id());
}

Textures::Textures(const Prefabs& prefabs) {
  std::vector<Image> sheets = paint_sheets();

  bind_texture(Unit::facades, GL_TEXTURE_2D_ARRAY, facades_);
  upload_levels(GL_TEXTURE_2D_ARRAY, paint_facades(prefabs, sheets), 4);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);

  bind_texture(Unit::sheets, GL_TEXTURE_2D_ARRAY, sheets_);
  upload_levels(GL_TEXTURE_2D_ARRAY, std::move(sheets), 7);

  bind_texture(Unit::concrete, GL_TEXTURE_2D, concrete_);
  upload_levels(GL_TEXTURE_2D, {paint_concrete()}, 9);
}

void Textures::set_filtering(const QualitySpec& quality) const {
  // It takes a software renderer seconds a frame, too slow even to choose another quality.
  const float anisotropy = is_software_renderer() ? 1 : quality.anisotropy;
  const auto filter = [&](Unit unit, GLenum kind, const Texture& texture) {
    bind_texture(unit, kind, texture);
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER,
                    quality.smooth ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST);
    if (!enable_extension("EXT_texture_filter_anisotropic")) return;
    float most = 1;
    glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
    glTexParameterf(kind, GL_TEXTURE_MAX_ANISOTROPY_EXT, std::min(anisotropy, most));
  };
  filter(Unit::sheets, GL_TEXTURE_2D_ARRAY, sheets_);
  filter(Unit::concrete, GL_TEXTURE_2D, concrete_);
}

}  // namespace aisle
