#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "sim/watched_state.hpp"

namespace aisle {

/// Every engine position as it was read just before one real shift, and just after it.
struct ShiftTrace {
  struct Move {
    EnginePoint before;
    EnginePoint after;
  };

  struct SystemMoves {
    std::string_view name;
    std::vector<Move> points;
  };

  Streamer loaded;  ///< A copy of the chunks, for their pictures.
  std::uint64_t tick = 0;
  Shift shift;
  WorldPoint origin_before;
  WorldPoint origin_after;
  Move camera;
  std::vector<Move> chunks;          ///< The corners of `loaded`, in the rebaser's order.
  std::vector<SystemMoves> systems;  ///< In the order in which they hear of the shift.

  /// A shift is at least a metre long, and rounding is far less than half of that.
  bool missed(const Move& move) const {
    return fo::distance(move.after, move.before - shift.offset()) > 0.5F;
  }
};

/// Records a shift for the inspector, as one more listener. It changes nothing.
class ShiftTracer {
 public:
  /// Make it after every listener that moves something, so that it sees each shift complete.
  ShiftTracer(const WatchedState& subject, fo::ShiftEvent& before_shift, fo::ShiftEvent& shifted);
  ShiftTracer(const ShiftTracer&) = delete;
  ShiftTracer& operator=(const ShiftTracer&) = delete;

  /// It records the first shift after a trace is wanted, and keeps that until it no longer is.
  void want(bool wanted);

  const ShiftTrace* trace() const { return trace_ ? &*trace_ : nullptr; }

 private:
  /// Every position as it is now, in both halves of each move.
  ShiftTrace snapshot() const;
  void finish(const Shift& shift);

  WatchedState subject_;
  bool wanted_ = false;
  std::optional<ShiftTrace> begun_;
  std::optional<ShiftTrace> trace_;
  std::array<fo::Subscription, 2> subscriptions_;
};

}  // namespace aisle
