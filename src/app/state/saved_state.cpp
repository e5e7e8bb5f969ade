#include "app/state/saved_state.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "app/state/state_format.hpp"

namespace aisle {

StateFile::StateFile(std::unique_ptr<Storage> storage) : storage_(std::move(storage)) {
  if (!storage_) return;
  try {
    if (const auto text = storage_->read()) state_ = decode_state(*text);
  } catch (const std::runtime_error& error) {
    problem_ = fmt::format(
        "{} was not loaded: {}. Using defaults, and saving nothing until it is fixed or moved.",
        storage_->name(), error.what());
  }
  unsaved_ = {state_.preferences, state_.preferences};
}

void StateFile::set_preferences(const Preferences& preferences) {
  state_.preferences = unsaved_.after = preferences;
}

void StateFile::change_place(const PlaceChange& change) {
  const auto same_name = [&](const auto& other) { return other.name == change.name; };
  std::erase_if(state_.places, same_name);
  if (change.pose) state_.places.push_back({change.name, *change.pose});
  std::erase_if(unsaved_.places, same_name);
  unsaved_.places.push_back(change);
}

SaveResult StateFile::save() {
  if (!storage_) return {"There is nowhere to save, so this lasts only until the program ends."};
  SaveResult result;
  std::vector<Place> places;
  try {
    storage_->update([&](const std::optional<std::string>& old_text) {
      std::string text = amend_state(old_text, unsaved_);
      if (text.size() > Storage::largest_bytes) {
        throw std::runtime_error("it would be over 1 MB; delete some places");
      }
      places = decode_state(text).places;  // What is written must load.
      if (old_text && amending_loses_text(*old_text)) {
        result.remark = fmt::format(
            "{} held comments, long numbers or repeated keys, which saving does not keep. The old "
            "one is beside it, as {}.",
            storage_->name(), storage_->keep_beside(*old_text));
      }
      return text;
    });
  } catch (const std::runtime_error& error) {
    result.failure = fmt::format("{} was not saved: {}.", storage_->name(), error.what());
    return result;
  }
  state_.places = std::move(places);
  unsaved_ = {state_.preferences, state_.preferences};
  return result;
}

}  // namespace aisle
