#pragma once

#include <bitset>
#include <vector>

#include <GLFW/glfw3.h>

#include "hud/hud.hpp"
#include "platform/window.hpp"

namespace aisle {

/// What the user did since the last frame. Keys are GLFW's, which name physical positions.
struct InputEvents {
  std::vector<int> presses;
  glm::vec2 mouse_moved{0};  ///< While it is captured.
  float wheel = 0;
};

/// Takes the keyboard and the mouse through callbacks, since polling misses short taps, and shares
/// them with the HUD so that only one of the two acts on each event.
class Input {
 public:
  Input(const Window& window, const Hud& hud);
  ~Input();
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;

  InputEvents poll();

  /// The movement keys that are down, or that were tapped since the last call.
  Controls take_controls();

  bool mouse_captured() const { return captured_; }
  void capture_mouse(bool captured);

  KeyNames key_names() const;

 private:
  struct KeyEvent {
    int key, scancode, action, mods;
  };

  void on_key(const KeyEvent& event);
  void on_button(int button, int action, int mods);
  void on_motion(glm::dvec2 cursor);
  void on_wheel(glm::dvec2 turn);
  void on_focus(int focused);
  void feed_hud_keys();

  GLFWwindow* window_;
  const Hud& hud_;
  InputEvents events_;
  std::bitset<GLFW_KEY_LAST + 1> held_;
  std::bitset<GLFW_KEY_LAST + 1> tapped_;
  std::vector<KeyEvent> hud_keys_;
  bool captured_ = false;
  glm::dvec2 cursor_{0};

  // Dear ImGui's callbacks.
  GLFWkeyfun hud_key_;
  GLFWmousebuttonfun hud_button_;
  GLFWcursorposfun hud_motion_;
  GLFWscrollfun hud_wheel_;
  GLFWwindowfocusfun hud_focus_;
};

}  // namespace aisle
