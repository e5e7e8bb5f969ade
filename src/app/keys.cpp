#include "app/keys.hpp"

#include "hud/actions.hpp"

namespace aisle {
namespace {

constexpr std::pair<Key, UserAction> action_keys[] = {
    {Key::r, UserAction::toggle_rebasing},  {Key::m, UserAction::next_mode},
    {Key::c, UserAction::toggle_compare},   {Key::o, UserAction::toggle_outlines},
    {Key::p, UserAction::toggle_autopilot}, {Key::h, UserAction::toggle_reference},
    {Key::tab, UserAction::toggle_lab},     {Key::f1, UserAction::toggle_hud},
    {Key::right, UserAction::next_page},    {Key::down, UserAction::next_page},
    {Key::left, UserAction::previous_page}, {Key::up, UserAction::previous_page},
    {Key::f, UserAction::throw_crate},      {Key::t, UserAction::start_tour},
    {Key::backspace, UserAction::restart},  {Key::f5, UserAction::quick_save},
    {Key::f9, UserAction::quick_load},      {Key::f11, UserAction::full_screen},
    {Key::f12, UserAction::screenshot},     {Key::u, UserAction::toggle_hud},
};

constexpr std::pair<Key, TourAction> tour_keys[] = {
    {Key::space, TourAction::pause},   {Key::right, TourAction::next},
    {Key::left, TourAction::previous}, {Key::t, TourAction::leave},
    {Key::escape, TourAction::leave},
};

}  // namespace

Commands commands_for_key(Key pressed, const Settings& settings, const ViewSettings& view,
                          bool touring) {
  for (const auto& [key, action] : tour_keys) {
    if (touring && key == pressed) return {action};
  }
  for (const auto& [key, action] : action_keys) {
    if (key == pressed) return commands_for(action, settings, view);
  }
  if (pressed >= Key::digit_0 && pressed <= Key::digit_9) {
    return {teleport_to_step(static_cast<int>(pressed) - static_cast<int>(Key::digit_0))};
  }
  if (pressed == Key::escape) return {FreeMouse{}, DismissBug{}};
  return {};
}

}  // namespace aisle
