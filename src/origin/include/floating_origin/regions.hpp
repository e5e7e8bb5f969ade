// Many origins, for a server or a game with distant centres of action. Give it the world positions
// of the anchors: players, and whatever else keeps its surroundings alive. It groups them into
// regions, each with an origin, and you keep one scene or physics world for each region. Give it
// your other bodies too, such as loot, vehicles and projectiles, and it says where each belongs.
//
//   Regions<> regions;
//
//   // Each tick, between physics steps:
//   for (const Player& player : players) regions.place(player.id, player.world_position());
//   for (const Crate& crate : moving_crates) regions.place_body(crate.id, crate.world_position());
//   const RegionEvents& events = regions.update();   // Handle its lists from first to last.
//
// A body is a cube around its position, whose half-width is its radius. Distances are along each
// axis. An assembly is the bodies that are joined by links, or by being near each other.
//
// - Two anchors within the interaction distance are always in the same region.
// - Two bodies that are linked, or within the contact margin, are always in the same assembly. Two
//   that are half a cell beyond that margin (or 16 units, if that is more) are joined only through
//   others.
// - All the bodies of an assembly are always in the same region, or all parked.
// - An assembly with a body within the interaction distance of an anchor is always in that anchor's
//   region. So two anchors that can reach the same assembly share a region too.
// - An assembly with no anchor near it is parked: it is in no region until an anchor comes.
// - Anchors split, and assemblies park, only well beyond that distance, so nothing flaps on a
// border.
// - A region keeps its id while it has anchors. In a split the part with the most anchors keeps
//   it, and in a merge the region with the most. An id is never used again.
// - An anchor that teleports leaves its region, and that region's origin, to those who stay.
// - The events depend only on the ids, positions, radii and links at each update, not on the order
//   of the calls.
// - A chain of anchors or of bodies is never cut, however long. Its ends then have coarse floats,
//   and the region is reported as oversized.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "detail/clusters.hpp"
#include "detail/region_bodies.hpp"
#include "floating_origin.hpp"
#include "region_events.hpp"

namespace floating_origin {

/// Distances are in your units. The first two are rounded up to whole cells, and clamped to 2^28
/// cells. The default stands in for a distance that is NaN.
struct RegionSettings {
  /// The furthest that two anchors, or the things around them, can affect each other. Add what
  /// they can close between two updates.
  double interaction_distance = 100;
  /// Anchors that share a region are split only this far beyond the distance at which they join,
  /// and a body parks only this far beyond the distance at which it wakes.
  double hysteresis = 64;
  /// Decides when a region's origin follows the middle of its anchors.
  Policy policy{Policy::Shape::sphere};
  /// A region is oversized once its radius is past this, and until it is back within three quarters
  /// of it. An anchor that jumps further than this, on some axis in one update, has teleported.
  float max_radius = 4096;
  /// Bodies this close are one assembly, so they share a region before they touch. Make it what two
  /// bodies can close between two updates, or add that to the radius of a few fast ones.
  double contact_margin = 1;
};

template <int CellSize = 32> class Regions {
 public:
  struct Region {
    RegionId id = RegionId::none;
    Origin<CellSize> origin;
    /// The furthest that its anchors are from their middle on any axis, or that an assembly which
    /// is over two cells long is from its origin.
    float radius = 0;
    bool oversized = false;
    bool dropped = false;  ///< The last update dropped it, and the next will forget it.
  };

  explicit Regions(const RegionSettings& settings = {})
      : settings_(without_nan(settings)),
        joining_(reach()),
        // Anchors are joined from less than 2 * reach + 2 cells apart.
        keeping_(2 * reach() + 2 + cells_in(settings_.hysteresis)),
        bodies_(reach(), cells_in(settings_.hysteresis), settings_.contact_margin),
        // A step to a neighbouring cell is never a teleport, however small the radius is.
        longest_move_((std::max)(cells_in(settings_.max_radius), 1)) {}

  /// Adds an anchor or moves it. It stays there until it is placed again or removed.
  Result<> place(AnchorId id, const WorldPoint<CellSize>& position) {
    if (!position.is_valid()) return Error::bad_number;
    const Index slot = slot_for(id);
    Member& member = members_[slot];
    member.changed |= !member.present || anchors_[slot].position.cell() != position.cell();
    member.present = true;
    anchors_[slot].position = position;
    return {};
  }

  Result<> remove(AnchorId id) {
    const auto slot = slots_.find(id);
    if (slot == slots_.end()) return Error::unknown_id;
    members_[slot->second].present = false;
    members_[slot->second].changed = true;
    return {};
  }

  /// Adds a body or moves it. Place it again whenever it has moved: one at rest costs nothing. The
  /// radius must hold the whole body, and may be from 0 to 65,536 cells. Each call sets it, and the
  /// default suits a crate.
  Result<> place_body(BodyId id, const WorldPoint<CellSize>& position, double radius = 1) {
    if (!position.is_valid() || !detail::is_finite(radius) || radius < 0 ||
        radius > 0x1p16 * CellSize) {
      return Error::bad_number;
    }
    bodies_.clumps.place(id, position, radius);
    return {};
  }

  /// Forgets a body and its links at once, with no event.
  Result<> remove_body(BodyId id) {
    return bodies_.clumps.remove(id) ? Error::none : Error::unknown_id;
  }

  /// Puts two bodies in one assembly however far apart they are, as for a towed barge. They may be
  /// given in either order, and placed before or after. A second link of the same two does nothing.
  void link(BodyId a, BodyId b) { bodies_.clumps.set_link(a, b, true); }
  void unlink(BodyId a, BodyId b) { bodies_.clumps.set_link(a, b, false); }

  /// Regroups the anchors and the bodies. The events are valid until the next update.
  const RegionEvents& update() {
    forget_last_update();
    file_changes();
    groups_.reset(anchors_.size());
    keeping_.unite_close(groups_);  // Each group is now a part of one region, usually all of it.
    choose_heirs();
    joining_.unite_close(groups_);
    bodies_.unite_anchors(groups_, anchor_regions());  // Each group is now what a region will be.
    pass_on_regions();
    create_regions();
    measure_regions();
    follow_anchors();
    move_anchors();
    move_bodies();
    report_oversized();
    drop_empty_regions();
    return events_;
  }

  // The queries below describe the state after the last update.

  /// Returns the id of every region, in ascending order.
  const std::vector<RegionId>& ids() const { return ids_; }

  /// This also finds a region that the last update dropped, so that you can save what it held.
  std::optional<Region> find(RegionId id) const {
    const auto slot = region_slots_.find(id);
    if (slot == region_slots_.end()) return std::nullopt;
    return regions_[slot->second];
  }

  RegionId region_of(AnchorId id) const {
    const auto slot = slots_.find(id);
    return slot == slots_.end() ? RegionId::none : id_at(members_[slot->second].region);
  }

  /// Returns none for a body that is parked or unknown.
  RegionId region_of_body(BodyId id) const {
    const Index slot = bodies_.clumps.find(id);
    return slot == none ? RegionId::none : bodies_.clumps.region_of(slot);
  }

  /// Returns where a body was last placed. A parked body's position is kept here, exactly.
  std::optional<WorldPoint<CellSize>> position_of_body(BodyId id) const {
    const Index slot = bodies_.clumps.find(id);
    if (slot == none) return std::nullopt;
    return bodies_.clumps.body(slot).position;
  }

  /// Returns the bodies of a body's assembly in ascending order, or none for an unknown body.
  std::vector<BodyId> assembly_of(BodyId id) const { return bodies_.clumps.assembly_of(id); }

  /// Returns the region that has an anchor within the interaction distance of a point, or none if
  /// all are far. If several have one, it returns the region of the nearest anchor.
  RegionId region_at(const WorldPoint<CellSize>& point) const {
    if (!point.is_valid()) return RegionId::none;
    const detail::AnchorCells& cells = bodies_.anchor_cells();
    const auto search = [&](auto visit) {
      const std::int64_t r = reach();
      cells.for_each_in(point.cell(), {-r, -r, -r}, {r, r, r},
                        [&](Index site, Cell /*at*/) { visit(cells[site]); });
    };
    // The anchors in one cell share a region, so a crowd need not be searched one by one.
    Index region = none;
    bool is_contested = false;
    search([&](const detail::AnchorCell& site) {
      const Index other = std::exchange(region, members_[site.first].region);
      is_contested |= other != none && other != region;
    });
    if (!is_contested) return id_at(region);

    std::optional<std::pair<double, RegionId>> nearest;
    search([&](const detail::AnchorCell& site) {
      cells.for_each_anchor(site, [&](Index slot) {
        const std::pair rank(distance(anchors_[slot].position, point),
                             id_at(members_[slot].region));
        if (!nearest || rank < *nearest) nearest = rank;
      });
    });
    return nearest->second;
  }

 private:
  // Anchors and regions live in numbered slots. The data of each is split over two arrays, so that
  // most passes read only the small one.
  using Index = detail::Index;
  static constexpr Index none = detail::no_index;

  struct Anchor {
    AnchorId id = 0;
    WorldPoint<CellSize> position;
  };

  struct Member {
    Index region = none;
    Index company = none;  ///< Its group in keeping_, which is its region unless it is alone there.
    bool in_use = true;    ///< The slot is not free.
    bool present = false;
    bool changed = true;  ///< It has come, gone or changed cell since the last update.
    bool teleported = false;
    bool is_near = false;  ///< It had a region, and a transfer from that can still follow it.

    /// Says whether it counts toward the part that keeps its region's id and origin.
    bool votes() const { return is_near && !teleported; }
  };

  struct Tally {
    Index anchors = 0;
    Index heir = none;    ///< An anchor of its largest part, which may keep its id.
    Index votes = 0;      ///< The size of that part.
    Index parent = none;  ///< For a new region, the one that it split from.
  };

  struct Bounds {
    EnginePoint low{1e38f, 1e38f, 1e38f}, high{-1e38f, -1e38f, -1e38f};  // It starts empty.
  };

  static RegionSettings without_nan(RegionSettings settings) {
    const auto mend = [&settings](auto member) {
      if (detail::is_nan(settings.*member)) settings.*member = RegionSettings().*member;
    };
    mend(&RegionSettings::interaction_distance), mend(&RegionSettings::hysteresis);
    mend(&RegionSettings::max_radius), mend(&RegionSettings::contact_margin);
    return settings;
  }

  std::int32_t reach() const { return cells_in(settings_.interaction_distance); }

  /// Returns a function that gives the region of the anchor in a slot.
  auto anchor_regions() const {
    return [this](Index slot) { return id_at(members_[slot].region); };
  }

  static std::int32_t cells_in(double distance) {
    return static_cast<std::int32_t>(std::ceil(std::clamp(distance / CellSize, 0.0, 0x1p28)));
  }

  static float largest(Offset v) {
    return (std::max)({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
  }

  RegionId id_at(Index region) const {
    return region == none ? RegionId::none : regions_[region].id;
  }

  Index slot_of(RegionId id) const {
    return id == RegionId::none ? none : region_slots_.find(id)->second;
  }

  EnginePoint to_engine(Index region, const WorldPoint<CellSize>& point) const {
    return region == none ? EnginePoint{} : regions_[region].origin.to_engine(point);
  }

  EnginePoint position_in(Index region, Index slot) const {
    return to_engine(region, anchors_[slot].position);
  }

  Transfer transfer(Index from, Index to) const {
    if (from == none || to == none) return {};
    return {regions_[from].origin, regions_[to].origin};
  }

  Index slot_for(AnchorId id) {
    // Callers tend to place their anchors in the same order every time, which needs no look-up.
    if (++hint_ >= anchors_.size()) hint_ = 0;
    if (!anchors_.empty() && anchors_[hint_].id == id && members_[hint_].in_use) return hint_;
    const auto [found, is_new] = slots_.try_emplace(id);
    if (is_new) {
      const Index slot = found->second = detail::take_slot(free_slots_, anchors_.size());
      if (slot == anchors_.size()) anchors_.emplace_back(), members_.emplace_back();
      anchors_[slot].id = id;
      members_[slot] = {};
    }
    return hint_ = found->second;
  }

  /// A pass over the anchors visits their regions in a random order, so it loads them in advance.
  void prefetch_ahead_of(Index slot) const {
    const std::size_t ahead = slot + std::size_t{32};
    if (ahead >= members_.size()) return;
    const Member& member = members_[ahead];
    if (member.changed) bodies_.prefetch_anchor(anchors_[ahead].position.cell());
    if (member.region == none) return;
    detail::prefetch(&regions_[member.region].origin);
    detail::prefetch(&tallies_[member.region]);
    detail::prefetch(&bounds_[member.region]);
  }

  void forget_last_update() {
    const auto clear = [](auto&... list) { (list.clear(), ...); };
    auto& [created, shifted, split, moved, merged, bodies, dropped, oversized] = events_;
    clear(created, shifted, split, moved, merged, bodies, dropped, oversized);
    for (const Index region : emptied_) {
      region_slots_.erase(id_at(region));
      regions_[region] = {};
      tallies_[region] = {};
      free_regions_.push_back(region);
    }
    emptied_.clear();
  }

  void file_changes() {
    for (Index slot = 0; slot < members_.size(); ++slot) {
      prefetch_ahead_of(slot);
      Member& member = members_[slot];
      const bool stays = member.present && member.region != none;
      const Index company = stays && tallies_[member.region].anchors > 1 ? member.region : none;
      if (company != member.company || (company != none && member.changed)) {
        keeping_.set(slot, member.company = company, anchors_[slot].position.cell());
      }
      member.is_near = stays;
      member.teleported = false;
      if (!std::exchange(member.changed, false)) continue;

      const Cell cell = anchors_[slot].position.cell();
      if (stays) {
        const Cell before = bodies_.anchor_cells().cell_of(slot);
        member.is_near = !is_out_of_range(slot);
        member.teleported = !member.is_near || detail::cells_apart(before, cell) > longest_move_;
      }
      joining_.set(slot, member.present ? 0 : none, cell);
      bodies_.move_anchor(slot, member.present ? std::optional(cell) : std::nullopt,
                          id_at(member.region));
    }
  }

  /// Says whether an anchor is further from its region than a Shift can exactly follow.
  bool is_out_of_range(Index slot) const {
    const Index region = members_[slot].region;
    return largest(position_in(region, slot) - EnginePoint{}) > regions_[region].radius + 0x1p23f;
  }

  /// Finds the largest part of each old region. That part is its heir, and may keep its id.
  void choose_heirs() {
    votes_.assign(members_.size(), 0);
    for (Index slot = 0; slot < members_.size(); ++slot) {
      if (members_[slot].votes()) ++votes_[groups_.root(slot)];
    }
    for (Index slot = 0; slot < members_.size(); ++slot) {
      if (!members_[slot].votes()) continue;
      Tally& tally = tallies_[members_[slot].region];
      const Index votes = votes_[groups_.root(slot)];
      const bool may_tie = votes == tally.votes && votes <= tally.anchors / 2;
      if (votes > tally.votes || (may_tie && remoteness(slot) < remoteness(tally.heir))) {
        tally.heir = slot;
        tally.votes = votes;
      }
    }
  }

  /// Of two equal parts, the one with an anchor nearest to the origin is the heir.
  std::pair<float, AnchorId> remoteness(Index slot) const {
    return {distance(position_in(members_[slot].region, slot), EnginePoint{}), anchors_[slot].id};
  }

  /// Gives each group the region of the largest heir in it. Of equal heirs, the older region wins.
  void pass_on_regions() {
    owners_.assign(members_.size(), none);
    for (Index region = 0; region < tallies_.size(); ++region) {
      Tally& tally = tallies_[region];
      if (tally.anchors != 0 && tally.heir == none) emptied_.push_back(region);
      tally.anchors = 0;
      if (tally.heir == none) continue;
      Index& owner = owners_[groups_.root(tally.heir)];
      Index loser = std::exchange(owner, region);
      if (loser == none) continue;
      const Index rival = tallies_[loser].votes;
      if (rival != tally.votes ? rival > tally.votes : id_at(loser) < id_at(region))
        std::swap(owner, loser);
      emptied_.push_back(loser);
    }
  }

  /// Makes a region for each group that inherited none. New ids go in the order of the groups'
  /// lowest anchor ids.
  void create_regions() {
    founders_.clear();
    for (Index slot = 0; slot < members_.size(); ++slot) {
      if (members_[slot].present && owners_[groups_.root(slot)] == none) founders_.push_back(slot);
    }
    // Regions take their slots in the order of their anchors, which is how later passes read them.
    for (const Index slot : founders_) {
      Index& owner = owners_[groups_.root(slot)];
      if (owner == none) owner = detail::take_slot(free_regions_, regions_.size());
      if (owner == regions_.size()) regions_.emplace_back(), tallies_.emplace_back();
      Index& parent = tallies_[owner].parent;
      const Index from = members_[slot].is_near ? members_[slot].region : none;
      if (from != none && (parent == none || id_at(from) < id_at(parent))) parent = from;
    }
    std::sort(founders_.begin(), founders_.end(),
              [this](Index a, Index b) { return anchors_[a].id < anchors_[b].id; });
    for (const Index slot : founders_) {
      const Index region = owners_[groups_.root(slot)];
      if (regions_[region].id != RegionId::none) continue;
      const RegionId id{++last_id_};
      regions_[region] = {id, Origin<CellSize>(anchors_[slot].position)};
      region_slots_.emplace(id, region);
      ids_.push_back(id);
      events_.created.push_back(id);
    }
  }

  Index new_region_of(Index slot) {
    return members_[slot].present ? owners_[groups_.root(slot)] : none;
  }

  void measure_regions() {
    bounds_.resize(regions_.size());
    for (Index slot = 0; slot < members_.size(); ++slot) {
      prefetch_ahead_of(slot);
      const Index region = new_region_of(slot);
      if (region == none) continue;
      const EnginePoint at = position_in(region, slot);
      auto& [low, high] = bounds_[region];
      ++tallies_[region].anchors;
      low = {(std::min)(low.x, at.x), (std::min)(low.y, at.y), (std::min)(low.z, at.z)};
      high = {(std::max)(high.x, at.x), (std::max)(high.y, at.y), (std::max)(high.z, at.z)};
    }
  }

  /// Keeps each origin near the middle of its anchors. A new one starts there.
  void follow_anchors() {
    const RegionId newest_old{last_id_ - events_.created.size()};
    for (Index index = 0; index < regions_.size(); ++index) {
      if (tallies_[index].anchors == 0) continue;
      tallies_[index].heir = none;
      tallies_[index].votes = 0;
      Region& region = regions_[index];
      const auto [low, high] = std::exchange(bounds_[index], {});
      const Offset half = (high - low) / 2;
      const EnginePoint middle = low + half;
      if (region.id > newest_old) {
        region.origin.advance(Shift(middle - EnginePoint{}));
      } else if (const auto shift = settings_.policy.shift_for(middle)) {
        region.origin.advance(*shift);
        events_.shifted.push_back({region.id, *shift});
      }
      region.radius = largest(half);
      if (region.oversized || region.radius > settings_.max_radius) large_.push_back(index);
    }
    std::sort(events_.shifted.begin(), events_.shifted.end(),
              [](const auto& a, const auto& b) { return a.region < b.region; });
  }

  void report_oversized() {
    bodies_.for_each_long_assembly([this](RegionId id, Cell low, Cell high) {
      const Index index = slot_of(id);
      for (const Cell corner : {low, high}) {
        const float out = largest(to_engine(index, corner) - EnginePoint{});
        regions_[index].radius = (std::max)(regions_[index].radius, out);
      }
      large_.push_back(index);
    });
    for (const Index index : large_) {
      Region& region = regions_[index];
      const bool oversized = region.radius > settings_.max_radius * (region.oversized ? 0.75f : 1);
      if (oversized && !region.oversized) events_.oversized.push_back(region.id);
      region.oversized = oversized;
    }
    large_.clear();
    std::sort(events_.oversized.begin(), events_.oversized.end());
  }

  void move_anchors() {
    for (const RegionId id : events_.created) {
      const Index region = slot_of(id);
      const Index parent = std::exchange(tallies_[region].parent, none);
      if (parent != none) events_.split.push_back({id, id_at(parent), transfer(parent, region)});
    }
    for (Index slot = 0; slot < members_.size(); ++slot) {
      Member& member = members_[slot];
      const Index from = member.region;
      const Index to = member.region = new_region_of(slot);
      if (from != to && to != none) bodies_.anchor_changed_region(slot);
      if (from != to || member.teleported) {
        events_.moved.push_back(
            {anchors_[slot].id, id_at(from), id_at(to), transfer(from, to), position_in(to, slot)});
      }
      if (member.in_use && !member.present) {
        member.in_use = false;
        slots_.erase(anchors_[slot].id);
        free_slots_.push_back(slot);
      }
    }
    std::sort(events_.moved.begin(), events_.moved.end(),
              [](const auto& a, const auto& b) { return a.anchor < b.anchor; });
  }

  void move_bodies() {
    bodies_.assign_regions(anchor_regions(), [this](const auto& body, RegionId from, RegionId to) {
      const Index region = slot_of(to);
      events_.bodies.push_back(
          {body.id, from, to, transfer(slot_of(from), region), to_engine(region, body.position)});
    });
    std::sort(events_.bodies.begin(), events_.bodies.end(),
              [](const auto& a, const auto& b) { return a.body < b.body; });
  }

  void drop_empty_regions() {
    if (emptied_.empty()) return;
    std::sort(emptied_.begin(), emptied_.end(),
              [this](Index a, Index b) { return id_at(a) < id_at(b); });
    for (const Index region : emptied_) {
      if (const Index heir = tallies_[region].heir; heir != none) {
        const Index into = members_[heir].region;
        events_.merged.push_back({id_at(region), id_at(into), transfer(region, into)});
      }
      events_.dropped.push_back(id_at(region));
      regions_[region].dropped = true;
    }
    auto next = events_.dropped.begin();  // Both lists are in ascending order.
    std::size_t kept = 0;
    for (const RegionId id : ids_) {
      if (next != events_.dropped.end() && *next == id) {
        ++next;
      } else {
        ids_[kept++] = id;
      }
    }
    ids_.resize(kept);
  }

  RegionSettings settings_;
  detail::BoxGrid joining_, keeping_;
  detail::RegionBodies<CellSize> bodies_;
  std::int64_t longest_move_;  ///< In cells. A longer move is a teleport.
  RegionEvents events_;

  std::vector<Anchor> anchors_;
  std::vector<Member> members_;
  std::unordered_map<AnchorId, Index> slots_;
  std::vector<Index> free_slots_;
  Index hint_ = 0;

  std::vector<Region> regions_;
  std::vector<Tally> tallies_;
  std::unordered_map<RegionId, Index> region_slots_;
  std::vector<Index> free_regions_;
  std::vector<RegionId> ids_;
  std::uint64_t last_id_ = 0;

  // This is an update's working memory. It is kept so that the next one need not allocate.
  detail::DisjointSets groups_;
  std::vector<Index> votes_, owners_;  // These are indexed by the root of a group.
  std::vector<Index> founders_, emptied_, large_;
  std::vector<Bounds> bounds_;
};

}  // namespace floating_origin
