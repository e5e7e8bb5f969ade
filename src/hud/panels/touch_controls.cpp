#include "hud/panels/touch_controls.hpp"

#include <glm/geometric.hpp>

namespace aisle {
namespace {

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

std::array<Rect, 2> TouchControls::draw(const Painter& painter, const Rect& area,
                                        bool both_on_left) {
  const glm::vec2 stick{area.low.x + stick_radius + 8, area.high.y - stick_radius - 6};
  const glm::vec2 boost =
      both_on_left ? stick - glm::vec2(stick_radius - boost_radius, stick_radius + boost_radius + 8)
                   : glm::vec2(area.high.x - boost_radius - 8, stick.y);
  pads_ = {{stick - stick_radius, stick + stick_radius},
           {boost - boost_radius, boost + boost_radius}};

  const Colour base = with_alpha(palette::panel, 0.6F);
  const Colour rim = with_alpha(palette::text, 0.5F);
  painter.disc(stick, stick_radius, base);
  painter.circle(stick, stick_radius, rim, 1.5F);
  const glm::vec2 knob = stick + stick_tilt() * (stick_radius - knob_radius);
  painter.disc(knob, knob_radius, finger_doing(Job::stick) ? palette::accent : palette::prose);
  painter.text(knob - glm::vec2(0, 8), Font::bold, palette::ink, "Fly", Align::centre);

  const bool boosting = finger_doing(Job::boost) != nullptr;
  painter.disc(boost, boost_radius, boosting ? palette::accent : base);
  painter.circle(boost, boost_radius, rim, 1.5F);
  painter.text(boost - glm::vec2(0, 8), Font::bold, boosting ? palette::ink : palette::text,
               "Boost", Align::centre);
  return {pads_->stick, pads_->boost};
}

bool TouchControls::takes(glm::vec2 point, const Hotspots& hotspots) const {
  const Hotspots::Spot* spot = hotspots.topmost_at(point);
  if (spot != nullptr && spot->layer == Hotspots::Layer::on_top) return false;
  return pads_ && (pads_->stick.contains(point) || pads_->boost.contains(point));
}

std::vector<InputEvent> TouchControls::translate(const TouchEvent& touch, float scale,
                                                 const Hotspots& hotspots) {
  const glm::vec2 point = touch.pixel / scale;
  if (touch.down) fingers_.try_emplace(touch.finger, Finger{job_at(point, hotspots), point, point});
  const auto found = fingers_.find(touch.finger);
  if (found == fingers_.end()) return {stick_event()};
  Finger& finger = found->second;
  const glm::vec2 moved = point - std::exchange(finger.now, point);

  std::vector<InputEvent> events;
  const auto press = [&](bool down) { events.emplace_back(ButtonEvent{Button::left, down, true}); };
  const glm::vec2 travel = glm::abs(point - finger.start);
  if (finger.job == Job::undecided && (!touch.down || glm::length(travel) > tap_slop)) {
    // Pressing only now keeps a scroll that begins on a button or a slider from working it.
    finger.job = travel.y > std::max(travel.x, tap_slop) ? Job::scroll : Job::slide;
    events.emplace_back(CursorEvent{finger.start * scale});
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

TouchControls::Job TouchControls::job_at(glm::vec2 point, const Hotspots& hotspots) const {
  if (takes(point, hotspots)) return pads_->stick.contains(point) ? Job::stick : Job::boost;
  return hotspots.topmost_at(point) != nullptr ? Job::undecided : Job::look;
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
  const glm::vec2 tilt = (finger->now - pads_->stick.centre()) / (stick_radius - knob_radius);
  return tilt / std::max(glm::length(tilt), 1.0F);
}

StickEvent TouchControls::stick_event() const {
  const bool boost = finger_doing(Job::boost) != nullptr;
  // Boost alone flies ahead, so that one thumb is enough.
  const glm::vec2 tilt = boost && !finger_doing(Job::stick) ? glm::vec2(0, -1) : stick_tilt();
  return {{tilt.x, 0, -tilt.y}, boost};
}

}  // namespace aisle
