#include "hud/actions.hpp"

#include <algorithm>
#include <stdexcept>

#include "hud/format.hpp"
#include "hud/reference.hpp"
#include "sim/landmarks.hpp"

namespace aisle {
namespace {

void toggle_rebasing(Settings& settings) {
  settings.mode = settings.rebasing() ? Mode::off : Mode::floating;
  settings.compare.reset();
}

void toggle_wipe(Settings& settings) {
  settings.compare = settings.compare ? std::nullopt : std::optional(Mode::off);
}

/// In the wipe it changes the right side, and skips the mode that the left side already has.
void next_mode(Settings& settings) {
  Mode& mode = settings.compare ? *settings.compare : settings.mode;
  mode = static_cast<Mode>((static_cast<std::size_t>(mode) + 1) % count_of<Mode>);
  if (settings.compare == Mode::floating) settings.compare = Mode::off;
}

void toggle_hud(ViewSettings& view) {
  view.hud = !view.shows_panels();
  view.panels = true;
}

Change<ViewSettings> toggle_dock(Dock dock) {
  return {[dock](ViewSettings& view) { view.dock = view.dock == dock ? Dock::none : dock; }};
}

Change<ViewSettings> turn_page(int by) {
  return {[by](ViewSettings& view) {
    const std::size_t pages = reference_pages().size();
    if (view.dock != Dock::reference) return;
    view.reference_page = (view.reference_page + pages + by) % pages;
  }};
}

std::vector<Action> make_actions() {
  using enum ActionGroup;
  using Data = const HudData&;
  // clang-format off
  std::vector<Action> actions{
    {"rebasing", bar, {Key::r}, "Rebasing", "rebasing on or off",
     {Change<Settings>{toggle_rebasing}}, [](Data data) { return data.settings().rebasing(); }},
    {"explain", bar, {Key::h}, "Explain", "the pseudocode, with live values",
     {toggle_dock(Dock::reference)}, [](Data data) { return data.view.dock == Dock::reference; }},
    {"compare", bar, {Key::c}, "Compare", "the wipe view: two worlds from one eye",
     {Change<Settings>{toggle_wipe}}, [](Data data) { return data.settings().compare.has_value(); }},
    {"tour", bar, {Key::t}, "Tour", "the guided tour", {TourAction::start}},

    {"lab", more, {Key::tab}, "Lab", "the lab: measurements, advice, places and options",
     {toggle_dock(Dock::lab)}, [](Data data) { return data.view.dock == Dock::lab; }},
    {"inspect", more, {Key::x}, "Inspect shift", "stop at the next shift, and step through it",
     {Change<ViewSettings>{[](ViewSettings& view) { view.inspector.toggle(); }}},
     [](Data data) { return data.view.inspector.open; }},
    {"details", more, {Key::i}, "Details", "all of the telemetry",
     {toggle(&ViewSettings::details)}, [](Data data) { return data.view.details; }},
    {"mode", more, {Key::m}, "Next mode", "the next mode", {Change<Settings>{next_mode}}},
    {"outlines", more, {Key::o}, "Outlines", "outline where things belong",
     {toggle(&ViewSettings::outlines)}, [](Data data) { return data.view.outlines; }},
    {"loupe", more, {Key::l}, "Loupe", "magnify the scanner, in the pixels of your game",
     {toggle(&ViewSettings::loupe)}, [](Data data) { return data.view.loupe; }},
    {"throw", more, {Key::f}, "Throw", "throw a crate",
     {Throw{}}, nullptr, [](Data data) { return data.sim().has("crates"); }},
    {"autopilot", more, {Key::p}, "Autopilot", "autopilot",
     {toggle(&Settings::autopilot)}, [](Data data) { return data.settings().autopilot; }},
    {"save", more, {Key::f5}, "Save place", "quick save", {QuickSave{}}},
    {"load", more, {Key::f9}, "Load place", "go to the quick save", {GoToPlace{quick_save_name}}},
    {"copy", more, {}, platform_traits().shares_links ? "Copy link" : "Copy view", "", {CopyView{}}},
    {"report", more, {}, "Copy report", "", {CopyReport{}}},
    {"picture", more, {Key::f12}, "Picture", "save a screenshot", {TakeScreenshot{}}},
    {"full-screen", more, {Key::f11}, "Full screen", "full screen",
     {ToggleFullScreen{}}, nullptr, [](Data data) { return data.app.platform.full_screen; }},
    {"restart", more, {Key::backspace}, "Restart", "back to the start", {Restart{}}},
    {"hud", more, {Key::f1, Key::u}, "Hide HUD", "hide or show the HUD",
     {Change<ViewSettings>{toggle_hud}}},

    {"tour-back", tour, {Key::left}, "Back", "", {TourAction::previous}},
    {"tour-pause", tour, {Key::space}, "Pause", "",
     {TourAction::pause}, [](Data data) { return data.app.caption->paused; }},
    {"tour-next", tour, {Key::right}, "Next", "", {TourAction::next}},
    {"tour-leave", tour, {Key::t, Key::escape}, "Leave", "", {TourAction::leave}},

    {"next-step", figure, {Key::right}, "Next step", "", {StepFigure{true}}},
    {"previous-step", figure, {Key::left}, "Previous step", "", {StepFigure{false}}},
    {"fly-on", figure, {Key::x, Key::escape}, "Fly on", "", {LeaveFigure{}}},

    {"fly-to-shift", elsewhere, {}, "Fly there", "",
     {Change<ViewSettings>{[](ViewSettings& view) { view.inspector.flying = true; }}}},
    {"next-page", elsewhere, {Key::right, Key::down}, "Next page", "", {turn_page(1)}},
    {"previous-page", elsewhere, {Key::left, Key::up}, "Previous page", "", {turn_page(-1)}},
    {"escape", elsewhere, {Key::escape}, "Free mouse", "free the mouse, and end a bug demo",
     {FreeMouse{}, DismissBug{}}},
    {"heal", elsewhere, {}, "Heal", "", {DismissBug{}, change(&Settings::forgotten, {})}},
    {"end-visit", elsewhere, {}, "Go back", "", {EndVisit{}}},
  };
  // clang-format on
  for (int digit = 0; const double distance_m : teleport_distances_m) {
    actions.push_back({.id = "teleport-" + std::to_string(digit),
                       .group = teleport,
                       .keys = {key_after(Key::digit_0, digit)},
                       .label = format_length(distance_m),
                       .commands = {Teleport{clear_aisle_at(distance_m)}}});
    ++digit;
  }
  return actions;
}

}  // namespace

std::span<const Action> all_actions() {
  static const std::vector<Action> actions = make_actions();
  return actions;
}

const Action& action_named(std::string_view id) {
  for (const Action& action : all_actions()) {
    if (action.id == id) return action;
  }
  throw std::out_of_range("there is no action " + std::string(id));
}

const Action* action_for_key(Key pressed, bool touring, bool in_figure) {
  const Action* found = nullptr;
  for (const Action& action : all_actions()) {
    if (std::find(action.keys.begin(), action.keys.end(), pressed) == action.keys.end()) continue;
    const bool works_anywhere = action.id == "picture" || action.id == "full-screen";
    const bool works_here = works_anywhere || (action.group == ActionGroup::figure) == in_figure;
    if (action.group != ActionGroup::tour && works_here) found = &action;
    if (action.group == ActionGroup::tour && touring) return &action;
  }
  return found;
}

std::string key_name_of(const Action& action, const AppStatus& app) {
  if (app.platform.touch) return {};
  for (const Key key : action.keys) {
    const bool is_function_key = key >= Key::f1 && key <= Key::f12;
    if (app.platform.owns_all_keys || !is_function_key) return app.keys[key];
  }
  return {};
}

}  // namespace aisle
