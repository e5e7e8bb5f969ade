// The cells that hold anchors. Everything is as near to one anchor of a cell as to another, so a
// crowd costs no more to search than one player does. It is not part of the interface.

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "../region_events.hpp"
#include "grid_index.hpp"

namespace floating_origin::detail {

struct AnchorCell {
  Cell cell;
  RegionId region = RegionId::none;  ///< The region that the bodies around it take it to be in.
  Index first = no_index;            ///< The head of its list of anchors.
  bool is_mixed = false;             ///< An anchor of another region has come in this update.
};

class AnchorCells {
 public:
  explicit AnchorCells(std::int64_t search_width) : index_(0, search_width) {}

  AnchorCell& operator[](Index site) { return sites_[site]; }
  const AnchorCell& operator[](Index site) const { return sites_[site]; }
  std::size_t site_count() const { return sites_.size(); }

  Index site_of(Index anchor) const {
    return anchor < links_.size() ? links_[anchor].site : no_index;
  }
  Cell cell_of(Index anchor) const { return sites_[site_of(anchor)].cell; }

  /// Returns whether the cell was empty. If so, it is now in the anchor's region.
  bool add(Index anchor, Cell cell, RegionId region) {
    const Index spare = take_slot(free_sites_, sites_.size());
    if (spare == sites_.size()) sites_.emplace_back();
    const Index site = index_.insert(cell, {}, 0, spare);
    if (site == spare) sites_[site] = {cell, region};
    if (site != spare) free_sites_.push_back(spare);
    if (anchor >= links_.size()) links_.resize(anchor + std::size_t{1});
    links_[anchor].site = site;
    push_front(links_, sites_[site].first, anchor);
    return site == spare;
  }

  /// Returns whether that has left the cell empty.
  bool remove(Index anchor) {
    const Index site = links_[anchor].site;
    links_[anchor].site = no_index;
    take_out(links_, sites_[site].first, anchor);
    if (sites_[site].first != no_index) return false;
    index_.erase(sites_[site].cell, {}, 0);
    free_sites_.push_back(site);
    return true;
  }

  template <class Visit> void for_each_anchor(const AnchorCell& site, Visit visit) const {
    for (Index anchor = site.first; anchor != no_index; anchor = links_[anchor].next) visit(anchor);
  }

  /// Calls visit(site, at) for each cell from `low` to `high`. All three are counted from `cell`.
  template <class Visit> void for_each_in(Cell cell, Cell low, Cell high, Visit visit) const {
    index_.for_each_in(cell, low, high,
                       [&](const GridEntry& entry, Cell at) { visit(entry.item, at); });
  }

  const GridIndex& index() const { return index_; }

 private:
  struct Link {
    Index site = no_index, previous = no_index, next = no_index;
  };

  GridIndex index_;
  std::vector<AnchorCell> sites_;
  std::vector<Index> free_sites_;
  std::vector<Link> links_;
};

}  // namespace floating_origin::detail
