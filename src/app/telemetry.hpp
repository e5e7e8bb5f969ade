#pragma once

#include <string>

#include "frame/compositor.hpp"

namespace aisle {

/// One line of JSON, with its newline.
std::string telemetry_line(std::uint64_t frame, float frame_ms, const Simulation& sim,
                           const ViewSettings& view, QualityChoice quality,
                           const FrameReport& report);

/// The controls in view, as Application::controls() gives them.
std::string controls_json(const HudInventory& hud);

/// What --log-shifts prints, with its newline.
std::string shift_log_line(const ShiftRecord& record);

}  // namespace aisle
