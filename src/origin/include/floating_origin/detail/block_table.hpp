// The hash table behind GridIndex. It is not part of the interface.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "../spaces.hpp"
#include "slots.hpp"

namespace floating_origin::detail {

/// One item of a block. Entries sort by `place` and then by `size`.
struct GridEntry {
  std::uint64_t place;  ///< X, Y and Z within the block, in 21 bits each with X highest.
  Index size, item;
};

/// A hash table from a block to its sorted entries. A byte for each slot answers most searches for
/// a block that is empty, and a block with few entries is one cache line. Memory is reused, so that
/// things can travel through the table without allocating.
class BlockTable {
 public:
  struct alignas(64) Block {
    Cell key;
    Index count = 0, list = no_index;
    GridEntry few[2] = {};
  };

  const GridEntry* entries(const Block& block) const {
    return block.list == no_index ? block.few : lists_[block.list].data();
  }

  const Block* find(Cell key) const {
    const std::size_t slot = slot_of(key);
    return tags_[slot] == 0 ? nullptr : &blocks_[slot];
  }

  std::size_t capacity() const { return blocks_.size(); }
  template <class Visit> void for_each(Visit visit) const {
    for (std::size_t slot = 0; slot < blocks_.size(); ++slot) {
      if (tags_[slot] != 0) visit(blocks_[slot]);
    }
  }

  /// Adds an entry unless one has the same place and size, and returns the item that is there now.
  Index insert(Cell key, const GridEntry& entry) {
    Block& block = find_or_add(key);
    const Index at = rank_of(block, entry);
    if (at < block.count && !is_before(entry, entries(block)[at])) return entries(block)[at].item;
    if (block.list == no_index && block.count == 2) {
      block.list = take_slot(free_lists_, lists_.size());
      if (block.list == lists_.size()) lists_.emplace_back().reserve(8);
      lists_[block.list].assign(block.few, block.few + 2);
    }
    ++block.count;
    if (block.list != no_index) {
      lists_[block.list].insert(lists_[block.list].begin() + at, entry);
    } else {
      block.few[1] = block.few[0];
      block.few[at] = entry;
    }
    return entry.item;
  }

  /// The entry must be present.
  void erase(Cell key, const GridEntry& entry) {
    std::size_t gap = slot_of(key);
    Block& block = blocks_[gap];
    const Index at = rank_of(block, entry);
    if (block.list != no_index) lists_[block.list].erase(lists_[block.list].begin() + at);
    if (at == 0) block.few[0] = block.few[1];
    if (--block.count != 0) return;
    if (block.list != no_index) free_lists_.push_back(block.list);
    --count_;
    // Later blocks of the same run move back, so that the gap does not hide them from a search.
    for (std::size_t slot = wrap(gap + 1); tags_[slot] != 0; slot = wrap(slot + 1)) {
      if (wrap(slot - hash(blocks_[slot].key)) < wrap(slot - gap)) continue;
      blocks_[gap] = blocks_[slot];
      tags_[gap] = tags_[slot];
      gap = slot;
    }
    tags_[gap] = 0;
  }

  /// Starts loading the entries of a block that has many. It reads the block.
  void prefetch_entries(Cell key) const {
    const Block* block = find(key);
    if (block == nullptr || block->list == no_index) return;
    const Index count = (std::min)(block->count, Index{32});
    for (Index i = 0; i < count; i += 4) prefetch(entries(*block) + i);
  }
  void prefetch_tag(Cell key) const { prefetch(&tags_[wrap(hash(key))]); }
  /// An erase reads the slot after its own too.
  void prefetch_block(Cell key) const {
    prefetch(&blocks_[wrap(hash(key))]);
    prefetch(&blocks_[wrap(hash(key) + 1)]);
  }

 private:
  static bool is_before(const GridEntry& a, const GridEntry& b) {
    return a.place != b.place ? a.place < b.place : a.size < b.size;
  }
  Index rank_of(const Block& block, const GridEntry& entry) const {
    const GridEntry* first = entries(block);
    const auto order = [](const GridEntry& a, const GridEntry& b) { return is_before(a, b); };
    return static_cast<Index>(std::lower_bound(first, first + block.count, entry, order) - first);
  }

  static std::uint64_t hash(Cell key) {
    std::uint64_t mixed = static_cast<std::uint64_t>(key.x) * 0x9e3779b97f4a7c15 +
                          static_cast<std::uint64_t>(key.y) * 0xbf58476d1ce4e5b9 +
                          static_cast<std::uint64_t>(key.z) * 0x94d049bb133111eb;
    mixed = (mixed ^ (mixed >> 32)) * 0x9e3779b97f4a7c15;
    return mixed ^ (mixed >> 32);
  }
  static std::uint8_t tag_of(Cell key) { return static_cast<std::uint8_t>(hash(key) >> 56 | 1); }
  std::size_t wrap(std::uint64_t at) const {
    return static_cast<std::size_t>(at & (tags_.size() - 1));
  }

  /// Returns the slot that holds the key, or else the free one where it belongs.
  std::size_t slot_of(Cell key) const {
    const std::uint8_t tag = tag_of(key);
    std::size_t at = wrap(hash(key));
    while (tags_[at] != 0 && (tags_[at] != tag || blocks_[at].key != key)) at = wrap(at + 1);
    return at;
  }

  Block& find_or_add(Cell key) {
    if (const std::size_t slot = slot_of(key); tags_[slot] != 0) return blocks_[slot];
    if (2 * ++count_ > blocks_.size()) {
      const auto old = std::exchange(blocks_, std::vector<Block>(2 * blocks_.size()));
      const auto old_tags = std::exchange(tags_, std::vector<std::uint8_t>(blocks_.size()));
      for (std::size_t slot = 0; slot < old.size(); ++slot) {
        if (old_tags[slot] != 0) put(old[slot]);
      }
    }
    return put({key});
  }

  Block& put(const Block& block) {
    const std::size_t slot = slot_of(block.key);
    tags_[slot] = tag_of(block.key);
    return blocks_[slot] = block;
  }

  std::vector<std::uint8_t> tags_ = std::vector<std::uint8_t>(4);  ///< It is 0 for a free slot.
  std::vector<Block> blocks_ = std::vector<Block>(4);
  std::size_t count_ = 0;
  std::vector<std::vector<GridEntry>> lists_;
  std::vector<Index> free_lists_;
};

}  // namespace floating_origin::detail
