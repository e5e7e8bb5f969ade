#include "hud/actions.hpp"

#include <algorithm>
#include <cmath>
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
  // The button that hides the HUD is in the lab. The reference stays, since it makes a good slide.
  if (!view.hud && view.dock == Dock::lab) view.dock = Dock::none;
}

void toggle_shift_wait(ViewSettings& view) {
  view.shift_wait = view.shift_wait == ShiftWait::none ? ShiftWait::waiting : ShiftWait::none;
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

/// Light-years would not fit on a button.
std::string teleport_label(double distance_m) {
  if (distance_m < 1e9) return format_length(distance_m);
  return "1e" + std::to_string(std::lround(std::log10(distance_m))) + " m";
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
    {"inspect", bar, {Key::x}, "Inspect", "step through the last shift, or wait for one",
     {Change<ViewSettings>{toggle_shift_wait}},
     [](Data data) { return data.view.shift_wait != ShiftWait::none; }},
    {"compare", bar, {Key::c}, "Compare", "the wipe view: two worlds from one eye",
     {Change<Settings>{toggle_wipe}}, [](Data data) { return data.settings().compare.has_value(); }},
    {"tour", bar, {Key::t}, "Tour", "the one-minute tour", {TourAction::start}},

    {"lab", more, {Key::tab}, "Lab", "the lab: measurements, advice, places and options",
     {toggle_dock(Dock::lab)}, [](Data data) { return data.view.dock == Dock::lab; }},
    {"autopilot", more, {Key::p}, "Autopilot", "autopilot",
     {toggle(&Settings::autopilot)}, [](Data data) { return data.settings().autopilot; }},
    {"throw", more, {Key::f}, "Throw", "throw a crate",
     {Throw{}}, nullptr, [](Data data) { return data.sim().has("crates"); }},
    {"copy", more, {}, platform_traits().shares_links ? "Copy link" : "Copy view", "", {CopyView{}}},
    {"save", more, {Key::f5}, "Quick save", "quick save", {QuickSave{}}},
    {"full-screen", more, {Key::f11}, "Full screen", "full screen",
     {ToggleFullScreen{}}, nullptr, [](Data data) { return data.app.platform.full_screen; }},

    {"details", elsewhere, {Key::i}, "Details", "all of the telemetry",
     {toggle(&ViewSettings::details)}, [](Data data) { return data.view.details; }},
    {"mode", elsewhere, {Key::m}, "Next mode", "the next mode", {Change<Settings>{next_mode}}},
    {"outlines", elsewhere, {Key::o}, "Outlines", "outline where things belong",
     {toggle(&ViewSettings::outlines)}, [](Data data) { return data.view.outlines; }},
    {"loupe", elsewhere, {Key::l}, "Loupe", "magnify the scanner, in the pixels of your game",
     {toggle(&ViewSettings::loupe)}, [](Data data) { return data.view.loupe; }},
    {"load", elsewhere, {Key::f9}, "Load place", "go to the quick save", {GoToPlace{quick_save_name}}},
    {"report", elsewhere, {}, "Copy report", "", {CopyReport{}}},
    {"picture", elsewhere, {Key::f12}, "Picture", "save a screenshot", {TakeScreenshot{}}},
    {"restart", elsewhere, {Key::backspace}, "Restart", "back to the start", {Restart{}}},
    {"hud", elsewhere, {Key::f1, Key::u}, "Hide HUD", "hide or show the HUD",
     {Change<ViewSettings>{toggle_hud}}},

    {"tour-previous", tour, {Key::left}, "Previous", "", {TourAction::previous}},
    {"tour-pause", tour, {Key::space}, "Pause", "",
     {TourAction::pause}, [](Data data) { return data.app.caption->paused; }},
    {"tour-next", tour, {Key::right}, "Next", "", {TourAction::next}},
    {"tour-leave", tour, {Key::escape, Key::t}, "Leave", "", {GoBack{}}},

    {"next-step", figure, {Key::right}, "Next step", "", {StepSlider{true}}},
    {"previous-step", figure, {Key::left}, "Previous step", "", {StepSlider{false}}},
    {"leave-figure", figure, {Key::escape, Key::x}, "Back", "", {GoBack{}}},

    {"fly-to-shift", elsewhere, {}, "Fly there", "",
     {change(&ViewSettings::shift_wait, ShiftWait::flying)}},
    {"stop-waiting", elsewhere, {}, "Stop", "", {change(&ViewSettings::shift_wait, ShiftWait::none)}},
    {"undo-save", elsewhere, {}, "Undo", "", {UndoQuickSave{}}},
    {"next-page", elsewhere, {Key::right, Key::down}, "Next page", "", {turn_page(1)}},
    {"previous-page", elsewhere, {Key::left, Key::up}, "Previous page", "", {turn_page(-1)}},
    {"back", elsewhere, {Key::escape}, "Back", "free the mouse, and go one step back",
     {FreeMouse{}, GoBack{}}},
    {"heal", elsewhere, {}, "Heal", "", {change(&Settings::forgotten, {})}},
  };
  // clang-format on
  for (int digit = 0; const double distance_m : teleport_distances_m) {
    actions.push_back({.id = "teleport-" + std::to_string(digit),
                       .group = teleport,
                       .keys = {key_after(Key::digit_0, digit)},
                       .label = teleport_label(distance_m),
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

const Action* action_for_key(Key pressed, KeyContext context) {
  const auto context_of = [](ActionGroup group) {
    if (group == ActionGroup::tour) return KeyContext::tour;
    return group == ActionGroup::figure ? KeyContext::figure : KeyContext::flight;
  };
  for (const Action& action : all_actions()) {
    if (std::find(action.keys.begin(), action.keys.end(), pressed) == action.keys.end()) continue;
    const bool works_anywhere = action.id == "picture" || action.id == "full-screen" ||
                                (action.id == "hud" && context == KeyContext::tour);
    if (works_anywhere || context_of(action.group) == context) return &action;
  }
  return nullptr;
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
