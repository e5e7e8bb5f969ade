// RestingPlaces: keeps what rests in the world exactly where it is, however far the origin goes.

#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

#include "../detail/rewrite.hpp"
#include "../floating_origin.hpp"
#include "../frames/frame_shift.hpp"

namespace floating_origin {

/// A launch pad that is 1,000 km behind is rounded to 6 cm in the engine, and would come back that
/// far out. So its true position is kept here, and the engine only ever gets a rounded copy.
///
/// An engine calls this with each position of whatever rests. The key is a number or a pointer
/// that names the position, and is never dereferenced. A position that the game has changed since
/// the last call is taken as it is, and one that is no longer listed is forgotten.
class RestingPlaces {
 public:
  /// Returns true if it changed the position, which the engine must then store without waking
  /// anything.
  template <class Key, class Vector> bool operator()(Key key, Vector& position) {
    return place(find(key, position), position);
  }

  /// Takes a point of an endless plane, and slides it along the plane to stay near zero.
  template <class Key, class Vector>
  bool operator()(Key key, Vector& position, const Vector& unit_normal) {
    Place& kept = find(key, position);
    if (pass_ != Pass::remember) {
      const auto normal = convert<Delta>(unit_normal);
      const auto along = [normal](Delta v) {
        return v - normal * (dot(v, normal) / dot(normal, normal));
      };
      if (length(along(kept.whole + kept.part)) > plane_slack) {
        kept.whole -= along(kept.whole);
        kept.part -= along(kept.part);
      }
    }
    return place(kept, position);
  }

 private:
  template <class Engine, class AnyOrigin> friend class Follower;

  /// Sliding a plane changes the frame of its contacts, so it waits until it is this far out.
  static constexpr double plane_slack = 16;

  enum class Pass {
    remember,  ///< The engine is about to shift.
    restore,   ///< It has shifted, and has rounded what it holds.
    carry,     ///< It has stepped, and what rests has not moved with the world.
  };

  /// The position is whole + part. Whole units add exactly, so nothing is lost on a long journey.
  struct Place {
    std::uint64_t key;
    Delta whole, part;
    Delta stored;  ///< What the engine was last seen to hold.
  };

  template <class Engine> void remember(Engine& engine) { visit(engine, Pass::remember); }

  template <class Engine> void restore(Engine& engine, const Shift& shift) {
    for (Place& each : places_) each.whole -= convert<Delta>(shift.offset());
    visit(engine, Pass::restore);
  }

  template <class Engine> void restore(Engine& engine, const FrameShift& shift) {
    for (Place& each : places_) {
      Delta at = each.whole + each.part;
      shift.apply(at);
      each.whole = rounded(at);
      each.part = at - each.whole;
    }
    visit(engine, Pass::restore);
  }

  template <class Engine> void carry(Engine& engine, Delta by) {
    whole_step_ = rounded(by);
    part_step_ = by - whole_step_;
    visit(engine, Pass::carry);
  }

  static Delta rounded(Delta v) { return {std::round(v.x), std::round(v.y), std::round(v.z)}; }

  /// An engine lists its things in much the same order each time, so most are found in place.
  template <class Engine> void visit(Engine& engine, Pass pass) {
    pass_ = pass;
    next_ = 0;
    engine.place_resting(*this);
    places_.resize(next_);
    displaced_.clear();
  }

  template <class Key, class Vector> Place& find(Key any_key, const Vector& position) {
    std::uint64_t key = 0;
    if constexpr (std::is_pointer_v<Key>) {
      key = reinterpret_cast<std::uintptr_t>(any_key);
    } else {
      key = static_cast<std::uint64_t>(any_key);
    }
    const auto at = convert<Delta>(position);
    if (next_ == places_.size() || places_[next_].key != key) reorder({key, {}, at, at});
    Place& kept = places_[next_++];
    if (pass_ != Pass::restore && kept.stored != at) kept = {key, {}, at, at};
    if (pass_ == Pass::carry) {
      kept.whole += whole_step_;
      kept.part += part_step_;
    }
    return kept;
  }

  /// Sets aside every place that is still to come, and appends the wanted one, or else `fresh`.
  void reorder(const Place& fresh) {
    for (std::size_t i = next_; i < places_.size(); ++i) displaced_[places_[i].key] = places_[i];
    places_.resize(next_);
    const auto found = displaced_.find(fresh.key);
    places_.push_back(found == displaced_.end() ? fresh : found->second);
  }

  template <class Vector> bool place(Place& kept, Vector& position) {
    if (pass_ == Pass::remember) return false;
    const auto before = convert<Delta>(position);
    detail::assign(position, kept.whole + kept.part);
    kept.stored = convert<Delta>(position);
    return kept.stored != before;
  }

  std::vector<Place> places_;
  std::unordered_map<std::uint64_t, Place> displaced_;
  std::size_t next_ = 0;
  Pass pass_ = Pass::remember;
  Delta whole_step_, part_step_;
};

}  // namespace floating_origin
