#include "scenes/figures/scrubber.hpp"

#include <algorithm>
#include <cmath>

#include <imgui.h>

#include "hud/widgets/painter.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {
namespace {

/// A label that would run into the one before it is left out.
void paint_scrubber_marks(const Scrubber& scrubber, std::span<const SliderMark> marks) {
  const Painter painter = Painter::in_window();
  const float y = scrubber.track.low.y;
  float free_from = scrubber.picture.low.x;
  for (const SliderMark& mark : marks) {
    const float x = scrubber.x_of(mark.share);
    painter.line({x, y}, {x, y + scaled(9)}, palette::dim);
    const float width = text_size(Font::small, mark.label).x;
    const float left = std::min(scrubber.x_of(mark.share + mark.length / 2) - width / 2,
                                scrubber.picture.high.x - width);
    if (left < free_from) continue;
    painter.text({left, y + scaled(12)}, {0, 0}, Font::small, palette::dim, mark.label);
    free_from = left + width + scaled(3);
  }
}

}  // namespace

float scrubber_height() {
  return std::round(scaled(44));
}

Scrubber put_scrubber(const char* name, float share, std::span<const SliderMark> marks,
                      float picture_height) {
  ImGui::InvisibleButton(name, {std::max(ImGui::GetContentRegionAvail().x, 1.0F),
                                std::floor(picture_height) + scrubber_height()});
  name_last_item(name);
  const Rect whole = last_item_bounds();
  const float inset = scaled(16);
  const float y = whole.high.y - std::round(scaled(27));
  Scrubber scrubber{.picture = {whole.low, {whole.high.x, whole.high.y - scrubber_height()}},
                    .track = {{whole.low.x + inset, y}, {whole.high.x - inset, y}}};

  const bool lit = ImGui::IsItemActive() || ImGui::IsItemHovered();
  if (lit) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
    const float along = ImGui::GetIO().MousePos.x - scrubber.track.low.x;
    scrubber.dragged_to = std::clamp(along / scrubber.track.size().x, 0.0F, 1.0F);
  }

  paint_scrubber_marks(scrubber, marks);
  const Painter painter = Painter::in_window();
  const glm::vec2 handle{scrubber.x_of(share), y};
  painter.fill(scrubber.track.grown(scaled(2, 2.5F)), palette::hovered, 2);
  painter.fill(Rect{scrubber.track.low, handle}.grown(scaled(2, 2.5F)), palette::accent, 2);
  painter.disc(handle, scaled(11), lit ? palette::text : palette::accent);
  for (const float side : {-1.0F, 1.0F}) {
    painter.triangle(handle + scaled(7.5F, 0) * side, handle + scaled(2.5F, 4) * side,
                     handle + scaled(2.5F, -4) * side, palette::ink);
  }
  return scrubber;
}

}  // namespace aisle
