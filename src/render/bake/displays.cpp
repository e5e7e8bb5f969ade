#include "render/bake/displays.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include <fmt/format.h>

#include "render/bake/stroke_font.hpp"

namespace aisle {
namespace {

constexpr Colour bezel_black = rgb(0x0C0F14);
constexpr Colour screen_navy = rgb(0x0D2A55);

/// Floats are finer than this power of two only within a metre of zero. By the last readout there
/// is no scanner left to read.
constexpr int finest_readout_power = -23;

int tile_of(const TileArea& area) {
  return static_cast<int>(area.low.x) + sheet_tiles * static_cast<int>(area.low.y);
}

/// Writes a line of text, which is squeezed if it would be wider than `room.x`.
void write_line(Canvas& canvas, std::string_view text, glm::vec2 centre, glm::vec2 room, float pen,
                Colour colour) {
  const Typeset line = typeset(text);
  const float unit = room.y / stroke_font_height;
  const glm::vec2 scale{std::min(unit, room.x / line.width), unit};
  for (const auto& [from, to] : line.segments) {
    canvas.stroke(std::array{centre + from * scale, centre + to * scale}, pen, colour);
  }
}

/// A packing list, with a bar chart beside it. Each tile has other numbers.
void paint_monitor(Canvas& canvas) {
  const auto length = [&](int row, int salt) {
    return static_cast<float>((row * row * 3 + row * salt + canvas.tile() * 5) % 7) / 7;
  };
  canvas.fill(rgb(0x10294A));
  canvas.fill({0, 0.84F}, {1, 1}, rgb(0x2F7FD0));
  canvas.fill({0.05F, 0.895F}, {0.4F, 0.945F}, rgb(0xEAF2FB));
  for (int row = 0; row < 5; ++row) {
    const float y = 0.69F - 0.145F * static_cast<float>(row);
    canvas.fill({0.05F, y}, {0.1F, y + 0.07F}, row < 3 ? rgb(0x4FD68A) : rgb(0xF5C518));
    canvas.fill({0.14F, y + 0.01F}, {0.32F + 0.24F * length(row, 2), y + 0.06F}, rgb(0xC4D6EA));
  }
  canvas.fill({0.61F, 0.08F}, {0.96F, 0.77F}, rgb(0x0A1A31));
  for (int bar = 0; bar < 4; ++bar) {
    const float x = 0.64F + 0.078F * static_cast<float>(bar);
    canvas.fill({x, 0.12F}, {x + 0.055F, 0.3F + 0.45F * length(bar, 1)}, rgb(0x58C4F0));
  }
}

void paint_keypad(Canvas& canvas) {
  for (char digit = '0'; const TileArea& key : keypad_keys()) {
    const glm::vec2 middle = (key.low + key.high) / 2.0F;
    canvas.fill(key.low, key.high, digit == '0' ? rgb(0xD63A26) : rgb(0x353A43));
    if (digit == '0') {
      write_line(canvas, "SCAN", middle, {0.4F, 0.08F}, 0.02F, {});
    } else {
      write_line(canvas, {&digit, 1}, middle, {1, 0.085F}, 0.02F, {});
    }
    ++digit;
  }
}

/// X runs round a finger and Y along it, toward the tip.
void paint_glove(Canvas& canvas) {
  // The last joint is dipped in dark rubber.
  canvas.fill({0, 0.56F}, {1, 1}, rgb(0, 0.55F));
  canvas.fill({0, 0.525F}, {1, 0.535F}, rgb(0, 0.3F));
}

}  // namespace

void paint_display(Canvas& canvas) {
  if (canvas.tile() < sheet_tiles) return paint_monitor(canvas);
  canvas.fill(bezel_black);
  if (canvas.tile() != tile_of(title_area)) return;
  canvas.fill({0.035F, 0}, {0.965F, 0.255F}, rgb(0xDCEBFA));
  write_line(canvas, "FLOAT STEP", {0.5F, 0.137F}, {0.83F, 0.135F}, 0.03F, rgb(0x06142B));
}

void paint_gear(Canvas& canvas) {
  if (canvas.tile() == tile_of(keypad_area)) paint_keypad(canvas);
  if (canvas.tile() == tile_of(glove_area)) paint_glove(canvas);
  if (canvas.tile() != tile_of(cuff_area)) return;
  constexpr int ribs = 24;
  for (int rib = 0; rib < ribs; ++rib) {
    const float x = static_cast<float>(rib) / ribs;
    canvas.fill({x, 0}, {x + 0.5F / ribs, 1}, rgb(0, 0.45F));
  }
}

std::array<TileArea, 10> keypad_keys() {
  std::array<TileArea, 10> keys{{{{0.2F, 0.78F}, {0.8F, 0.98F}}}};
  for (int key = 0; key < 9; ++key) {
    const glm::vec2 place(glm::ivec2(key % 3, key / 3));
    const glm::vec2 low = glm::vec2(0.09F, 0.54F) + glm::vec2(0.285F, -0.235F) * place;
    keys.at(key + 1) = {low, low + glm::vec2(0.25F, 0.195F)};
  }
  return keys;
}

int readout_for(float step_m) {
  return std::clamp(std::ilogb(step_m), finest_readout_power,
                    finest_readout_power + readout_count - 1) -
         finest_readout_power;
}

TileArea readout_area(int readout) {
  const int tile = readout / 2;
  const glm::vec2 low = glm::vec2(glm::ivec2(tile % sheet_tiles, tile / sheet_tiles)) +
                        glm::vec2(0, readout % 2 == 0 ? 0 : 0.5F);
  return {low + glm::vec2(0.01F, 0.01F), low + glm::vec2(0.99F, 0.48F)};
}

std::string readout_text(int readout) {
  // The units change where the HUD's do.
  const double step_m = std::ldexp(1.0, finest_readout_power + readout);
  const auto in = [&](double unit_m, std::string_view unit) {
    const double value = step_m / unit_m;
    return fmt::format("{:.{}f} ", value, value < 1 ? 2 : value < 10 ? 1 : 0).append(unit);
  };
  if (step_m >= 1) return in(1, "m");
  if (step_m >= 1e-2) return in(1e-2, "cm");
  return step_m >= 1e-4 ? in(1e-3, "mm") : in(1e-6, std::string{micro_sign, 'm'});
}

void paint_readouts(Canvas& canvas) {
  canvas.fill(bezel_black);
  for (const int half : {0, 1}) {
    const float y = 0.5F * static_cast<float>(half);
    canvas.fill({0.035F, y + 0.035F}, {0.965F, y + 0.5F}, screen_navy);
    write_line(canvas, readout_text(2 * canvas.tile() + half), {0.5F, y + 0.255F}, {0.8F, 0.24F},
               0.042F, {});
  }
}

}  // namespace aisle
