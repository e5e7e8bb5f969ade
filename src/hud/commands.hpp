#pragma once

// Keys, widgets, the tour and scripts all act through these, and nothing changes state otherwise.
// Settings and ViewSettings replace the old values whole.

#include <string>
#include <variant>
#include <vector>

#include "hud/view_settings.hpp"
#include "sim/commands.hpp"

namespace aisle {

/// Forgets one system, goes where that can be seen, and shifts, again and again until it is healed.
struct ShowBug {
  std::string system;
};

/// Ends it, and heals that system.
struct DismissBug {};

enum class TourAction : std::uint8_t { start, pause, next, previous, leave };

/// What changes the simulations, or how they are shown.
using SceneCommand =
    std::variant<Settings, ViewSettings, Teleport, Turn, ForceShift, Restart, Throw, ReloadChunks,
                 RestoreStats, UpdatePlayers, ShowBug, DismissBug, TourAction>;
using SceneCommands = std::vector<SceneCommand>;

/// A pose that the user has named.
struct Place {
  std::string name;
  Pose pose;

  friend bool operator==(const Place&, const Place&) = default;
};

/// The place that F5 saves and F9 returns to.
inline constexpr const char* quick_save_name = "Quick save";

/// Saves the current pose, replacing any place of that name.
struct SavePlace {
  std::string name;
};

struct DeletePlace {
  std::string name;
};

struct QuickLoad {};

/// Puts what reproduces the view on the clipboard.
struct CopyView {};

struct ToggleFullScreen {};

struct TakeScreenshot {};

struct FreeMouse {};

using Command = std::variant<SceneCommand, SavePlace, DeletePlace, QuickLoad, CopyView,
                             ToggleFullScreen, TakeScreenshot, FreeMouse>;
using Commands = std::vector<Command>;

}  // namespace aisle
