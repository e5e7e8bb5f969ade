#include "hud/widgets/imgui_compat.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "embedded/embedded.hpp"

namespace aisle {
namespace {

ImFont* add_font(Font font, float size_px) {
  // Latin, and a few signs. Body text shows what users type and how their keys are labelled.
  static constexpr std::array<ImWchar, 9> basic{0x20,   0xFF,   0x2013, 0x2026, 0x2190,
                                                0x2193, 0x2212, 0x2212, 0};
  static constexpr std::array<ImWchar, 13> wide{
      0x20, 0x17F, 0x386, 0x3CE, 0x400, 0x45F, 0x2013, 0x2026, 0x2190, 0x2193, 0x2212, 0x2212, 0};
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.SizePixels = size_px;
  const std::string_view file = embedded_font(font_specs[static_cast<std::size_t>(font)].face);
  if (file.empty()) return atlas.AddFontDefault(&config);

  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 2;
  config.RasterizerMultiply = 1.15F;
  return atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                    size_px, &config,
                                    font == Font::text ? wide.data() : basic.data());
}

void add_fonts(Theme& theme, float density) {
  for (std::size_t index = 0; index < theme.fonts.size(); ++index) {
    const auto font = static_cast<Font>(index);
    theme.fonts[index] = add_font(font, theme.size_of(font) * density);
  }
}

}  // namespace

#if IMGUI_VERSION_NUM >= 19200

// Fonts are rasterised on demand, at any size and density, so they are added only once.
void load_fonts(Theme& theme) {
  const ImVector<ImFont*>& loaded = ImGui::GetIO().Fonts->Fonts;
  if (loaded.empty()) add_fonts(theme, 1);
  std::copy(loaded.begin(), loaded.end(), theme.fonts.begin());
  ImGui::GetStyle().FontSizeBase = theme.size_of(Font::text);
}

#else

void load_fonts(Theme& theme) {
  ImGuiIO& io = ImGui::GetIO();
  const bool uploaded = io.Fonts->IsBuilt();
  io.Fonts->Clear();
  add_fonts(theme, theme.density);
  io.FontGlobalScale = 1 / theme.density;
  if (!uploaded) return;  // The back end uploads the first atlas by itself.
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

#endif

}  // namespace aisle
