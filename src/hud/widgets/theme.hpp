#pragma once

#include <array>

#include "meter/measurements.hpp"
#include "render/marker_colours.hpp"
#include "sim/camera.hpp"
#include "sim/modes.hpp"

struct ImFont;

namespace aisle {

namespace palette {
inline constexpr Colour panel = rgb(0x131A25);
inline constexpr Colour well = rgb(0x0B0F17);
inline constexpr Colour field = rgb(0x1F2938);
inline constexpr Colour raised = rgb(0x2B374A);
inline constexpr Colour hovered = rgb(0x3A4961);
inline constexpr Colour shifted = rgb(0x5A4708);  ///< The counter's background at a shift.
inline constexpr Colour rule = rgb(0xFFFFFF, 0.12F);
inline constexpr Colour text = rgb(0xEAEEF4);
inline constexpr Colour prose = rgb(0xC5CEDB);
inline constexpr Colour dim = rgb(0x93A0B4);
inline constexpr Colour ink = rgb(0x10151D);
inline constexpr Colour accent = rgb(0xFFD23F);
inline constexpr Colour good = rgb(0x5FDC9B);
inline constexpr Colour warm = rgb(0xFF9F43);
inline constexpr Colour bad = rgb(0xFF6B61);
inline constexpr Colour cool = rgb(0x6CB8FF);
inline constexpr Colour violet = rgb(0xC49BFF);

/// Gives a marker's colour as the warehouse has it.
constexpr Colour of_marker(glm::vec3 colour) {
  const auto byte = [](float share) { return static_cast<std::uint32_t>(share * 255); };
  return rgb(byte(colour.x) << 16 | byte(colour.y) << 8 | byte(colour.z));
}
inline constexpr Colour threshold = of_marker(threshold_colour);
inline constexpr Colour origin = of_marker(origin_colour);
}  // namespace palette

Colour mix(Colour from, Colour to, float share);

constexpr Colour colour_of(Mode mode) {
  return spec_of(mode).colour;
}

/// These are green while an error cannot be seen, and red once it is plain. A picture that is right
/// only by luck is orange.
Colour colour_of(const Reading& reading);
Colour colour_of(const Readings& readings);
Colour colour_of(const Movement& movement);

/// Green while the jitter is within the game's budget, and otherwise red.
inline Colour colour_of_jitter(const Reading& jitter, const GameNeeds& game) {
  return jitter && jitter->worst_px <= game.budget_px ? palette::good : palette::bad;
}

enum class Font { text, small, bold, mono, large };

struct FontSpec {
  std::string_view face;
  float size;           ///< The height of a line.
  float stand_in_size;  ///< If the face is missing, Dear ImGui's wider font is used at this size.
};

inline constexpr std::array<FontSpec, 5> font_specs{
    {{"text", 15, 13}, {"text", 13, 13}, {"bold", 15, 13}, {"mono", 15, 13}, {"bold", 32, 26}}};

constexpr const FontSpec& spec_of(Font font) {
  return font_specs[static_cast<std::size_t>(font)];
}

/// Gives the bytes of a typeface's file, or nothing if this build lacks it.
using FontFiles = std::string_view (*)(std::string_view face);

struct Theme {
  float scale = 0;       ///< As in the ScreenPlan.
  bool touch = false;    ///< Widgets are large enough for a finger, and name no keys.
  bool compact = false;  ///< The screen is small.
  FontFiles files = nullptr;
  std::array<ImFont*, font_specs.size()> fonts{};

  ImFont* font_of(Font font) const { return fonts[static_cast<std::size_t>(font)]; }

  /// The height of a line of that font, in whole pixels.
  float size_of(Font font) const;
};

/// Loads the fonts and styles the widgets. Call it between frames.
Theme make_theme(float scale, bool touch, FontFiles files);

}  // namespace aisle
