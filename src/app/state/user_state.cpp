#include "app/state/user_state.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/coordinates.hpp"

namespace aisle {
namespace {

using Places = std::vector<Place>;

/// Sets each preference that differs between `before` and `after` to its new value in `into`.
void copy_changes(const Preferences& before, const Preferences& after, Preferences& into) {
  const auto copy = [&](auto field) {
    if (before.*field != after.*field) into.*field = after.*field;
  };
  copy(&Preferences::sensitivity);
  copy(&Preferences::fov_deg);
  copy(&Preferences::hud_scale);
  copy(&Preferences::invert_y);
  copy(&Preferences::muted);
  copy(&Preferences::quality);
}

template <class List>
auto find_named(List& places, std::string_view name) {
  return std::find_if(places.begin(), places.end(),
                      [&](const Place& place) { return place.name == name; });
}

/// Returns "STEM N", for the lowest N from `number` up that no place has taken.
std::string numbered_name(const Places& places, std::string_view stem, int number) {
  for (;; ++number) {
    std::string name = fmt::format("{} {}", stem, number);
    if (find_named(places, name) == places.end()) return name;
  }
}

/// Returns the places of `these` that `those` lacks, or holds with other values.
Places difference(const Places& these, const Places& those) {
  std::map<std::string_view, const Place*> by_name;
  for (const Place& place : those) by_name[place.name] = &place;
  Places different;
  for (const Place& place : these) {
    const auto other = by_name.find(place.name);
    if (other == by_name.end() || *other->second != place) different.push_back(place);
  }
  return different;
}

/// Takes the changes that lead from `base` to `ours`, and makes them in `theirs`, which is newer.
/// A place that they have changed is neither deleted nor replaced: ours gets another name.
Places merge_places(const Places& base, const Places& ours, Places theirs, Notices& notices) {
  for (const Place& removed : difference(base, ours)) std::erase(theirs, removed);
  for (Place added : difference(ours, base)) {
    if (const auto other = find_named(theirs, added.name); other != theirs.end()) {
      if (*other == added) continue;
      added.name = numbered_name(theirs, added.name, 2);
      notices.announce(fmt::format(R"(Another "{}" was saved meanwhile, so this one is now "{}".)",
                                   other->name, added.name));
    }
    theirs.push_back(added);
  }
  return theirs;
}

std::string describe_problems(std::span<const std::string> problems) {
  const std::size_t shown = std::min<std::size_t>(problems.size(), 5);
  std::string line = fmt::format("{}", fmt::join(problems.first(shown), "; "));
  if (shown < problems.size()) line += fmt::format("; and {} more", problems.size() - shown);
  return line;
}

}  // namespace

UserState::UserState(std::unique_ptr<Storage> storage, Notices& notices)
    : storage_(std::move(storage)), notices_(notices) {
  try {
    if (storage_) merge_stored(storage_->read().value_or(""));
  } catch (const std::runtime_error& error) {
    notices_.announce(fmt::format(
        "{} was not loaded: {}. Using defaults, and saving nothing until it is fixed or moved.",
        storage_->name(), error.what()));
  }
  preferences_ = wanted_.preferences;
}

void UserState::set_preferences(const Preferences& preferences) {
  if (preferences == preferences_) return;
  reload();
  copy_changes(preferences_, preferences, wanted_.preferences);
  preferences_ = preferences;
  preferences_changed_ = true;
}

const Place* UserState::find_place(std::string_view name) const {
  const auto place = find_named(wanted_.places, name);
  return place == wanted_.places.end() ? nullptr : &*place;
}

const Place* UserState::newest_place(std::string_view name) {
  reload();
  return find_place(name);
}

void UserState::save_place(Place place) {
  place.name = std::string(trimmed(place.name));
  if (place.name.size() > max_place_name_bytes) {
    return notices_.add(fmt::format("Not saved: that name is {} bytes long, and the limit is {}.",
                                    place.name.size(), max_place_name_bytes));
  }
  reload();
  const std::string asked = place.name;
  if (asked.empty()) place.name = numbered_name(wanted_.places, "Place", 1);
  // The quick save's name counts as in use, since F5 would replace the place.
  const bool in_use = asked == quick_save_name || (!asked.empty() && find_place(asked) != nullptr);
  if (in_use) place.name = numbered_name(wanted_.places, asked, 2);

  wanted_.places.push_back(place);
  save_and_report(place,
                  in_use ? fmt::format(R"(Saved as "{}", since "{}" is in use.)", place.name, asked)
                         : fmt::format(R"(Saved as "{}".)", place.name));
}

void UserState::quick_save(const Pose& pose, std::optional<std::uint64_t> seed) {
  const Place place{quick_save_name, pose, seed};
  reload();
  std::string notice = fmt::format(R"(Saved as "{}".)", place.name);
  const auto old = find_named(wanted_.places, place.name);
  if (old == wanted_.places.end()) {
    wanted_.places.push_back(place);
  } else if (*old != place) {  // A key that bounces must not use up the undo.
    replaced_ = {std::exchange(*old, place), place};
    notice = quick_save_replaced_notice;
  }
  save_and_report(place, notice);
}

void UserState::undo_quick_save() {
  if (!replaced_) return;
  const ReplacedQuickSave replaced = *std::exchange(replaced_, std::nullopt);
  reload();
  const auto newest = find_named(wanted_.places, quick_save_name);
  if (newest == wanted_.places.end()) {
    wanted_.places.push_back(replaced.before);
  } else if (*newest == replaced.after) {
    *newest = replaced.before;
  } else {
    return save_place(replaced.before);
  }
  save_and_report(replaced.before, "The quick save before is back.");
}

void UserState::delete_place(std::string_view name) {
  const std::string copied_name(name);  // It may be part of a place, which reloading would move.
  reload();
  const auto place = find_named(wanted_.places, copied_name);
  if (place == wanted_.places.end()) return;
  deleted_ = {*place, place - wanted_.places.begin(), stored_.entries[copied_name]};
  wanted_.places.erase(place);
  if (save()) notices_.add(fmt::format(R"(Deleted "{}".)", copied_name));
}

void UserState::undo_delete() {
  if (!deleted_) return;
  auto [place, index, entry] = std::move(*deleted_);
  deleted_.reset();
  reload();
  Places& places = wanted_.places;
  if (find_place(place.name) != nullptr) place.name = numbered_name(places, place.name, 2);
  if (!entry.empty()) restored_[place.name] = entry;
  places.insert(places.begin() + std::min(index, std::ssize(places)), place);
  save_and_report(place, fmt::format(R"(Restored as "{}".)", place.name));
}

void UserState::save_preferences() {
  if (preferences_changed_) save();
}

void UserState::save_leftovers() {
  if (wanted_ != stored_.state) save();
}

void UserState::reload() {
  try {
    if (storage_) merge_stored(storage_->read().value_or(""));
  } catch (const std::runtime_error&) {
    return;  // The next save meets the same failure, and reports it.
  }
}

/// Takes in whatever others have changed since the storage was last seen.
void UserState::merge_stored(const std::string& text) {
  if (text == stored_text_) return;
  DecodedState newer = decode_state(text);
  if (!newer.problems.empty() && newer.problems != stored_.problems) {
    notices_.announce(fmt::format("{}: {}. The rest is in use, and nothing was removed.",
                                  storage_->name(), describe_problems(newer.problems)));
  }
  copy_changes(stored_.state.preferences, newer.state.preferences, wanted_.preferences);
  wanted_.places = merge_places(stored_.state.places, wanted_.places, newer.state.places, notices_);
  stored_text_ = text;
  stored_ = std::move(newer);
}

/// If another copy takes the name at the last moment, merge_places() reports that instead.
void UserState::save_and_report(const Place& place, std::string notice) {
  if (!save()) return;
  const Place* saved = find_place(place.name);
  if (saved != nullptr && saved->pose.position == place.pose.position) {
    notices_.add(std::move(notice));
  }
}

bool UserState::save() {
  preferences_changed_ = false;
  if (!storage_) {
    notices_.announce("There is nowhere to save, so this lasts only until the program ends.");
    return false;
  }
  std::string text;
  DecodedState written;
  try {
    storage_->update([&](const std::optional<std::string>& old_text) {
      merge_stored(old_text.value_or(""));
      text = amend_state(stored_text_, wanted_, restored_);
      if (text.size() > Storage::max_bytes) {
        throw std::runtime_error("it would be over 1 MB; delete some places");
      }
      written = decode_state(text);
      const bool replaces_a_bad_value = written.problems.size() < stored_.problems.size();
      if (replaces_a_bad_value || !is_safe_to_rewrite(stored_text_)) {
        notices_.announce(fmt::format("{} had been edited, so the old one is kept beside it as {}.",
                                      storage_->name(), storage_->keep_beside(stored_text_)));
      }
      return text;
    });
  } catch (const std::runtime_error& error) {
    notices_.announce(fmt::format("{} was not saved: {}.", storage_->name(), error.what()));
    return false;
  }
  stored_text_ = std::move(text);
  stored_ = std::move(written);
  wanted_ = stored_.state;
  restored_.clear();
  return true;
}

}  // namespace aisle
