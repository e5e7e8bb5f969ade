#pragma once

#include <functional>

#include "meter/probes.hpp"
#include "sim/simulation_pair.hpp"

namespace aisle {

/// How far the camera can go that way before the policy shifts.
float room_m(const Simulation& sim, glm::vec3 way);

/// A pose of the test flight, which every mode can be measured from.
struct FlightPose {
  const SimulationPair& sims;
  Look look;
  bool climbed;  ///< The origin was left as far above the camera as the policy lets it be.

  /// The simulation that is in a mode's space, and that mode's view from it.
  const Simulation& sim_for(Mode mode) const {
    return rebases(mode) ? sims.flown() : sims.compared();
  }
  ProbeView view(Mode mode, const Lens& lens) const;
};

/// Flies real simulations just above and short of `home`, with the policy, threshold and forgotten
/// systems of `settings`. Each leg goes out through a shift and comes back to the policy's very
/// boundary. It is visited there, and again just after the next shift. Every other leg first climbs
/// through a shift and dives back. The legs are the same from every home.
void fly_test_flight(Settings settings, const WorldPoint& home, int legs, float nearest_probe_m,
                     const std::function<void(const FlightPose&)>& visit);

}  // namespace aisle
