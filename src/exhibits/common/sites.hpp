#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "exhibits/common/floor_plan.hpp"
#include "sim/exhibit.hpp"
#include "sim/streamer.hpp"

namespace aisle {

/// What every exhibit keeps for a chunk near the camera.
struct Site {
  ChunkCoord chunk;
  EnginePoint corner;
  FloorPlan floor_plan;

  EnginePoint at(glm::vec3 local) const { return corner + to_offset(local); }
  glm::vec3 local(EnginePoint point) const { return to_glm(point - corner); }
};

/// Keeps one T, which derives from Site, for each chunk near the camera. The nearest open first. To
/// spread the cost, only one opens or closes in a tick, except that the first update opens all of
/// them.
template <class T>
class Sites {
 public:
  static constexpr double reach_m = 36;
  static constexpr double ceiling_m = 72;  ///< No site opens while the camera is higher than this.
  static constexpr double hysteresis_m = 8;
  static constexpr float fastest_mps = 50;  ///< No site opens while the camera is faster than this.
  static constexpr std::size_t max_sites =
      16;  ///< Four by four chunks cover everything within reach.

  Sites() { sites_.reserve(max_sites); }

  /// Only chunks that have this machine get a site.
  explicit Sites(Machine needed) : Sites() { needed_ = needed; }

  /// `open` makes a T from a Site. `close` is called with each T just before it is destroyed.
  template <class Open, class Close>
  void update(const TickContext& context, Open open, Close close) {
    const bool first = std::exchange(fresh_, false);
    const auto far = std::find_if(sites_.begin(), sites_.end(), [&](const T& site) {
      return !in_reach(context, site.chunk, hysteresis_m);
    });
    if (far != sites_.end()) {
      close(*far);
      sites_.erase(far);
      return;
    }
    // The extra 1 m/s lets a camera fly at exactly the limit, since its speed is measured from
    // rounded positions.
    if (fo::length(context.camera_velocity_mps) > fastest_mps + 1) return;
    while (const std::optional<ChunkCoord> chunk = nearest_missing(context)) {
      sites_.push_back(open(
          Site{*chunk, context.origin.to_engine(in_chunk(*chunk)), {context.layouts, *chunk}}));
      if (!first) break;
    }
  }

  template <class Open>
  void update(const TickContext& context, Open open) {
    update(context, open, [](const T& /*site*/) {});
  }

  void shift(const Shift& shift) {
    for (T& site : sites_) shift.apply(site.corner);
  }

  void clear() {
    sites_.clear();
    fresh_ = true;
  }

  /// Whether the next update is the first.
  bool fresh() const { return fresh_; }

  const T* find(ChunkCoord chunk) const {
    for (const T& site : sites_) {
      if (site.chunk == chunk) return &site;
    }
    return nullptr;
  }

  auto begin() { return sites_.begin(); }
  auto end() { return sites_.end(); }
  auto begin() const { return sites_.begin(); }
  auto end() const { return sites_.end(); }

 private:
  static bool in_reach(const TickContext& context, ChunkCoord chunk, double extra_m) {
    return height_m(context.camera_world) < ceiling_m + extra_m &&
           floor_distance_m(context.camera_world, chunk) < reach_m + extra_m;
  }

  std::optional<ChunkCoord> nearest_missing(const TickContext& context) const {
    const ChunkCoord centre = chunk_under(context.camera_world);
    std::optional<ChunkCoord> nearest;
    double nearest_m = reach_m;
    for (int z = -2; z <= 2; ++z) {
      for (int x = -2; x <= 2; ++x) {
        const ChunkCoord chunk{centre.x + x, centre.z + z};
        if (find(chunk) != nullptr) continue;
        const double distance_m = floor_distance_m(context.camera_world, chunk);
        if (distance_m >= nearest_m || !in_reach(context, chunk, 0)) continue;
        if (needed_ && !machines_in(context.layouts, chunk).has(*needed_)) continue;
        nearest = chunk;
        nearest_m = distance_m;
      }
    }
    return nearest;
  }

  std::vector<T> sites_;
  std::optional<Machine> needed_;
  bool fresh_ = true;
};

}  // namespace aisle
