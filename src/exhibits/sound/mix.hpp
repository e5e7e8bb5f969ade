#pragma once

// What is to be heard in one tick: plain data, in engine space.

#include <array>

#include "exhibits/sound/synthesis.hpp"
#include "sim/camera.hpp"

namespace aisle {

struct Voice {
  std::uint32_t take = 0;  ///< Changes whenever the voice starts afresh. 0 is silence.
  Timbre timbre = Timbre::motor;
  EnginePoint position;
  Offset velocity_mps;  ///< Given by the source. Derived from positions, it would spike at a shift.
  float gain = 0;
  float pitch = 1;
};

struct Mix {
  static constexpr std::size_t voice_count = 24;
  static constexpr float earshot_m = 28;

  EnginePoint listener;
  Offset listener_velocity_mps;
  Look look;
  float gain = 0;
  float wind_gain = 0;  ///< Wind is attached to the listener, and has no position to shift.
  std::array<Voice, voice_count> voices;
};

}  // namespace aisle
