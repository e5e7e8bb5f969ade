#include <algorithm>

#include "hud/panels/panels.hpp"

namespace aisle {

void draw_labels(const Painter& painter, const HudData& data, glm::vec2 screen,
                 std::vector<Rect> taken) {
  const auto distance_of = [&](const Label* label) {
    return fo::distance(label->position, data.eye.engine);
  };
  std::vector<const Label*> labels;
  for (const Label& label : data.exhibits.labels) {
    if (distance_of(&label) < label.reach_m) labels.push_back(&label);
  }
  std::stable_sort(labels.begin(), labels.end(),
                   [&](const Label* a, const Label* b) { return distance_of(a) < distance_of(b); });

  for (const Label* label : labels) {
    // Projected after this frame's shift, like everything else that is drawn.
    const auto pixel = data.lens.project(data.eye.look, data.eye.offset_to(label->position));
    if (!pixel) continue;
    glm::vec2 at = glm::vec2(*pixel) * screen / glm::vec2(data.lens.size);
    if (!Rect{{0, 0}, screen}.contains(at)) continue;
    const float half = painter.measure(Font::small, label->text).x / 2 + 6;
    at = glm::max(glm::min(at, screen - glm::vec2(half, 0)), glm::vec2(half, 17));
    const Rect tag{at - glm::vec2(half, 17), at + glm::vec2(half, 0)};
    const auto covers = [&](const Rect& other) { return other.overlaps(tag); };
    if (std::any_of(taken.begin(), taken.end(), covers)) continue;

    const float opacity = std::min(4 * (1 - distance_of(label) / label->reach_m), 1.0F);
    painter.fill(tag, with_alpha(palette::panel, 0.72F * opacity), 4);
    painter.text({at.x, tag.low.y + 2}, Font::small, with_alpha(label->colour, opacity),
                 label->text, Align::centre);
    taken.push_back(tag);
  }
}

}  // namespace aisle
