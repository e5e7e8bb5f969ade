#pragma once

#include "hud/widgets/painter.hpp"

namespace aisle {

/// A card of read-outs that grows downward. It takes no input, so the mouse goes through it.
class Panel {
 public:
  Panel(const Painter& painter, glm::vec2 top_left, float width);

  void title(std::string_view name, std::string_view aside = {}, Colour colour = palette::text);

  /// A value that does not fit beside its label goes on the next line.
  void row(std::string_view label, std::string_view value, Colour colour = palette::text);

  void rule();

  /// Takes the next `height` of the card, inside its padding.
  Rect take(float height);
  float inner_width() const { return right_ - left_; }

  /// Draws the card behind it all, and returns its bounds. At a `highlight` of 1 it is lit up.
  Rect finish(float highlight = 0);

 private:
  Painter painter_;
  float top_;
  float left_;
  float right_;
  float y_;
};

}  // namespace aisle
