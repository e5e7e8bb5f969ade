#include "app/input.hpp"

#include <algorithm>
#include <utility>

namespace aisle {
namespace {

Input& input_of(GLFWwindow* window) {
  return *static_cast<Input*>(glfwGetWindowUserPointer(window));
}

}  // namespace

Input::Input(const Window& window, const Hud& hud) : window_(window.handle()), hud_(hud) {
  glfwSetWindowUserPointer(window_, this);
  hud_key_ =
      glfwSetKeyCallback(window_, [](GLFWwindow* from, int key, int code, int action, int mods) {
        input_of(from).on_key({key, code, action, mods});
      });
  hud_button_ =
      glfwSetMouseButtonCallback(window_, [](GLFWwindow* from, int button, int action, int mods) {
        input_of(from).on_button(button, action, mods);
      });
  hud_motion_ = glfwSetCursorPosCallback(window_, [](GLFWwindow* from, double x, double y) {
    input_of(from).on_motion({x, y});
  });
  hud_wheel_ = glfwSetScrollCallback(window_, [](GLFWwindow* from, double x, double y) {
    input_of(from).on_wheel({x, y});
  });
  hud_focus_ = glfwSetWindowFocusCallback(
      window_, [](GLFWwindow* from, int focused) { input_of(from).on_focus(focused); });
  glfwGetCursorPos(window_, &cursor_.x, &cursor_.y);
  if (glfwRawMouseMotionSupported() == GLFW_TRUE) {
    glfwSetInputMode(window_, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
  }
}

Input::~Input() {
  glfwSetKeyCallback(window_, hud_key_);
  glfwSetMouseButtonCallback(window_, hud_button_);
  glfwSetCursorPosCallback(window_, hud_motion_);
  glfwSetScrollCallback(window_, hud_wheel_);
  glfwSetWindowFocusCallback(window_, hud_focus_);
}

InputEvents Input::poll() {
  glfwPollEvents();
  feed_hud_keys();
  return std::exchange(events_, {});
}

Controls Input::take_controls() {
  const auto down = held_ | std::exchange(tapped_, {});
  const auto axis = [](bool plus, bool minus) {
    return (plus ? 1.0F : 0.0F) - (minus ? 1.0F : 0.0F);
  };
  return {
      .right = axis(down[GLFW_KEY_D], down[GLFW_KEY_A]),
      .up = axis(down[GLFW_KEY_SPACE], down[GLFW_KEY_LEFT_CONTROL] || down[GLFW_KEY_RIGHT_CONTROL]),
      .forward = axis(down[GLFW_KEY_W], down[GLFW_KEY_S]),
      .boost = down[GLFW_KEY_LEFT_SHIFT] || down[GLFW_KEY_RIGHT_SHIFT]};
}

void Input::capture_mouse(bool captured) {
  if (std::exchange(captured_, captured) == captured) return;
  glfwSetInputMode(window_, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
  // Motion counts from wherever the cursor now is, so the view does not jump and nothing is warped.
  glfwGetCursorPos(window_, &cursor_.x, &cursor_.y);
}

KeyNames Input::key_names() const {
  KeyNames names;
  for (char key = 'A'; key <= 'Z'; ++key) {
    const char* printed = glfwGetKeyName(GLFW_KEY_A + (key - 'A'), 0);
    if (printed == nullptr) continue;
    std::string name = printed;
    if (name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
    names.set(key, name);
  }
  return names;
}

void Input::on_key(const KeyEvent& event) {
  if (event.key == GLFW_KEY_UNKNOWN) return;
  // The HUD hears presses only while a field is being typed in: it would take Tab for its own.
  const bool typing = hud_.wants_text() && event.key != GLFW_KEY_TAB;
  const bool control = event.key == GLFW_KEY_LEFT_CONTROL;  // Ctrl-click types into a slider.
  if (typing || control || event.action == GLFW_RELEASE) hud_keys_.push_back(event);

  if (event.action == GLFW_RELEASE) held_.reset(event.key);
  if (event.action != GLFW_PRESS || typing) return;
  held_.set(event.key);
  tapped_.set(event.key);
  events_.presses.push_back(event.key);
}

void Input::on_button(int button, int action, int mods) {
  if (!captured_ || action == GLFW_RELEASE) hud_button_(window_, button, action, mods);
  if (action == GLFW_PRESS && button == GLFW_MOUSE_BUTTON_LEFT && !hud_.wants_mouse_at(cursor_)) {
    capture_mouse(true);
  }
}

void Input::on_motion(glm::dvec2 cursor) {
  if (captured_) events_.mouse_moved += glm::vec2(cursor - cursor_);
  if (!captured_ && hud_motion_ != nullptr) hud_motion_(window_, cursor.x, cursor.y);
  cursor_ = cursor;
}

void Input::on_wheel(glm::dvec2 turn) {
  if (!captured_ && hud_.wants_mouse_at(cursor_)) return hud_wheel_(window_, turn.x, turn.y);
  events_.wheel += static_cast<float>(turn.y);
}

void Input::on_focus(int focused) {
  hud_focus_(window_, focused);
  if (focused == GLFW_TRUE) return;
  held_.reset();
  capture_mouse(false);
}

/// The HUD looks at keys once a frame, so a key changes at most once in each. The rest wait.
void Input::feed_hud_keys() {
  std::bitset<GLFW_KEY_LAST + 1> changed;
  auto event = hud_keys_.begin();
  for (; event != hud_keys_.end() && !changed[event->key]; ++event) {
    changed.set(event->key);
    hud_key_(window_, event->key, event->scancode, event->action, event->mods);
  }
  hud_keys_.erase(hud_keys_.begin(), event);
}

}  // namespace aisle
