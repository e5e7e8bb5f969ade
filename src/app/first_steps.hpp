#pragma once

#include <optional>

#include "hud/data.hpp"

namespace aisle {

/// Watches the user's flight for the steps of the first minute, which they may take in any order.
class FirstSteps {
 public:
  void observe(const Simulation& flight, bool inspecting) {
    const bool off = !flight.settings().rebasing();
    turned_back_on_ |= turned_off_ && !off;
    turned_off_ |= off;
    inspected_ |= inspecting;
  }

  std::optional<Lesson> next(const Simulation& flight) const {
    if (turned_back_on_ && inspected_) return std::nullopt;
    if (!flight.settings().rebasing()) return Lesson::turn_on;

    // Someone who flies straight into a shift is offered it while it is fresh.
    constexpr std::uint64_t fresh_ticks = std::uint64_t{8} * ticks_per_second;
    const ShiftTrace* const shift = inspected_ ? nullptr : flight.shift_trace();
    if (shift != nullptr && (turned_back_on_ || flight.ticks() - shift->tick < fresh_ticks)) {
      return Lesson::inspect;
    }
    if (turned_back_on_) return Lesson::cross_threshold;
    constexpr double first_flight_m = 3;
    return flight.stats().odometer_m < first_flight_m ? Lesson::fly : Lesson::turn_off;
  }

 private:
  bool turned_off_ = false;
  bool turned_back_on_ = false;
  bool inspected_ = false;
};

}  // namespace aisle
