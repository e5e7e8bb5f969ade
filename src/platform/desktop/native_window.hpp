#pragma once

#include <optional>

#include <GLFW/glfw3.h>

#include "platform/desktop/glfw_input.hpp"
#include "platform/desktop/offscreen.hpp"
#include "platform/window.hpp"

namespace aisle {

struct Window::Native {
  struct Library {
    Library();
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  explicit Native(const WindowOptions& wanted);

  GLFWwindow* handle() const { return window.get(); }

  /// Switches to an offscreen framebuffer if the size must be exact and the window manager has
  /// resized the window.
  void keep_exact_size();

  WindowOptions options;
  Library library;
  std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window;
  GlfwInput input;
  std::optional<Offscreen> offscreen;
  glm::ivec2 swapped_size{0};
  glm::ivec2 windowed_position{0};
  glm::ivec2 windowed_size{0};
};

}  // namespace aisle
