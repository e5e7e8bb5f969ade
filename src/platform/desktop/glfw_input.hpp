#pragma once

#include <array>
#include <vector>

#include <GLFW/glfw3.h>

#include "platform/window.hpp"

namespace aisle {

/// Turns a window's callbacks into events. Polling its state instead would miss short taps.
class GlfwInput {
 public:
  explicit GlfwInput(GLFWwindow* window);
  GlfwInput(const GlfwInput&) = delete;
  GlfwInput& operator=(const GlfwInput&) = delete;

  std::vector<InputEvent> take_events();
  void queue(const InputEvent& event) { events_.push_back(event); }

  /// The window's size in pixels, which is zero while it is minimised. It is kept from the
  /// callbacks, since asking an X server for it takes three round trips.
  glm::ivec2 framebuffer_size() const {
    return minimised_ || size_.x == 0 || size_.y == 0 ? glm::ivec2(0) : size_;
  }

  void capture_mouse(bool captured);
  bool mouse_captured() const { return captured_; }
  void set_cursor_shape(CursorShape shape);

 private:
  void on_key(int glfw_key, int action, int mods);
  void on_caps_lock(int action, int mods);
  void on_motion(glm::dvec2 cursor);

  GLFWwindow* window_;
  std::vector<InputEvent> events_;
  glm::ivec2 size_{0};
  bool minimised_ = false;
  bool captured_ = false;
  glm::dvec2 cursor_{0};
  CursorShape shape_ = CursorShape::arrow;
  std::array<GLFWcursor*, 4> cursors_{};  ///< One for each CursorShape. glfwTerminate() frees them.
};

}  // namespace aisle
