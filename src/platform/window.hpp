#pragma once

#include <memory>

#include <glm/vec2.hpp>

struct GLFWwindow;

namespace aisle {

struct WindowOptions {
  glm::ivec2 size{1280, 720};
  bool vsync = false;
  bool visible = true;
  bool debug = false;  ///< Asks for a context that reports misuse.
};

/// Owns GLFW, one window and its OpenGL 3.3 core context, which is left current.
class Window {
 public:
  /// Throws std::runtime_error with one line that says what to do.
  explicit Window(const WindowOptions& options);

  GLFWwindow* handle() const { return window_.get(); }

  /// In pixels. Zero while the window is minimised.
  glm::ivec2 drawable_size() const;

  /// In the desktop's units, as --size takes it.
  glm::ivec2 size() const;

  bool close_requested() const;
  void swap() const;
  void toggle_full_screen();

 private:
  struct Library {
    Library();
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  Library library_;
  std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
  bool vsync_;
  glm::ivec2 windowed_position_{0};
  glm::ivec2 windowed_size_{0};
};

}  // namespace aisle
