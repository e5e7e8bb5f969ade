#include "frame/frame.hpp"

#include <cmath>

#include "render/draw/markers.hpp"

namespace aisle {
namespace {

/// A slow loop around the pose, at 2 to 4 cm a second.
Offset drift_at(TickTime time, Look look) {
  const float angle = glm::two_pi<float>() * time.phase(std::uint64_t{30} * ticks_per_second);
  const glm::mat3 level = Look{look.yaw_deg, 0}.axes();
  return to_offset(level * glm::vec3(0.18F * std::sin(angle), 0, 0.1F * std::cos(angle)));
}

}  // namespace

FrameReport Frame::run(Simulation& sim, const FrameInput& input) {
  started_ = std::chrono::steady_clock::now();
  FrameReport report;
  for (int tick = 0; tick < input.ticks; ++tick) sim.tick(input.controls);
  report.shift = sim.rebase();
  report.readings = readings_;

  const ViewSettings& view = input.view;
  const Lens lens{window_.drawable_size(), view.fov_deg};
  if (lens.size.x == 0) return report;

  const TickTime time{sim.ticks(), input.alpha};
  const Eye eye = sim.eye(input.alpha, view.drift ? drift_at(time, sim.camera().look) : Offset{});
  exhibits_.clear();
  sim.draw(input.alpha, exhibits_);
  markers_.clear();
  if (view.markers) add_markers(sim, eye, markers_);
  const Scanner scanner = held_scanner(eye, time);

  const Settings& settings = sim.settings();
  RenderInput render_input{.eye = eye,
                           .lens = lens,
                           .quality = settings.quality,
                           .mode = settings.shown_mode(),
                           .right_mode = settings.compare,
                           .divider = view.divider,
                           .streamer = sim.streamer(),
                           .exhibits = exhibits_,
                           .markers = markers_,
                           .scanner = view.markers ? std::optional(scanner) : std::nullopt};
  report.readings = readings_ = measure(render_input, scanner, sim.reset_at());
  if (view.lab) {
    // The lab's chart is measured on this machine, a row a frame, for the lens in use.
    if (!sweep_ || sweep_->lens() != lens) sweep_.emplace(lens);
    if (!sweep_->done()) sweep_->measure_next_row(renderer_.surface_program());
  }
  report.commands =
      hud_.update({sim, view, eye, lens, exhibits_, stats_, readings_, smoothed_frame_ms_,
                   sweep_ ? sweep_->rows() : std::span<const SweepRow>(), input.app});
  render_input.covered = hud_.covered();
  report.stats = stats_ = renderer_.draw(render_input);
  Hud::draw();
  return report;
}

float Frame::present() {
  if (window_.drawable_size().x > 0) window_.swap();
  const std::chrono::duration<float, std::milli> took = std::chrono::steady_clock::now() - started_;
  // Smoothed so that it can be read, but quick to forget a stall or the first frame.
  smoothed_frame_ms_ = std::clamp(glm::mix(smoothed_frame_ms_, took.count(), 0.1F),
                                  took.count() / 2, took.count() * 2);
  return took.count();
}

Readings Frame::measure(const RenderInput& render_input, const Scanner& scanner,
                        const WorldPoint& reset_at) {
  const std::tuple subject{render_input.mode, render_input.right_mode, reset_at};
  if (std::exchange(metered_, subject) != subject) {
    for (JitterMeter* meter : {&scenery_meter_, &scanner_meter_, &left_meter_}) meter->restart();
  }

  const Program& surface = renderer_.surface_program();
  const auto view_in = [&](Mode mode) {
    return RenderView(render_input.eye, render_input.lens, mode, render_input.quality);
  };
  const RenderView render_view = view_in(render_input.right_mode.value_or(render_input.mode));
  Readings readings{scenery_meter_.update(scenery_probes(render_view), surface),
                    scanner_meter_.update(scanner_probes(render_view, scanner), surface)};
  if (render_input.right_mode) {
    readings.left = left_meter_.update(scenery_probes(view_in(render_input.mode)), surface);
  }
  return readings;
}

}  // namespace aisle
