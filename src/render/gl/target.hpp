#pragma once

#include "render/bake/canvas.hpp"
#include "render/gl/gl.hpp"
#include "render/lens.hpp"

namespace aisle {

struct TargetSpec {
  glm::ivec2 size{0};
  GLenum colour = GL_RGB10_A2;  ///< It may also be GL_RGBA8 or GL_NONE.
  bool depth = false;
  int samples = 0;  ///< It must not be more than DriverTraits::max_samples.

  friend bool operator==(const TargetSpec&, const TargetSpec&) = default;
};

/// A render target: textures to draw into, through multisample buffers if the spec has samples.
class Target {
 public:
  /// Binds the target and sets the viewport. If the spec has changed it makes new storage, which
  /// changes what is bound to Unit::source, and returns true.
  bool begin(const TargetSpec& spec);

  /// Brings what was drawn within the scissor into the textures. All the samples are then lost.
  void resolve() const;

  GLuint colour_id() const { return colour_.id(); }
  void bind_colour(Unit unit) const { bind_texture(unit, colour_); }
  void bind_depth(Unit unit) const { bind_texture(unit, depth_); }

  /// Stretches the colour over another framebuffer, which is left bound.
  void stretch_to(GLuint framebuffer, glm::ivec2 size, GLenum filter) const {
    stretch_to(framebuffer, {{0, 0}, spec_.size}, {{0, 0}, size}, filter);
  }
  void stretch_to(GLuint framebuffer, const PixelRect& from, const PixelRect& to,
                  GLenum filter) const;

 private:
  void allocate();

  TargetSpec spec_;
  Framebuffer textures_;
  Texture colour_;
  Texture depth_;
  Framebuffer samples_;
  Renderbuffer colour_samples_;
  Renderbuffer depth_samples_;
  bool multisampled_ = false;
};

/// The framebuffer that the platform has bound as its window, which need not be number 0.
GLuint bound_framebuffer();

/// Reads the picture of the framebuffer that is bound.
Image read_picture(glm::ivec2 size);

}  // namespace aisle
