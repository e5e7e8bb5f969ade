#pragma once

#include <array>

#include <glm/vec2.hpp>

namespace aisle {

/// A framebuffer that stands in for the window's, and is kept bound.
class Offscreen {
 public:
  /// Throws std::runtime_error if the driver cannot make one so large.
  explicit Offscreen(glm::ivec2 size);
  ~Offscreen();
  Offscreen(const Offscreen&) = delete;
  Offscreen& operator=(const Offscreen&) = delete;

  /// Copies the picture into the window's back buffer, as large as fits.
  void show(glm::ivec2 window_size) const;

 private:
  glm::ivec2 size_;
  unsigned framebuffer_ = 0;
  std::array<unsigned, 2> colour_and_depth_{};
};

}  // namespace aisle
