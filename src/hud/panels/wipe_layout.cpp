#include "hud/hud_layout.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/panel.hpp"
#include "hud/widgets/text.hpp"
#include "meter/loupe.hpp"

namespace aisle {
namespace {

/// A pane hangs under each label.
void lay_out_loupe(HudLayout& layout, std::span<const Rect> labels) {
  const HudData& data = layout.data;
  const float top = layout.free.low.y - layout.plan.gap;
  const float width = labels[0].size().x;
  const float height = std::min(max_loupe_height(layout.plan, width), layout.free.size().y);
  if (height < scaled(40)) return;

  const int zoom = data.loupe->zoom_for({width, height});
  const glm::vec2 size = glm::ivec2(width, height) / zoom * zoom;
  HudInventory& inventory = HudContext::current().inventory;
  inventory.loupe_zoom = zoom;
  for (const Rect& label : labels) {
    const glm::vec2 corner{std::floor(label.centre().x - size.x / 2), top};
    const Rect pane{corner, corner + size};
    draw_loupe_pane(data, &label == &labels.back(), pane, zoom);
    inventory.loupe_panes.push_back(pane);
    inventory.panels.push_back({.bounds = pane, .opaque = true});
  }
  layout.take_from_top(inventory.loupe_panes.back());
}

}  // namespace

float max_loupe_height(const ScreenPlan& plan, float width) {
  return std::min(width * 0.8F, plan.size.y * 0.36F);
}

/// The labels stand on either side of the divider, or as near to it as the free area allows.
void lay_out_wipe_labels(HudLayout& layout) {
  const HudData& data = layout.data;
  const Rect& free = layout.free;
  if (free.size().y < scaled(40)) return;

  const bool wipe = data.settings().compare.has_value();
  const float widest = std::max(text_size(Font::bold, spec_of(data.measured_mode()).title).x,
                                text_size(Font::bold, spec_of(Mode::floating).title).x);
  const float wanted = data.loupe != nullptr ? scaled(370) : widest + scaled(22);
  const float half = std::floor(std::min(wanted, free.size().x / 2));
  const float divider =
      std::floor(layout.plan.divider_on_screen(data.view.divider) * layout.plan.size.x);
  const float middle = std::max(std::min(divider, free.high.x - half), free.low.x + half);
  const Rect both{{middle - half, free.low.y}, {middle + half, free.high.y}};
  const float width = half - std::round(scaled(5));

  std::vector<Rect> labels;
  const auto add = [&](const char* name, const Rect& area, bool right_side) {
    labels.push_back(
        put_panel(name, area, {.padding = {6, 3}}, [&] { put_wipe_label(data, right_side); }));
  };
  if (wipe) add("wipe left", both.left_column(width), false);
  add("wipe right", wipe ? both.right_column(width) : free.centre_column(width), true);
  layout.take_from_top(labels.front().high.y > labels.back().high.y ? labels.front()
                                                                    : labels.back());
  if (data.loupe != nullptr) lay_out_loupe(layout, labels);
}

}  // namespace aisle
