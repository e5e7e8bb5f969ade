#pragma once

#include <string>

#include "hud/data.hpp"
#include "sim/simulation.hpp"

namespace aisle {

/// Plays one system's BugDemo over and over. It acts only through the commands that it returns.
class BugPlayer {
 public:
  BugPlayer(std::string system, const Simulation& sim);

  SceneCommands start(const Simulation& sim) const;

  /// Call it after each tick, and then `observe` once its commands have been applied.
  SceneCommands advance(const Simulation& sim);
  void observe(const Simulation& sim);

  const std::string& system() const { return system_; }
  const std::optional<BugMark>& mark() const { return mark_; }

 private:
  std::vector<WorldPoint> samples(const Simulation& sim) const;

  std::string system_;
  ChunkCoord chunk_;
  BugDemo demo_;
  int ticks_ = 0;
  std::size_t subject_ = 0;  ///< Among the samples.
  std::optional<BugMark> mark_;
};

}  // namespace aisle
