#include "render/gl/target.hpp"

#include <array>
#include <cstdint>
#include <stdexcept>

#include <fmt/format.h>

namespace aisle {
namespace {

/// A browser takes the context away from a page that asks for too much memory. This allows eight
/// samples at 1920x1080, and two at 3840x2160, where a pixel is a quarter of the size.
constexpr std::int64_t max_webgl_sample_bytes = 160'000'000;
constexpr std::int64_t bytes_per_sample = 8;  // Four of colour and four of depth.

int affordable_samples(int samples, glm::ivec2 size) {
  while (is_webgl && bytes_per_sample * samples * size.x * size.y > max_webgl_sample_bytes) {
    samples /= 2;
  }
  return samples > 1 ? samples : 0;
}

/// In WebGL the question would wait for the GPU, and there is no need to ask it: the formats are
/// ones that it requires, and no target is larger than the canvas, a shadow map or 2048 pixels.
bool bound_framebuffer_works() {
  return is_webgl || glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

}  // namespace

bool Target::begin(const TargetSpec& spec) {
  const bool fresh = std::exchange(spec_, spec) != spec;
  if (fresh) allocate();
  glBindFramebuffer(GL_FRAMEBUFFER, (multisampled_ ? samples_ : textures_).id());
  glViewport(0, 0, spec.size.x, spec.size.y);
  return fresh;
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
  if (!bound_framebuffer_works()) {
    throw std::runtime_error(fmt::format(
        "the driver has no room for a picture of {}x{}; try a smaller window or --quality low",
        size.x, size.y));
  }
  const int samples = affordable_samples(spec_.samples, size);
  if (samples == 0 && !multisampled_) return;

  // Samples resolve only into their own format, so never straight into the window.
  glBindFramebuffer(GL_FRAMEBUFFER, samples_.id());
  const auto attach_samples = [&](const Renderbuffer& buffer, GLenum attachment, GLenum format) {
    const glm::ivec2 extent = samples > 0 ? size : glm::ivec2(1);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, extent.x, extent.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
  };
  attach_samples(colour_samples_, GL_COLOR_ATTACHMENT0, spec_.colour);
  attach_samples(depth_samples_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
  // A huge window may not fit with multisampling. It is then drawn without.
  multisampled_ = samples > 0 && bound_framebuffer_works();
}

void Target::resolve() const {
  if (!multisampled_) return;
  const glm::ivec2 size = spec_.size;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, samples_.id());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, textures_.id());
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y,
                    GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
#ifdef __EMSCRIPTEN__
  // Otherwise a tiled GPU would write every sample back to memory. OpenGL 3.3 lacks this call.
  constexpr std::array<GLenum, 2> attachments{GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
  glInvalidateFramebuffer(GL_READ_FRAMEBUFFER, attachments.size(), attachments.data());
#endif
}

void Target::stretch_to(GLuint framebuffer, const PixelRect& from, const PixelRect& to,
                        GLenum filter) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, textures_.id());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
  const glm::ivec2 from_end = from.corner + from.size;
  const glm::ivec2 to_end = to.corner + to.size;
  glBlitFramebuffer(from.corner.x, from.corner.y, from_end.x, from_end.y, to.corner.x, to.corner.y,
                    to_end.x, to_end.y, GL_COLOR_BUFFER_BIT, filter);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

GLuint bound_framebuffer() {
  GLint bound = 0;
  if (!is_webgl) glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
  return static_cast<GLuint>(bound);
}

Image read_picture(glm::ivec2 size) {
  Image image(size);
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  for (Colour& pixel : image.pixels) pixel.a = 255;
  return image;
}

}  // namespace aisle
