#pragma once

#include <string>

#include "hud/commands.hpp"
#include "sim/simulation.hpp"

namespace aisle {

/// Plays one system's BugDemo. It acts only through the commands that it returns.
class BugPlayer {
 public:
  BugPlayer(std::string system, const Simulation& sim);

  SceneCommands start(const Simulation& sim) const;

  /// Call it after each tick.
  SceneCommands advance(const Simulation& sim);

  const std::string& system() const { return system_; }

 private:
  std::string system_;
  BugDemo demo_;
  int ticks_ = 0;
};

}  // namespace aisle
