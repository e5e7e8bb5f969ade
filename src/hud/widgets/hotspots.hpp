#pragma once

#include <span>
#include <string>
#include <vector>

#include "hud/widgets/painter.hpp"

namespace aisle {

/// The parts of this frame's HUD that take the mouse or a finger. Elsewhere, both go to the view.
class Hotspots {
 public:
  enum class Layer : std::uint8_t { on_top, under_all };

  struct Spot {
    std::string name;
    Rect bounds;
    Layer layer = Layer::on_top;
  };

  struct Response {
    bool hovered = false;
    bool held = false;
    bool clicked = false;
  };

  void clear() { spots_.clear(); }

  /// An area whose widgets look after themselves.
  void reserve(std::string_view name, const Rect& bounds);

  /// An unseen button, for the caller to draw. Its name is unique in the frame.
  Response button(const Theme& theme, std::string_view name, const Rect& bounds,
                  Layer layer = Layer::on_top);

  /// Null if there is none.
  const Spot* topmost_at(glm::vec2 point) const;
  std::span<const Spot> all() const { return spots_; }

 private:
  std::vector<Spot> spots_;
};

}  // namespace aisle
