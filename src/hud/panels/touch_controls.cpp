#include "hud/panels/touch_controls.hpp"

#include <utility>

#include <glm/geometric.hpp>

#include "hud/widgets/painter.hpp"

namespace aisle {
namespace {

// These lengths are at a scale of 1.
constexpr float stick_radius = 52;
constexpr float knob_radius = 21;
constexpr float boost_radius = 32;

/// A finger that has moved no further than this is tapping.
constexpr float tap_slop = 8;

/// At the mouse's sensitivity, a drag across a phone turns a quarter of the way round.
constexpr float look_counts_per_unit = 2;

/// Dear ImGui scrolls five lines a notch.
constexpr float units_per_notch = 5 * font_specs[0].size;

}  // namespace

std::array<Rect, 2> TouchControls::draw(const Rect& area, bool both_on_left) {
  const glm::vec2 stick =
      glm::vec2(area.low.x, area.high.y) + scaled(stick_radius + 8, -stick_radius - 6);
  const glm::vec2 boost =
      both_on_left ? stick - scaled(stick_radius - boost_radius, stick_radius + boost_radius + 8)
                   : glm::vec2(area.high.x - scaled(boost_radius + 8), stick.y);
  pads_ = {{stick - scaled(stick_radius), stick + scaled(stick_radius)},
           {boost - scaled(boost_radius), boost + scaled(boost_radius)}};

  const Painter painter = Painter::over_warehouse();
  const Colour base = with_alpha(palette::panel, 0.6F);
  const Colour rim = with_alpha(palette::text, 0.5F);
  painter.disc(stick, scaled(stick_radius), base);
  painter.circle(stick, scaled(stick_radius), rim, 1.5F);
  const glm::vec2 knob = stick + stick_tilt() * scaled(stick_radius - knob_radius);
  painter.disc(knob, scaled(knob_radius),
               finger_doing(Job::stick) ? palette::accent : palette::prose);
  painter.text(knob, centred, Font::bold, palette::ink, "Fly");

  const bool boosting = finger_doing(Job::boost) != nullptr;
  painter.disc(boost, scaled(boost_radius), boosting ? palette::accent : base);
  painter.circle(boost, scaled(boost_radius), rim, 1.5F);
  painter.text(boost, centred, Font::bold, boosting ? palette::ink : palette::text, "Boost");
  return {pads_->stick, pads_->boost};
}

bool TouchControls::takes(glm::vec2 pixel) const {
  return pads_ && (pads_->stick.contains(pixel) || pads_->boost.contains(pixel));
}

std::vector<InputEvent> TouchControls::translate(const TouchEvent& touch, bool on_widget) {
  const glm::vec2 pixel = touch.pixel;
  if (touch.down)
    fingers_.try_emplace(touch.finger, Finger{job_at(pixel, on_widget), pixel, pixel});
  const auto found = fingers_.find(touch.finger);
  if (found == fingers_.end()) return {stick_event()};
  Finger& finger = found->second;
  const float scale = current_theme().scale;
  const glm::vec2 moved = (pixel - std::exchange(finger.now, pixel)) / scale;

  std::vector<InputEvent> events;
  const auto press = [&](bool down) { events.emplace_back(ButtonEvent{Button::left, down, true}); };
  const glm::vec2 travel = glm::abs(pixel - finger.start) / scale;
  if (finger.job == Job::undecided && (!touch.down || glm::length(travel) > tap_slop)) {
    // The press is sent only now, so that a scroll that begins on a button does not press it.
    finger.job = travel.y > std::max(travel.x, tap_slop) ? Job::scroll : Job::slide;
    events.emplace_back(CursorEvent{finger.start});
    if (finger.job == Job::slide) press(true);
  }

  if (finger.job == Job::look || finger.job == Job::boost) {
    events.emplace_back(LookEvent{moved * look_counts_per_unit});
  } else if (finger.job == Job::scroll) {
    events.emplace_back(WheelEvent{{0, moved.y / units_per_notch}});
  } else if (finger.job == Job::slide && glm::length(travel) > tap_slop) {
    events.emplace_back(CursorEvent{touch.pixel});
  }

  if (!touch.down) {
    if (finger.job == Job::slide) {
      press(false);
      events.emplace_back(CursorEvent{{-1, -1}});  // A finger that has lifted hovers over nothing.
    }
    fingers_.erase(found);
  }
  events.emplace_back(stick_event());
  return events;
}

TouchControls::Job TouchControls::job_at(glm::vec2 pixel, bool on_widget) const {
  if (on_widget) return Job::undecided;
  if (!takes(pixel)) return Job::look;
  return pads_->stick.contains(pixel) ? Job::stick : Job::boost;
}

const TouchControls::Finger* TouchControls::finger_doing(Job job) const {
  for (const auto& [id, finger] : fingers_) {
    if (finger.job == job) return &finger;
  }
  return nullptr;
}

glm::vec2 TouchControls::stick_tilt() const {
  const Finger* finger = finger_doing(Job::stick);
  if (finger == nullptr || !pads_) return {0, 0};
  const glm::vec2 tilt = (finger->now - pads_->stick.centre()) / scaled(stick_radius - knob_radius);
  return tilt / std::max(glm::length(tilt), 1.0F);
}

StickEvent TouchControls::stick_event() const {
  const bool boost = finger_doing(Job::boost) != nullptr;
  // Boost alone flies ahead, so that one thumb is enough.
  const glm::vec2 tilt = boost && !finger_doing(Job::stick) ? glm::vec2(0, -1) : stick_tilt();
  return {{tilt.x, 0, -tilt.y}, boost};
}

}  // namespace aisle
