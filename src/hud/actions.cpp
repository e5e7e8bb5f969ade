#include "hud/actions.hpp"

#include "hud/reference.hpp"
#include "sim/landmarks.hpp"

namespace aisle {
namespace {

Mode mode_after(Mode mode) {
  return static_cast<Mode>((static_cast<std::size_t>(mode) + 1) % count_of<Mode>);
}

}  // namespace

Commands commands_for(UserAction action, Settings settings, ViewSettings view) {
  using enum UserAction;
  switch (action) {
    case toggle_rebasing:
      settings.mode = settings.rebasing() ? Mode::off : Mode::floating;
      if (settings.compare) view.drift = false;
      settings.compare.reset();
      return {settings, view};
    case next_mode:
      if (!settings.compare) {
        settings.mode = mode_after(settings.mode);
      } else {
        const Mode next = mode_after(*settings.compare);
        settings.compare = next == Mode::floating ? Mode::off : next;
      }
      return {settings};
    case toggle_compare:
      settings.compare = settings.compare ? std::nullopt : std::optional(Mode::off);
      view.drift = settings.compare.has_value();
      return {settings, view};
    case toggle_outlines: view.outlines = !view.outlines; return {view};
    case toggle_autopilot: settings.autopilot = !settings.autopilot; return {settings};
    case toggle_reference:
      view.overlay = !view.overlay;
      view.lab = false;
      return {view};
    case toggle_lab:
      view.lab = !view.lab;
      view.overlay = false;
      return {view};
    case toggle_hud: view.hud = !view.hud; return {view};
    case next_page:
    case previous_page: {
      if (!view.overlay) return {};
      const auto pages = static_cast<int>(reference_pages().size());
      view.overlay_tab = (view.overlay_tab + (action == next_page ? 1 : pages - 1)) % pages;
      return {view};
    }
    case throw_crate: return {Throw{}};
    case start_tour: return {TourAction::start};
    case restart: return {Restart{}};
    case quick_save: return {SavePlace{quick_save_name}};
    case quick_load: return {QuickLoad{}};
    case full_screen: return {ToggleFullScreen{}};
    case screenshot: return {TakeScreenshot{}};
  }
  return {};
}

Teleport teleport_to_step(std::size_t step) {
  return {clear_aisle_at(teleport_distances_m.at(step))};
}

}  // namespace aisle
