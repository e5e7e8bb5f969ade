#include "hud/panels/controls_bar.hpp"

#include <numeric>

#include <imgui.h>

namespace aisle {
namespace {

constexpr float bar_padding = 4;
constexpr float cell_gap = 3;

float cell_height(const Theme& theme) {
  return theme.touch ? 40 : theme.compact ? 28 : 23;
}

float cap_width(const Painter& painter, const Control& control) {
  if (control.key.empty() || painter.theme().touch || painter.theme().compact) return 0;
  return std::round(std::max(painter.measure(Font::text, control.key).x + 7, 17.0F));
}

float cell_width(const Painter& painter, const Control& control) {
  const float label = std::ceil(painter.measure(Font::small, control.label).x);
  const float cap = cap_width(painter, control);
  return cap > 0 ? cap + label + 12 : std::max(label + 12, 44.0F);
}

float row_width(const Painter& painter, std::span<const Control> controls) {
  return std::accumulate(controls.begin(), controls.end(), -cell_gap,
                         [&](float sum, const Control& control) {
                           return sum + cell_width(painter, control) + cell_gap;
                         });
}

/// Cells from the top left of the bar. Rows of about equal length look calmer than full ones and a
/// stub, and each is stretched to the longest, or to `least_width`.
std::vector<Rect> wrap_cells(const Painter& painter, std::span<const Control> controls, float room,
                             float least_width) {
  const float total = row_width(painter, controls);
  const float limit = std::min(total / std::ceil(total / room) + 50, room);
  std::vector<std::span<const Control>> rows;
  float width = least_width;
  while (!controls.empty()) {
    std::size_t count = 1;
    while (count < controls.size() && row_width(painter, controls.first(count + 1)) <= limit) {
      ++count;
    }
    width = std::max(width, row_width(painter, rows.emplace_back(controls.first(count))));
    controls = controls.subspan(count);
  }

  std::vector<Rect> cells;
  glm::vec2 pen{bar_padding};
  for (const std::span<const Control> row : rows) {
    const float spare = (width - row_width(painter, row)) / static_cast<float>(row.size());
    for (const Control& control : row) {
      const glm::vec2 size{cell_width(painter, control) + spare, cell_height(painter.theme())};
      cells.push_back({glm::round(pen), glm::round(pen + size)});
      pen.x += size.x + cell_gap;
    }
    pen = {bar_padding, cells.back().high.y + cell_gap};
  }
  return cells;
}

}  // namespace

Rect ControlsBar::draw(const Painter& painter, const HudData& data, const Rect& area, bool at_top,
                       Hotspots& hotspots, Commands& commands) {
  const Theme& theme = painter.theme();
  const float room = area.size().x - 2 * bar_padding;
  const bool one_row = theme.compact || theme.touch || data.view.overlay || data.view.lab;
  std::vector<Control> controls = one_row ? std::vector<Control>() : flying_hints(data);
  for (Control& control : main_controls(data)) controls.push_back(std::move(control));
  controls.push_back({"", "More", {}, Menu::more});

  overflow_.clear();
  while (one_row && controls.size() > 2 && row_width(painter, controls) > room) {
    overflow_.insert(overflow_.begin(), std::move(controls.end()[-2]));
    controls.erase(controls.end() - 2);
  }

  const std::vector<Rect> cells = wrap_cells(painter, controls, room, theme.compact ? room : 0);
  const glm::vec2 size = cells.back().high + bar_padding;
  const glm::vec2 corner = glm::floor(
      glm::vec2(area.centre().x - size.x / 2, at_top ? area.low.y : area.high.y - size.y));
  bounds_ = {corner, corner + size};
  painter.plate(bounds_, palette::panel, 8);
  hotspots.reserve("controls", bounds_);
  for (std::size_t index = 0; index < controls.size(); ++index) {
    const Rect cell{corner + cells[index].low, corner + cells[index].high};
    put(painter, controls[index], cell, hotspots, commands);
    // A menu that was opened from another hangs where that one did.
    if (controls[index].opens == menu_ || (!opener_ && controls[index].opens == Menu::more)) {
      opener_ = cell;
    }
  }
  return bounds_;
}

void ControlsBar::draw_menu(const Theme& theme, const HudData& data, const Rect& area,
                            Hotspots& hotspots, Commands& commands) {
  const std::optional<Rect> opener = std::exchange(opener_, std::nullopt);
  if (!opener || data.app.mouse_captured) menu_ = Menu::none;
  if (menu_ == Menu::none) return;

  std::vector<Control> controls = overflow_;
  for (Control& control : other_controls(data)) controls.push_back(std::move(control));
  if (menu_ == Menu::teleport) controls = teleport_controls();

  const Painter painter(*ImGui::GetForegroundDrawList(), theme);
  glm::vec2 step{96, cell_height(theme) + cell_gap};
  for (const Control& control : controls) {
    step.x = std::max(step.x, cell_width(painter, control) + cell_gap);
  }
  const int columns = !theme.compact && !theme.touch ? 1 : area.size().x > 3.1F * step.x ? 3 : 2;
  const glm::ivec2 grid{columns, (static_cast<int>(controls.size()) + columns - 1) / columns};
  const glm::vec2 size = glm::vec2(grid) * step - cell_gap + 2 * bar_padding;
  const bool above = bounds_.centre().y > area.centre().y;
  const glm::vec2 corner{std::min(opener->low.x - bar_padding, bounds_.high.x - size.x),
                         above ? bounds_.low.y - 4 - size.y : bounds_.high.y + 4};
  const Rect menu{glm::max(corner, area.low), glm::max(corner, area.low) + size};
  painter.fill(menu, palette::panel, 8);
  painter.outline(menu, palette::rule, 8);
  hotspots.reserve("menu", menu);

  const glm::vec2 cursor =
      glm::vec2(ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y) / theme.scale;
  if (ImGui::IsMouseClicked(0) && !menu.contains(cursor) && !bounds_.contains(cursor)) {
    menu_ = Menu::none;
  }
  for (int index = 0; const Control& control : controls) {
    const glm::vec2 at =
        menu.low + bar_padding + glm::vec2(glm::ivec2(index % columns, index / columns)) * step;
    put(painter, control, {at, at + step - cell_gap}, hotspots, commands);
    ++index;
  }
}

void ControlsBar::put(const Painter& painter, const Control& control, const Rect& cell,
                      Hotspots& hotspots, Commands& commands) {
  const bool lit = control.lit || (control.opens != Menu::none && control.opens == menu_);
  if (control.is_button()) {
    const Hotspots::Response response = hotspots.button(painter.theme(), control.label, cell);
    painter.fill(cell, response.hovered ? palette::hovered : palette::field, 5);
    if (response.clicked) {
      commands.insert(commands.end(), control.commands.begin(), control.commands.end());
      menu_ = control.opens == menu_ ? Menu::none : control.opens;
    }
  }

  const Colour ink = lit ? palette::accent : control.is_button() ? palette::text : palette::dim;
  const float top = std::floor(cell.centre().y - 8.5F);
  const float cap = cap_width(painter, control);
  if (cap == 0) {
    painter.text({cell.centre().x, top + 2}, Font::small, ink, control.label, Align::centre);
    return;
  }
  const Rect key{{cell.low.x + 3, top}, {cell.low.x + 3 + cap, top + 17}};
  painter.fill(key, palette::raised, 3);
  painter.text({key.centre().x, top + 1}, Font::text, palette::text, control.key, Align::centre);
  painter.text({key.high.x + 4, top + 2}, Font::small, ink, control.label);
}

}  // namespace aisle
