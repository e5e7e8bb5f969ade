#include "app/input.hpp"

#include <algorithm>
#include <utility>

#include "platform/system.hpp"

namespace aisle {
namespace {

constexpr int mouse_finger = -1;

std::size_t bit_of(Key key) {
  return static_cast<std::size_t>(key);
}

/// Alt+Tab, Super+3 and the like belong to the desktop, and Ctrl+R to a browser.
bool is_foreign_chord(Modifiers held) {
  return held.alt || held.super || (held.control && !platform_traits().owns_all_keys);
}

}  // namespace

UserInput Input::poll(Hud& hud, double elapsed_s) {
  for (const InputEvent& event : window_.poll_events()) {
    std::visit([this, &hud](const auto& one) { this->take(one, hud); }, event);
  }
  gathered_.wheel_notches = wheel_.let_through(gathered_.wheel_notches, elapsed_s);
  return std::exchange(gathered_, {});
}

Controls Input::take_controls(bool sliders_shown) {
  const auto keys = held_ | std::exchange(tapped_, {});
  const auto down = [&](auto... any) { return (keys[bit_of(any)] || ...); };
  const auto axis = [](bool plus, bool minus, float stick) {
    return std::clamp((plus ? 1.0F : 0.0F) - (minus ? 1.0F : 0.0F) + stick, -1.0F, 1.0F);
  };
  const bool control_flies = !sliders_shown || window_.mouse_captured();
  const bool sinks = down(Key::q) || (control_flies && down(Key::left_control, Key::right_control));
  return {.right = axis(down(Key::d), down(Key::a), stick_.move.x),
          .up = axis(down(Key::e, Key::space), sinks, stick_.move.y),
          .forward = axis(down(Key::w), down(Key::s), stick_.move.z),
          .boost = down(Key::left_shift, Key::right_shift) || stick_.boost};
}

void Input::take(const KeyEvent& event, Hud& hud) {
  const bool typing = hud.wants_text();
  const bool modifier = event.key >= Key::left_shift;
  if (typing || modifier || !event.down) hud.feed(event);

  if (!event.down) {
    held_.reset(bit_of(event.key));
  } else if (is_foreign_chord(event.modifiers)) {
    // A chord such as Ctrl+Alt+T begins with Ctrl alone, which must not go on flying down.
    for (const Key key : {Key::left_control, Key::right_control}) {
      held_[bit_of(key)] = tapped_[bit_of(key)] = false;
    }
  } else if (!typing) {
    held_[bit_of(event.key)] = tapped_[bit_of(event.key)] = true;
    gathered_.presses.push_back(event.key);
  }
}

void Input::take(const TextEvent& event, Hud& hud) {
  if (hud.wants_text()) hud.feed(event);
}

void Input::take(const CursorEvent& event, Hud& hud) {
  cursor_ = event.pixel;
  gathered_.pointed = true;
  if (mouse_is_finger_) return take(TouchEvent{mouse_finger, cursor_}, hud);
  hud.feed(event);
}

void Input::take(const ButtonEvent& event, Hud& hud) {
  const bool on_pad =
      !event.finger && !window_.mouse_captured() && hud.has_touch_control_at(cursor_);
  if (event.down ? on_pad : mouse_is_finger_) {
    mouse_is_finger_ = event.down;
    return take(TouchEvent{mouse_finger, cursor_, event.down}, hud);
  }
  if (!window_.mouse_captured() || !event.down) hud.feed(event);
  const bool click = event.down && event.button == Button::left && !event.finger;
  if (click && !hud.wants_mouse_at(cursor_)) window_.capture_mouse(true);
}

void Input::take(const LookEvent& event, Hud& /*hud*/) {
  gathered_.look += event.by;
}

void Input::take(const WheelEvent& event, Hud& hud) {
  if (!window_.mouse_captured() && hud.wants_mouse_at(cursor_)) return hud.feed(event);
  gathered_.wheel_notches += event.notches.y;
}

void Input::take(const TouchEvent& event, Hud& hud) {
  gathered_.pointed = true;
  for (const InputEvent& meant : hud.translate(event)) {
    std::visit([this, &hud](const auto& one) { this->take(one, hud); }, meant);
  }
}

void Input::take(const StickEvent& event, Hud& /*hud*/) {
  stick_ = event;
}

void Input::take(const FocusLostEvent& event, Hud& hud) {
  hud.feed(event);
  held_.reset();
  stick_ = {};
  window_.capture_mouse(false);
  gathered_.lost_focus = true;
}

}  // namespace aisle
