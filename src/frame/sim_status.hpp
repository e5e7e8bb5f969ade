#pragma once

#include "hud/data.hpp"
#include "sim/simulation.hpp"

namespace aisle {

/// Valid until the simulation next changes.
inline SimStatus status_of(const Simulation& sim) {
  SimStatus status{.settings = sim.settings(),
                   .stats = sim.stats(),
                   .chunks = sim.streamer().chunks(),
                   .tick = sim.ticks(),
                   .pose = sim.pose(),
                   .origin = sim.origin(),
                   .camera = sim.camera(),
                   .movement = sim.movement(),
                   .exhibits_suspended = sim.exhibits_suspended(),
                   .systems = {chunks_system}};
  for (const auto& exhibit : sim.exhibits()) {
    status.systems.push_back(exhibit->name());
    for (const ExhibitSwitch& offered : exhibit->switches()) status.switches.push_back(offered);
  }
  return status;
}

}  // namespace aisle
