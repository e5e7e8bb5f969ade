#include "frame/compositor.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "frame/sway.hpp"
#include "render/draw/markers.hpp"

namespace aisle {
namespace {

/// The parts of the picture that the HUD's panels will hide, clear of their rounded corners.
std::vector<PixelRect> covered_by(const HudInventory& hud, const ScreenPlan& plan) {
  std::vector<PixelRect> covered;
  for (const HudInventory::Panel& panel : hud.panels) {
    if (!panel.opaque) continue;
    const Rect inside = panel.bounds.grown(glm::vec2(-std::ceil(3 * plan.scale)));
    covered.push_back({{inside.low.x, plan.size.y - inside.high.y}, inside.size()});
  }
  return covered;
}

/// The loupe goes where the HUD has left room for it. `sides` is where its sides are kept.
LoupeInput loupe_input(const Shot& shot, const HudInventory& hud, std::vector<RenderSide>& sides) {
  if (!shot.loupe || hud.loupe_panes.empty()) return {};
  std::vector<PixelRect> panes;
  for (const Rect& pane : hud.loupe_panes) {
    // Both get the very same scanner, so that only their numbers differ.
    sides.push_back(shot.sides.at(panes.size()));
    sides.back().scanner = shot.loupe->scanner();
    panes.push_back({{pane.low.x, shot.plan.size.y - pane.high.y}, pane.size()});
  }
  return {shot.loupe->lens(), shot.loupe->patch(panes[0].size / hud.loupe_zoom), sides, panes};
}

}  // namespace

Shot Compositor::compose(const SimulationPair& sims, const FrameInput& input) {
  const ViewSettings& view = input.view;
  const Lens lens{window_.drawable_size(), input.preferences.fov_deg};
  const Display display{lens.size, window_.scale(), input.app.platform.touch};
  Shot shot{sims, input, lens, plan_view(display, view, input.app, input.preferences.hud_scale)};
  if (lens.size.x == 0) return shot;

  Eye eye = sims.flown().eye(input.alpha);
  if (view.drift) eye = swayed(eye, input.sway);
  // In the loupe and on a visit, the scanner stands for the game's nearest object.
  const float nearest_m = std::max(view.needs.nearest_m, min_scanner_ahead_m);
  if (view.visiting) shot.scanner_ahead_m = nearest_m;
  if (view.loupe) shot.loupe.emplace(eye, shot.time(), view.needs.lens(), nearest_m);
  const auto add_side = [&](const Simulation& sim, Mode mode, Band band) {
    const Eye own_eye = shot.sides.empty() ? eye : sim.eye_at(eye);
    SideLists& lists = lists_.at(shot.sides.size());
    lists.exhibits.clear();
    sim.draw(input.alpha, lists.exhibits);
    lists.markers.clear();
    std::optional<Scanner> scanner;
    if (view.markers) {
      add_markers(sim, own_eye, lists.markers);
      scanner = held_scanner(eye, shot.time(), lens, band, shot.scanner_ahead_m);
    }
    shot.sides.push_back(
        {own_eye, mode, sim.streamer(), lists.exhibits, lists.markers, scanner, band});
    if (view.markers && own_eye.rebased)
      shot.sides.back().threshold = sim.settings().rebase_policy();
  };
  const Settings& settings = sims.flown().settings();
  const float divider = shot.plan.divider_on_screen(view.divider);
  add_side(sims.flown(), settings.flown_mode(), {0, settings.compare ? divider : 1});
  if (settings.compare) add_side(sims.compared(), *settings.compare, {divider, 1});
  return shot;
}

FrameReport Compositor::draw(const Shot& shot, const Measurements& measured) {
  if (shot.sides.empty()) return {.readings = measured.readings};
  const FrameInput& input = shot.input;
  if (const ShiftTrace* const trace = input.app.scene->inspected_shift()) {
    shift_photographer_.update(*trace, shot.sims.flown().settings(), shot.lens.fov_deg,
                               input.quality.quality, renderer_);
  }
  Commands commands = hud_.update({.sims = shot.sims,
                                   .view = input.view,
                                   .preferences = input.preferences,
                                   .app = input.app,
                                   .eye = shot.sides[0].eye,
                                   .lens = shot.lens,
                                   .exhibits = shot.sides[0].exhibits,
                                   .measured = measured,
                                   .quality = input.quality.quality,
                                   .stats = stats_,
                                   .frame_ms = smoothed_frame_ms_,
                                   .loupe = shot.loupe ? &*shot.loupe : nullptr,
                                   .pictures = shift_photographer_.pictures()},
                                  shot.plan);
  std::vector<RenderSide> in_loupe;
  stats_ = {};
  if (!hud_.covers_screen()) {
    stats_ =
        renderer_.draw({shot.lens, input.quality.quality, shot.sides,
                        covered_by(hud_.inventory(), shot.plan), input.quality.scale,
                        loupe_input(shot, hud_.inventory(), in_loupe), input.quality.anisotropic});
  }
  hud_.draw();
  return {stats_, measured.readings, std::move(commands)};
}

float Compositor::present(std::chrono::steady_clock::time_point started) {
  if (window_.drawable_size().x > 0) window_.swap();
  const std::chrono::duration<float, std::milli> took = std::chrono::steady_clock::now() - started;
  // The HUD's number is smoothed so that it can be read. The clamp makes it forget a stall quickly.
  smoothed_frame_ms_ = std::clamp(glm::mix(smoothed_frame_ms_, took.count(), 0.1F),
                                  took.count() / 2, took.count() * 2);
  return took.count();
}

}  // namespace aisle
