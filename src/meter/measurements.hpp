#pragma once

#include <array>
#include <span>

#include "meter/advice.hpp"
#include "meter/outlines.hpp"
#include "meter/sweep_row.hpp"
#include "meter/trial_row.hpp"

namespace aisle {

/// What the jitter meter reads in one frame.
struct Readings {
  Reading scenery;  ///< Of the whole picture, or of the wipe's right side.
  Reading scanner;  ///< Of the held scanner, on that same side.
  Reading left;     ///< Of the scenery on the wipe's left side.
  Reading nearby;   ///< As `scenery`, from a third of a metre away and facing the other way.

  /// Whether the picture is right only because the mode's numbers hold this very pose exactly.
  bool lucky() const { return looks_right(scenery) && (!nearby || nearby->worst_px >= 1); }
};

/// What the telemetry, the wipe's label and the loupe say of one side, in the terms of the user's
/// game.
struct SideReadings {
  Reading worst;
  std::span<const glm::vec2> trace;  ///< As Loupe::traced_point gives them, oldest first.
};

/// All that has been measured for one frame. It is valid until the next one is measured.
struct Measurements {
  Readings readings;
  std::span<const Outlines> outlines;  ///< One for each side, while they are shown.
  std::span<const SweepRow> sweep;     ///< The rows so far. The lab fills them in over some frames.
  std::span<const TrialRow> trials;    ///< Likewise.
  std::span<const TrialRow> trial_here;  ///< The lab's chosen trial, where the camera is.
  const Advice* advice = nullptr;        ///< Null until the Advise page needs it.
  std::array<SideReadings, 2> sides{};   ///< Left and right. A single view is both.
};

}  // namespace aisle
