#include "hud/widgets/panel.hpp"

namespace aisle {
namespace {

constexpr glm::vec2 panel_padding{10, 8};

}  // namespace

Panel::Panel(const Painter& painter, glm::vec2 top_left, float width)
    : painter_(painter),
      top_(top_left.y),
      left_(top_left.x + panel_padding.x),
      right_(top_left.x + width - panel_padding.x),
      y_(top_ + panel_padding.y) {
  painter_.begin_card();
}

void Panel::title(std::string_view name, std::string_view aside, Colour colour) {
  Rect line = take(17);
  const float used = painter_.text(line.low + glm::vec2(0, 1), Font::small, palette::accent, name);
  if (used + 4 + painter_.measure(Font::small, aside).x > inner_width()) line = take(15);
  painter_.text({right_, line.low.y + 1}, Font::small, colour, aside, Align::right);
}

void Panel::row(std::string_view label, std::string_view value, Colour colour) {
  Rect line = take(15);
  const float used = painter_.text(line.low + glm::vec2(0, 1), Font::small, palette::dim, label);
  if (used + 4 + painter_.measure(Font::mono, value).x > inner_width()) line = take(15);
  painter_.text({right_, line.low.y}, Font::mono, colour, value, Align::right);
}

void Panel::rule() {
  const float y = take(9).low.y + 4;
  painter_.fill({{left_, y}, {right_, y + 1}}, palette::rule);
}

Rect Panel::take(float height) {
  y_ += height;
  return {{left_, y_ - height}, {right_, y_}};
}

Rect Panel::finish(float highlight) {
  const Rect bounds{{left_ - panel_padding.x, top_}, glm::vec2(right_, y_) + panel_padding};
  painter_.end_card(bounds, mix(palette::panel, palette::shifted, highlight));
  painter_.outline(bounds, with_alpha(palette::accent, highlight), 8, 2);
  return bounds;
}

}  // namespace aisle
