#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "sim/eye.hpp"
#include "sim/watched_state.hpp"

namespace aisle {

/// Every engine position as it was read just before one real shift, and just after it.
struct ShiftTrace {
  struct System {
    std::string_view name;
    std::vector<EnginePoint> points;
  };

  /// A shift makes and destroys nothing, so both snapshots list the same things in the same order.
  struct Snapshot {
    Origin origin;
    Camera camera;
    std::vector<Chunk> chunks;    ///< In the rebaser's order.
    std::vector<System> systems;  ///< In the order in which they hear of the shift.
    DrawList exhibits;

    Eye eye() const {
      return {origin.to_world(camera.position), camera.position, camera.look, origin};
    }
  };

  std::uint64_t tick = 0;
  Shift shift;
  std::uint64_t seed = 0;
  float view_distance_m = 0;
  Snapshot before;
  Snapshot after;

  /// A shift is at least a metre long, and rounding is far less than half of that.
  bool missed(EnginePoint from, EnginePoint to) const {
    return fo::distance(to, from - shift.offset()) > 0.5F;
  }

  /// The chunks of one of the snapshots, as the renderer takes them.
  Streamer streamer_of(const Snapshot& snapshot) const;

  /// The names of the systems, the chunks among them, that did not move with the shift.
  std::vector<std::string_view> left_behind() const;
};

/// Records the latest shift for the inspector, as one more listener. It only copies numbers into
/// memory that it reuses. The pictures are drawn from those when someone asks for them.
class ShiftTracer {
 public:
  /// Make it after every listener that moves something, so that it sees each shift complete.
  ShiftTracer(const WatchedState& subject, fo::ShiftEvent& before_shift, fo::ShiftEvent& shifted);
  ShiftTracer(const ShiftTracer&) = delete;
  ShiftTracer& operator=(const ShiftTracer&) = delete;

  /// It records nothing until this is called, so that the meter's many flights do not pay for it.
  void start() { started_ = true; }
  void forget() { recorded_ = false; }

  const ShiftTrace* trace() const { return recorded_ ? &trace_ : nullptr; }

 private:
  void take(ShiftTrace::Snapshot& snapshot) const;

  WatchedState subject_;
  bool started_ = false;
  bool recorded_ = false;
  ShiftTrace trace_;
  std::array<fo::Subscription, 2> subscriptions_;
};

}  // namespace aisle
