// What an update of Regions reports, and the ids and transfers in that report.

#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "floating_origin.hpp"

namespace floating_origin {

using AnchorId = std::uint64_t;  ///< You choose these. An entity's id will do.
using BodyId = std::uint64_t;    ///< You choose these too. They may be the same as anchors' ids.
enum class RegionId : std::uint64_t { none };

/// Carries engine positions from one origin to another. Origins are on whole units, so nothing is
/// lost between them: a point rounds once, to the nearest float at its new position.
class Transfer {
 public:
  constexpr Transfer() = default;
  template <int CellSize>
  Transfer(const Origin<CellSize>& from, const Origin<CellSize>& to)
      : offset_(to.position() - from.position()) {}

  /// The vector that is subtracted from each point. Cells are subtracted as integers, so it is
  /// exact however far out the origins are, while they are under 2^53 units apart.
  constexpr Delta offset() const { return offset_; }

  /// Moves a point or a range of points, of any type that Shift::apply takes.
  template <class Target> void apply(Target&& target) const {
    detail::subtract<EnginePoint, 3>(std::forward<Target>(target), offset_);
  }
  template <class Iterator> void apply(Iterator first, Iterator last) const {
    for (const Transfer copy = *this; first != last; ++first) copy.apply(*first);
  }

  /// A transfer serves wherever a Shift does, such as a ShiftEvent or your own listeners. The two
  /// are equal while the origins are within 2^24 units on each axis; past that a Shift rounds.
  operator Shift() const { return Shift(convert<Offset>(offset_)); }

 private:
  Delta offset_;
};

/// What one update changed. Handle the lists in this order. Each is sorted by its first field.
struct RegionEvents {
  /// The region's origin has advanced, so shift everything in its scene.
  struct Shifted {
    RegionId region;
    Shift shift;
  };
  /// `region` was made for anchors that have left `from`.
  struct Split {
    RegionId region, from;
    Transfer transfer;
  };
  /// An anchor has changed region, or has teleported. A new anchor comes from none and a removed
  /// one goes to none, and then the transfer is zero. After a teleport the two may be the same.
  struct Moved {
    AnchorId anchor;
    RegionId from, to;
    Transfer transfer;
    /// Where you last placed the anchor, relative to the origin of `to`. It is right in every case,
    /// whereas the transfer only carries an old engine position, and so knows of no teleport.
    EnginePoint position;
  };
  /// The anchors of `region` have moved to `into`.
  struct Merged {
    RegionId region, into;
    Transfer transfer;
  };
  /// A body has changed region. It wakes if `from` is none and parks if `to` is none, and then the
  /// transfer is zero.
  struct BodyMoved {
    BodyId body;
    RegionId from, to;
    Transfer transfer;
    EnginePoint position;  ///< Where you last placed the body, relative to the origin of `to`.
  };

  std::vector<RegionId> created;  ///< This includes the regions that a split made.
  std::vector<Shifted> shifted;
  std::vector<Split> split;
  std::vector<Moved> moved;
  std::vector<Merged> merged;
  std::vector<BodyMoved> bodies;
  std::vector<RegionId> dropped;    ///< This includes the regions that merged into another.
  std::vector<RegionId> oversized;  ///< These regions became oversized in this update.
};

}  // namespace floating_origin
