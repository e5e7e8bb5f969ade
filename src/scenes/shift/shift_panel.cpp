#include "scenes/shift/shift_panel.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include <fmt/format.h>
#include <imgui.h>

#include "hud/docks/reference_dock.hpp"
#include "hud/format.hpp"
#include "hud/panels/map_marks.hpp"
#include "hud/widgets/painter.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"
#include "scenes/figures/scrubber.hpp"
#include "scenes/shift/shift_map.hpp"

namespace aisle {
namespace {

/// Some policies take less than the camera's whole position, and a bug demo takes what it likes.
std::string code_of(const ShiftTrace& trace, ShiftPart part) {
  const EnginePoint rest = trace.after.camera.position;
  const bool rounds_camera = std::max(std::abs(rest.x), std::abs(rest.z)) <= 0.5F;
  const std::array lines{rounds_camera ? "shift = round(camera)" : "shift = choose_shift(camera)",
                         "origin += shift",
                         "camera -= shift",
                         "each chunk: chunk.position -= shift",
                         "each system: system.shift(shift)",
                         "world = origin + camera"};
  return lines.at(static_cast<std::size_t>(part));
}

std::array<Rect, 2> side_by_side(const Rect& area) {
  const float width = std::floor((area.size().x - scaled(6)) / 2);
  return {area.left_column(width), area.right_column(width)};
}

std::array<Rect, 2> one_above_another(const Rect& area, float upper_share) {
  const float split = std::round(area.low.y + area.size().y * upper_share);
  return {Rect{area.low, {area.high.x, split - scaled(3)}},
          Rect{{area.low.x, split + scaled(3)}, area.high}};
}

/// What the user saw, cropped to the pane, with the camera's two positions along its lower edge.
void paint_view(const ShiftTrace& trace, const HudData& data, bool after, const Rect& pane) {
  const glm::vec2 size = ShiftPictures::view_size;
  const glm::vec2 half =
      0.5F * pane.size() / size / std::max(pane.size().x / size.x, pane.size().y / size.y);
  const glm::vec2 low = 0.5F - half;
  const glm::vec2 high = 0.5F + half;
  const Painter painter = Painter::in_window();
  painter.image(after ? data.pictures.view_after : data.pictures.view_before,
                {{pane.low, {pane.high.x, pane.low.y}, pane.high, {pane.low.x, pane.high.y}}},
                {{{low.x, high.y}, high, {high.x, low.y}, low}}, {});

  const ShiftTrace::Snapshot& snapshot = after ? trace.after : trace.before;
  const char axis = static_cast<char>('X' + static_cast<int>(main_axis_of(trace)));
  const bool large = pane.size().x > scaled(280) && pane.size().y > scaled(150);
  const Font font = large ? Font::mono : Font::small;
  const float line = current_theme().size_of(font) + scaled(1);
  const int rows = pane.size().y > 5 * line ? 2 : 1;
  Rect row{{pane.low.x, pane.high.y - static_cast<float>(rows) * line - scaled(4)}, pane.high};
  painter.fill(row, with_alpha(palette::well, 0.88F));
  row = row.grown(-scaled(5, 2));
  const auto put_number = [&](const char* space, const std::string& number, Colour colour) {
    painter.text(row.low, {0, 0}, font, colour, fmt::format("{} {}", space, axis));
    painter.text({row.high.x, row.low.y}, {1, 0}, font, colour, number);
    row.low.y += line;
  };
  if (rows == 2) put_number("world", world_number(trace, snapshot.eye().world), palette::good);
  put_number("engine", engine_number(trace, snapshot.camera.position), palette::cool);
  paint_map_tag(pane, pane.low, after ? "Your view after" : "Your view before", palette::text);
  painter.outline(pane, palette::raised);
}

void paint_space(const HudData& data, const ShiftTrace& trace, ShiftStep step, ShiftSpace space,
                 Rect area) {
  const bool world = space == ShiftSpace::world;
  const Painter painter = Painter::in_window();
  const std::string_view title = world ? "World space" : "Engine space";
  const std::string_view story = world ? "the origin jumps" : "the warehouse jumps";
  const glm::vec2 size = text_size(Font::bold, title);
  painter.text(area.low, {0, 0}, Font::bold, world ? palette::good : palette::cool, title);
  if (size.x + text_size(Font::small, story).x + scaled(8) < area.size().x) {
    painter.text(area.low + size + scaled(8, -1), {0, 1}, Font::small, palette::prose, story);
  } else if (area.size().y > scaled(120)) {
    painter.text(area.low + glm::vec2(0, size.y), {0, 0}, Font::small, palette::prose, story);
    area.low.y += current_theme().size_of(Font::small);
  }
  area.low.y += size.y + scaled(3);
  paint_shift_map(data, trace, step, space, area);
}

/// The views go beside the maps, or above them on a narrow screen. A low screen has all four in a
/// row.
void paint_pictures(const HudData& data, const ShiftTrace& trace, ShiftStep step,
                    const Rect& area) {
  std::array<Rect, 2> views;
  Rect maps;
  if (area.size().x < scaled(480)) {
    const auto [upper, lower] =
        one_above_another(area, std::min(0.42F, 0.4F * area.size().x / area.size().y));
    views = side_by_side(upper);
    maps = lower;
  } else if (area.size().y < scaled(190)) {
    const auto [left, right] = side_by_side(area);
    views = side_by_side(left);
    maps = right;
  } else {
    const float width = std::round(std::min(0.4F * area.size().x, 0.95F * area.size().y));
    views = one_above_another(area.left_column(width), 0.5F);
    maps = area.right_column(area.size().x - width - scaled(10));
  }
  paint_view(trace, data, false, views[0]);
  paint_view(trace, data, true, views[1]);
  const auto [world, engine] = side_by_side(maps);
  paint_space(data, trace, step, ShiftSpace::world, world);
  paint_space(data, trace, step, ShiftSpace::engine, engine);
}

/// One mode and the next run the same shift, but not every mode draws from what it changes.
void put_headline(const HudData& data, const ShiftTrace& trace) {
  const ModeSpec& mode = spec_of(data.settings().flown_mode());
  const bool clean = trace.left_behind().empty();
  if (std::holds_alternative<PlaceFromWorld>(mode.place)) {
    put_text(Font::bold, palette::warm,
             fmt::format("{} draws from world positions, so this shift serves only the simulation.",
                         mode.title));
  } else {
    put_text(Font::bold, clean ? palette::accent : palette::bad,
             clean ? "The picture is the same, and the numbers are not."
                   : "Something missed this shift.");
  }
}

void paint_key_numbers(const StepNumbers& step, const Rect& row) {
  const Painter painter = Painter::in_window();
  const Colour colour = step.missed ? palette::bad : palette::text;
  const float label_px = current_theme().size_of(Font::bold);
  const bool stacked = row.size().y > 2.5F * label_px;
  const float room =
      row.size().x - (stacked ? 0 : text_size(Font::bold, step.subject).x + scaled(8));
  const Font font = text_size(Font::large, step.numbers).x <= room ? Font::large : Font::mono;
  if (stacked) {
    painter.text({row.centre().x, row.low.y}, {0.5F, 0}, Font::bold, palette::prose, step.subject);
    painter.text(row.centre() + glm::vec2(0, label_px / 2), centred, font, colour, step.numbers);
  } else {
    painter.text({row.low.x, row.centre().y}, {0, 0.5F}, Font::bold, palette::prose, step.subject);
    painter.text({row.high.x, row.centre().y}, {1, 0.5F}, font, colour, step.numbers);
  }
}

}  // namespace

std::optional<float> put_shift_panel(const HudData& data, const ShiftTrace& trace, float share,
                                     float height) {
  const float bottom = ImGui::GetCursorPosY() + height;
  const ShiftStep step = step_at(share);
  const Theme& theme = current_theme();
  const float gap = ImGui::GetStyle().ItemSpacing.y;

  // A low screen needs its room for the pictures.
  const bool low = height < scaled(300);
  const bool stacked = ImGui::GetContentRegionAvail().x < scaled(540) || height > scaled(480);
  if (!low) put_headline(data, trace);
  const float numbers_px = theme.size_of(Font::large) + (stacked ? theme.size_of(Font::bold) : 0);
  const float code_px = low ? 0 : theme.size_of(Font::mono) + 2 * std::round(scaled(1)) + 3 * gap;
  const float below_px = numbers_px + code_px + scrubber_height() + 2 * gap + 1;
  paint_pictures(data, trace, step,
                 take_space(std::max(bottom - ImGui::GetCursorPosY() - below_px, scaled(60))));
  if (!low) put_code(data, std::array{CodeLine{code_of(trace, step.part)}});
  paint_key_numbers(numbers_of(trace, step), take_space(numbers_px));

  std::array<SliderMark, 5> marks{{{"origin"}, {"camera"}, {"chunks"}, {"systems"}, {"result"}}};
  for (std::size_t index = 0; index < marks.size(); ++index) {
    marks[index].share = shift_part_shares[index + 1];
    marks[index].length = shift_part_shares[index + 2] - marks[index].share;
  }
  return put_scrubber("Step", share, marks).dragged_to;
}

}  // namespace aisle
