#include "platform/window.hpp"

#include <stdexcept>

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <glad/gl.h>

namespace aisle {
namespace {

const char* glfw_reason() {
  const char* reason = nullptr;
  glfwGetError(&reason);
  return reason != nullptr ? reason : "no reason given";
}

GLFWwindow* open_window(const WindowOptions& options) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);  // macOS has no core context without it.
  glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, options.debug ? GLFW_TRUE : GLFW_FALSE);
  glfwWindowHint(GLFW_VISIBLE, options.visible ? GLFW_TRUE : GLFW_FALSE);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_ALPHA_BITS, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "endless-aisle");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "endless-aisle");

  GLFWwindow* window =
      glfwCreateWindow(options.size.x, options.size.y, "Endless Aisle", nullptr, nullptr);
  if (window != nullptr) return window;
  throw std::runtime_error(
      fmt::format("cannot get an OpenGL 3.3 window ({}); update the graphics driver, or install "
                  "Mesa and set LIBGL_ALWAYS_SOFTWARE=1",
                  glfw_reason()));
}

/// The monitor under the window's centre.
GLFWmonitor* monitor_under(glm::ivec2 centre) {
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  for (int index = 0; index < count; ++index) {
    glm::ivec2 corner;
    glfwGetMonitorPos(monitors[index], &corner.x, &corner.y);
    const GLFWvidmode* mode = glfwGetVideoMode(monitors[index]);
    const glm::ivec2 at = centre - corner;
    if (at.x >= 0 && at.y >= 0 && at.x < mode->width && at.y < mode->height) return monitors[index];
  }
  return glfwGetPrimaryMonitor();
}

}  // namespace

Window::Library::Library() {
  if (glfwInit() == GLFW_TRUE) return;
  throw std::runtime_error(fmt::format(
      "cannot open a display ({}); run on a desktop, or under xvfb-run -a", glfw_reason()));
}

Window::Library::~Library() {
  glfwTerminate();
}

Window::Window(const WindowOptions& options)
    : window_(open_window(options), glfwDestroyWindow), vsync_(options.vsync) {
  glfwMakeContextCurrent(handle());
  if (gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) {
    throw std::runtime_error("the driver lacks parts of OpenGL 3.3; update the graphics driver");
  }
  glfwSwapInterval(vsync_ ? 1 : 0);
}

glm::ivec2 Window::drawable_size() const {
  glm::ivec2 size;
  glfwGetFramebufferSize(handle(), &size.x, &size.y);
  const bool minimised = glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) == GLFW_TRUE;
  return minimised || size.x == 0 || size.y == 0 ? glm::ivec2(0) : size;
}

glm::ivec2 Window::size() const {
  glm::ivec2 size;
  glfwGetWindowSize(handle(), &size.x, &size.y);
  return size;
}

bool Window::close_requested() const {
  return glfwWindowShouldClose(handle()) == GLFW_TRUE;
}

void Window::swap() const {
  glfwSwapBuffers(handle());
}

void Window::toggle_full_screen() {
  if (glfwGetWindowMonitor(handle()) != nullptr) {
    glfwSetWindowMonitor(handle(), nullptr, windowed_position_.x, windowed_position_.y,
                         windowed_size_.x, windowed_size_.y, GLFW_DONT_CARE);
  } else {
    glfwGetWindowPos(handle(), &windowed_position_.x, &windowed_position_.y);
    windowed_size_ = size();
    GLFWmonitor* monitor = monitor_under(windowed_position_ + windowed_size_ / 2);
    if (monitor == nullptr) return;
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    glfwSetWindowMonitor(handle(), monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
  }
  glfwSwapInterval(vsync_ ? 1 : 0);  // Some drivers forget it when the monitor changes.
}

}  // namespace aisle
