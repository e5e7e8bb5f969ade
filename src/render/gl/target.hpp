#pragma once

#include "render/bake/canvas.hpp"
#include "render/gl/gl.hpp"

namespace aisle {

/// Where the scene is drawn: straight into the window, or into a multisampled buffer.
class Target {
 public:
  void begin(glm::ivec2 size, int samples);

  /// Leaves the picture in the window's back buffer, and that buffer bound.
  void finish() const;

 private:
  Framebuffer framebuffer_;
  Renderbuffer colour_;
  Renderbuffer depth_;
  Framebuffer resolved_;
  Renderbuffer resolved_colour_;
  glm::ivec2 size_{0};
  int samples_ = 0;
  bool offscreen_ = false;
};

/// The window's back buffer.
Image read_picture(glm::ivec2 size);

}  // namespace aisle
