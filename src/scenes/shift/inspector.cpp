#include "scenes/shift/inspector.hpp"

#include <algorithm>

#include "scenes/figures/figure_panel.hpp"
#include "scenes/shift/shift_panel.hpp"

namespace aisle {

float Inspector::slider() const {
  constexpr float playing_ticks = 9 * ticks_per_second;
  return view().slider.value_or(std::min(static_cast<float>(ticks_) / playing_ticks, 1.0F));
}

float Inspector::next_slider(bool forward) const {
  return neighbouring_step(slider(), forward);
}

void Inspector::lay_out(HudLayout& layout) const {
  fill_figure_panel(layout, {1300, 720}, [&](float height) {
    return put_shift_panel(layout.data, *inspected_shift(), slider(), height);
  });
}

std::string Inspector::describe(const HudData& /*data*/) const {
  if (!view().slider) return "One shift, a step at a time.";
  const StepNumbers step = numbers_of(*inspected_shift(), step_at(slider()));
  return step.subject + ": " + step.numbers + ".";
}

SceneSpec inspector_spec() {
  return {{"inspector"}, make_scene<Inspector>};
}

}  // namespace aisle
