#include "render/gl/target.hpp"

#include <algorithm>

namespace aisle {

void Target::begin(glm::ivec2 size, int samples) {
  if (size != size_ || samples != samples_) {
    size_ = size;
    samples_ = samples;
    GLint most = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    const auto attach = [&](const Renderbuffer& buffer, GLenum format, GLenum attachment) {
      const glm::ivec2 extent = samples_ > 0 ? size : glm::ivec2(1);
      glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
      glRenderbufferStorageMultisample(GL_RENDERBUFFER, std::min(samples, most), format, extent.x,
                                       extent.y);
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
    };
    attach(colour_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    // A huge window may not fit with multisampling. It is then drawn without.
    offscreen_ = samples > 0 && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    glBindFramebuffer(GL_FRAMEBUFFER, resolved_.id());
    samples = 0;
    attach(resolved_colour_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, offscreen_ ? framebuffer_.id() : 0);
  glViewport(0, 0, size.x, size.y);
}

void Target::finish() const {
  if (!offscreen_) return;
  // Samples resolve only into their own format, and the window's may be another.
  for (const GLuint to : {resolved_.id(), GLuint{0}}) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, to);
  }
}

Image read_picture(glm::ivec2 size) {
  Image image(size);
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  for (Colour& pixel : image.pixels) pixel.a = 255;
  return image;
}

}  // namespace aisle
