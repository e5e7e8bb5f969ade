#pragma once

#include <string>

#include "frame/frame.hpp"

namespace aisle {

/// One line of JSON, with its newline.
std::string telemetry_line(std::uint64_t frame, float frame_ms, const Simulation& sim,
                           const ViewSettings& view, const FrameReport& report);

/// What --log-shifts prints, with its newline.
std::string shift_log_line(const ShiftRecord& record);

}  // namespace aisle
