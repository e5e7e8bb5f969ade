#include "render/bake/materials.hpp"

#include <array>

#include <glm/common.hpp>

#include "render/bake/decor.hpp"
#include "render/bake/displays.hpp"
#include "render/bake/glyphs.hpp"
#include "render/colour.hpp"
#include "world/rng.hpp"

namespace aisle {
namespace {

using TilePainter = void (*)(Canvas&, Rng&);

constexpr Colour kraft = rgb(0xC79D6B);
constexpr Colour ink = rgb(0x1E1A16, 0.8F);
constexpr Colour pine = rgb(0xCDB183);

void paint_board(Canvas& canvas, Rng& rng, Colour colour) {
  canvas.fill(colour);
  canvas.fill(rgb(0x40280F, rng.range(0, 0.13F)));
}

void paint_label(Canvas& canvas, Rng& rng, glm::vec2 low, glm::vec2 size) {
  canvas.fill(low, low + size, rgb(0xF7F5F0));
  canvas.fill(low + size * glm::vec2(0.1F, 0.68F),
              low + size * glm::vec2(rng.range(0.45F, 0.85F), 0.86F), ink);
  for (int bar = 0; bar < 12; ++bar) {
    const float x = 0.1F + 0.066F * static_cast<float>(bar);
    canvas.fill(low + size * glm::vec2(x, 0.14F),
                low + size * glm::vec2(x + rng.range(0.015F, 0.055F), 0.52F), ink);
  }
}

void paint_carton_side(Canvas& canvas, Rng& rng, Colour board) {
  paint_board(canvas, rng, board);
  canvas.fill({0.43F, rng.range(0.62F, 0.78F)}, {0.57F, 1}, rgb(0x8A5F2C, 0.5F));
  const bool left = rng.percent(50);
  if (rng.percent(80)) {
    paint_label(canvas, rng, {left ? 0.1F : 0.58F, rng.range(0.14F, 0.3F)}, {0.32F, 0.27F});
  }
  const float x = left ? 0.68F : 0.16F;
  if (rng.percent(45)) {
    for (const float at : {x, x + 0.13F}) {  // These are the "this way up" arrows.
      canvas.stroke(std::array<glm::vec2, 2>{{{at, 0.22F}, {at, 0.42F}}}, 0.025F, ink);
      canvas.stroke(
          std::array<glm::vec2, 3>{{{at - 0.04F, 0.36F}, {at, 0.43F}, {at + 0.04F, 0.36F}}}, 0.025F,
          ink);
    }
    canvas.fill({x - 0.05F, 0.15F}, {x + 0.18F, 0.175F}, ink);
  } else {
    for (const float y : {0.2F, 0.28F, 0.36F}) {
      canvas.fill({x - 0.06F, y}, {x + rng.range(0.08F, 0.24F), y + 0.03F}, rgb(0x1E1A16, 0.55F));
    }
  }
  canvas.seam({0.05F, 0.07F}, 0.6F);
}

void paint_lid(Canvas& canvas, Rng& rng, Colour board) {
  paint_board(canvas, rng, board);
  canvas.fill({0.495F, 0}, {0.505F, 1}, rgb(0, 0.5F));
  canvas.fill({0.43F, 0}, {0.57F, 1}, rgb(0x8A5F2C, 0.5F));
  canvas.seam({0.04F, 0.04F}, 0.5F);
}

void paint_flat_pack(Canvas& canvas, Rng& rng) {
  paint_board(canvas, rng, kraft);
  paint_label(canvas, rng, {0.1F, 0.24F}, {0.24F, 0.58F});
  canvas.fill({0.4F, 0.52F}, {rng.range(0.56F, 0.7F), 0.7F}, ink);
  canvas.fill({0.4F, 0.3F}, {0.52F, 0.38F}, ink);
  canvas.fill({0.8F, 0}, {0.87F, 1}, rgb(0x8A5F2C, 0.45F));
  canvas.seam({0.025F, 0.2F}, 0.65F);
}

void paint_wrap(Canvas& canvas, Rng& rng) {
  canvas.fill(rgb(0xD2CABD));
  for (const float y : {0.33F, 0.66F}) canvas.fill({0, y}, {1, y + 0.02F}, rgb(0x50402C, 0.35F));
  canvas.fill({0.49F, 0}, {0.51F, 1}, rgb(0x50402C, 0.3F));
  for (int turn = 0; turn < 16; ++turn) {
    const float y = rng.range(0, 1);
    canvas.stroke(std::array<glm::vec2, 2>{{{0, y}, {1, y + rng.range(-0.12F, 0.12F)}}},
                  turn < 6 ? 0.16F : 0.012F, rgb(0xFFFFFF, turn < 6 ? 0.3F : 0.6F));
  }
  paint_label(canvas, rng, {rng.range(0.15F, 0.55F), rng.range(0.4F, 0.65F)}, {0.26F, 0.18F});
  canvas.seam({0.09F, 0.05F}, 0.25F);
}

void paint_pallet_side(Canvas& canvas, Rng& rng) {
  paint_board(canvas, rng, pine);
  for (const float x : {0.13F, 0.59F}) canvas.fill({x, 0}, {x + 0.28F, 0.7F}, rgb(0x17120C));
  canvas.fill({0, 0.68F}, {1, 0.72F}, rgb(0, 0.35F));
}

void paint_pallet_deck(Canvas& canvas, Rng& rng) {
  paint_board(canvas, rng, pine);
  for (const float x : {0.18F, 0.36F, 0.59F, 0.77F}) {
    canvas.fill({x, 0}, {x + 0.05F, 1}, rgb(0x2A2014));
  }
}

void paint_upright(Canvas& canvas, Rng& /*rng*/) {
  for (int hole = 0; hole < 5; ++hole) {
    const float y = 0.2F * static_cast<float>(hole) + 0.06F;
    for (const float x : {0.22F, 0.64F}) canvas.fill({x, y}, {x + 0.14F, y + 0.08F}, rgb(0, 0.6F));
  }
  canvas.seam({0.16F, 0}, 0.3F);
}

void paint_beam(Canvas& canvas, Rng& /*rng*/) {
  canvas.fill({0, 0}, {1, 0.86F}, rgb(0, 0.07F));
  canvas.fill({0, 0}, {1, 0.16F}, rgb(0, 0.22F));
}

void paint_mesh(Canvas& canvas, Rng& /*rng*/) {
  canvas.fill(rgb(0x8C8C8C));
  for (int wire = 0; wire < 8; ++wire) {
    const float at = static_cast<float>(wire) / 8;
    canvas.fill({at, 0}, {at + 0.02F, 1}, {});
    canvas.fill({0, at}, {1, at + 0.02F}, {});
  }
}

void paint_timber(Canvas& canvas, Rng& rng) {
  paint_board(canvas, rng, {});
  for (int line = 0; line < 24; ++line) {
    const glm::vec2 low{rng.range(-0.3F, 0.8F), rng.range(0, 1)};
    canvas.fill(low, low + glm::vec2(rng.range(0.3F, 1), 0.02F), rgb(0x5A3A18, 0.1F));
  }
  canvas.seam({0.01F, 0.12F}, 0.4F);
}

void paint_bin(Canvas& canvas, Rng& rng) {
  canvas.fill({0.12F, 0.58F}, {0.88F, 0.94F}, rgb(0, 0.72F));
  canvas.fill({0.2F, 0.58F}, {rng.range(0.5F, 0.8F), rng.range(0.62F, 0.82F)}, rgb(0x9A9A9A));
  canvas.fill({0.06F, 0}, {0.94F, 0.5F}, rgb(0, 0.12F));
  paint_label(canvas, rng, {0.32F, 0.16F}, {0.36F, 0.24F});
  canvas.seam({0.09F, 0.05F}, 0.8F);
}

void paint_hazard(Canvas& canvas, Rng& /*rng*/) {
  for (const float x : {-1.0F, 0.0F, 1.0F}) {
    canvas.stroke(std::array<glm::vec2, 2>{{{x - 0.5F, -0.5F}, {x + 1.5F, 1.5F}}}, 0.35F,
                  rgb(0x2A2A2A));
  }
}

constexpr int first_lid_sheet = static_cast<int>(Material::glow);

// The materials that have sheets come first, in the order of Material. The lids follow, in the
// order that sheet_of gives them.
constexpr std::array<TilePainter, first_lid_sheet + 3> painters{
    [](Canvas&, Rng&) {},
    [](Canvas& canvas, Rng& rng) { paint_carton_side(canvas, rng, kraft); },
    [](Canvas& canvas, Rng& rng) { paint_carton_side(canvas, rng, rgb(0xEEEEEE)); },
    paint_flat_pack,
    paint_wrap,
    paint_pallet_side,
    paint_upright,
    paint_beam,
    paint_mesh,
    paint_timber,
    [](Canvas& canvas, Rng&) {
      canvas.seam({0.07F, 0.1F}, 0.18F);
    },
    paint_bin,
    paint_hazard,
    [](Canvas& canvas, Rng&) { paint_glyph(canvas, canvas.tile()); },
    paint_picture,
    paint_wallpaper,
    paint_books,
    paint_rug,
    [](Canvas& canvas, Rng&) { paint_gear(canvas); },
    [](Canvas& canvas, Rng&) { paint_display(canvas); },
    [](Canvas& canvas, Rng&) { paint_readouts(canvas); },
    [](Canvas& canvas, Rng& rng) { paint_lid(canvas, rng, kraft); },
    [](Canvas& canvas, Rng& rng) { paint_lid(canvas, rng, rgb(0xEEEEEE)); },
    paint_pallet_deck};

}  // namespace

int sheet_of(Material material, bool horizontal) {
  if (material >= Material::glow) return static_cast<int>(Material::plain);
  if (!horizontal) return static_cast<int>(material);
  switch (material) {
    case Material::carton:
    case Material::flat_pack: return first_lid_sheet;
    case Material::box: return first_lid_sheet + 1;
    case Material::pallet: return first_lid_sheet + 2;
    case Material::bin: return static_cast<int>(Material::fabric);
    default: return static_cast<int>(material);
  }
}

Finish finish_of(Material material) {
  switch (material) {
    case Material::steel: return {0.9F, 0};
    case Material::wrap: return {0.85F, 1};
    case Material::upright:
    case Material::beam: return {0.7F, 0.5F};
    case Material::plain:
    case Material::hazard:
    case Material::glyphs:
    case Material::picture: return {0.5F, 0};
    case Material::bin:
    case Material::mesh: return {0.55F, 0.3F};
    case Material::gear: return {0.25F, 0};
    case Material::timber: return {0.35F, 0.3F};
    case Material::carton:
    case Material::box:
    case Material::flat_pack:
    case Material::pallet: return {0.15F, 0.35F};
    default: return {0.1F, 0.15F};
  }
}

std::vector<Image> paint_sheets(int side) {
  std::vector<Image> sheets;
  for (const TilePainter painter : painters) {
    Rng rng(sheets.size());
    Image& sheet = sheets.emplace_back(glm::ivec2(side));
    for (int tile = 0; tile < sheet_tiles * sheet_tiles; ++tile) {
      Canvas canvas(sheet, tile);
      painter(canvas, rng);
    }
  }
  return sheets;
}

Image paint_concrete() {
  Rng rng(7);
  std::vector<float> values{0.5F};
  // Each round doubles the size smoothly and adds finer blotches.
  int side = 1;
  for (const float roughness : {0.0F, 0.02F, 0.03F, 0.03F, 0.028F, 0.024F, 0.02F, 0.02F, 0.03F}) {
    const auto coarse = [&](int x, int y) {
      return values[((y + side) % side) * side + (x + side) % side];
    };
    std::array<float, 1021> noise{};
    for (float& value : noise) value = rng.range(-roughness, roughness);
    std::vector<float> finer;
    finer.reserve(4 * values.size());
    for (int y = 0; y < 2 * side; ++y) {
      const int row_start = rng.below(noise.size());
      for (int x = 0; x < 2 * side; ++x) {
        const glm::ivec2 a{x / 2, y / 2};
        const glm::ivec2 b = a + glm::ivec2(x % 2, y % 2) * 2 - 1;
        const float smooth =
            9 * coarse(a.x, a.y) + 3 * coarse(b.x, a.y) + 3 * coarse(a.x, b.y) + coarse(b.x, b.y);
        finer.push_back(smooth / 16 + noise[(row_start + x) % noise.size()]);
      }
    }
    values = std::move(finer);
    side *= 2;
  }

  Image image(glm::ivec2{side});
  for (std::size_t index = 0; index < values.size(); ++index) {
    image.pixels[index] = to_bytes(glm::vec4(values[index]));
  }
  return image;
}

}  // namespace aisle
