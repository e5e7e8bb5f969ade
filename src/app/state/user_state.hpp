#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "app/notices.hpp"
#include "app/state/state_format.hpp"
#include "platform/storage.hpp"

namespace aisle {

/// The user's places and preferences. It tells the user of each save, and of whatever went wrong.
///
/// An editor or another running copy may change the storage at any time, so it is read just before
/// each change is made here. Any difference that a later read finds is therefore newer than the
/// changes that are still waiting to be saved, and none of them is allowed to replace it.
class UserState {
 public:
  /// With no storage, every save fails, and changes last only as long as this object.
  UserState(std::unique_ptr<Storage> storage, Notices& notices);

  /// The reference lasts as long as this object. Only set_preferences() changes its value.
  const Preferences& preferences() const { return preferences_; }

  /// Saves nothing, so it may be called in every frame while a slider moves.
  void set_preferences(const Preferences& preferences);

  /// These include the changes that could not be saved yet. Any call that is not const may
  /// invalidate what they return.
  std::span<const Place> places() const { return wanted_.places; }
  const Place* find_place(std::string_view name) const;

  /// Reads the storage first, since another copy may have saved under that name.
  const Place* newest_place(std::string_view name);

  /// Never replaces a place: a name that is in use gets a number, and an empty one becomes
  /// "Place N". A name longer than max_place_name_bytes is refused.
  void save_place(Place place);

  /// Replaces the place called quick_save_name.
  void quick_save(const Pose& pose, std::optional<std::uint64_t> seed);

  /// Brings back the quick save that the last one replaced. If another copy has made a newer one
  /// since, that stays, and the old one gets a number.
  void undo_quick_save();
  bool can_undo_quick_save() const { return replaced_.has_value(); }

  void delete_place(std::string_view name);

  /// The place that undo_delete() would bring back, or null.
  const Place* last_deleted() const { return deleted_ ? &deleted_->place : nullptr; }
  void undo_delete();

  /// Saves if a preference has changed since the last attempt, so that a failure is reported once.
  void save_preferences();

  /// Tries once more to save whatever is not saved yet. Call it at exit.
  void save_leftovers();

 private:
  struct DeletedPlace {
    Place place;
    std::ptrdiff_t index = 0;  ///< Where it stood in the list.
    std::string entry;         ///< Its JSON, which is empty if it was never stored.
  };

  struct ReplacedQuickSave {
    Place before;
    Place after;
  };

  void save_and_report(const Place& place, std::string notice);
  void reload();
  void merge_stored(const std::string& text);
  bool save();

  std::unique_ptr<Storage> storage_;
  Notices& notices_;
  Preferences preferences_;  ///< Another copy's changes do not reach these until the next start.
  bool preferences_changed_ = false;

  std::string stored_text_;  ///< What the storage held when it was last read or written.
  DecodedState stored_;      ///< The same, decoded.
  SavedState wanted_;        ///< The stored state with the unsaved changes made in it.

  std::optional<DeletedPlace> deleted_;
  std::optional<ReplacedQuickSave> replaced_;
  PlaceEntries restored_;  ///< The entries that undo_delete() has yet to get into the storage.
};

}  // namespace aisle
