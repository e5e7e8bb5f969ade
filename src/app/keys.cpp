#include "app/keys.hpp"

#include <GLFW/glfw3.h>

#include "hud/actions.hpp"

namespace aisle {
namespace {

constexpr std::pair<int, UserAction> action_keys[] = {
    {GLFW_KEY_R, UserAction::toggle_rebasing},  {GLFW_KEY_M, UserAction::next_mode},
    {GLFW_KEY_C, UserAction::toggle_compare},   {GLFW_KEY_O, UserAction::toggle_outlines},
    {GLFW_KEY_P, UserAction::toggle_autopilot}, {GLFW_KEY_H, UserAction::toggle_reference},
    {GLFW_KEY_TAB, UserAction::toggle_lab},     {GLFW_KEY_F1, UserAction::toggle_hud},
    {GLFW_KEY_RIGHT, UserAction::next_page},    {GLFW_KEY_DOWN, UserAction::next_page},
    {GLFW_KEY_LEFT, UserAction::previous_page}, {GLFW_KEY_UP, UserAction::previous_page},
    {GLFW_KEY_F, UserAction::throw_crate},      {GLFW_KEY_T, UserAction::start_tour},
    {GLFW_KEY_BACKSPACE, UserAction::restart},  {GLFW_KEY_F5, UserAction::quick_save},
    {GLFW_KEY_F9, UserAction::quick_load},      {GLFW_KEY_F11, UserAction::full_screen},
    {GLFW_KEY_F12, UserAction::screenshot},
};

constexpr std::pair<int, TourAction> tour_keys[] = {
    {GLFW_KEY_SPACE, TourAction::pause},   {GLFW_KEY_RIGHT, TourAction::next},
    {GLFW_KEY_LEFT, TourAction::previous}, {GLFW_KEY_T, TourAction::leave},
    {GLFW_KEY_ESCAPE, TourAction::leave},
};

}  // namespace

Commands commands_for_key(int glfw_key, const Settings& settings, const ViewSettings& view,
                          bool touring) {
  for (const auto& [key, action] : tour_keys) {
    if (touring && key == glfw_key) return {action};
  }
  for (const auto& [key, action] : action_keys) {
    if (key == glfw_key) return commands_for(action, settings, view);
  }
  for (const int zero : {GLFW_KEY_0, GLFW_KEY_KP_0}) {
    if (glfw_key >= zero && glfw_key <= zero + 9) return {teleport_to_step(glfw_key - zero)};
  }
  if (glfw_key == GLFW_KEY_ESCAPE) return {FreeMouse{}};
  return {};
}

}  // namespace aisle
