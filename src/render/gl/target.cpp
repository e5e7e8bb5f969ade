#include "render/gl/target.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

namespace aisle {

void Target::begin(const TargetSpec& spec) {
  if (std::exchange(spec_, spec) != spec) allocate();
  glBindFramebuffer(GL_FRAMEBUFFER, (multisampled_ ? samples_ : textures_).id());
  glViewport(0, 0, spec.size.x, spec.size.y);
}

void Target::allocate() {
  const glm::ivec2 size = spec_.size;
  glBindFramebuffer(GL_FRAMEBUFFER, textures_.id());
  const auto attach = [&](const Texture& texture, GLenum attachment, GLint format, GLenum channels,
                          GLenum type, GLint filter) {
    bind_texture(Unit::source, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format, size.x, size.y, 0, channels, type, nullptr);
    set_sampling(filter, filter);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture.id(), 0);
  };
  if (spec_.depth) {
    attach(depth_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT,
           GL_NEAREST);
  }
  if (spec_.colour == GL_RGB10_A2) {
    attach(colour_, GL_COLOR_ATTACHMENT0, GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV,
           GL_LINEAR);
  } else if (spec_.colour == GL_RGBA8) {
    attach(colour_, GL_COLOR_ATTACHMENT0, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR);
  } else {
    constexpr GLenum none = GL_NONE;
    glDrawBuffers(1, &none);
    glReadBuffer(none);
  }
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw std::runtime_error(fmt::format(
        "the driver has no room for a picture of {}x{}; try a smaller window or --quality low",
        size.x, size.y));
  }
  if (spec_.samples == 0 && !multisampled_) return;

  // Samples resolve only into their own format, so never straight into the window.
  GLint most = 0;
  glGetIntegerv(GL_MAX_SAMPLES, &most);
  glBindFramebuffer(GL_FRAMEBUFFER, samples_.id());
  const auto attach_samples = [&](const Renderbuffer& buffer, GLenum attachment, GLenum format) {
    const glm::ivec2 extent = spec_.samples > 0 ? size : glm::ivec2(1);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, std::min(spec_.samples, most), format,
                                     extent.x, extent.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
  };
  attach_samples(colour_samples_, GL_COLOR_ATTACHMENT0, spec_.colour);
  attach_samples(depth_samples_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
  // A huge window may not fit with multisampling. It is then drawn without.
  multisampled_ =
      spec_.samples > 0 && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void Target::resolve() const {
  if (!multisampled_) return;
  const glm::ivec2 size = spec_.size;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, samples_.id());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, textures_.id());
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y,
                    GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

void Target::stretch_to(GLuint framebuffer, glm::ivec2 size, GLenum filter) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, textures_.id());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
  glBlitFramebuffer(0, 0, spec_.size.x, spec_.size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT,
                    filter);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

GLuint bound_framebuffer() {
  GLint bound = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
  return static_cast<GLuint>(bound);
}

Image read_picture(glm::ivec2 size) {
  Image image(size);
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  for (Colour& pixel : image.pixels) pixel.a = 255;
  return image;
}

}  // namespace aisle
