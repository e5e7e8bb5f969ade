#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hud/commands.hpp"
#include "platform/storage.hpp"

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

struct PlaceChange {
  std::string name;
  std::optional<Pose> pose;  ///< Empty deletes it.
};

/// What the user has done since the last save that succeeded.
struct StateChanges {
  Preferences before;
  Preferences after;
  std::vector<PlaceChange> places;  ///< No two share a name.

  bool empty() const { return before == after && places.empty(); }
};

struct SaveResult {
  std::optional<std::string> failure;  ///< One line. Empty only if the storage holds every change.
  std::optional<std::string> remark;   ///< One line, if the old text had to be kept beside the new.
};

/// The one text that the demo keeps. One that it cannot read, it never overwrites.
class StateFile {
 public:
  /// Loads it. With no storage, changes last only as long as this object, and every save fails.
  explicit StateFile(std::unique_ptr<Storage> storage);

  /// With the changes that are not yet saved.
  const SavedState& state() const { return state_; }

  /// Why the state began as the defaults, in one line that names the file.
  const std::optional<std::string>& problem() const { return problem_; }

  void set_preferences(const Preferences& preferences);
  void change_place(const PlaceChange& change);
  bool has_unsaved_changes() const { return !unsaved_.empty(); }

  /// Makes the changes in whatever is stored by now, so that the work of an editor or of another
  /// running copy survives, and takes in its places. Changes that fail wait for the next save.
  SaveResult save();

 private:
  std::unique_ptr<Storage> storage_;
  SavedState state_;
  StateChanges unsaved_;
  std::optional<std::string> problem_;
};

}  // namespace aisle
