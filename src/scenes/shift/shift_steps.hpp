#pragma once

// The rebaser's steps, laid along the inspector's slider, and what each does to the numbers.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "sim/shift_trace.hpp"

namespace aisle {

/// The lines of the rebaser, in the order in which they run, and then what they add up to.
enum class ShiftPart : std::uint8_t { decide, origin, camera, chunks, systems, result };

/// Where each part begins on the slider, and where the last one ends.
inline constexpr std::array<float, 7> shift_part_shares{0, 0.08F, 0.23F, 0.4F, 0.74F, 0.88F, 1};

struct ShiftStep {
  ShiftPart part = ShiftPart::decide;
  float progress = 0;  ///< Through that part, from 0 to 1.

  /// How many of a part's `count` things have been shifted by now.
  std::size_t done_of(ShiftPart other, std::size_t count) const;
};

ShiftStep step_at(float share);

/// Where an arrow key puts the slider. The chunks take a few presses, and every other part one.
float neighbouring_step(float share, bool later);

/// The axis along which the shift is longest, which is the one whose numbers are shown.
fo::Axis main_axis_of(const ShiftTrace& trace);

/// An engine or a world coordinate on that axis, to a tenth of a metre.
std::string engine_number(const ShiftTrace& trace, EnginePoint point);
std::string world_number(const ShiftTrace& trace, const WorldPoint& point, int decimals = 1);

/// What one step did, on that axis.
struct StepNumbers {
  std::string subject;
  std::string numbers;
  bool missed = false;
};

StepNumbers numbers_of(const ShiftTrace& trace, ShiftStep step);

}  // namespace aisle
