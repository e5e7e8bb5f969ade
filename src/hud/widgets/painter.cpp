#include "hud/widgets/painter.hpp"

#include <cfloat>

#include <imgui.h>

#include "hud/widgets/glyphs.hpp"
#include "hud/widgets/imgui_compat.hpp"
#include "render/gl/opengl.hpp"

namespace aisle {
namespace {

ImU32 packed(Colour colour) {
  return IM_COL32(colour.r, colour.g, colour.b, colour.a);
}

ImVec2 to_imgui(glm::vec2 pixels) {
  return {pixels.x, pixels.y};
}

ImVec2 scaled(glm::vec2 point, const Theme& theme) {
  return to_imgui(point * theme.scale);
}

ImFont* font_of(Font font, const Theme& theme) {
  return theme.fonts[static_cast<std::size_t>(font)];
}

/// Fills the top and the bottom of a rounded rectangle, and returns the plain band between them.
/// Dear ImGui's own is a fan of long slivers, which a software renderer is slow to draw. These
/// pieces meet without a seam because they lie on whole pixels.
Rect fill_rounded_ends(ImDrawList& list, const Rect& pixels, ImU32 colour, float rounding_px) {
  const glm::vec2 low = glm::round(pixels.low);
  const glm::vec2 high = glm::round(pixels.high);
  const glm::vec2 room = glm::floor(glm::max(high - low, 0.0F) / 2.0F);
  const float radius = std::min({std::round(rounding_px), room.x, room.y});
  const Rect centres{low + radius, high - radius};
  int twelfths = 0;
  for (const ImVec2 centre : {to_imgui(centres.high),
                              {centres.low.x, centres.high.y},
                              to_imgui(centres.low),
                              {centres.high.x, centres.low.y}}) {
    list.PathLineTo(centre);
    list.PathArcToFast(centre, radius, twelfths, twelfths + 3);
    list.PathFillConvex(colour);
    twelfths += 3;
  }
  list.AddRectFilled({centres.low.x, low.y}, {centres.high.x, centres.low.y}, colour);
  list.AddRectFilled({centres.low.x, centres.high.y}, {centres.high.x, high.y}, colour);
  return {{low.x, centres.low.y}, {high.x, centres.high.y}};
}

/// Fills the command's clip rectangle with the colour that stands in place of its data.
void clear_clip_rect(const ImDrawList* /*list*/, const ImDrawCmd* command) {
  const ImVec4 clip = command->ClipRect;
  const glm::ivec4 box(clip.x, ImGui::GetIO().DisplaySize.y - clip.w, clip.z - clip.x,
                       clip.w - clip.y);
  const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(
      static_cast<ImU32>(reinterpret_cast<std::uintptr_t>(command->UserCallbackData)));
  glScissor(box.x, box.y, box.z, box.w);
  glClearColor(colour.x, colour.y, colour.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

}  // namespace

float Painter::text(glm::vec2 at, Font font, Colour colour, std::string_view text,
                    Align align) const {
  const float width = measure(font, text).x;
  at.x -= align == Align::left ? 0 : align == Align::centre ? width / 2 : width;
  at.y += (theme_.line_height(font) - theme_.size_of(font) / theme_.scale) / 2;
  const std::string shown = spelt(font, text);
  list_.AddText(font_of(font, theme_), theme_.size_of(font), scaled(at, theme_), packed(colour),
                shown.data(), shown.data() + shown.size());
  return width;
}

void Painter::paragraph(glm::vec2 at, float width, Font font, Colour colour,
                        std::string_view text) const {
  const std::string shown = spelt(font, text);
  for (std::string_view rest = shown; !rest.empty(); at.y += theme_.line_height(font)) {
    this->text(at, font, colour, take_line(rest, font, width));
  }
}

glm::vec2 Painter::measure(Font font, std::string_view text, float wrap_width) const {
  if (text.empty()) return {0, 0};
  const std::string shown = spelt(font, text);
  if (wrap_width > 0) {
    float lines = 0;
    for (std::string_view rest = shown; !rest.empty(); ++lines) take_line(rest, font, wrap_width);
    return {wrap_width, lines * theme_.line_height(font)};
  }
  const ImVec2 size = font_of(font, theme_)
                          ->CalcTextSizeA(theme_.size_of(font), FLT_MAX, 0, shown.data(),
                                          shown.data() + shown.size());
  return {size.x / theme_.scale, theme_.line_height(font)};
}

std::string Painter::shortened(Font font, std::string_view text, float width) const {
  std::string shown = spelt(font, text);
  const std::string whole = shown;
  const auto starts_character = [&](std::size_t at) { return (whole[at] & 0xC0) != 0x80; };
  std::size_t keep = std::min<std::size_t>(whole.size() / 2, 60);
  for (; keep > 0 && measure(font, shown).x > width; --keep) {
    std::size_t head = keep - 1;
    std::size_t tail = whole.size() - keep + 1;
    while (head > 0 && !starts_character(head)) --head;
    while (!starts_character(tail)) ++tail;
    shown = whole.substr(0, head) + "…" + whole.substr(tail);
  }
  return shown;
}

std::string Painter::spelt(Font font, std::string_view text) const {
  ImFont* const glyphs = font_of(font, theme_);
  return spell_out_missing(text, [glyphs](char32_t code) { return has_glyph(*glyphs, code); });
}

std::string_view Painter::take_line(std::string_view& text, Font font, float width) const {
  // Dear ImGui's own wrapping breaks after a decimal point, and between a number and its unit.
  const std::string_view line = text.substr(0, text.find('\n'));
  const char* overflow = line.data() + line.size();
  font_of(font, theme_)
      ->CalcTextSizeA(theme_.size_of(font), width * theme_.scale, 0, line.data(), overflow,
                      &overflow);
  auto length = static_cast<std::size_t>(overflow - line.data());
  for (std::size_t at = length; length < line.size() && at > 0; --at) {
    if (line[at] != ' ' || (line[at - 1] >= '0' && line[at - 1] <= '9')) continue;
    length = at;
    break;
  }
  if (length == 0) length = line.size();
  const bool at_gap = length < text.size() && (text[length] == ' ' || text[length] == '\n');
  text.remove_prefix(length + (at_gap ? 1 : 0));
  return line.substr(0, length);
}

void Painter::fill(const Rect& rect, Colour colour, float rounding) const {
  Rect pixels{rect.low * theme_.scale, rect.high * theme_.scale};
  if (rounding > 0)
    pixels = fill_rounded_ends(list_, pixels, packed(colour), rounding * theme_.scale);
  list_.AddRectFilled(to_imgui(pixels.low), to_imgui(pixels.high), packed(colour));
}

void Painter::plate(const Rect& rect, Colour colour, float rounding) const {
  const Rect middle = fill_rounded_ends(list_, {rect.low * theme_.scale, rect.high * theme_.scale},
                                        packed(colour), rounding * theme_.scale);
  // Clearing it spares a software renderer a texture and a blend at each pixel.
  list_.PushClipRect(to_imgui(middle.low), to_imgui(middle.high), true);
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  list_.AddCallback(clear_clip_rect, reinterpret_cast<void*>(std::uintptr_t{packed(colour)}));
  list_.PopClipRect();
}

void Painter::outline(const Rect& rect, Colour colour, float rounding, float width) const {
  list_.AddRect(scaled(rect.low, theme_), scaled(rect.high, theme_), packed(colour),
                rounding * theme_.scale, 0, width * theme_.scale);
}

void Painter::line(glm::vec2 from, glm::vec2 to, Colour colour, float width) const {
  polyline(std::array{from, to}, colour, width);
}

void Painter::polyline(std::span<const glm::vec2> points, Colour colour, float width) const {
  for (const glm::vec2 point : points) list_.PathLineTo(scaled(point, theme_));
  list_.PathStroke(packed(colour), 0, width * theme_.scale);
}

void Painter::disc(glm::vec2 centre, float radius, Colour colour) const {
  list_.AddCircleFilled(scaled(centre, theme_), radius * theme_.scale, packed(colour));
}

void Painter::circle(glm::vec2 centre, float radius, Colour colour, float width) const {
  const int segments = static_cast<int>(std::clamp(radius, 12.0F, 500.0F));
  list_.AddCircle(scaled(centre, theme_), radius * theme_.scale, packed(colour), segments,
                  width * theme_.scale);
}

void Painter::triangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, Colour colour) const {
  list_.AddTriangleFilled(scaled(a, theme_), scaled(b, theme_), scaled(c, theme_), packed(colour));
}

void Painter::viewer(glm::vec2 at, float yaw_deg, Colour colour) const {
  const auto ray = [&](float by_deg) {
    const float angle = glm::radians(yaw_deg + by_deg);
    return at + glm::vec2(std::sin(angle), -std::cos(angle)) * 17.0F;
  };
  triangle(at, ray(-28), ray(28), with_alpha(colour, 0.45F));
  disc(at, 4.5F, palette::ink);
  disc(at, 3.2F, colour);
}

void Painter::push_clip(const Rect& rect) const {
  list_.PushClipRect(scaled(rect.low, theme_), scaled(rect.high, theme_), true);
}

void Painter::pop_clip() const {
  list_.PopClipRect();
}

void Painter::begin_card() const {
  list_.ChannelsSplit(2);
  list_.ChannelsSetCurrent(1);
}

void Painter::end_card(const Rect& rect, Colour background, float rounding) const {
  list_.ChannelsSetCurrent(0);
  plate(rect, background, rounding);
  list_.ChannelsMerge();
}

}  // namespace aisle
