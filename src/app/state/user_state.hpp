#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/notices.hpp"
#include "app/state/saved_state.hpp"

namespace aisle {

/// The user's places and preferences. It tells them of each save, and of whatever went wrong.
class UserState {
 public:
  UserState(std::unique_ptr<Storage> storage, Notices& notices);

  const Preferences& preferences() const { return file_.state().preferences; }
  std::span<const Place> places() const { return file_.state().places; }

  /// Keeps only what the user changed, so a flag's value never becomes a preference.
  void note_change(const Settings& before, const Settings& after);
  void note_change(const ViewSettings& before, const ViewSettings& after);

  void save_place(std::string name, const Pose& pose);
  void delete_place(const std::string& name);
  std::optional<Pose> find_place(const std::string& name) const;

  /// Saves if a preference has changed since the last attempt, so that a failure is told once.
  void save_preferences();

  /// Tries once more whatever is not yet saved.
  void save_leftovers();

 private:
  bool save();

  StateFile file_;
  Notices& notices_;
  Preferences attempted_;
};

}  // namespace aisle
