#include "hud/widgets/imgui_input.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <imgui.h>

#include "hud/widgets/context.hpp"

namespace aisle {
namespace {

// These are all the keys that Dear ImGui uses to edit text. The letters are for its shortcuts.
constexpr std::pair<Key, ImGuiKey> editing_keys[] = {
    {Key::left, ImGuiKey_LeftArrow},
    {Key::right, ImGuiKey_RightArrow},
    {Key::up, ImGuiKey_UpArrow},
    {Key::down, ImGuiKey_DownArrow},
    {Key::home, ImGuiKey_Home},
    {Key::end, ImGuiKey_End},
    {Key::insert, ImGuiKey_Insert},
    {Key::forward_delete, ImGuiKey_Delete},
    {Key::backspace, ImGuiKey_Backspace},
    {Key::tab, ImGuiKey_Tab},
    {Key::enter, ImGuiKey_Enter},
    {Key::escape, ImGuiKey_Escape},
    {Key::a, ImGuiKey_A},
    {Key::c, ImGuiKey_C},
    {Key::v, ImGuiKey_V},
    {Key::x, ImGuiKey_X},
    {Key::y, ImGuiKey_Y},
    {Key::z, ImGuiKey_Z},
};

#if IMGUI_VERSION_NUM >= 18900

bool imgui_key_is_down(ImGuiKey key) {
  return ImGui::IsKeyDown(key);
}

void set_imgui_key(ImGuiIO& io, ImGuiKey key, bool down) {
  io.AddKeyEvent(key, down);
}

void set_imgui_modifiers(ImGuiIO& io, Modifiers held) {
  io.AddKeyEvent(ImGuiMod_Shift, held.shift);
  io.AddKeyEvent(ImGuiMod_Ctrl, held.control);
  io.AddKeyEvent(ImGuiMod_Alt, held.alt);
  io.AddKeyEvent(ImGuiMod_Super, held.super);
}

void set_imgui_cursor(ImGuiIO& io, glm::vec2 pixel) {
  io.AddMousePosEvent(pixel.x, pixel.y);
}

void set_imgui_button(ImGuiIO& io, Button button, bool down) {
  io.AddMouseButtonEvent(static_cast<int>(button), down);
}

void turn_imgui_wheel(ImGuiIO& io, glm::vec2 notches) {
  io.AddMouseWheelEvent(notches.x, notches.y);
}

#else

bool imgui_key_is_down(ImGuiKey key) {
  return ImGui::GetIO().KeysDown[key];
}

void set_imgui_key(ImGuiIO& io, ImGuiKey key, bool down) {
  io.KeyMap[key] = key;
  io.KeysDown[key] = down;
}

void set_imgui_modifiers(ImGuiIO& io, Modifiers held) {
  io.KeyShift = held.shift;
  io.KeyCtrl = held.control;
  io.KeyAlt = held.alt;
  io.KeySuper = held.super;
}

void set_imgui_cursor(ImGuiIO& io, glm::vec2 pixel) {
  io.MousePos = {pixel.x, pixel.y};
}

void set_imgui_button(ImGuiIO& io, Button button, bool down) {
  io.MouseDown[static_cast<int>(button)] = down;
}

void turn_imgui_wheel(ImGuiIO& io, glm::vec2 notches) {
  io.MouseWheelH += notches.x;
  io.MouseWheel += notches.y;
}

#endif

/// The editing key that this event presses or releases, if any.
std::optional<ImGuiKey> editing_key_of(const KeyEvent& event) {
  const bool shortcut = event.modifiers.control || event.modifiers.super;
  if (event.key <= Key::z && event.down && !shortcut) return std::nullopt;
  for (const auto& [key, imgui_key] : editing_keys) {
    if (key == event.key && imgui_key_is_down(imgui_key) != event.down) return imgui_key;
  }
  return std::nullopt;
}

CursorShape shape_of(ImGuiMouseCursor cursor) {
  switch (cursor) {
    case ImGuiMouseCursor_TextInput: return CursorShape::text;
    case ImGuiMouseCursor_Hand: return CursorShape::hand;
    case ImGuiMouseCursor_ResizeEW: return CursorShape::resize_sideways;
    default: return CursorShape::arrow;
  }
}

}  // namespace

ImGuiInput::ImGuiInput(const Window& window) : window_(window) {
  ImGui::GetIO().BackendPlatformUserData = this;
  static constexpr auto self = [] {
    return static_cast<ImGuiInput*>(ImGui::GetIO().BackendPlatformUserData);
  };
  const auto get = [](auto* /*context*/) {
    self()->clipboard_ = HudContext::current().field_text.for_a_field(self()->window_.clipboard());
    return self()->clipboard_.c_str();
  };
  const auto set = [](auto* /*context*/, const char* text) {
    self()->window_.set_clipboard(HudContext::current().field_text.restored(text));
  };
#if IMGUI_VERSION_NUM >= 19110
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#else
  ImGui::GetIO().GetClipboardTextFn = get;
  ImGui::GetIO().SetClipboardTextFn = set;
#endif
}

// Dear ImGui asserts, when its context is destroyed, that no back end is still attached.
ImGuiInput::~ImGuiInput() {
  ImGui::GetIO().BackendPlatformUserData = nullptr;
}

void ImGuiInput::new_frame(glm::ivec2 size) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
  const auto now = std::chrono::steady_clock::now();
  const std::chrono::duration<float> elapsed = now - std::exchange(last_frame_, now);
  io.DeltaTime = std::max(elapsed.count(), 1e-4F);
  window_.set_cursor_shape(shape_of(ImGui::GetMouseCursor()));
  pass_on_events();
}

/// Dear ImGui 1.86 has no event queue: it samples keys and buttons once a frame, and takes text
/// separately. So each frame is given events only up to the first press or release, and the rest
/// wait. That way it sees a short tap, and sees it in the right order among the typed characters.
void ImGuiInput::pass_on_events() {
  ImGuiIO& io = ImGui::GetIO();
  bool typed = false;
  for (bool changed = false; !changed && !waiting_.empty(); waiting_.pop_front()) {
    const InputEvent& event = waiting_.front();
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
      const std::optional<ImGuiKey> editing = editing_key_of(*key);
      if (typed && (editing || key->modifiers.control || key->modifiers.super)) return;
      set_imgui_modifiers(io, key->modifiers);
      if (editing) set_imgui_key(io, *editing, key->down);
      changed = editing.has_value();
    } else if (const auto* text = std::get_if<TextEvent>(&event)) {
      io.AddInputCharactersUTF8(
          HudContext::current().field_text.for_a_field(text->character).c_str());
      typed = true;
    } else if (const auto* button = std::get_if<ButtonEvent>(&event)) {
      if (typed) return;
      set_imgui_button(io, button->button, button->down);
      changed = true;
    } else if (const auto* cursor = std::get_if<CursorEvent>(&event)) {
      set_imgui_cursor(io, cursor->pixel);
    } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
      turn_imgui_wheel(io, wheel->notches);
    } else if (std::holds_alternative<FocusLostEvent>(event)) {
      set_imgui_modifiers(io, {});
      for (const auto& pair : editing_keys) set_imgui_key(io, pair.second, false);
      set_imgui_button(io, Button::left, false);
    }
  }
}

}  // namespace aisle
