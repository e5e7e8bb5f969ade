#include "app/keys.hpp"

#include <GLFW/glfw3.h>

#include "hud/reference.hpp"
#include "sim/landmarks.hpp"

namespace aisle {
namespace {

Mode mode_after(Mode mode) {
  return static_cast<Mode>((static_cast<std::size_t>(mode) + 1) % count_of<Mode>);
}

}  // namespace

Commands commands_for_key(int glfw_key, Settings settings, ViewSettings view) {
  for (const int zero : {GLFW_KEY_0, GLFW_KEY_KP_0}) {
    if (glfw_key < zero || glfw_key > zero + 9) continue;
    return {Teleport{clear_aisle_at(teleport_distances_m[glfw_key - zero])}};
  }

  const auto pages = static_cast<int>(reference_pages().size());
  switch (glfw_key) {
    case GLFW_KEY_R:
      settings.mode = settings.rebasing() ? Mode::off : Mode::floating;
      if (settings.compare) view.drift = false;
      settings.compare.reset();
      return {settings, view};
    case GLFW_KEY_M:
      if (!settings.compare) {
        settings.mode = mode_after(settings.mode);
      } else {
        const Mode next = mode_after(*settings.compare);
        settings.compare = next == Mode::floating ? Mode::off : next;
      }
      return {settings};
    case GLFW_KEY_C:
      settings.compare = settings.compare ? std::nullopt : std::optional(Mode::off);
      view.drift = settings.compare.has_value();
      return {settings, view};
    case GLFW_KEY_P: settings.autopilot = !settings.autopilot; return {settings};
    case GLFW_KEY_H:
      view.overlay = !view.overlay;
      view.lab = false;
      return {view};
    case GLFW_KEY_TAB:
      view.lab = !view.lab;
      view.overlay = false;
      return {view};
    case GLFW_KEY_LEFT:
    case GLFW_KEY_UP:
    case GLFW_KEY_RIGHT:
    case GLFW_KEY_DOWN: {
      if (!view.overlay) return {};
      const bool onward = glfw_key == GLFW_KEY_RIGHT || glfw_key == GLFW_KEY_DOWN;
      view.overlay_tab = (view.overlay_tab + (onward ? 1 : pages - 1)) % pages;
      return {view};
    }
    case GLFW_KEY_F1: view.hud = !view.hud; return {view};
    case GLFW_KEY_F: return {ThrowCrate{}};
    case GLFW_KEY_T: return {TourAction::start};
    case GLFW_KEY_BACKSPACE: return {Restart{}};
    default: return {};
  }
}

std::optional<TourAction> tour_action_for_key(int glfw_key) {
  switch (glfw_key) {
    case GLFW_KEY_SPACE: return TourAction::pause;
    case GLFW_KEY_RIGHT: return TourAction::next;
    case GLFW_KEY_LEFT: return TourAction::previous;
    case GLFW_KEY_T:
    case GLFW_KEY_ESCAPE: return TourAction::leave;
    default: return std::nullopt;
  }
}

}  // namespace aisle
