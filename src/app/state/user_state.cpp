#include "app/state/user_state.hpp"

#include <algorithm>

#include "sim/coordinates.hpp"

namespace aisle {

UserState::UserState(const std::optional<std::filesystem::path>& path) {
  if (path) state_ = file_.emplace(*path).state();
}

void UserState::note_change(const Settings& before, const Settings& after) {
  if (after.muted != before.muted) state_.preferences.muted = after.muted;
}

void UserState::note_change(const ViewSettings& before, const ViewSettings& after) {
  Preferences& kept = state_.preferences;
  if (after.auto_quality != before.auto_quality ||
      (!after.auto_quality && after.quality != before.quality)) {
    kept.quality = after.auto_quality ? std::nullopt : std::optional(after.quality);
  }
  if (after.sensitivity != before.sensitivity) kept.sensitivity = after.sensitivity;
  if (after.fov_deg != before.fov_deg) kept.fov_deg = after.fov_deg;
  if (after.hud_scale != before.hud_scale) kept.hud_scale = after.hud_scale;
  if (after.invert_y != before.invert_y) kept.invert_y = after.invert_y;
}

std::string UserState::save_place(std::string name, const Pose& pose) {
  name = std::string(trimmed(name));
  for (int number = 1; name.empty(); ++number) {
    const std::string unused = "Place " + std::to_string(number);
    if (!find_place(unused)) name = unused;
  }
  const bool replaced =
      std::erase_if(state_.places, [&](const Place& place) { return place.name == name; }) > 0;
  state_.places.push_back({name, pose});
  return flush().value_or((replaced ? "Saved over \"" : "Saved as \"") + name + "\".");
}

std::string UserState::delete_place(const std::string& name) {
  std::erase_if(state_.places, [&](const Place& place) { return place.name == name; });
  return flush().value_or("Deleted \"" + name + "\".");
}

std::optional<Pose> UserState::find_place(const std::string& name) const {
  const auto found = std::find_if(state_.places.begin(), state_.places.end(),
                                  [&](const Place& place) { return place.name == name; });
  return found != state_.places.end() ? std::optional(found->pose) : std::nullopt;
}

std::optional<std::string> UserState::flush() {
  if (!file_ || file_->state() == state_) return std::nullopt;
  return file_->save(state_);
}

}  // namespace aisle
