#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/state/saved_state.hpp"

namespace aisle {

/// The places and preferences of this run. Without a file, as in a scripted run, they last only as
/// long as it does. Functions that return text return a line for the user.
class UserState {
 public:
  explicit UserState(const std::optional<std::filesystem::path>& path);

  const Preferences& preferences() const { return state_.preferences; }
  std::span<const Place> places() const { return state_.places; }
  std::optional<std::string> problem() const { return file_ ? file_->problem() : std::nullopt; }

  /// Keeps only what the user changed, so a flag's value never becomes a preference.
  void note_change(const Settings& before, const Settings& after);
  void note_change(const ViewSettings& before, const ViewSettings& after);

  std::string save_place(std::string name, const Pose& pose);
  std::string delete_place(const std::string& name);
  std::optional<Pose> find_place(const std::string& name) const;

  /// Writes the file if anything changed. Returns why it could not.
  std::optional<std::string> flush();

 private:
  std::optional<StateFile> file_;
  SavedState state_;
};

}  // namespace aisle
