#pragma once

// Between ticks, a simulation changes only through these, and through new Settings.

#include <optional>
#include <span>

#include "sim/player.hpp"
#include "sim/settings.hpp"

namespace aisle {

struct Teleport {
  Pose pose;
  std::optional<Origin> origin;  ///< Where a mode that rebases puts it, if not beside the camera.
};

struct Turn {
  float yaw_deg = 0;
  float pitch_deg = 0;
};

/// Shifts the origin at once, whatever the policy says. Without `by`, the origin moves to the
/// camera.
struct ForceShift {
  std::optional<Shift> by;
};

struct Restart {};

/// Asks the exhibits to throw something from the camera in the next tick.
struct Throw {};

/// Drops the chunks south of a row's north edge and loads them again, as flying there would.
struct ReloadChunks {
  std::int64_t from_row = 0;
};

/// Hands the simulation the latest reports of the other players.
struct UpdatePlayers {
  std::span<const Player> players;
};

}  // namespace aisle
