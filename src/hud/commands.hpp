#pragma once

// Keys, widgets, the tour and the bug demos all act through these commands. Each says only what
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
Change<Values> change(Field Values::*field, std::type_identity_t<Field> value) {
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

/// The user has chosen this preference, so the value that a flag or a tour laid over it goes.
enum class EndOverride : std::uint8_t { field_of_view, quality };

/// Forgets one system or makes one mistake, goes where that can be seen, and shifts again and again
/// until it is healed.
struct ShowBug {
  std::string name;
  bool healed = false;  ///< It plays the same shifts without the bug, for comparison.
};

/// Shows a teaching figure alone, and sets the scene for it.
struct ShowFigure {
  Figure figure;
};

/// Leaves the flight for a figure, as it is in the article. LeaveFigure comes back.
struct VisitFigure {
  Figure figure;
};

/// Ends that visit, or closes the inspector. A figure of the tour or of --figure stays.
struct LeaveFigure {};

/// Moves the control of the figure that is shown by one step.
struct StepFigure {
  bool forward = true;
};

/// Ends the bug demo, if one is playing, and heals its system.
struct DismissBug {};

/// `pause` toggles whether the tour waits at this stop, and `wait` only turns that on.
enum class TourAction : std::uint8_t { start, pause, wait, next, previous, leave };

/// Goes to the edge of the game in ViewSettings::needs, and compares what the verdict is about.
struct VisitEdge {};

/// Comes back from that visit, and puts everything as it was.
struct EndVisit {};

/// What changes the simulations, or how they are shown. The Director applies these.
using SceneCommand =
    std::variant<Change<Settings>, Change<ViewSettings>, EndOverride, Teleport, Turn, ForceShift,
                 Restart, Throw, ReloadChunks, UpdatePlayers, ShowBug, DismissBug, ShowFigure,
                 VisitFigure, LeaveFigure, StepFigure, TourAction, VisitEdge, EndVisit>;
using SceneCommands = std::vector<SceneCommand>;

/// Saves the current pose and seed under a name.
struct SavePlace {
  std::string name;
};

struct QuickSave {};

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

using Command = std::variant<SceneCommand, Change<Preferences>, SavePlace, QuickSave, GoToPlace,
                             DeletePlace, UndoDelete, CopyView, CopyReport, CopyAdvice,
                             ToggleFullScreen, TakeScreenshot, FreeMouse>;
using Commands = std::vector<Command>;

}  // namespace aisle
