#pragma once

#include <map>
#include <optional>
#include <vector>

#include "hud/widgets/hotspots.hpp"
#include "platform/events.hpp"

namespace aisle {

/// The stick and the boost button, and what each finger on the screen is doing. A finger keeps the
/// job that it came down on.
class TouchControls {
 public:
  /// Of the stick, with its margin, in the HUD's units.
  static constexpr float height = 116;

  /// In the lower corners of `area`; or both on the left, where a narrow screen has its scanner on
  /// the right. Returns their bounds.
  std::array<Rect, 2> draw(const Painter& painter, const Rect& area, bool both_on_left);

  /// Call it in each frame, before any draw().
  void hide() { pads_.reset(); }

  /// Whether a press there is for the stick or the boost button.
  bool takes(glm::vec2 point, const Hotspots& hotspots) const;

  /// The same as a mouse and a stick would say it. `scale` is pixels to one of the HUD's units.
  std::vector<InputEvent> translate(const TouchEvent& touch, float scale, const Hotspots& hotspots);

  void lift_all() { fingers_.clear(); }

 private:
  enum class Job : std::uint8_t {
    look,
    stick,
    boost,
    undecided,  ///< On a widget: it may yet tap, scroll or slide.
    scroll,
    slide,
  };

  struct Finger {
    Job job;
    glm::vec2 start;  ///< In the HUD's units.
    glm::vec2 now;
  };

  struct Pads {
    Rect stick;
    Rect boost;
  };

  Job job_at(glm::vec2 point, const Hotspots& hotspots) const;
  const Finger* finger_doing(Job job) const;
  glm::vec2 stick_tilt() const;
  StickEvent stick_event() const;

  std::optional<Pads> pads_;
  std::map<int, Finger> fingers_;
};

}  // namespace aisle
