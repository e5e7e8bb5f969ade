#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "hud/commands.hpp"

namespace aisle {

struct Preferences {
  float sensitivity = ViewSettings{}.sensitivity;
  float fov_deg = ViewSettings{}.fov_deg;
  float hud_scale = ViewSettings{}.hud_scale;
  bool invert_y = false;
  bool muted = false;
  std::optional<Quality> quality;  ///< Empty: whatever suits the renderer.

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

struct SavedState {
  Preferences preferences;
  std::vector<Place> places;  ///< No two share a name.

  friend bool operator==(const SavedState&, const SavedState&) = default;
};

/// The one file that the demo keeps. A file that it cannot read, it never overwrites.
class StateFile {
 public:
  /// Loads the file. A missing one is no problem: it appears at the first save.
  explicit StateFile(std::filesystem::path path);

  /// What was loaded, or else last given to save().
  const SavedState& state() const { return state_; }

  /// Why the state began as the defaults, in one line that names the file.
  const std::optional<std::string>& problem() const { return problem_; }

  /// Replaces the file atomically, and waits for the disk. Only what changed here is changed
  /// there, so the work of an editor or of another running copy survives. On failure it returns
  /// the reason in one line, and the change stays in state() for the next save.
  std::optional<std::string> save(const SavedState& state);

 private:
  std::filesystem::path path_;
  SavedState state_;
  SavedState written_;  ///< The last state() that the file is known to have held.
  std::optional<std::string> problem_;
};

}  // namespace aisle
