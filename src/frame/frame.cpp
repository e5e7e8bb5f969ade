#include "frame/frame.hpp"

#include <cmath>

#include "frame/sim_status.hpp"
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

FrameReport Frame::draw(const SimulationPair& sims, const FrameInput& input) {
  const Lens lens{window_.drawable_size(), input.view.fov_deg};
  if (lens.size.x == 0) return {.readings = readings_};

  const Simulation& sim = sims.flown();
  gather_sides(sims, input, lens);
  readings_ = measure(lens, {sim.ticks(), input.alpha}, sim.reset_at());
  lab_.update(input.view, sim.settings(), lens, renderer_.surface_program());
  std::vector<Outlines> outlines;
  for (const RenderSide& side : sides_) {
    if (!input.view.outlines) break;
    outlines.push_back(outliner_.outline({side.eye, lens, side.mode}, side.band, side.streamer,
                                         renderer_.surface_program()));
  }

  Commands commands =
      hud_.update({.sim = status_of(sim),
                   .view = input.view,
                   .eye = sides_[0].eye,
                   .lens = lens,
                   .exhibits = sides_[0].exhibits,
                   .stats = stats_,
                   .readings = readings_,
                   .frame_ms = smoothed_frame_ms_,
                   .sweep = lab_.sweep.rows(),
                   .app = input.app,
                   .movement = sims.compared().movement(),
                   .trials = lab_.trials.rows(),
                   .advice = lab_.advice ? &*lab_.advice : nullptr,
                   .outlines = outlines,
                   .throw_paths = {sims.throw_paths().flown, sims.throw_paths().compared}});
  const float scale = adapt_quality(input.view, lens.size, commands);
  stats_ = renderer_.draw({lens, input.view.quality, sides_, hud_.covered(), scale});
  Hud::draw();
  return {stats_, readings_, std::move(commands)};
}

void Frame::gather_sides(const SimulationPair& sims, const FrameInput& input, const Lens& lens) {
  const ViewSettings& view = input.view;
  const TickTime time{sims.flown().ticks(), input.alpha};
  Eye eye = sims.flown().eye(input.alpha);
  if (view.drift) eye = eye.moved(drift_at(time, eye.look));

  sides_.clear();
  const auto add_side = [&](const Simulation& sim, Mode mode, Band band) {
    const Eye own_eye = sides_.empty() ? eye : sim.eye_at(eye);
    SideLists& lists = lists_.at(sides_.size());
    lists.exhibits.clear();
    sim.draw(input.alpha, lists.exhibits);
    lists.markers.clear();
    if (view.markers) add_markers(sim, own_eye, lists.markers);
    sides_.push_back(
        {own_eye, mode, sim.streamer(), lists.exhibits, lists.markers,
         view.markers ? std::optional(held_scanner(eye, time, lens, band)) : std::nullopt, band});
  };
  const Settings& settings = sims.flown().settings();
  const float divider = hud_.plan_for(lens.size, view, input.app).divider_on_screen(view.divider);
  add_side(sims.flown(), settings.flown_mode(), {0, settings.compare ? divider : 1});
  if (settings.compare) add_side(sims.compared(), *settings.compare, {divider, 1});
}

float Frame::adapt_quality(const ViewSettings& view, glm::ivec2 size, Commands& commands) {
  if (!view.auto_quality || std::exchange(adapted_to_, size) != size) auto_quality_.reset();
  if (!view.auto_quality) return 1;
  if (!auto_quality_) auto_quality_.emplace(is_software_renderer());

  // From frame to frame, since a GPU's work and a browser's swap both end after this one does.
  const auto now = std::chrono::steady_clock::now();
  const std::chrono::duration<float, std::milli> took = now - std::exchange(last_adapted_, now);
  if (view.quality == auto_quality_->choice().quality) auto_quality_->add_frame(took.count());

  const QualityChoice choice = auto_quality_->choice();
  // Any coarser, and there would be nothing left to see the jitter in.
  const float least_scale = std::min(270 / static_cast<float>(std::min(size.x, size.y)), 1.0F);
  if (choice.quality == view.quality) return std::max(choice.scale, least_scale);
  ViewSettings wanted = view;
  wanted.quality = choice.quality;
  commands.insert(commands.begin(), wanted);  // First, so that what the user did has the last word.
  return stats_.scale;
}

float Frame::present(std::chrono::steady_clock::time_point started) {
  if (window_.drawable_size().x > 0) window_.swap();
  const std::chrono::duration<float, std::milli> took = std::chrono::steady_clock::now() - started;
  // Smoothed so that it can be read, but quick to forget a stall or the first frame.
  smoothed_frame_ms_ = std::clamp(glm::mix(smoothed_frame_ms_, took.count(), 0.1F),
                                  took.count() / 2, took.count() * 2);
  return took.count();
}

Readings Frame::measure(const Lens& lens, TickTime time, const WorldPoint& reset_at) {
  const RenderSide& side = sides_.back();
  const std::tuple subject{side.mode, sides_.size(), reset_at};
  if (std::exchange(metered_, subject) != subject) meter_.restart();

  const ProbeView view{side.eye, lens, side.mode};
  // A third of a metre is as far from a round number as can be, at any power of two.
  ProbeView nearby{side.eye.moved({1.0F / 3, 0, 1.0F / 3}), lens, side.mode};
  nearby.eye.look = side.eye.look.turned(180, 0);
  std::vector<ProbeSet> sets{scenery_probes(view, side.streamer),
                             scanner_probes(view, held_scanner(side.eye, time, lens, side.band)),
                             scenery_probes(nearby, side.streamer)};
  const bool wipe = sides_.size() > 1;
  if (wipe)
    sets.push_back(scenery_probes({sides_[0].eye, lens, sides_[0].mode}, sides_[0].streamer));

  const std::vector<Reading> read = meter_.update(std::move(sets), renderer_.surface_program());
  return {.scenery = read[0], .scanner = read[1], .left = read[wipe ? 3 : 0], .nearby = read[2]};
}

}  // namespace aisle
