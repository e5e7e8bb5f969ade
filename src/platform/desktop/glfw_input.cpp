#include "platform/desktop/glfw_input.hpp"

#include <optional>
#include <utility>

#include <glm/common.hpp>

namespace aisle {
namespace {

GlfwInput& input_of(GLFWwindow* window) {
  return *static_cast<GlfwInput*>(glfwGetWindowUserPointer(window));
}

std::optional<Key> key_of(int glfw_key) {
  struct KeyRange {
    int first, last;
    Key key;  ///< The key that `first` stands for.
  };
  static constexpr KeyRange ranges[] = {
      {GLFW_KEY_A, GLFW_KEY_Z, Key::a},
      {GLFW_KEY_0, GLFW_KEY_9, Key::digit_0},
      {GLFW_KEY_KP_0, GLFW_KEY_KP_9, Key::digit_0},
      {GLFW_KEY_F1, GLFW_KEY_F12, Key::f1},
      {GLFW_KEY_PAGE_UP, GLFW_KEY_END, Key::page_up},
      {GLFW_KEY_INSERT, GLFW_KEY_DELETE, Key::insert},
  };
  for (const KeyRange& range : ranges) {
    if (glfw_key >= range.first && glfw_key <= range.last) {
      return key_after(range.key, glfw_key - range.first);
    }
  }
  switch (glfw_key) {
    case GLFW_KEY_LEFT: return Key::left;
    case GLFW_KEY_RIGHT: return Key::right;
    case GLFW_KEY_UP: return Key::up;
    case GLFW_KEY_DOWN: return Key::down;
    case GLFW_KEY_BACKSPACE: return Key::backspace;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Key::enter;
    case GLFW_KEY_TAB: return Key::tab;
    case GLFW_KEY_SPACE: return Key::space;
    case GLFW_KEY_ESCAPE: return Key::escape;
    case GLFW_KEY_LEFT_SHIFT: return Key::left_shift;
    case GLFW_KEY_RIGHT_SHIFT: return Key::right_shift;
    case GLFW_KEY_LEFT_CONTROL: return Key::left_control;
    case GLFW_KEY_RIGHT_CONTROL: return Key::right_control;
    case GLFW_KEY_LEFT_ALT: return Key::left_alt;
    case GLFW_KEY_RIGHT_ALT: return Key::right_alt;
    case GLFW_KEY_LEFT_SUPER: return Key::left_super;
    case GLFW_KEY_RIGHT_SUPER: return Key::right_super;
    default: return std::nullopt;
  }
}

/// X11 and Wayland report the modifiers from before the event, so an event of a modifier key must
/// correct its own bit.
Modifiers modifiers_after(Key key, bool down, int mods) {
  const auto held = [&](int bit, Key left, Key right) {
    return key == left || key == right ? down : (mods & bit) != 0;
  };
  return {held(GLFW_MOD_SHIFT, Key::left_shift, Key::right_shift),
          held(GLFW_MOD_CONTROL, Key::left_control, Key::right_control),
          held(GLFW_MOD_ALT, Key::left_alt, Key::right_alt),
          held(GLFW_MOD_SUPER, Key::left_super, Key::right_super)};
}

}  // namespace

GlfwInput::GlfwInput(GLFWwindow* window) : window_(window) {
  glfwSetWindowUserPointer(window, this);
  glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int /*code*/, int action, int mods) {
    input_of(from).on_key(key, action, mods);
  });
  glfwSetCharCallback(window, [](GLFWwindow* from, unsigned character) {
    input_of(from).events_.emplace_back(TextEvent{character});
  });
  glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int /*mods*/) {
    if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
    input_of(from).events_.emplace_back(
        ButtonEvent{static_cast<Button>(button), action == GLFW_PRESS});
  });
  glfwSetCursorPosCallback(window, [](GLFWwindow* from, double x, double y) {
    input_of(from).on_motion({x, y});
  });
  glfwSetCursorEnterCallback(window, [](GLFWwindow* from, int entered) {
    const bool dragging = glfwGetMouseButton(from, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS;
    if (entered == GLFW_TRUE || dragging) return;
    input_of(from).events_.emplace_back(CursorEvent{{-1, -1}});
  });
  glfwSetScrollCallback(window, [](GLFWwindow* from, double x, double y) {
    input_of(from).events_.emplace_back(WheelEvent{{x, y}});
  });
  glfwSetWindowFocusCallback(window, [](GLFWwindow* from, int focused) {
    if (focused == GLFW_FALSE) input_of(from).events_.emplace_back(FocusLostEvent{});
  });
  glfwSetFramebufferSizeCallback(window, [](GLFWwindow* from, int width, int height) {
    input_of(from).size_ = {width, height};
  });
  glfwSetWindowIconifyCallback(window, [](GLFWwindow* from, int minimised) {
    input_of(from).minimised_ = minimised == GLFW_TRUE;
  });

  glfwGetFramebufferSize(window, &size_.x, &size_.y);
  glfwSetInputMode(window, GLFW_LOCK_KEY_MODS, GLFW_TRUE);
  if (glfwRawMouseMotionSupported() == GLFW_TRUE) {
    glfwSetInputMode(window, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
  }
  glfwGetCursorPos(window, &cursor_.x, &cursor_.y);
  on_motion(cursor_);
}

std::vector<InputEvent> GlfwInput::take_events() {
  if (events_.empty()) return {};
  // On macOS and Wayland, GLFW gives the cursor in the desktop's units.
  glm::ivec2 units;
  glfwGetWindowSize(window_, &units.x, &units.y);
  for (InputEvent& event : events_) {
    auto* cursor = std::get_if<CursorEvent>(&event);
    if (cursor != nullptr) cursor->pixel *= glm::vec2(size_) / glm::vec2(glm::max(units, 1));
  }
  return std::exchange(events_, {});
}

void GlfwInput::capture_mouse(bool captured) {
  if (std::exchange(captured_, captured) == captured) return;
  glfwSetInputMode(window_, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
  // Motion is measured from wherever the cursor now is, so the view does not jump.
  glfwGetCursorPos(window_, &cursor_.x, &cursor_.y);
  on_motion(cursor_);
}

void GlfwInput::set_cursor_shape(CursorShape shape) {
  if (std::exchange(shape_, shape) == shape) return;
  constexpr std::array standard{GLFW_ARROW_CURSOR, GLFW_IBEAM_CURSOR, GLFW_HAND_CURSOR,
                                GLFW_HRESIZE_CURSOR};
  const auto index = static_cast<std::size_t>(shape);
  if (cursors_[index] == nullptr) cursors_[index] = glfwCreateStandardCursor(standard[index]);
  glfwSetCursor(window_, cursors_[index]);
}

void GlfwInput::on_key(int glfw_key, int action, int mods) {
  if (glfw_key == GLFW_KEY_CAPS_LOCK) return on_caps_lock(action, mods);
  const std::optional<Key> key = key_of(glfw_key);
  if (!key || action == GLFW_REPEAT) return;
  const bool down = action == GLFW_PRESS;
  events_.emplace_back(KeyEvent{*key, down, modifiers_after(*key, down, mods)});
}

/// Lets a Caps Lock key that is remapped to Escape free the mouse. On X11 and Wayland, GLFW reports
/// the physical key, and does not say what it is remapped to. So a Caps Lock that neither locked
/// nor acted as a modifier is taken for Escape. On Windows and macOS, GLFW already sees the
/// remapped key.
void GlfwInput::on_caps_lock([[maybe_unused]] int action, [[maybe_unused]] int mods) {
#if !defined(_WIN32) && !defined(__APPLE__)
  if (action != GLFW_RELEASE || (mods & ~(GLFW_MOD_SHIFT | GLFW_MOD_NUM_LOCK)) != 0) return;
  if (!captured_) return;
  for (const bool down : {true, false}) events_.emplace_back(KeyEvent{Key::escape, down});
#endif
}

void GlfwInput::on_motion(glm::dvec2 cursor) {
  const glm::dvec2 before = std::exchange(cursor_, cursor);
  if (captured_) {
    events_.emplace_back(LookEvent{cursor - before});
    return;
  }
  events_.emplace_back(CursorEvent{cursor});
}

}  // namespace aisle
