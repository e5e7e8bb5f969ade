#include <algorithm>
#include <span>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>
#include <glad/gl.h>

#include "platform/desktop/native_window.hpp"
#include "platform/desktop/process.hpp"

namespace aisle {
namespace {

const char* glfw_reason() {
  const char* reason = nullptr;
  glfwGetError(&reason);
  return reason != nullptr ? reason : "no reason given";
}

/// Shrinks a window that the display's scale has made too large for the screen. At 150%, 1280x720
/// would fill all of 1920x1080.
void undo_excess_scaling(GLFWwindow* window, glm::ivec2 asked) {
  glm::ivec2 size;
  glfwGetWindowSize(window, &size.x, &size.y);
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (size.x <= asked.x || monitor == nullptr) return;
  glm::ivec2 corner;
  glm::ivec2 room;
  glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &room.x, &room.y);
  // The other 6% is for the title bar.
  const glm::vec2 share = 0.94F * glm::vec2(room) / glm::vec2(size);
  const float fit = std::min(share.x, share.y);
  if (fit <= 0 || fit >= 1) return;
  size = glm::vec2(size) * fit;
  corner += (room - size) / 2;
  glfwSetWindowSize(window, size.x, size.y);
  glfwSetWindowPos(window, corner.x, corner.y);
}

GLFWwindow* open_window(const WindowOptions& options) {
  // This is GLFW_WAYLAND_APP_ID. GLFW 3.3's header lacks it, but a program that was built with that
  // header may run with GLFW 3.4.
  constexpr int wayland_app_id = 0x00026001;
  for (const int name : {wayland_app_id, GLFW_X11_CLASS_NAME, GLFW_X11_INSTANCE_NAME}) {
    glfwWindowHintString(name, "endless-aisle");  // The desktop finds our icon by this name.
  }
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);  // macOS has no core context without it.
  glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, options.debug ? GLFW_TRUE : GLFW_FALSE);
  glfwWindowHint(GLFW_VISIBLE, options.visible ? GLFW_TRUE : GLFW_FALSE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, options.exact_size ? GLFW_FALSE : GLFW_TRUE);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_ALPHA_BITS, 0);

  GLFWwindow* window =
      glfwCreateWindow(options.size.x, options.size.y, "Endless Aisle", nullptr, nullptr);
  if (window == nullptr) {
    throw std::runtime_error(
        fmt::format("cannot get an OpenGL 3.3 window ({}); update the graphics driver, or install "
                    "Mesa and set LIBGL_ALWAYS_SOFTWARE=1",
                    glfw_reason()));
  }
  if (!options.exact_size) undo_excess_scaling(window, options.size);
  return window;
}

GLFWmonitor* monitor_under(glm::ivec2 point) {
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  for (GLFWmonitor* monitor : std::span(monitors, count)) {
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    if (mode == nullptr) continue;  // It has just been unplugged.
    glm::ivec2 corner;
    glfwGetMonitorPos(monitor, &corner.x, &corner.y);
    const glm::ivec2 at = point - corner;
    if (at.x >= 0 && at.y >= 0 && at.x < mode->width && at.y < mode->height) return monitor;
  }
  return glfwGetPrimaryMonitor();
}

}  // namespace

Window::Native::Library::Library() {
  if (glfwInit() == GLFW_TRUE) return;
  throw std::runtime_error(fmt::format(
      "cannot open a display ({}); run on a desktop, or under xvfb-run -a", glfw_reason()));
}

Window::Native::Library::~Library() {
  glfwTerminate();
}

Window::Native::Native(const WindowOptions& wanted)
    : options(wanted), window(open_window(wanted), glfwDestroyWindow), input(handle()) {
  glfwMakeContextCurrent(handle());
  if (gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) {
    throw std::runtime_error("the driver lacks parts of OpenGL 3.3; update the graphics driver");
  }
  glfwSwapInterval(options.vsync ? 1 : 0);
  keep_exact_size();
}

void Window::Native::keep_exact_size() {
  if (!options.exact_size || offscreen || input.framebuffer_size() == options.size) return;
  offscreen.emplace(options.size);
}

Window::Window(const WindowOptions& options) : native_(std::make_unique<Native>(options)) {}

Window::~Window() = default;

glm::ivec2 Window::drawable_size() const {
  return native_->options.exact_size ? native_->options.size : native_->input.framebuffer_size();
}

float Window::scale() const {
  float scale = 1;
  if (!native_->options.exact_size) glfwGetWindowContentScale(native_->handle(), &scale, nullptr);
  return scale > 0 ? scale : 1;
}

std::vector<InputEvent> Window::poll_events() const {
  if (drawable_size().x > 0) {
    glfwPollEvents();
  } else {
    glfwWaitEventsTimeout(0.1);  // A minimised window has no vsync to slow the loop down.
  }
  native_->keep_exact_size();
  return native_->input.take_events();
}

bool Window::close_requested() const {
  return glfwWindowShouldClose(native_->handle()) == GLFW_TRUE || stop_requested();
}

void Window::swap() const {
  // Check for a failed allocation only when the size changes, which is when buffers are allocated.
  // Calling glGetError in every frame would stall some drivers.
  const glm::ivec2 size = native_->input.framebuffer_size();
  if (std::exchange(native_->swapped_size, size) != size && glGetError() == GL_OUT_OF_MEMORY) {
    throw std::bad_alloc();
  }
  if (native_->offscreen) native_->offscreen->show(size);
  glfwSwapBuffers(native_->handle());
}

void Window::toggle_full_screen() const {
  GLFWwindow* window = native_->handle();
  glm::ivec2& position = native_->windowed_position;
  glm::ivec2& size = native_->windowed_size;
  if (glfwGetWindowMonitor(window) != nullptr) {
    glfwSetWindowMonitor(window, nullptr, position.x, position.y, size.x, size.y, GLFW_DONT_CARE);
  } else {
    glfwGetWindowPos(window, &position.x, &position.y);
    glfwGetWindowSize(window, &size.x, &size.y);
    GLFWmonitor* monitor = monitor_under(position + size / 2);
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    if (mode == nullptr) return;
    glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
  }
  // Some drivers forget the swap interval when the monitor changes.
  glfwSwapInterval(native_->options.vsync ? 1 : 0);
}

void Window::capture_mouse(bool captured) const {
  native_->input.capture_mouse(captured);
}

bool Window::mouse_captured() const {
  return native_->input.mouse_captured();
}

void Window::set_cursor_shape(CursorShape shape) const {
  native_->input.set_cursor_shape(shape);
}

void Window::set_typing(bool /*typing*/) const {}

std::string Window::key_label(Key letter) const {
  const char* printed = glfwGetKeyName(GLFW_KEY_A + static_cast<int>(letter), 0);
  return printed != nullptr ? printed : "";
}

std::string Window::clipboard() const {
  const char* text = glfwGetClipboardString(native_->handle());
  return text != nullptr ? text : "";
}

void Window::set_clipboard(const std::string& text) const {
  glfwGetError(nullptr);  // An earlier call's error must not be taken for this one's.
  glfwSetClipboardString(native_->handle(), text.c_str());
  native_->input.queue(ClipboardEvent{.copied = glfwGetError(nullptr) == GLFW_NO_ERROR});
}

}  // namespace aisle
