// A tree of frames as bytes, with its clock and its origins, for a save or a player who joins.
//
//   const std::vector<std::uint8_t> bytes = encode_frames(frames);
//
//   const auto loaded = decode_frames(bytes.data(), bytes.size());
//   if (loaded) frames = *loaded;                  // The origins of `frames` are restored too.
//
// The bytes start with 0x03 and log2 of the cell size, and are little-endian on every machine. The
// decoder checks every number and link, so it is safe on untrusted bytes.

#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <vector>

#include "../wire.hpp"
#include "tree.hpp"

namespace floating_origin {
namespace detail {

/// Writes each value that it is called with, or reads it. Both directions then share one list of
/// fields. A value that is out of its range fails the reading, and is left as it was.
class Archive {
 public:
  Archive() = default;
  Archive(const std::uint8_t* bytes, std::size_t size)
      : is_reading_(true), next_(bytes), left_(size) {}

  void operator()(std::uint64_t& word) {
    if (!is_reading_) {
      written.resize(written.size() + 8);
      BitWriter{&written[written.size() - 8]}.put(word, 64);
    } else if (const std::uint8_t* bytes = take(8)) {
      word = BitReader{bytes}.get(64);
    }
  }

  /// Takes an integer or an enum. Neither limit is negative.
  template <class T, class Limit>
  void operator()(T& value, std::common_type_t<Limit> low, Limit high) {
    auto word = static_cast<std::uint64_t>(value);
    (*this)(word);
    const bool fits =
        static_cast<std::uint64_t>(low) <= word && word <= static_cast<std::uint64_t>(high);
    if (require(fits)) value = static_cast<T>(word);
  }

  void operator()(double& value, double largest = (std::numeric_limits<double>::max)()) {
    auto word = bits_of<std::uint64_t>(value);
    (*this)(word);
    const auto read = bits_of<double>(word);
    if (require(is_finite(read) && std::abs(read) <= largest)) value = read;
  }

  void operator()(Delta& v) {
    for (const Axis axis : axes) (*this)(on_axis(v, axis));
  }

  void operator()(Quaternion& q) {
    for (double* part : {&q.x, &q.y, &q.z, &q.w}) (*this)(*part, 2);
    require(std::abs(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w - 1) < 1e-6);
  }

  template <int CellSize> void operator()(WorldPoint<CellSize>& point) {
    if (!is_reading_) {
      for (const std::uint8_t byte : encode_exact(point)) written.push_back(byte);
      return;
    }
    const auto read = decode_exact<CellSize>(take(ExactBytes().size()), ExactBytes().size());
    if (require(read.has_value())) point = *read;
  }

  bool require(bool holds) { return is_good_ = is_good_ && holds; }
  bool is_good() const { return is_good_; }
  bool is_at_end() const { return left_ == 0; }

  std::vector<std::uint8_t> written;

 private:
  const std::uint8_t* take(std::size_t size) {
    if (!require(size <= left_)) return nullptr;
    left_ -= size;
    return (next_ += size) - size;
  }

  bool is_reading_ = false, is_good_ = true;
  const std::uint8_t* next_ = nullptr;
  std::size_t left_ = 0;
};

struct SavedFrames {
  static constexpr std::uint8_t tag = 3;

  template <int CellSize> static void archive(Frames<CellSize>& tree, Archive& io) {
    using Tree = Frames<CellSize>;
    io(tree.rate_, 1, ~std::uint32_t{0});
    io(tree.ticks_);
    io(tree.first_free_, 0, Tree::no_slot);
    const typename Tree::Node blank{FrameId::none, Tree::no_slot,
                                    Tree::Path::of_frame({}, tree.rate_)};
    for (auto* list : {&tree.nodes_, &tree.engines_}) {
      std::size_t count = list->size();
      io(count, list == &tree.nodes_ ? 1 : 0, Tree::first_engine - 1);
      // The list grows as it is read, so a false count cannot ask for more memory than the bytes
      // fill.
      for (std::size_t i = 0; i < count && io.is_good(); ++i) {
        auto& node = i < list->size() ? (*list)[i] : list->emplace_back(blank);
        io(node.id, Tree::one_use, ~std::uint64_t{0});
        io(node.parent, 0, Tree::no_slot);
        io(node.next_free, 0, Tree::no_slot);
        io(node.handedness, Handedness::right,
           list == &tree.nodes_ ? Handedness::right : Handedness::left_z_up);
        node.path.archive(io);
        io.require(Tree::slot_of(node.id) == (list == &tree.nodes_ ? i : i + Tree::first_engine));
      }
    }
  }

  template <int CellSize> static Result<Frames<CellSize>> read(Archive io) {
    Frames<CellSize> tree(1);
    tree.nodes_.clear();
    archive(tree, io);
    if (!io.is_good() || !io.is_at_end() || !link_up(tree)) return Error::bad_bytes;
    return tree;
  }

  /// Counts the children, and returns whether the links make one tree and one list of free slots.
  template <int CellSize> static bool link_up(Frames<CellSize>& tree) {
    constexpr auto no_slot = Frames<CellSize>::no_slot;
    auto& nodes = tree.nodes_;
    if (nodes[0].id != FrameId::root || nodes[0].parent != no_slot) return false;
    std::vector<bool> is_rooted(nodes.size());
    is_rooted[0] = true;
    for (std::size_t start = 0; start < nodes.size(); ++start) {
      if (nodes[start].parent == no_slot) continue;
      std::size_t steps = 0;
      for (std::size_t at = start; !is_rooted[at]; at = nodes[at].parent) {
        if (nodes[at].parent >= nodes.size() || ++steps > nodes.size()) return false;
      }
      for (std::size_t at = start; !is_rooted[at]; at = nodes[at].parent) is_rooted[at] = true;
      ++nodes[nodes[start].parent].children;
    }
    for (const auto& engine : tree.engines_) {
      if (engine.parent == no_slot) continue;
      if (engine.parent >= nodes.size() || !is_rooted[engine.parent]) return false;
    }
    std::size_t steps = 0;
    for (auto at = tree.first_free_; at != no_slot; at = nodes[at].next_free) {
      if (at >= nodes.size() || is_rooted[at] || ++steps > nodes.size()) return false;
    }
    return true;
  }
};

}  // namespace detail

template <int CellSize> std::vector<std::uint8_t> encode_frames(Frames<CellSize> frames) {
  detail::Archive io;
  io.written = {detail::SavedFrames::tag, detail::exponent_of(CellSize)};
  detail::SavedFrames::archive(frames, io);
  return io.written;
}

/// The tree that it returns is a snapshot, as a copy is, and gives the same bits as the original.
template <int CellSize = 32>
Result<Frames<CellSize>> decode_frames(const std::uint8_t* bytes, std::size_t size) {
  if (bytes == nullptr || size < 2 || bytes[0] != detail::SavedFrames::tag) return Error::bad_bytes;
  if (bytes[1] != detail::exponent_of(CellSize)) return Error::wrong_cell_size;
  return detail::SavedFrames::read<CellSize>({bytes + 2, size - 2});
}

}  // namespace floating_origin
