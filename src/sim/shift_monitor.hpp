#pragma once

#include <array>

#include <floating_origin/audit.hpp>

#include "sim/flight_stats.hpp"
#include "sim/watched_state.hpp"

namespace aisle {

/// Logs and audits every shift. It is an ordinary listener, so the rebaser does not know of it. It
/// finds a missed shift by comparing world positions before and after, and never reads
/// Settings::forgotten.
class ShiftMonitor {
 public:
  /// Construct it after every other listener has subscribed, so that it hears of each shift last.
  ShiftMonitor(const WatchedState& subject, FlightStats& stats, fo::ShiftEvent& before_shift,
               fo::ShiftEvent& shifted);
  ShiftMonitor(const ShiftMonitor&) = delete;
  ShiftMonitor& operator=(const ShiftMonitor&) = delete;

 private:
  void before(const Shift& shift);
  void after();

  WatchedState subject_;
  FlightStats& stats_;
  fo::Audit<chunk_size> audit_;
  ShiftRecord record_;
  std::array<fo::Subscription, 2> subscriptions_;
};

}  // namespace aisle
