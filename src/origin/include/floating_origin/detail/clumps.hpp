// Holds the bodies of Regions, and finds their assemblies. It is not part of the interface.
//
// Bodies are never compared in pairs. Each cell is divided into steps, which are 4 units with cells
// of 32, and the bodies of one size in one step are a clump. Clumps touch if their steps do, once
// each is padded by its size. So a heap costs no more than the space that it fills, and a body that
// stays in its step costs nothing more than storing its position.

#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "../region_events.hpp"
#include "grid_index.hpp"

namespace floating_origin::detail {

/// It fills one cache line.
struct alignas(64) Clump {
  Cell cell;
  std::array<std::uint8_t, 3> step{};
  Index pad = 0;           ///< Its bodies reach this many steps, and a half, beyond its own.
  Index first = no_index;  ///< The head of its list of bodies, with the latest to come first.
  RegionId region = RegionId::none;
  std::uint64_t traced_in = 0;  ///< The last update that traced its assembly.
  bool is_disturbed = false, may_have_links = false;
  bool is_long = false;  ///< It is part of a long assembly that is awake.

  Cell steps() const { return {step[0], step[1], step[2]}; }
};

template <int CellSize> class Clumps {
 public:
  static constexpr int step_bits = CellSize >= 32 ? 3 : CellSize == 16 ? 2 : CellSize == 8 ? 1 : 0;
  static constexpr std::int64_t steps_per_cell = 1 << step_bits;

  /// What `place` reads and writes. It fills one cache line.
  struct alignas(64) Body {
    BodyId id = 0;
    WorldPoint<CellSize> position;
    Index rank = 0;  ///< Its place among the calls of place(), in the last update that had one.
    Index pad = 0;
    std::array<std::int8_t, 3> step{};  ///< Its clump's, from the corner of the position's cell.
    bool in_use = false;
    bool changed = false;  ///< It may need another clump.
  };

  /// Searches are quickest up to `search_width` cells across.
  Clumps(std::int64_t search_width, double contact_margin)
      : half_margin_(std::clamp(contact_margin, 0.0, 0x1p16 * CellSize) / 2) {
    for (int level = 0; level < 8; ++level) {
      const std::int64_t widest = (std::int64_t{2} << 3 * level) / steps_per_cell;
      levels_.push_back({GridIndex(step_bits, (std::max)(search_width, widest))});
    }
  }

  void place(BodyId id, const WorldPoint<CellSize>& position, double radius) {
    const double steps = (radius + half_margin_ + slack) / step_size - 0.5;
    const Index pad = steps > 0 ? static_cast<Index>(std::ceil(steps)) : 0;
    const Index slot = slot_for(id);
    Body& body = bodies_[slot];
    const bool stays = body.in_use && body.pad == pad && body.position.cell() == position.cell();
    body.in_use = true;
    body.pad = pad;
    body.position = position;
    if (!(stays && is_in_its_step(body)) && !std::exchange(body.changed, true))
      changed_.push_back(slot);
  }

  /// Returns whether there was such a body.
  bool remove(BodyId id) {
    for (auto link = first_link(id); link != links_.end() && link->first == id;
         link = first_link(id)) {
      set_link(id, link->second, false);
    }
    const Index slot = find(id);
    if (slot == no_index) return false;
    unfile(slot);
    bodies_[slot] = {};
    members_[slot] = {};
    free_slots_.push_back(slot);
    slots_.erase(id);
    return true;
  }

  void set_link(BodyId a, BodyId b, bool is_linked) {
    if (a == b || (links_.count({a, b}) != 0) == is_linked) return;
    for (const auto& link : {std::pair(a, b), std::pair(b, a)}) {
      if (is_linked) links_.insert(link);
      if (!is_linked) links_.erase(link);
      const Index slot = find(link.first);
      if (slot == no_index || members_[slot].clump == no_index) continue;
      members_[slot].may_have_links = clumps_[members_[slot].clump].may_have_links = true;
      disturb(members_[slot].clump);
    }
  }

  /// Returns a body's slot, or no_index.
  Index find(BodyId id) const {
    const auto found = slots_.find(id);
    return found == slots_.end() ? no_index : found->second;
  }
  const Body& body(Index slot) const { return bodies_[slot]; }
  RegionId region_of(Index slot) const { return members_[slot].region; }
  Clump& operator[](Index clump) { return clumps_[clump]; }

  std::vector<BodyId> assembly_of(BodyId id) const {
    const Index slot = find(id);
    if (slot == no_index || members_[slot].clump == no_index) return {};
    std::unordered_set<Index> seen;
    std::vector<Index> found;
    trace(members_[slot].clump, found, [&seen](Index clump) { return seen.insert(clump).second; });
    std::vector<BodyId> ids;
    for (const Index clump : found) {
      for (Index at = clumps_[clump].first; at != no_index; at = members_[at].next)
        ids.push_back(bodies_[at].id);
    }
    std::sort(ids.begin(), ids.end());
    return ids;
  }

  /// Appends the clumps of an assembly. is_new(clump) must return true only once for each.
  template <class IsNew> void trace(Index start, std::vector<Index>& found, IsNew is_new) const {
    const auto add = [&](Index clump) {
      if (is_new(clump)) found.push_back(clump);
    };
    std::size_t next = found.size();
    for (add(start); next < found.size(); ++next) {
      const Clump& clump = clumps_[found[next]];
      for_each_touching(clump, add);
      for (Index at = clump.first; clump.may_have_links && at != no_index; at = members_[at].next) {
        for_each_linked(at, add);
      }
    }
  }

  /// Calls visit(clump, steps between it and the cell) for each clump within `range` steps.
  template <class Visit> void for_each_near(Cell cell, std::int64_t range, Visit visit) const {
    search(cell, {}, steps_per_cell - 1, range, visit);
  }

  /// Asks for a clump's assembly to be looked at again. That never does harm.
  void disturb(Index clump) {
    if (!std::exchange(clumps_[clump].is_disturbed, true)) disturbed_.push_back(clump);
  }

  /// Calls visit(clump) for each clump that was disturbed, and still has bodies. It is going to
  /// search `other` around the clump.
  template <class Visit> void take_disturbed(const GridIndex& other, Visit visit) {
    for (std::size_t i = 0; i < disturbed_.size(); ++i) {
      if (i + 12 < disturbed_.size()) prefetch(&clumps_[disturbed_[i + 12]]);
      if (i + 8 < disturbed_.size()) {
        const Clump& clump = clumps_[disturbed_[i + 8]];
        if (clump.first != no_index) prefetch(&members_[clump.first]);
        levels_[0].index.prefetch_cell(clump.cell);
        other.prefetch_cell(clump.cell);
      }
      if (i + 4 < disturbed_.size()) {
        levels_[0].index.prefetch_entries(clumps_[disturbed_[i + 4]].cell);
        other.prefetch_entries(clumps_[disturbed_[i + 4]].cell);
      }
      Clump& clump = clumps_[disturbed_[i]];
      clump.is_disturbed = false;
      if (clump.first != no_index) visit(disturbed_[i]);
    }
    disturbed_.clear();
  }

  /// Moves the bodies that were placed into their clumps, and disturbs each assembly that this
  /// changes. A parked body that is alone disturbs nothing, unless is_wanted(its clump) says so.
  template <class IsWanted, class Prefetch>
  void file_changes(IsWanted is_wanted, Prefetch prefetch_cell) {
    ++filing_;
    for (std::size_t i = 0; i < changed_.size(); ++i) {
      if (i + 16 < changed_.size())
        prefetch(&bodies_[changed_[i + 16]]), prefetch(&members_[changed_[i + 16]]);
      if (i + 8 < changed_.size()) {
        const Index slot = changed_[i + 8];
        if (members_[slot].clump != no_index) prefetch(&clumps_[members_[slot].clump]);
        levels_[0].index.prefetch_cell(bodies_[slot].position.cell());
        prefetch_cell(bodies_[slot].position.cell());
      }
      if (std::exchange(bodies_[changed_[i]].changed, false)) file(changed_[i], is_wanted);
    }
    changed_.clear();
    last_order_.swap(order_);
    order_.clear();
    hint_ = 0;
  }

  void prefetch_around(Cell cell, std::int64_t range) const {
    levels_[0].index.prefetch_around(cell, range + steps_per_cell);
  }

  /// Calls visit(body, its region, which visit may change) for the bodies that have just come to a
  /// clump. The others share one region, so it goes on to them only while visit returns true.
  template <class Visit> void for_each_newcomer(Index clump, Visit visit) {
    for (Index at = clumps_[clump].first; at != no_index; at = members_[at].next) {
      if (!visit(bodies_[at], members_[at].region) && members_[at].filed_in != filing_) return;
    }
  }

 private:
  static constexpr float step_size = CellSize >> step_bits;
  /// A body keeps its step until it is this far outside it. So one that trembles on a border does
  /// not join and leave an assembly in every tick.
  static constexpr float slack = step_size / 8;

  struct Member {
    RegionId region = RegionId::none;
    Index clump = no_index, previous = no_index, next = no_index;
    std::uint32_t filed_in = 0;  ///< If the count wraps to this, a few more bodies are visited.
    bool may_have_links = false;
  };

  /// The clumps whose pads are within a factor of 8, so that a train does not widen every search.
  struct Level {
    GridIndex index;
    Index count = 0, widest = 0;
  };

  Level& level_of(const Clump& clump) {
    std::size_t level = 0;
    for (Index pad = clump.pad; pad != 0; pad /= 8) ++level;
    used_levels_ = (std::max)(used_levels_, level + 1);
    return levels_[level];
  }

  /// Finds the clumps within `range` steps of a cube that is `side` + 1 steps wide.
  template <class Visit>
  void search(Cell cell, Cell corner, std::int64_t side, std::int64_t range, Visit& visit) const {
    for (std::size_t i = 0; i < used_levels_; ++i) {
      if (levels_[i].count == 0) continue;
      const std::int64_t below = range + levels_[i].widest, above = below + side;
      const auto gap = [side](std::int64_t at) { return (std::max)(-at, at - side); };
      levels_[i].index.for_each_in(
          cell, {corner.x - below, corner.y - below, corner.z - below},
          {corner.x + above, corner.y + above, corner.z + above},
          [&](const GridEntry& entry, Cell at) {
            const std::int64_t apart =
                (std::max)({gap(at.x - corner.x), gap(at.y - corner.y), gap(at.z - corner.z)}) -
                entry.size;
            if (apart <= range) visit(entry.item, apart);
          });
    }
  }

  template <class Visit> void for_each_touching(const Clump& clump, Visit visit) const {
    const auto visit_clump = [&visit](Index other, std::int64_t /*apart*/) { visit(other); };
    search(clump.cell, clump.steps(), 0, clump.pad + std::int64_t{1}, visit_clump);
  }

  auto first_link(BodyId id) const { return links_.lower_bound({id, 0}); }

  /// Visits the clump of each body that a body is linked to.
  template <class Visit> void for_each_linked(Index slot, Visit visit) const {
    if (!members_[slot].may_have_links) return;
    const BodyId id = bodies_[slot].id;
    for (auto link = first_link(id); link != links_.end() && link->first == id; ++link) {
      const Index other = find(link->second);
      if (other != no_index && members_[other].clump != no_index) visit(members_[other].clump);
    }
  }

  static bool is_in_its_step(const Body& body) {
    const auto is_in = [](float at, std::int8_t step) {
      return std::abs(at - (static_cast<float>(step) + 0.5f) * step_size) <= step_size / 2 + slack;
    };
    const LocalPoint at = body.position.offset();
    return is_in(at.x, body.step[0]) && is_in(at.y, body.step[1]) && is_in(at.z, body.step[2]);
  }

  /// Counts the steps of a body's clump from its present cell, and says whether it may stay there.
  static bool fits(Body& body, const Clump& clump) {
    const Cell cell = body.position.cell();
    if (body.pad != clump.pad || cells_apart(cell, clump.cell) > 1) return false;
    for (std::size_t i = 0; i < 3; ++i) {
      const std::int64_t cells = on_axis(clump.cell, axes[i]) - on_axis(cell, axes[i]);
      body.step[i] = static_cast<std::int8_t>(cells * steps_per_cell + clump.step[i]);
    }
    return is_in_its_step(body);
  }

  template <class IsWanted> void file(Index slot, IsWanted& is_wanted) {
    Body& body = bodies_[slot];
    Member& member = members_[slot];
    if (member.clump == no_index) {
      const auto link = first_link(body.id);
      member.may_have_links = link != links_.end() && link->first == body.id;
    } else if (fits(body, clumps_[member.clump])) {
      return;
    }
    unfile(slot);

    Clump fresh{body.position.cell(), {}, body.pad};
    const LocalPoint at = body.position.offset();
    for (std::size_t i = 0; i < 3; ++i) {
      body.step[i] = static_cast<std::int8_t>(on_axis(at, axes[i]) / step_size);
      fresh.step[i] = static_cast<std::uint8_t>(body.step[i]);
    }
    const Index spare = take_slot(free_clumps_, clumps_.size());
    if (spare == clumps_.size()) clumps_.emplace_back();
    Level& level = level_of(fresh);
    member.clump = level.index.insert(fresh.cell, fresh.steps(), fresh.pad, spare);
    member.filed_in = filing_;
    Clump& clump = clumps_[member.clump];
    bool matters = member.may_have_links;
    if (member.clump == spare) {
      clump = fresh;
      ++level.count;
      level.widest = (std::max)(level.widest, fresh.pad);
      matters = matters || member.region != RegionId::none || is_wanted(clump);
      if (!matters) for_each_touching(clump, [&](Index other) { matters |= other != spare; });
    } else {
      free_clumps_.push_back(spare);
    }
    push_front(members_, clump.first, slot);
    clump.may_have_links |= member.may_have_links;
    if (matters || member.region != clump.region) disturb(member.clump);
  }

  void unfile(Index slot) {
    const Index index = std::exchange(members_[slot].clump, no_index);
    if (index == no_index) return;
    Clump& clump = clumps_[index];
    take_out(members_, clump.first, slot);
    const auto disturb_other = [this](Index other) { disturb(other); };
    if (members_[slot].may_have_links) disturb(index);
    for_each_linked(slot, disturb_other);
    if (clump.first != no_index) return;

    Level& level = level_of(clump);
    level.index.erase(clump.cell, clump.steps(), clump.pad);
    if (--level.count == 0) level.widest = 0;
    // What is left of a parked assembly stays parked, but part of one that is awake may not.
    if (clump.region != RegionId::none || clump.is_disturbed)
      for_each_touching(clump, disturb_other);
    clump.is_long = false;
    free_clumps_.push_back(index);
  }

  /// Games tend to place their moving bodies in the same order in every tick. Following the last
  /// update's order saves a look-up in a table that is too large for the cache, and tells the
  /// CPU which bodies to fetch ahead.
  Index slot_for(BodyId id) {
    if (hint_ + 16 < last_order_.size()) prefetch(&bodies_[last_order_[hint_ + 16]]);
    Index slot = hint_ < last_order_.size() ? last_order_[hint_] : no_index;
    if (slot == no_index || bodies_[slot].id != id || !bodies_[slot].in_use) {
      const auto [found, is_new] = slots_.try_emplace(id);
      if (is_new) found->second = take_slot(free_slots_, bodies_.size());
      slot = found->second;
      if (slot == bodies_.size()) bodies_.emplace_back(), members_.emplace_back();
    }
    Body& body = bodies_[slot];
    body.id = id;
    if (body.rank < order_.size() && order_[body.rank] == slot) return slot;
    if (body.rank < last_order_.size() && last_order_[body.rank] == slot) hint_ = body.rank + 1;
    body.rank = static_cast<Index>(order_.size());
    order_.push_back(slot);
    return slot;
  }

  double half_margin_;
  std::vector<Body> bodies_;
  std::vector<Member> members_;
  std::unordered_map<BodyId, Index> slots_;
  std::vector<Index> free_slots_, order_, last_order_, changed_;
  std::size_t hint_ = 0;
  std::uint32_t filing_ = 0;
  std::set<std::pair<BodyId, BodyId>> links_;  ///< It holds each link both ways round.

  std::vector<Clump> clumps_;
  std::vector<Index> free_clumps_, disturbed_;
  std::vector<Level> levels_;
  std::size_t used_levels_ = 0;
};

}  // namespace floating_origin::detail
