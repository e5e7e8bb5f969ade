#pragma once

// Keys, widgets, the tour and scripts all act through these. Settings and ViewSettings replace the
// old values whole.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sim/camera.hpp"
#include "sim/settings.hpp"

namespace aisle {

struct Teleport {
  Pose pose;
};

struct Turn {
  float yaw_deg = 0;
  float pitch_deg = 0;
};

/// Shifts in this frame, whatever the policy says: by `by`, or else to the camera.
struct ForceShift {
  std::optional<Shift> by;
};

struct Restart {};

struct ThrowCrate {};

/// Forgets one system, goes where that can be seen, and soon shifts.
struct ShowBug {
  System system = System::chunks;
};

enum class TourAction : std::uint8_t { start, pause, next, previous, leave };

/// A pose that the user has named.
struct Place {
  std::string name;
  Pose pose;

  friend bool operator==(const Place&, const Place&) = default;
};

/// Saves the current pose, replacing any place of that name.
struct SavePlace {
  std::string name;
};

struct DeletePlace {
  std::string name;
};

/// Puts a command line that reproduces the view on the clipboard.
struct CopyView {};

using Command = std::variant<Settings, ViewSettings, Teleport, Turn, ForceShift, Restart,
                             ThrowCrate, ShowBug, TourAction, SavePlace, DeletePlace, CopyView>;
using Commands = std::vector<Command>;

}  // namespace aisle
