// Finds which of many cells are close to each other, in linear time however crowded they are.
// It is not part of the interface.

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "coordinate.hpp"
#include "slots.hpp"

namespace floating_origin::detail {

/// Union-find over the numbers from 0 to a count.
class DisjointSets {
 public:
  void reset(std::size_t count) {
    parent_.resize(count);
    std::iota(parent_.begin(), parent_.end(), Index{0});
  }

  Index root(Index item) {
    while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
    return item;
  }

  void unite(Index a, Index b) {
    a = root(a);
    b = root(b);
    parent_[(std::max)(a, b)] = (std::min)(a, b);
  }

 private:
  std::vector<Index> parent_;
};

/// Keeps items sorted into boxes of reach + 1 cells a side. Those in one box are all within reach
/// of each other, and those within reach are in boxes that touch. So a crowd costs no more than its
/// count: items are never compared in pairs, only the bounds of touching boxes. Everything is read
/// in order, since a hash table of this size would miss the cache on every look-up.
class BoxGrid {
 public:
  explicit BoxGrid(std::int32_t reach) : reach_(reach), side_(reach + 1) {}

  /// Adds or moves an item, at most once between two calls of unite_close. Only items of one group
  /// are united, and the group no_index takes the item out.
  void set(Index item, Index group, Cell cell) {
    if (item >= is_stale_.size()) is_stale_.resize(item + 1);
    is_stale_[item] = true;
    if (group == no_index) return;
    Mover mover{{group, {}}, {item, {}}};
    for (std::size_t i = 0; i < 3; ++i) {
      const std::int64_t box = floor_divide(on_axis(cell, axes[i]), side_);
      on_axis(mover.key.box, axes[i]) = box;
      mover.item.at[i] = static_cast<std::int32_t>(on_axis(cell, axes[i]) - box * side_);
    }
    movers_.push_back(mover);
  }

  /// Unites every two items that are within `reach` cells on each axis. Items more than
  /// 2 * reach + 1 apart are united only through others.
  void unite_close(DisjointSets& sets) {
    merge_movers(sets);
    unite_boxes(sets);
  }

 private:
  using Within = std::array<std::int32_t, 3>;

  struct Key {
    Index group;
    Cell box;

    bool operator<(const Key& other) const {
      if (group != other.group) return group < other.group;
      if (box.x != other.box.x) return box.x < other.box.x;
      return box.y != other.box.y ? box.y < other.box.y : box.z < other.box.z;
    }
  };

  struct Item {
    Index index;
    Within at;
  };

  struct Mover {
    Key key;
    Item item;
  };

  struct Box {
    Key key;
    Index first, count;  ///< This is its range in items_.
    Within low, high;    ///< These are the bounds of its items.
  };

  /// The boxes of one group that differ only in Z.
  struct Row {
    Key start;         ///< Its Z is 0.
    Index first, end;  ///< This is its range in boxes_.
  };

  /// Sorts only the movers, and copies the rest in the order that they already have.
  void merge_movers(DisjointSets& sets) {
    std::sort(movers_.begin(), movers_.end(), [](const Mover& a, const Mover& b) {
      return a.key < b.key || (!(b.key < a.key) && a.item.index < b.item.index);
    });
    boxes_.swap(old_boxes_);
    items_.swap(old_items_);
    boxes_.clear();
    items_.clear();
    auto old = old_boxes_.begin();
    auto mover = movers_.begin();
    while (old != old_boxes_.end() || mover != movers_.end()) {
      const bool is_old =
          old != old_boxes_.end() && (mover == movers_.end() || !(mover->key < old->key));
      Box box{is_old ? old->key : mover->key, static_cast<Index>(items_.size()), 0, {}, {}};
      if (is_old) {
        for (Index i = old->first; i < old->first + old->count; ++i) {
          if (!is_stale_[old_items_[i].index]) add(old_items_[i], box, sets);
        }
        ++old;
      }
      for (; mover != movers_.end() && !(box.key < mover->key); ++mover)
        add(mover->item, box, sets);
      if (box.count != 0) boxes_.push_back(box);
    }
    movers_.clear();
    std::fill(is_stale_.begin(), is_stale_.end(), false);
  }

  void add(const Item& item, Box& box, DisjointSets& sets) {
    items_.push_back(item);
    if (box.count++ == 0) {
      box.low = box.high = item.at;
      return;
    }
    sets.unite(items_[box.first].index, item.index);
    for (std::size_t i = 0; i < 3; ++i) {
      box.low[i] = (std::min)(box.low[i], item.at[i]);
      box.high[i] = (std::max)(box.high[i], item.at[i]);
    }
  }

  /// Of the rows that touch a row, those later in the order are the next one along Y, and three at
  /// the next X. The cursor that finds the three only ever moves forward.
  void unite_boxes(DisjointSets& sets) {
    rows_.clear();
    for (Index i = 0; i < boxes_.size(); ++i) {
      const auto& [group, at] = boxes_[i].key;
      const Key start{group, {at.x, at.y, 0}};
      if (rows_.empty() || rows_.back().start < start) {
        rows_.push_back({start, i, i + 1});
        continue;
      }
      rows_.back().end = i + 1;
      unite_pair(boxes_[i - 1], boxes_[i], sets);
    }
    auto cursor = rows_.begin();
    for (auto row = rows_.begin(); row != rows_.end(); ++row) {
      const auto unite_up_to = [&](auto other, const Key& last) {
        for (; other != rows_.end() && !(last < other->start); ++other)
          unite_rows(*row, *other, sets);
      };
      const auto& [group, at] = row->start;
      const Key first{group, {at.x + 1, at.y - 1, 0}};
      while (cursor != rows_.end() && cursor->start < first) ++cursor;
      unite_up_to(row + 1, {group, {at.x, at.y + 1, 0}});
      unite_up_to(cursor, {group, {at.x + 1, at.y + 1, 0}});
    }
  }

  void unite_rows(const Row& a, const Row& b, DisjointSets& sets) const {
    Index cursor = b.first;
    for (Index i = a.first; i < a.end; ++i) {
      const std::int64_t z = boxes_[i].key.box.z;
      while (cursor < b.end && boxes_[cursor].key.box.z < z - 1) ++cursor;
      for (Index j = cursor; j < b.end && boxes_[j].key.box.z <= z + 1; ++j) {
        unite_pair(boxes_[i], boxes_[j], sets);
      }
    }
  }

  void unite_pair(const Box& a, const Box& b, DisjointSets& sets) const {
    if (b.key.box.z <= a.key.box.z + 1 && within_reach(a, b)) {
      sets.unite(items_[a.first].index, items_[b.first].index);
    }
  }

  bool within_reach(const Box& a, const Box& b) const {
    for (std::size_t i = 0; i < 3; ++i) {
      const std::int64_t apart =
          (on_axis(b.key.box, axes[i]) - on_axis(a.key.box, axes[i])) * side_;
      if (apart + b.low[i] - a.high[i] > reach_ || a.low[i] - b.high[i] - apart > reach_)
        return false;
    }
    return true;
  }

  std::int64_t reach_, side_;
  std::vector<Box> boxes_, old_boxes_;
  std::vector<Item> items_, old_items_;
  std::vector<Mover> movers_;
  std::vector<Row> rows_;
  std::vector<bool> is_stale_;  ///< It marks the items whose entry in the boxes is out of date.
};

}  // namespace floating_origin::detail
