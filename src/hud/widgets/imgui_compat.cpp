#include "hud/widgets/imgui_compat.hpp"

#include <algorithm>
#include <cmath>

#include <imgui_impl_opengl3.h>

#include "hud/widgets/glyphs.hpp"

namespace aisle {
namespace {

/// Dear ImGui's own font is monospaced and loosely set. This narrows it, so that text fits in the
/// room that was planned for a proportional font.
void tighten(ImFontConfig& config) {
  const float by = -std::round(config.SizePixels / 13);
#if IMGUI_VERSION_NUM >= 19190
  config.GlyphExtraAdvanceX = by;
#else
  config.GlyphExtraSpacing.x = by;
#endif
}

ImFont* add_font(Font font, const Theme& theme) {
  // Every font has Latin and a few signs. The body font shows what users type and how their keys
  // are labelled, so it has all of its Latin, Greek and Cyrillic letters, and their accents.
  static constexpr std::array<ImWchar, 11> basic{
      0x20, 0xFF, 0x2013, 0x2026, 0x2190, 0x2193, 0x2212, 0x2212, missing_glyph, missing_glyph, 0};
  static constexpr std::array<ImWchar, 17> wide{
      0x20,   0x2BC,  0x300,  0x52F,  0x1E00, 0x1EFF,        0x2013,        0x2026, 0x20AC,
      0x20AC, 0x2190, 0x2193, 0x2212, 0x2212, missing_glyph, missing_glyph, 0};
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.SizePixels = theme.size_of(font);
  config.OversampleH = 2;
  config.RasterizerMultiply = 1.15F;
  const std::string_view file = theme.files(spec_of(font).face);
  if (file.empty()) {
    if (font != Font::mono) tighten(config);
    config.OversampleH = 1;
    return atlas.AddFontDefault(&config);
  }

  config.FontDataOwnedByAtlas = false;
  return atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                    config.SizePixels, &config,
                                    font == Font::text ? wide.data() : basic.data());
}

void add_fonts(Theme& theme) {
  for (std::size_t index = 0; index < theme.fonts.size(); ++index) {
    theme.fonts[index] = add_font(static_cast<Font>(index), theme);
    theme.fonts[index]->FallbackChar = missing_glyph;
  }
}

}  // namespace

#if IMGUI_VERSION_NUM >= 19200

// Fonts are rasterised on demand, at any size, so they are added only once.
void load_fonts(Theme& theme) {
  const ImVector<ImFont*>& loaded = ImGui::GetIO().Fonts->Fonts;
  if (loaded.empty()) add_fonts(theme);
  std::copy(loaded.begin(), loaded.end(), theme.fonts.begin());
  ImGui::GetStyle().FontSizeBase = theme.size_of(Font::text);
}

void push_font(const Theme& theme, Font font) {
  ImGui::PushFont(theme.font_of(font), theme.size_of(font));
}

bool has_glyph(ImFont& font, char32_t character) {
  return character <= IM_UNICODE_CODEPOINT_MAX &&
         font.IsGlyphInFont(static_cast<ImWchar>(character));
}

#else

void load_fonts(Theme& theme) {
  ImGuiIO& io = ImGui::GetIO();
  const bool uploaded = io.Fonts->IsBuilt();
  io.Fonts->Clear();
  add_fonts(theme);
  if (!uploaded) return;  // The back end uploads the first atlas by itself.
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

void push_font(const Theme& theme, Font font) {
  ImGui::PushFont(theme.font_of(font));
}

bool has_glyph(ImFont& font, char32_t character) {
  return character <= IM_UNICODE_CODEPOINT_MAX &&
         font.FindGlyphNoFallback(static_cast<ImWchar>(character)) != nullptr;
}

#endif

}  // namespace aisle
