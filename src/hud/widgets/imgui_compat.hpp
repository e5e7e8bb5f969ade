#pragma once

// Conversions to Dear ImGui's types, and all that differs between its versions.

#include <cstdint>

#include <imgui.h>
#include <glm/vec2.hpp>

#include "hud/widgets/theme.hpp"
#include "render/gl/gl.hpp"

namespace aisle {

inline ImVec2 to_imgui(glm::vec2 point) {
  return {point.x, point.y};
}

inline glm::vec2 from_imgui(ImVec2 point) {
  return {point.x, point.y};
}

inline ImU32 to_imgui(Colour colour) {
  return IM_COL32(colour.r, colour.g, colour.b, colour.a);
}

// An ImTextureID is an integer in new versions, and a pointer in old ones.
#if IMGUI_VERSION_NUM >= 19140
inline ImTextureID to_texture_id(GLuint texture) {
  return texture;
}

inline GLuint from_texture_id(ImTextureID id) {
  return static_cast<GLuint>(id);
}
#else
inline ImTextureID to_texture_id(GLuint texture) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<ImTextureID>(std::uintptr_t{texture});
}

inline GLuint from_texture_id(ImTextureID id) {
  return static_cast<GLuint>(reinterpret_cast<std::uintptr_t>(id));
}
#endif

/// Replaces the atlas with the theme's fonts, at its scale.
void load_fonts(Theme& theme);

/// Undo it with ImGui::PopFont().
void push_font(const Theme& theme, Font font);

bool has_glyph(ImFont& font, char32_t character);

}  // namespace aisle
