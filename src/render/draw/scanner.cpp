#include "render/draw/scanner.hpp"

namespace aisle {
namespace {

Model build_scanner() {
  constexpr Colour shell = rgb(0xF2B71C);
  constexpr Colour rubber = rgb(0x25282D);
  Model model;
  // In units of 0.8 mm, centred in X. It points along -Z, with its screen and keys on top.
  const auto add = [&](float x, float width, glm::vec2 y, glm::vec2 z, Colour colour,
                       Material material = Material::plain) -> Part& {
    return add_box(model, glm::vec3(x - width / 2, y[0], z[0]) / 1250.0F,
                   glm::vec3(x + width / 2, y[1], z[1]) / 1250.0F, material, colour);
  };

  constexpr std::array bars{2.0F, 1.0F, 3.0F, 1.0F, 1.0F, 2.0F, 3.0F, 1.0F, 2.0F, 1.0F, 2.0F};
  float x = -17;
  for (const float width : bars) {
    add(x + width / 2, width, {16, 17.5F}, {-50, -33}, rgb(0xE9F6FF), Material::glow);
    x += width + 1.5F;
  }
  add(-5, 24, {16, 17.5F}, {-27, -24}, rgb(0x58D68D), Material::glow);
  add(-9, 16, {16, 17.5F}, {-20, -17}, rgb(0x6FA8DC), Material::glow);
  add(0, 44, {15, 16.5F}, {-57, -10}, rgb(0x14304F), Material::glow);
  add(0, 26, {14, 18}, {1, 10}, rgb(0xE4572E), Material::fabric);
  for (int key = 0; key < 9; ++key) {
    const glm::vec2 at(glm::ivec2(key % 3, key / 3));
    add(15 * (at.x - 1), 11, {14, 17.5F}, glm::vec2(15, 23) + 11 * at.y, rgb(0xC9CED6),
        Material::fabric);
  }
  add(0, 52, {10, 15}, {-62, 50}, rubber);
  add(0, 58, {-8, 12}, {-68, 56}, shell, Material::fabric);
  add(0, 64, {-14, 14}, {-82, -66}, rubber, Material::fabric);
  add(0, 62, {-10, 13.5F}, {54, 64}, rubber, Material::fabric);
  for (const float side : {-29.0F, 29.0F}) add(side, 4, {-4, 7}, {-30, 30}, rubber);
  add(0, 50, {-16, -8}, {-66, 50}, rubber);
  add(0, 14, {-42, -16}, {-32, -20}, rgb(0xE4572E));
  add(0, 32, {-120, -10}, {2, 40}, rubber, Material::fabric).rotation =
      glm::angleAxis(-0.3F, glm::vec3(1, 0, 0));
  return model;
}

}  // namespace

const Model& scanner_model() {
  static const Model model = build_scanner();
  return model;
}

Scanner held_scanner(const Eye& eye, TickTime time, const Lens& lens, Band band) {
  constexpr float ahead_m = 0.328F;
  const float width_m = ahead_m * static_cast<float>(lens.size.x) / lens.focal_px();
  const float right_m = width_m * (glm::mix(band.left, band.right, 0.7266F) - 0.5F);
  const float sway = std::sin(glm::two_pi<float>() * time.phase(290));
  const float bob = std::sin(glm::two_pi<float>() * time.phase(190));
  const glm::vec3 in_view{right_m + 0.005F * sway, -0.135F + 0.003F * bob, -ahead_m};
  const glm::quat tilt(glm::vec3(0.55F + 0.012F * bob, -0.05F + 0.02F * sway, 0.15F));
  const glm::mat3 axes = eye.look.axes();
  return {eye.world + to_offset(axes * in_view), glm::quat_cast(axes) * tilt};
}

}  // namespace aisle
