#include "scenes/shift/shift_steps.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "hud/format.hpp"

namespace aisle {
namespace {

char letter_of(const ShiftTrace& trace) {
  return static_cast<char>('X' + static_cast<int>(main_axis_of(trace)));
}

StepNumbers engine_move(const ShiftTrace& trace, const std::string& what, EnginePoint from,
                        EnginePoint to) {
  const bool missed = trace.missed(from, to);
  return {fmt::format("{}: engine {}{}", what, letter_of(trace), missed ? ", forgotten" : ""),
          engine_number(trace, from) + " → " + engine_number(trace, to), missed};
}

StepNumbers chunk_numbers(const ShiftTrace& trace, ShiftStep step) {
  const std::size_t count = trace.before.chunks.size();
  if (count == 0) return {"Chunks", "none loaded"};
  const std::size_t done = step.done_of(ShiftPart::chunks, count);
  return engine_move(trace, fmt::format("Chunk {} of {}", done, count),
                     trace.before.chunks[done - 1].position, trace.after.chunks[done - 1].position);
}

/// It shows the first point that missed the shift, or else the first that there is.
StepNumbers system_numbers(const ShiftTrace& trace) {
  std::optional<StepNumbers> first;
  for (std::size_t system = 0; system < trace.before.systems.size(); ++system) {
    const auto& [name, points] = trace.before.systems[system];
    for (std::size_t index = 0; index < points.size(); ++index) {
      const EnginePoint to = trace.after.systems[system].points.at(index);
      if (trace.missed(points[index], to)) {
        return engine_move(trace, fmt::format("The {}", name), points[index], to);
      }
      if (first) continue;
      first = engine_move(trace, fmt::format("The {}, and all the rest", name), points[index], to);
    }
  }
  return first.value_or(StepNumbers{"Other systems", "none nearby"});
}

StepNumbers result_numbers(const ShiftTrace& trace) {
  if (const std::vector<std::string_view> missed = trace.left_behind(); !missed.empty()) {
    return {fmt::format("Left behind: {}", fmt::join(missed, ", ")),
            format_length(fo::length(trace.shift.offset())) + " out of place", true};
  }
  return {fmt::format("Nothing moved. Camera: world {}", letter_of(trace)),
          world_number(trace, trace.before.eye().world) + " → " +
              world_number(trace, trace.after.eye().world)};
}

}  // namespace

std::size_t ShiftStep::done_of(ShiftPart other, std::size_t count) const {
  if (part != other) return part > other ? count : 0;
  if (part != ShiftPart::chunks) return count;
  return std::min(static_cast<std::size_t>(progress * static_cast<float>(count)) + 1, count);
}

ShiftStep step_at(float share) {
  std::size_t part = 0;
  while (part + 2 < shift_part_shares.size() && shift_part_shares[part + 1] <= share) ++part;
  const float from = shift_part_shares[part];
  return {static_cast<ShiftPart>(part), (share - from) / (shift_part_shares[part + 1] - from)};
}

float neighbouring_step(float share, bool later) {
  constexpr std::array rests{0.0F, 0.15F, 0.31F, 0.4F, 0.48F, 0.57F, 0.65F, 0.7399F, 0.81F, 1.0F};
  if (later) return share < 1 ? *std::ranges::upper_bound(rests, share) : 1;
  return share > 0 ? *std::prev(std::ranges::lower_bound(rests, share)) : 0;
}

fo::Axis main_axis_of(const ShiftTrace& trace) {
  const Offset by = trace.shift.offset();
  if (std::abs(by.y) > std::max(std::abs(by.x), std::abs(by.z))) return fo::Axis::y;
  return std::abs(by.z) > std::abs(by.x) ? fo::Axis::z : fo::Axis::x;
}

std::string engine_number(const ShiftTrace& trace, EnginePoint point) {
  const float metres = to_glm(point)[static_cast<int>(main_axis_of(trace))];
  return fmt::format("{:.1f}", std::abs(metres) < 0.05F ? 0 : metres);
}

std::string world_number(const ShiftTrace& trace, const WorldPoint& point, int decimals) {
  return abridged(format_exact(point, main_axis_of(trace), decimals));
}

StepNumbers numbers_of(const ShiftTrace& trace, ShiftStep step) {
  switch (step.part) {
    case ShiftPart::decide: return {"The shift, in whole metres", format_heading(trace.shift)};
    case ShiftPart::origin:
      return {fmt::format("Origin: world {}", letter_of(trace)),
              world_number(trace, trace.before.origin.position(), 0) + " → " +
                  world_number(trace, trace.after.origin.position(), 0)};
    case ShiftPart::camera:
      return engine_move(trace, "Camera", trace.before.camera.position,
                         trace.after.camera.position);
    case ShiftPart::chunks: return chunk_numbers(trace, step);
    case ShiftPart::systems: return system_numbers(trace);
    case ShiftPart::result: break;
  }
  return result_numbers(trace);
}

}  // namespace aisle
