#include "hud/widgets/theme.hpp"

#include <cmath>

#include <imgui.h>

#include "hud/widgets/imgui_compat.hpp"
#include "render/colour.hpp"

namespace aisle {

Colour mix(Colour from, Colour to, float share) {
  return to_bytes(glm::mix(from_bytes(from), from_bytes(to), std::clamp(share, 0.0F, 1.0F)));
}

Colour colour_of(const Reading& reading) {
  if (!reading || reading->worst_px >= 1) return palette::bad;
  return looks_right(reading) ? palette::good : palette::warm;
}

float Theme::size_of(Font font) const {
  return std::round(font_specs[static_cast<std::size_t>(font)].size * scale * density) / density;
}

Theme make_theme(float scale, float density) {
  ImGuiStyle& style = ImGui::GetStyle();
  style = ImGuiStyle();
  style.WindowPadding = {14, 12};
  style.FramePadding = {7, 3};
  style.ItemSpacing = {6, 5};
  style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
  style.ScrollbarSize = 9;
  style.WindowBorderSize = 0;
  style.ScaleAllSizes(scale);

  const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
    const glm::vec4 value = from_bytes(colour);
    for (const ImGuiCol part : parts) style.Colors[part] = {value.r, value.g, value.b, value.a};
  };
  paint(palette::text, {ImGuiCol_Text});
  paint(palette::dim, {ImGuiCol_TextDisabled});
  paint(palette::panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
  paint(palette::rule, {ImGuiCol_Border, ImGuiCol_Separator});
  paint(rgb(0, 0), {ImGuiCol_ScrollbarBg});
  paint(rgb(0x1F2938), {ImGuiCol_FrameBg, ImGuiCol_Header});
  paint(palette::raised, {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                          ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive});
  paint(rgb(0x3A4961), {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_ScrollbarGrab});
  paint(with_alpha(palette::accent, 0.55F), {ImGuiCol_SliderGrab, ImGuiCol_TextSelectedBg});
  paint(palette::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive});

  Theme theme{scale, density};
  load_fonts(theme);
  return theme;
}

}  // namespace aisle
