#include "hud/widgets/widgets.hpp"

#include <string>

#include <fmt/format.h>
#include <imgui.h>

namespace aisle {
namespace {

enum class Icon : std::uint8_t { previous, next, close };

/// Drawn with lines, so that it needs nothing of the font.
bool icon_button(const Theme& theme, Icon icon, float width_px) {
  constexpr std::array ids{"##previous", "##next", "##close"};
  const bool pressed = ImGui::Button(ids[static_cast<std::size_t>(icon)], {width_px, 0});
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  const glm::vec2 centre = glm::vec2(low.x + high.x, low.y + high.y) / (2 * theme.scale) - 0.5F;
  const float facing = icon == Icon::previous ? -1 : 1;
  for (const float side : {-4.0F, 4.0F}) {
    const glm::vec2 from = icon == Icon::close ? glm::vec2(-4, side) : glm::vec2(-2 * facing, side);
    const glm::vec2 to = icon == Icon::close ? -from : glm::vec2(2 * facing, 0);
    window_painter(theme).line(centre + from, centre + to, palette::text, 1.5F);
  }
  return pressed;
}

}  // namespace

void begin_dock(const char* name, const Rect& bounds, const Theme& theme) {
  ImGui::SetNextWindowPos({bounds.low.x * theme.scale, bounds.low.y * theme.scale});
  ImGui::SetNextWindowSize({bounds.size().x * theme.scale, bounds.size().y * theme.scale});
  ImGui::Begin(
      name, nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground);
  Painter(*ImGui::GetBackgroundDrawList(), theme).plate(bounds, palette::panel, 8);
}

DockHead put_dock_head(const Theme& theme, std::string_view title, std::string_view keys,
                       std::span<const std::string_view> pages, std::size_t open_page) {
  DockHead head;
  const float side = ImGui::GetFrameHeight() * (theme.touch ? 1.3F : 1);
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  bool listed = true;
  if (theme.compact) {
    bool& unfolded = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("unfolded"));
    if (icon_button(theme, Icon::previous, side)) {
      head.page = (open_page + pages.size() - 1) % pages.size();
    }
    ImGui::SameLine();
    const std::string name =
        fmt::format("{}   {}/{}###page", pages[open_page], open_page + 1, pages.size());
    if (ImGui::Button(name.c_str(), {-2 * (side + gap), 0})) unfolded = !unfolded;
    ImGui::SameLine();
    if (icon_button(theme, Icon::next, side)) head.page = (open_page + 1) % pages.size();
    listed = unfolded;
  } else {
    const Painter painter = window_painter(theme);
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x - side - gap, ImGui::GetFrameHeight()};
    const glm::vec2 at = glm::vec2(cursor.x, cursor.y + size.y / 2) / theme.scale;
    painter.text(at - glm::vec2(0, 7.5F), Font::bold, palette::text, title);
    painter.text(at + glm::vec2(size.x / theme.scale, -6.5F), Font::small, palette::dim,
                 theme.touch ? "" : keys, Align::right);
    ImGui::Dummy(size);
  }
  ImGui::SameLine();
  head.closed = icon_button(theme, Icon::close, side);

  if (const auto pressed = listed ? pills("pages", pages, open_page) : std::nullopt) {
    head.page = pressed;
    ImGui::GetStateStorage()->SetBool(ImGui::GetID("unfolded"), false);
  }
  return head;
}

Painter window_painter(const Theme& theme) {
  return {*ImGui::GetWindowDrawList(), theme};
}

float free_width(const Theme& theme) {
  return ImGui::GetContentRegionAvail().x / theme.scale;
}

Rect take_space(const Theme& theme, float height) {
  const ImVec2 cursor = ImGui::GetCursorScreenPos();
  const glm::vec2 low = glm::vec2(cursor.x, cursor.y) / theme.scale;
  const glm::vec2 size{free_width(theme), height};
  ImGui::Dummy({size.x * theme.scale, size.y * theme.scale});
  return {low, low + size};
}

void put_text(const Theme& theme, Font font, Colour colour, std::string_view text) {
  const Painter painter = window_painter(theme);
  const float width = free_width(theme);
  painter.paragraph(take_space(theme, painter.measure(font, text, width).y).low, width, font,
                    colour, text);
}

void put_label(const Theme& theme, std::string_view name) {
  const ImVec2 cursor = ImGui::GetCursorScreenPos();
  window_painter(theme).text(glm::vec2(cursor.x, cursor.y) / theme.scale +
                                 glm::vec2(0, ImGui::GetFrameHeight() / theme.scale / 2 - 6.5F),
                             Font::small, palette::dim, name);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + 72 * theme.scale);
  ImGui::SetNextItemWidth(-1);
}

std::optional<std::size_t> pills(const char* id, std::span<const std::string_view> names,
                                 std::size_t lit) {
  const ImGuiStyle& style = ImGui::GetStyle();
  const float left = ImGui::GetCursorPosX();
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  std::optional<std::size_t> pressed;
  ImGui::PushID(id);
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string name(names[index]);
    const float gap = style.ItemSpacing.x * 0.7F;
    const float width = ImGui::CalcTextSize(name.c_str()).x + 2 * style.FramePadding.x;
    if (index > 0 && ImGui::GetItemRectMax().x + gap + width <= right) {
      ImGui::SameLine(0, gap);
    } else {
      ImGui::SetCursorPosX(left);
    }
    if (index == lit) {
      for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive}) {
        ImGui::PushStyleColor(part, style.Colors[ImGuiCol_CheckMark]);
      }
      ImGui::PushStyleColor(ImGuiCol_Text, style.Colors[ImGuiCol_WindowBg]);
    }
    if (ImGui::Button(name.c_str())) pressed = index;
    if (index == lit) ImGui::PopStyleColor(4);
  }
  ImGui::PopID();
  return pressed;
}

}  // namespace aisle
