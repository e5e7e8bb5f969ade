#include "platform/desktop/offscreen.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>
#include <glad/gl.h>

namespace aisle {

Offscreen::Offscreen(glm::ivec2 size) : size_(size) {
  glGenFramebuffers(1, &framebuffer_);
  glGenRenderbuffers(2, colour_and_depth_.data());
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  };
  attach(colour_and_depth_[0], GL_RGB8, GL_COLOR_ATTACHMENT0);
  attach(colour_and_depth_[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
  throw std::runtime_error(fmt::format(
      "the graphics driver cannot draw a picture of {}x{}; try a smaller --size", size.x, size.y));
}

Offscreen::~Offscreen() {
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteRenderbuffers(2, colour_and_depth_.data());
}

void Offscreen::show(glm::ivec2 window_size) const {
  const glm::vec2 ratio = glm::vec2(window_size) / glm::vec2(size_);
  const glm::ivec2 shown = glm::vec2(size_) * std::min(ratio.x, ratio.y);
  const glm::ivec2 low = (window_size - shown) / 2;
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  constexpr std::array<float, 4> black{0, 0, 0, 1};
  glClearBufferfv(GL_COLOR, 0, black.data());
  glBlitFramebuffer(0, 0, size_.x, size_.y, low.x, low.y, low.x + shown.x, low.y + shown.y,
                    GL_COLOR_BUFFER_BIT, GL_LINEAR);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
}

}  // namespace aisle
