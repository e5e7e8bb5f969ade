#pragma once

#include "net/packet.hpp"
#include "sim/exhibit.hpp"

namespace aisle {

/// A second client with no socket. It keeps station on the camera in an engine space of its own,
/// which it rebases at its own threshold, and all that leaves it is packets.
class Companion {
 public:
  static constexpr float threshold_m = 40;

  explicit Companion(const TickContext& context);

  void step(const TickContext& context);

  /// Writes the packet that a guest would send.
  void report(Bytes& bytes) const;

  /// The classic bug: the same packet with engine coordinates where the world position belongs.
  void report_engine_position(Bytes& bytes) const;

 private:
  WorldPoint station(const TickContext& context) const;

  float bearing_deg_;    ///< Follows the camera's yaw at leisure.
  Offset velocity_mps_;  ///< Follows the camera's.
  std::uint32_t age_ticks_ = 0;
  Origin origin_;
  EnginePoint position_;  ///< In the companion's engine space: our shifts do not concern it.
  Look look_;
};

}  // namespace aisle
