#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include <fmt/format.h>
#include <imgui.h>

#include "hud/docks/reference_dock.hpp"
#include "hud/figures/figures.hpp"
#include "hud/figures/scrubber.hpp"
#include "hud/figures/shift_map.hpp"
#include "hud/format.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {
namespace {

/// What one step did, on the axis along which the shift is longest.
struct StepNumbers {
  std::string subject;
  std::string numbers;
  bool missed = false;
};

StepNumbers numbers_of(const ShiftTrace& trace, ShiftStep step) {
  const glm::vec3 by = to_glm(trace.shift.offset());
  int axis = std::abs(by.z) > std::abs(by.x) ? 2 : 0;
  if (std::abs(by.y) > std::abs(by[axis])) axis = 1;
  const char letter = static_cast<char>('X' + axis);
  const auto of_move = [&](const std::string& subject, const ShiftTrace::Move& move) {
    return StepNumbers{subject + (trace.missed(move) ? ", forgotten" : ""),
                       fmt::format("{} {:.2f} → {:.2f}", letter, to_glm(move.before)[axis],
                                   to_glm(move.after)[axis]),
                       trace.missed(move)};
  };
  const auto of_origin = [&](const WorldPoint& origin) {
    return abridged(format_exact(origin, static_cast<fo::Axis>(axis), 0));
  };

  if (step.part == ShiftPart::decide) return {"The shift", format_shift(trace.shift)};
  if (step.part == ShiftPart::origin) {
    return {"Origin", fmt::format("{} {} → {}", letter, of_origin(trace.origin_before),
                                  of_origin(trace.origin_after))};
  }
  if (step.part == ShiftPart::camera) return of_move("Camera", trace.camera);
  if (step.part == ShiftPart::chunks) {
    if (trace.chunks.empty()) return {"Chunks", "none loaded"};
    return of_move(fmt::format("Chunk {} of {}", step.index + 1, trace.chunks.size()),
                   trace.chunks[step.index]);
  }
  if (trace.systems.empty()) return {"Other systems", "none"};
  const auto& [name, points] = trace.systems[step.index];
  const std::string subject = fmt::format("The {}", name);
  if (points.empty()) return {subject, "nothing nearby"};
  const auto missed = std::ranges::find_if(
      points, [&](const ShiftTrace::Move& move) { return trace.missed(move); });
  return of_move(subject, missed == points.end() ? points[0] : *missed);
}

/// Some policies take less than the camera's whole position, and a bug demo takes what it likes.
std::array<CodeLine, 5> rebaser_lines(const ShiftTrace& trace) {
  const Offset rest = trace.camera.after - EnginePoint{};
  const bool rounds_camera = std::max(std::abs(rest.x), std::abs(rest.z)) <= 0.5F;
  return {{{rounds_camera ? "shift = round(camera)" : "shift = choose_shift(camera)"},
           {"origin += shift"},
           {"camera -= shift"},
           {"each chunk: chunk.position -= shift"},
           {"each system: system.shift(shift)"}}};
}

void put_two_spaces(const HudData& data, const ShiftTrace& trace, ShiftStep step, float height) {
  const float top = ImGui::GetCursorPosY();
  const bool narrow = ImGui::GetContentRegionAvail().x < scaled(540);
  if (!ImGui::BeginTable("spaces", 2, ImGuiTableFlags_SizingStretchSame)) return;
  for (const ShiftSpace space : {ShiftSpace::world, ShiftSpace::engine}) {
    const bool world = space == ShiftSpace::world;
    ImGui::TableNextColumn();
    put_token(Font::bold, world ? palette::good : palette::cool,
              world ? "World space" : "Engine space");
    put_token(Font::small, palette::prose,
              fmt::format("The origin {}.{}The warehouse {}.", world ? "jumps" : "stays",
                          narrow ? '\n' : ' ', world ? "stays" : "jumps"));
    const float room = height - (ImGui::GetCursorPosY() - top) - scaled(6);
    paint_shift_map(data, trace, step, space, take_space(std::max(room, scaled(60))));
  }
  ImGui::EndTable();
}

}  // namespace

std::string describe_step(const ShiftTrace& trace, float share) {
  const StepNumbers step = numbers_of(trace, step_at(trace, share));
  return fmt::format("{}: {}.", step.subject, step.numbers);
}

void put_shift_inspector(const HudData& data, const ShiftTrace& trace, float height,
                         Commands& commands) {
  const float bottom = ImGui::GetCursorPosY() + height;
  const float share = data.view.inspector.share;
  const ShiftStep step = step_at(trace, share);

  // On a low screen the maps need the room, and only the line that is lit is shown.
  const std::array<CodeLine, 5> all_lines = rebaser_lines(trace);
  const auto part = static_cast<std::size_t>(step.part);
  const bool low = bottom - ImGui::GetCursorPosY() < scaled(340);
  const auto lines =
      low ? std::span(all_lines).subspan(part, 1) : std::span<const CodeLine>(all_lines);
  const float line_height = current_theme().size_of(Font::mono) + 2 * std::round(scaled(1));
  const float below_maps = static_cast<float>(lines.size() + 1) * line_height + scrubber_height() +
                           5 * ImGui::GetStyle().ItemSpacing.y;
  put_two_spaces(data, trace, step, bottom - ImGui::GetCursorPosY() - below_maps);
  put_code(data, lines, low ? 0 : part);

  const StepNumbers numbers = numbers_of(trace, step);
  put_token(Font::bold, numbers.missed ? palette::bad : palette::text, numbers.subject);
  put_aside(Font::mono, numbers.missed ? palette::bad : palette::good, numbers.numbers);

  std::array<SliderMark, 4> marks{{{"origin"}, {"camera"}, {"chunks"}, {"systems"}}};
  for (std::size_t index = 0; index < marks.size(); ++index) {
    marks[index].share = shift_part_shares[index + 1];
    marks[index].length = shift_part_shares[index + 2] - marks[index].share;
  }
  put_scrubber("Step", Figure::shift, marks, 0, data, commands);
}

}  // namespace aisle
