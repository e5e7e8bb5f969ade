#pragma once

// Keys and widgets act through these commands. Each says only what
// changes, so no command undoes another's change to a different setting.

#include <functional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "hud/preferences.hpp"
#include "hud/view_settings.hpp"
#include "sim/commands.hpp"

namespace aisle {

/// An edit to Settings, ViewSettings or Preferences, made to the values as they are by then.
template <class Values>
struct Change {
  std::function<void(Values&)> apply_to;
};

/// For example, change(&Settings::threshold_m, 500).
template <class Values, class Field>
Change<Values> change(Field Values::*field, const std::type_identity_t<Field>& value) {
  return {[field, value](Values& values) { values.*field = value; }};
}

template <class Values>
Change<Values> toggle(bool Values::*field) {
  return {[field](Values& values) { values.*field = !(values.*field); }};
}

/// Adds a name to one of the sets in Settings, or takes it out.
inline Change<Settings> change_member(NameSet Settings::*set, std::string_view name, bool member) {
  return {[=, name = std::string(name)](Settings& to) { (to.*set).set(name, member); }};
}

/// The user has chosen this preference, so a flag or a scene no longer overrides it.
enum class EndOverride : std::uint8_t { field_of_view, quality };

/// Takes the user to a scene of src/scenes/registry.cpp. The one that they were in waits under it.
struct EnterScene {
  std::string name;
  std::string subject;  ///< What it is about, if it can show several things.
  std::optional<float> slider;
};

/// Returns to the scene underneath. In the user's own flight, it ends the wait for a shift.
struct GoBack {};

/// Moves the scene's control by one step.
struct StepSlider {
  bool forward = true;
};

/// `pause` toggles whether the tour waits at this stop. GoBack leaves it.
enum class TourAction : std::uint8_t { start, pause, next, previous };

/// What changes a simulation.
using SimCommand = std::variant<Change<Settings>, Teleport, Turn, ForceShift, Restart, Throw>;

/// What changes the scenes, or how they are shown. The Director applies these.
using SceneCommand =
    std::variant<Change<Settings>, Teleport, Turn, ForceShift, Restart, Throw, Change<ViewSettings>,
                 EndOverride, UpdatePlayers, EnterScene, GoBack, StepSlider, TourAction>;
using SceneCommands = std::vector<SceneCommand>;

/// Saves the current pose and seed under a name.
struct SavePlace {
  std::string name;
};

struct QuickSave {};

/// Brings back the quick save that the last one replaced.
struct UndoQuickSave {};

struct GoToPlace {
  std::string name;
};

struct DeletePlace {
  std::string name;
};

struct UndoDelete {};

/// Puts a link or a command line that reproduces the screen on the clipboard.
struct CopyView {};

/// Puts a few lines on the clipboard that say how the demo runs on this machine.
struct CopyReport {};

/// Puts the advice on the clipboard, as Markdown.
struct CopyAdvice {};

struct ToggleFullScreen {};

struct TakeScreenshot {};

struct FreeMouse {};

using Command = std::variant<SceneCommand, Change<Preferences>, SavePlace, QuickSave, UndoQuickSave,
                             GoToPlace, DeletePlace, UndoDelete, CopyView, CopyReport, CopyAdvice,
                             ToggleFullScreen, TakeScreenshot, FreeMouse>;
using Commands = std::vector<Command>;

}  // namespace aisle
