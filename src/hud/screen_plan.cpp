#include "hud/screen_plan.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace aisle {
namespace {

/// The screens that a form needs, in pixels at a scale of 1.
struct FormSizes {
  glm::vec2 comfortable;  ///< On a smaller screen the HUD shrinks.
  glm::vec2 smallest;     ///< The user may enlarge the HUD until the screen is this small to it.
};

FormSizes sizes_of(Form form) {
  if (form == Form::full) return {min_full_screen, min_full_screen};
  if (form == Form::tall) return {{360, 640}, {300, 560}};
  return {{720, 360}, {620, 300}};
}

float scale_to_fit(glm::vec2 pixels, glm::vec2 needed) {
  return std::min(pixels.x / needed.x, pixels.y / needed.y);
}

Form form_for(const Display& display) {
  // The full layout is still legible a fifth smaller, but its buttons are too small for fingers.
  const float min_scale = display.scale * (display.touch ? 1 : 0.8F);
  if (scale_to_fit(display.pixels, min_full_screen) >= min_scale) return Form::full;
  return display.pixels.x < display.pixels.y ? Form::tall : Form::wide;
}

Rect bounds_of(Dock dock, const ScreenPlan& plan) {
  const Rect& inside = plan.inside;
  if (plan.form == Form::tall) {
    return {{inside.low.x, std::floor(plan.size.y * 0.36F)}, inside.high};
  }
  const float width = dock == Dock::reference && plan.form == Form::full
                          ? std::clamp(plan.size.x * 0.39F, 450 * plan.scale, 520 * plan.scale)
                          : 380 * plan.scale;
  return {inside.low, {std::floor(inside.low.x + width), inside.high.y}};
}

/// `wanted_scale` is for a screen that has room to spare.
ScreenPlan plan_for(const Display& display, const FormSizes& sizes, float wanted_scale,
                    float hud_scale) {
  constexpr float min_legible_scale = 0.5F;
  ScreenPlan plan{.form = form_for(display), .size = glm::max(display.pixels, 1)};

  const float natural = std::min(std::max({display.scale, wanted_scale, 1.0F}),
                                 scale_to_fit(plan.size, sizes.comfortable));
  if (natural < min_legible_scale) return {.form = Form::none, .size = plan.size};
  plan.max_hud_scale = scale_to_fit(plan.size, sizes.smallest) / natural;
  const float wanted = natural * std::min(hud_scale, plan.max_hud_scale);
  // It goes in steps, so that dragging the window's edge does not rebuild the fonts in each frame.
  plan.scale = std::max(std::floor(wanted * 16) / 16, min_legible_scale);

  plan.gap = std::round(8 * plan.scale);
  const float margin = plan.compact() ? plan.gap : std::round(10 * plan.scale);
  plan.inside = {glm::vec2(margin), plan.size - margin};
  return plan;
}

}  // namespace

float ScreenPlan::divider_on_screen(float divider) const {
  return glm::mix(wipe_left() / size.x, 1.0F, divider);
}

ScreenPlan plan_screen(const Display& display, Dock dock, float hud_scale) {
  const float wanted_scale = static_cast<float>(display.pixels.y) / 860;
  ScreenPlan plan = plan_for(display, sizes_of(form_for(display)), wanted_scale, hud_scale);
  if (dock != Dock::none && plan.form != Form::none) plan.dock = bounds_of(dock, plan);
  return plan;
}

ScreenPlan plan_view(const Display& display, const ViewSettings& view, const AppStatus& app,
                     float hud_scale) {
  if (!app.scene->is_figure()) return plan_screen(display, view.dock, hud_scale);
  if (app.can_go_back) return plan_screen(display, Dock::none, hud_scale);
  constexpr glm::vec2 needed{320, 296};
  return plan_for(display, {needed, needed}, static_cast<float>(display.pixels.y) / 480, hud_scale);
}

}  // namespace aisle
