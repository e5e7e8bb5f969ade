// A spatial hash that finds the occupied squares of a grid inside a box. It is not part of the
// interface.

#pragma once

#include <algorithm>
#include <cstdint>

#include "block_table.hpp"
#include "coordinate.hpp"

namespace floating_origin::detail {

/// Returns how many cells apart two cells of the world are, on the axis where that is most.
inline std::int64_t cells_apart(Cell a, Cell b) {
  const auto apart = [](std::int64_t p, std::int64_t q) { return p < q ? q - p : p - q; };
  return (std::max)({apart(a.x, b.x), apart(a.y, b.y), apart(a.z, b.z)});
}

/// Files numbered items on a grid that divides each cell into 2^step_bits steps a side. A place is
/// a cell and a number of steps from that cell's corner, since steps alone would not fit an int64.
class GridIndex {
 public:
  /// It is quickest for searches that are up to `width` cells across.
  GridIndex(int step_bits, std::int64_t width) : step_bits_(step_bits) {
    while (std::int64_t{1} << cell_bits_ < width && cell_bits_ + step_bits_ < 21) ++cell_bits_;
  }

  /// One item of each size can be at a place. This returns the one that is there afterwards.
  Index insert(Cell cell, Cell steps, Index size, Index item) {
    return blocks_.insert(block_of(cell), {place_of(cell, steps), size, item});
  }
  void erase(Cell cell, Cell steps, Index size) {
    blocks_.erase(block_of(cell), {place_of(cell, steps), size, no_index});
  }

  /// Calls visit(entry, steps) for each entry from `low` to `high`. All three are steps from the
  /// corner of `cell`.
  template <class Visit> void for_each_in(Cell cell, Cell low, Cell high, Visit visit) const {
    const Cell home = block_of(cell), corner = corner_of(cell);
    const Cell first = blocks_in(corner, low), last = blocks_in(corner, high);
    const auto search = [&](const BlockTable::Block& block) {
      const auto zero = [&](Axis axis) {
        return (on_axis(block.key, axis) - on_axis(home, axis)) * block_steps() -
               on_axis(corner, axis);
      };
      search_block(block, {zero(Axis::x), zero(Axis::y), zero(Axis::z)}, low, high, visit);
    };
    const auto count = [&](Axis axis) {
      return static_cast<double>(on_axis(last, axis) - on_axis(first, axis) + 1);
    };
    if (count(Axis::x) * count(Axis::y) * count(Axis::z) >
        static_cast<double>(blocks_.capacity())) {
      return blocks_.for_each([&](const BlockTable::Block& block) {
        const Cell apart{block.key.x - home.x, block.key.y - home.y, block.key.z - home.z};
        if (is_between(first, apart, last)) search(block);
      });
    }
    for_each_key(home, first, last, [&](Cell key) {
      if (const auto* block = blocks_.find(key)) search(*block);
    });
  }

  /// Starts loading what a change in a cell is going to read.
  void prefetch_cell(Cell cell) const {
    blocks_.prefetch_tag(block_of(cell));
    blocks_.prefetch_block(block_of(cell));
  }
  /// Goes on from prefetch_cell, once that has had time to finish.
  void prefetch_entries(Cell cell) const { blocks_.prefetch_entries(block_of(cell)); }
  /// Starts loading what a search of no more than the quickest width is going to read first.
  void prefetch_around(Cell cell, std::int64_t steps) const {
    steps = (std::min)(steps, block_steps() / 2);
    const Cell corner = corner_of(cell);
    for_each_key(block_of(cell), blocks_in(corner, {-steps, -steps, -steps}),
                 blocks_in(corner, {steps, steps, steps}),
                 [this](Cell key) { blocks_.prefetch_tag(key); });
  }

 private:
  static constexpr std::int64_t field = (1 << 21) - 1;

  std::int64_t block_steps() const { return std::int64_t{1} << (cell_bits_ + step_bits_); }

  /// Blocks are centred on zero, so that a search in a flat world touches only one layer of them.
  Cell centred(Cell cell) const {
    const std::int64_t half = std::int64_t{1} << (cell_bits_ - 1);
    return {cell.x + half, cell.y + half, cell.z + half};
  }
  Cell block_of(Cell cell) const {
    const auto [x, y, z] = centred(cell);
    return {x >> cell_bits_, y >> cell_bits_, z >> cell_bits_};
  }
  /// Returns the steps from the corner of a cell's block to the cell.
  Cell corner_of(Cell cell) const {
    const auto [x, y, z] = centred(cell);
    const std::int64_t mask = (std::int64_t{1} << cell_bits_) - 1;
    return {(x & mask) << step_bits_, (y & mask) << step_bits_, (z & mask) << step_bits_};
  }
  Cell blocks_in(Cell corner, Cell steps) const {
    const int bits = cell_bits_ + step_bits_;
    return {(corner.x + steps.x) >> bits, (corner.y + steps.y) >> bits,
            (corner.z + steps.z) >> bits};
  }
  std::uint64_t place_of(Cell cell, Cell steps) const {
    const Cell corner = corner_of(cell);
    return pack(corner.x + steps.x, corner.y + steps.y, corner.z + steps.z);
  }
  static std::uint64_t pack(std::int64_t x, std::int64_t y, std::int64_t z) {
    return (static_cast<std::uint64_t>(x) << 42) + static_cast<std::uint64_t>((y << 21) + z);
  }
  static bool is_between(Cell low, Cell at, Cell high) {
    return low.x <= at.x && at.x <= high.x && low.z <= at.z && at.z <= high.z && low.y <= at.y &&
           at.y <= high.y;
  }

  template <class Visit> static void for_each_key(Cell home, Cell first, Cell last, Visit visit) {
    for (std::int64_t x = first.x; x <= last.x; ++x) {
      for (std::int64_t y = first.y; y <= last.y; ++y) {
        for (std::int64_t z = first.z; z <= last.z; ++z)
          visit(Cell{home.x + x, home.y + y, home.z + z});
      }
    }
  }

  /// `zero` is the block's corner. In a full block, each entry that is outside the box says where
  /// the next one inside it could be, and the search jumps there.
  template <class Visit>
  void search_block(const BlockTable::Block& block, Cell zero, Cell low, Cell high,
                    Visit& visit) const {
    const auto from_zero = [](std::int64_t steps) { return (std::max)(steps, std::int64_t{0}); };
    low = {from_zero(low.x - zero.x), from_zero(low.y - zero.y), from_zero(low.z - zero.z)};
    high = {high.x - zero.x, high.y - zero.y, high.z - zero.z};
    const GridEntry *entry = blocks_.entries(block), *const end = entry + block.count;
    while (entry != end) {
      const auto place = static_cast<std::int64_t>(entry->place);
      const Cell at{place >> 42, place >> 21 & field, place & field};
      if (at.x > high.x) return;
      if (is_between(low, at, high)) {
        visit(*entry++, Cell{zero.x + at.x, zero.y + at.y, zero.z + at.z});
      } else if (end - entry <= 32) {
        ++entry;
      } else {
        const std::uint64_t next = at.x < low.x    ? pack(low.x, low.y, low.z)
                                   : at.y < low.y  ? pack(at.x, low.y, low.z)
                                   : at.y > high.y ? pack(at.x + 1, low.y, low.z)
                                   : at.z < low.z  ? pack(at.x, at.y, low.z)
                                                   : pack(at.x, at.y + 1, low.z);
        entry = std::partition_point(entry + 1, end,
                                     [next](const GridEntry& it) { return it.place < next; });
      }
    }
  }

  int step_bits_, cell_bits_ = 1;
  BlockTable blocks_;
};

}  // namespace floating_origin::detail
