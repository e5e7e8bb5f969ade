#include <algorithm>

#include "hud/format.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/text.hpp"
#include "render/draw/scanner.hpp"

namespace aisle {
namespace {

struct PlacedLabel {
  glm::vec3 from_eye;
  std::string text;
  Colour colour;
  float reach_m;

  float distance_m() const { return glm::length(from_eye); }
};

/// With floats this far apart, the scanner is still there but can no longer be recognised.
bool scanner_is_a_block(const HudData& data) {
  const float step_m = data.world_step_m();
  return data.settings().flown_mode() == Mode::off && step_m > 0.05F && step_m < 0.2F;
}

/// The nearest is first. They are placed after this frame's shift, like everything that is drawn.
std::vector<PlacedLabel> labels_in_reach(const HudData& data) {
  const Eye& eye = data.eye;
  std::vector<PlacedLabel> labels;
  if (data.view.markers && data.view.panels && !data.app.caption) {
    const EnginePoint up_the_pillar{0, eye.engine.y + 1.3F, 0};
    labels.push_back({eye.offset_to(up_the_pillar), "origin", palette::origin, 30});
    if (scanner_is_a_block(data)) {
      const glm::vec3 scanner = to_glm(held_scanner(eye, {}, data.lens).position - eye.world);
      labels.push_back(
          {scanner + eye.look.axes()[1] * 0.05F,
           "your scanner, rounded to the nearest " + format_length(data.world_step_m()),
           palette::text, 30});
    }
  }
  if (exhibits_are_labelled(data)) {
    for (const Label& label : data.exhibits.labels) {
      labels.push_back({eye.offset_to(label.position), label.text, label.colour, label.reach_m});
    }
  }
  std::erase_if(labels, [](const PlacedLabel& one) { return one.distance_m() >= one.reach_m; });
  std::ranges::stable_sort(labels, {}, &PlacedLabel::distance_m);
  return labels;
}

}  // namespace

bool exhibits_are_labelled(const HudData& data) {
  return data.app.connected || data.settings().forgotten.any() || data.settings().switches.any();
}

void draw_labels(const HudData& data) {
  std::vector<Rect> taken;
  for (const auto& panel : HudContext::current().inventory.panels) taken.push_back(panel.bounds);
  const glm::vec2 screen = data.lens.size;
  const Painter painter = Painter::over_warehouse();
  for (const PlacedLabel& label : labels_in_reach(data)) {
    const auto pixel = data.lens.project(data.eye.look, label.from_eye);
    if (!pixel || !Rect{{0, 0}, screen}.contains(*pixel)) continue;
    const glm::vec2 half = text_size(Font::small, label.text) / 2.0F + scaled(6, 2);
    const glm::vec2 centre =
        glm::max(glm::min(glm::vec2(*pixel) - glm::vec2(0, half.y), screen - half), half);
    const Rect tag{centre - half, centre + half};
    const auto covers = [&](const Rect& other) { return other.overlaps(tag); };
    if (std::any_of(taken.begin(), taken.end(), covers)) continue;

    const float opacity = std::min(4 * (1 - label.distance_m() / label.reach_m), 1.0F);
    painter.fill(tag, with_alpha(palette::panel, 0.72F * opacity), 4);
    painter.text(centre, centred, Font::small, with_alpha(label.colour, opacity), label.text);
    taken.push_back(tag);
    HudContext::current().inventory.labels.push_back(tag);
  }
}

}  // namespace aisle
