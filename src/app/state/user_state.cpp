#include "app/state/user_state.hpp"

#include <utility>

#include "sim/coordinates.hpp"

namespace aisle {

UserState::UserState(std::unique_ptr<Storage> storage, Notices& notices)
    : file_(std::move(storage)), notices_(notices), attempted_(preferences()) {
  if (file_.problem()) notices_.announce(*file_.problem());
}

void UserState::note_change(const Settings& before, const Settings& after) {
  Preferences kept = preferences();
  if (after.muted != before.muted) kept.muted = after.muted;
  file_.set_preferences(kept);
}

void UserState::note_change(const ViewSettings& before, const ViewSettings& after) {
  Preferences kept = preferences();
  if (after.auto_quality != before.auto_quality ||
      (!after.auto_quality && after.quality != before.quality)) {
    kept.quality = after.auto_quality ? std::nullopt : std::optional(after.quality);
  }
  if (after.sensitivity != before.sensitivity) kept.sensitivity = after.sensitivity;
  if (after.fov_deg != before.fov_deg) kept.fov_deg = after.fov_deg;
  if (after.hud_scale != before.hud_scale) kept.hud_scale = after.hud_scale;
  if (after.invert_y != before.invert_y) kept.invert_y = after.invert_y;
  file_.set_preferences(kept);
}

void UserState::save_place(std::string name, const Pose& pose) {
  name = std::string(trimmed(name));
  for (int number = 1; name.empty(); ++number) {
    const std::string unused = "Place " + std::to_string(number);
    if (!find_place(unused)) name = unused;
  }
  const bool replaced = find_place(name).has_value();
  file_.change_place({name, pose});
  if (save()) notices_.add((replaced ? "Saved over \"" : "Saved as \"") + name + "\".");
}

void UserState::delete_place(const std::string& name) {
  file_.change_place({name, std::nullopt});
  if (save()) notices_.add("Deleted \"" + name + "\".");
}

std::optional<Pose> UserState::find_place(const std::string& name) const {
  for (const Place& place : places()) {
    if (place.name == name) return place.pose;
  }
  return std::nullopt;
}

void UserState::save_preferences() {
  if (preferences() != attempted_) save();
}

void UserState::save_leftovers() {
  if (file_.has_unsaved_changes()) save();
}

bool UserState::save() {
  attempted_ = preferences();
  const SaveResult result = file_.save();
  for (const auto& line : {result.remark, result.failure}) {
    if (line) notices_.announce(*line);
  }
  return !result.failure;
}

}  // namespace aisle
