#pragma once

#include "platform/desktop/native_window.hpp"

namespace aisle::test {

/// Returns once the drawable has that size.
inline void resize_window(const Window& window, glm::ivec2 size) {
  glfwSetWindowSize(window.native().handle(), size.x, size.y);
  while (window.drawable_size() != size) window.poll_events();
}

}  // namespace aisle::test
