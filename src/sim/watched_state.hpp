#pragma once

#include <cstdint>

#include "sim/exhibit_set.hpp"
#include "sim/streamer.hpp"

namespace aisle {

/// What a listener that only observes shifts may read. All of it must outlive that listener.
struct WatchedState {
  const Origin& origin;
  const Camera& camera;
  const Streamer& streamer;
  const ExhibitSet& exhibits;
  const std::uint64_t& tick;
};

}  // namespace aisle
