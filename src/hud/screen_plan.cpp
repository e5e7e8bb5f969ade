#include "hud/screen_plan.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace aisle {
namespace {

float scale_to_fit(glm::vec2 pixels, glm::vec2 least) {
  return std::min(pixels.x / least.x, pixels.y / least.y);
}

Form form_for(const Display& display) {
  // The full layout is still legible a fifth smaller, but no longer fit for fingers.
  const float least_scale = display.scale * (display.touch ? 1 : 0.8F);
  if (scale_to_fit(display.pixels, least_full_screen) >= least_scale) return Form::full;
  return display.pixels.x < display.pixels.y ? Form::tall : Form::wide;
}

glm::vec2 least_screen_for(Form form) {
  if (form == Form::full) return least_full_screen;
  return form == Form::tall ? glm::vec2(360, 640) : glm::vec2(720, 360);
}

Rect dock_for(const ScreenPlan& plan, const ViewSettings& view) {
  const Rect& inside = plan.inside;
  if (plan.form == Form::tall)
    return {{inside.low.x, std::floor(plan.size.y * 0.36F)}, inside.high};
  const float width = view.overlay && plan.form == Form::full
                          ? std::clamp(plan.size.x * 0.39F, 450.0F, 520.0F)
                          : 380;
  return {inside.low, {std::floor(inside.low.x + width), inside.high.y}};
}

}  // namespace

float ScreenPlan::divider_on_screen(float divider) const {
  return glm::mix(wipe_left() / size.x, 1.0F, divider);
}

ScreenPlan plan_screen(const Display& display, const ViewSettings& view) {
  constexpr float least_legible_scale = 0.5F;
  const glm::vec2 pixels(display.pixels);
  ScreenPlan plan{form_for(display)};

  const float wanted = view.hud_scale * std::max({display.scale, pixels.y / 860, 1.0F});
  const float fitting = std::min(wanted, scale_to_fit(pixels, least_screen_for(plan.form)));
  // In steps, so that dragging the window's edge does not rebuild the fonts in every frame.
  plan.scale = std::max(std::floor(fitting * 16) / 16, least_legible_scale);
  plan.size = glm::max(pixels / plan.scale, 1.0F);
  if (fitting < least_legible_scale) return {Form::none, plan.scale, plan.size};

  const float margin = plan.compact() ? panel_gap : panel_gap + 2;
  plan.inside = {glm::vec2(margin), glm::floor(plan.size) - margin};
  if (view.overlay || view.lab) plan.dock = dock_for(plan, view);
  return plan;
}

}  // namespace aisle
