// Works out which region each assembly is in, for Regions. It is not part of the interface.
//
// An assembly's region follows from the one that it was in and the anchors around it. An update
// looks only at the assemblies that were disturbed: by a change of their own, or because a cell
// near them has gained its first anchor, lost its last, or changed region.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "../region_events.hpp"
#include "anchor_cells.hpp"
#include "clumps.hpp"
#include "clusters.hpp"

namespace floating_origin::detail {

template <int CellSize> class RegionBodies {
 public:
  /// An assembly wakes within `reach` cells of an anchor, and parks `hysteresis` cells beyond that.
  RegionBodies(std::int64_t reach, std::int64_t hysteresis, double contact_margin)
      : clumps(2 * (reach + hysteresis) + 3, contact_margin),
        reach_(reach),
        hysteresis_(hysteresis),
        anchors_(2 * (reach + hysteresis) + 3) {}

  Clumps<CellSize> clumps;

  /// The anchors' cells, as of the last update.
  const AnchorCells& anchor_cells() const { return anchors_; }

  /// Starts loading what move_anchor will read for an anchor that has come to a cell.
  void prefetch_anchor(Cell cell) const {
    anchors_.index().prefetch_cell(cell);
    clumps.prefetch_around(cell, keep_steps());
  }

  // An update calls the functions below in this order. `region_of` takes an anchor's slot.

  /// Files an anchor that has come, gone or changed cell. `region` is the one that it has been in.
  void move_anchor(Index anchor, std::optional<Cell> to, RegionId region) {
    std::optional<Cell> emptied;
    if (anchors_.site_of(anchor) != no_index) {
      const Cell from = anchors_.cell_of(anchor);
      if (anchors_.remove(anchor)) emptied = from;
    }
    const bool is_in_its_region = to && arrive(anchor, *to, region);
    if (!emptied) return;
    clumps.for_each_near(*emptied, keep_steps(), [&](Index index, std::int64_t /*apart*/) {
      const Clump& clump = clumps[index];
      if (clump.region == RegionId::none) return;
      const bool is_kept = is_in_its_region && cells_beyond(reach_of(clump), *to) <= hysteresis_;
      if (clump.is_long || !is_kept) clumps.disturb(index);
    });
  }

  /// Files the bodies that have moved, and unites all the anchors that can reach one assembly. Once
  /// united, those around a short assembly are close enough for the regions to keep them together.
  /// Those along a long one are united again in every update.
  template <class RegionOf> void unite_anchors(DisjointSets& groups, RegionOf region_of) {
    ++update_;
    const auto is_in_reach = [this](const Clump& clump) {
      bool found = false;
      for_each_anchor_cell(reach_of(clump), 0,
                           [&found](Index /*site*/, Cell /*cell*/) { found = true; });
      return found;
    };
    clumps.file_changes(is_in_reach,
                        [this](Cell cell) { anchors_.index().prefetch_around(cell, reach_); });
    clumps.take_disturbed(anchors_.index(), [this](Index clump) { trace(clump); });

    const auto is_stale = [this](const LongAssembly& it) {
      return !clumps[it.clump].is_long || clumps[it.clump].traced_in == update_;
    };
    long_.erase(std::remove_if(long_.begin(), long_.end(), is_stale), long_.end());
    for (const Assembly& assembly : assemblies_) {
      const Nearby *first = nearby_.data() + assembly.first_nearby,
                   *last = nearby_.data() + assembly.end_nearby;
      const bool is_long = first != last && is_too_long(assembly.reach);
      for (Index i = assembly.first_clump; i < assembly.end_clump; ++i)
        clumps[traced_[i]].is_long = is_long;
      if (!is_long) {
        unite(groups, first, last, RegionId::none, region_of);
        continue;
      }
      // The list below reads the region from this clump, and assign_regions will overwrite it.
      clumps[traced_[assembly.first_clump]].region = assembly.region;
      long_.push_back({traced_[assembly.first_clump], assembly.reach, {first, last}});
    }
    for (const auto& [clump, reach, nearby] : long_) {
      unite(groups, nearby.data(), nearby.data() + nearby.size(), clumps[clump].region, region_of);
    }
  }

  void anchor_changed_region(Index anchor) { changed_cells_.push_back(anchors_.site_of(anchor)); }

  /// Calls moved(body, from, to) for each body whose region has changed.
  template <class RegionOf, class Moved> void assign_regions(RegionOf region_of, Moved moved) {
    disturb_around_changed_cells(region_of);
    clumps.take_disturbed(anchors_.index(), [this](Index clump) { trace(clump); });

    for (const Assembly& assembly : assemblies_) {
      const RegionId to = choose_region(assembly);
      for (Index i = assembly.first_clump; i < assembly.end_clump; ++i) {
        clumps[traced_[i]].region = to;
        clumps.for_each_newcomer(traced_[i], [&](const auto& body, RegionId& region) {
          if (region == to) return false;
          moved(body, std::exchange(region, to), to);
          return true;
        });
      }
    }
    changed_cells_.clear();
    assemblies_.clear();
    traced_.clear();
    nearby_.clear();
  }

  /// Calls visit(region, low, high) with two corners that hold each long assembly that is awake.
  template <class Visit> void for_each_long_assembly(Visit visit) {
    for (const LongAssembly& assembly : long_) {
      const auto& [low, high] = assembly.reach;
      visit(clumps[assembly.clump].region, plus(low, reach_), plus(high, 1 - reach_));
    }
  }

 private:
  static constexpr std::int64_t steps_per_cell = Clumps<CellSize>::steps_per_cell;

  /// The cells from which an anchor reaches something.
  struct Box {
    Cell low, high;

    auto key() const { return std::tie(low.x, low.y, low.z, high.x, high.y, high.z); }
  };

  struct Nearby {
    Index site;
    std::int64_t beyond;  ///< It is this many cells out of reach, which may be none.
  };

  /// One that was traced in this update. It has a range of traced_, and one of nearby_.
  struct Assembly {
    Index first_clump = 0, end_clump = 0, first_nearby = 0, end_nearby = 0;
    RegionId region = RegionId::none;  ///< The oldest that any of its bodies was in.
    Box reach;
  };

  /// A clump near a cell of anchors that has changed from one region to another.
  struct Neighbour {
    Index clump;
    bool is_in_reach;
    RegionId before, now;
  };

  struct LongAssembly {
    Index clump;
    Box reach;
    std::vector<Nearby> nearby;
  };

  /// The extra step covers the half step by which a body can stick out of its padded clump.
  std::int64_t reach_steps() const { return reach_ * steps_per_cell + 1; }
  std::int64_t keep_steps() const { return reach_steps() + hysteresis_ * steps_per_cell; }

  static Cell plus(Cell cell, std::int64_t by) { return {cell.x + by, cell.y + by, cell.z + by}; }

  Box reach_of(const Clump& clump) const {
    const auto corner = [&clump](std::int64_t steps) {
      const auto cells = [&](std::size_t i) {
        return floor_divide(clump.step[i] + steps, steps_per_cell);
      };
      return Cell{clump.cell.x + cells(0), clump.cell.y + cells(1), clump.cell.z + cells(2)};
    };
    return {corner(-reach_steps() - clump.pad), corner(reach_steps() + clump.pad)};
  }

  /// The box may reach outside the world, so this stops counting before a difference can overflow.
  std::int64_t cells_beyond(const Box& box, Cell cell) const {
    const auto beyond = [&](Axis axis) {
      const std::int64_t low = on_axis(box.low, axis), high = on_axis(box.high, axis);
      const std::int64_t at =
          std::clamp(on_axis(cell, axis), low - hysteresis_ - 1, high + hysteresis_ + 1);
      return (std::max)(low - at, at - high);
    };
    return (std::max)({beyond(Axis::x), beyond(Axis::y), beyond(Axis::z), std::int64_t{0}});
  }

  /// Says whether two anchors that reach it can be further apart than Regions keeps them together.
  bool is_too_long(const Box& reach) const {
    const Cell limit = plus(reach.low, 2 * reach_ + 2);
    return reach.high.x > limit.x || reach.high.y > limit.y || reach.high.z > limit.z;
  }

  template <class Visit>
  void for_each_anchor_cell(const Box& box, std::int64_t border, Visit visit) const {
    const Cell size{box.high.x - box.low.x, box.high.y - box.low.y, box.high.z - box.low.z};
    anchors_.for_each_in(box.low, plus({}, -border), plus(size, border), [&](Index site, Cell at) {
      visit(site, Cell{box.low.x + at.x, box.low.y + at.y, box.low.z + at.z});
    });
  }

  /// Returns whether the anchor's new cell counts as being in the anchor's region.
  bool arrive(Index anchor, Cell cell, RegionId region) {
    const bool is_first = anchors_.add(anchor, cell, region);
    AnchorCell& site = anchors_[anchors_.site_of(anchor)];
    const bool is_foreign = site.region != region;
    if (is_foreign && std::exchange(site.is_mixed, true)) return false;
    if (is_foreign) changed_cells_.push_back(anchors_.site_of(anchor));
    if (!is_first && !is_foreign) return true;
    clumps.for_each_near(cell, keep_steps(), [&](Index index, std::int64_t apart) {
      const Clump& clump = clumps[index];
      const bool agrees = !is_foreign && clump.region == region && region != RegionId::none;
      if (clump.is_long || (apart <= reach_steps() && !agrees)) clumps.disturb(index);
    });
    return !is_foreign;
  }

  /// It lists the clumps before it reads any, so that the CPU can load many at once.
  template <class RegionOf> void disturb_around_changed_cells(RegionOf& region_of) {
    for (std::size_t i = 0; i < changed_cells_.size(); ++i) {
      if (i + 8 < changed_cells_.size()) prefetch(&anchors_[changed_cells_[i + 8]]);
      if (i + 4 < changed_cells_.size()) prefetch_anchor(anchors_[changed_cells_[i + 4]].cell);
      AnchorCell& site = anchors_[changed_cells_[i]];
      site.is_mixed = false;
      const RegionId now = region_of(site.first), before = std::exchange(site.region, now);
      if (before == now) continue;
      clumps.for_each_near(site.cell, keep_steps(), [&](Index clump, std::int64_t apart) {
        prefetch(&clumps[clump]);
        neighbours_.push_back({clump, apart <= reach_steps(), before, now});
      });
    }
    for (const auto& [clump, is_in_reach, before, now] : neighbours_) {
      const RegionId region = clumps[clump].region;
      const bool relied_on_it = region == before && before != RegionId::none;
      if (relied_on_it || (region != now && is_in_reach)) clumps.disturb(clump);
    }
    neighbours_.clear();
  }

  /// Lists a clump's assembly, unless this update already has.
  void trace(Index start) {
    if (clumps[start].traced_in == update_) return;
    Assembly& assembly = assemblies_.emplace_back();
    assembly.first_clump = static_cast<Index>(traced_.size());
    clumps.trace(start, traced_, [this](Index clump) {
      return std::exchange(clumps[clump].traced_in, update_) != update_;
    });
    assembly.end_clump = static_cast<Index>(traced_.size());

    boxes_.clear();
    for (Index i = assembly.first_clump; i < assembly.end_clump; ++i) {
      const Box box = reach_of(clumps[traced_[i]]);
      if (boxes_.empty() || boxes_.back().key() != box.key()) boxes_.push_back(box);
      clumps.for_each_newcomer(traced_[i], [&](const auto& /*body*/, RegionId region) {
        const bool is_older = region != RegionId::none && region < assembly.region;
        if (assembly.region == RegionId::none || is_older) assembly.region = region;
        return false;
      });
    }
    find_anchors(assembly);
  }

  /// Lists each cell of anchors once, with its distance from the nearest of boxes_.
  void find_anchors(Assembly& assembly) {
    std::sort(boxes_.begin(), boxes_.end(),
              [](const Box& a, const Box& b) { return a.key() < b.key(); });
    const auto is_same = [](const Box& a, const Box& b) { return a.key() == b.key(); };
    boxes_.erase(std::unique(boxes_.begin(), boxes_.end(), is_same), boxes_.end());

    assembly.reach = boxes_.front();
    assembly.first_nearby = static_cast<Index>(nearby_.size());
    listed_at_.resize(anchors_.site_count());
    for (const Box& box : boxes_) {
      for (const Axis axis : axes) {
        std::int64_t &low = on_axis(assembly.reach.low, axis),
                     &high = on_axis(assembly.reach.high, axis);
        low = (std::min)(low, on_axis(box.low, axis));
        high = (std::max)(high, on_axis(box.high, axis));
      }
      for_each_anchor_cell(box, hysteresis_, [&](Index site, Cell cell) {
        prefetch(&anchors_[site]);
        const std::int64_t beyond = cells_beyond(box, cell);
        Index& at = listed_at_[site];
        if (at < assembly.first_nearby || at >= nearby_.size() || nearby_[at].site != site) {
          at = static_cast<Index>(nearby_.size());
          nearby_.push_back({site, beyond});
        }
        nearby_[at].beyond = (std::min)(nearby_[at].beyond, beyond);
      });
    }
    // An anchor that is out of reach keeps an assembly awake, but does not wake one.
    const auto is_in_reach = [](const Nearby& it) { return it.beyond == 0; };
    if (assembly.region == RegionId::none &&
        std::none_of(nearby_.begin() + assembly.first_nearby, nearby_.end(), is_in_reach)) {
      nearby_.resize(assembly.first_nearby);
    }
    assembly.end_nearby = static_cast<Index>(nearby_.size());
  }

  /// Unites the anchors that are within reach, and the others that were in the region `keeping`.
  template <class RegionOf>
  void unite(DisjointSets& groups, const Nearby* first, const Nearby* last, RegionId keeping,
             RegionOf& region_of) const {
    Index leader = no_index;
    const auto join = [&](Index anchor) {
      if (leader == no_index) leader = anchor;
      groups.unite(leader, anchor);
    };
    for (; first != last; ++first) {
      if (first->beyond == 0) {
        join(anchors_[first->site].first);
      } else if (keeping != RegionId::none) {
        anchors_.for_each_anchor(anchors_[first->site], [&](Index anchor) {
          if (region_of(anchor) == keeping) join(anchor);
        });
      }
    }
  }

  /// The best anchor is within reach, or else in the assembly's present region, or else the
  /// nearest. The last ties go by cell, so that the order of the calls does not matter.
  RegionId choose_region(const Assembly& assembly) const {
    const auto rank = [&](const Nearby& it) {
      const AnchorCell& site = anchors_[it.site];
      return std::tuple(it.beyond > 0, site.region != assembly.region, it.beyond, site.cell.x,
                        site.cell.y, site.cell.z);
    };
    if (assembly.first_nearby == assembly.end_nearby) return RegionId::none;
    const auto best = std::min_element(
        nearby_.begin() + assembly.first_nearby, nearby_.begin() + assembly.end_nearby,
        [&](const Nearby& a, const Nearby& b) { return rank(a) < rank(b); });
    return anchors_[best->site].region;
  }

  std::int64_t reach_, hysteresis_;
  AnchorCells anchors_;
  std::vector<LongAssembly> long_;
  std::uint64_t update_ = 0;

  // This is an update's working memory. It is kept so that the next one need not allocate.
  std::vector<Assembly> assemblies_;
  std::vector<Index> traced_, changed_cells_, listed_at_;
  std::vector<Nearby> nearby_;
  std::vector<Neighbour> neighbours_;
  std::vector<Box> boxes_;
};

}  // namespace floating_origin::detail
