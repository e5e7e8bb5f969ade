// What a Follower and an engine tell each other about one tick.

#pragma once

#include "../spaces.hpp"

namespace floating_origin {

/// Where something is and how fast it goes, in engine space.
struct Motion {
  EnginePoint position;
  Offset velocity;
};

/// One step of the engine.
struct Tick {
  double seconds = 0;
  /// Along the engine's axes, in whole units a second. Add it to an engine velocity to get the
  /// velocity in the world.
  Delta origin_velocity;
  EnginePoint focus;      ///< Where the thing that is followed was at the start of the tick.
  float reach = 0;        ///< What is further from the focus than this is in coarser floats.
  Offset focus_velocity;  ///< Its engine velocity then, which a moving origin would take on.

  bool origin_moves() const { return origin_velocity != Delta{}; }
};

}  // namespace floating_origin
