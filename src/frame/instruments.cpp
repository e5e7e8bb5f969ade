#include "frame/instruments.hpp"

#include <utility>

namespace aisle {

Measurements Instruments::measure(const Shot& shot) {
  if (!shot.sides.empty()) {
    read_meter(shot);
    watch_sides(shot);
    find_outlines(shot);
    worked_for_lab_ = work_for_lab(shot);
  }
  const auto readings_of = [](const SideWatch& watch) {
    return SideReadings{watch.worst(), watch.traced()};
  };
  return {
      .readings = readings_,
      .outlines = outlines_,
      .sweep = sweep_.rows(),
      .trials = trials_.rows(),
      .trial_here = trial_here_,
      .advice = advice_ ? &*advice_ : nullptr,
      .sides = {readings_of(watches_[0]), readings_of(watches_[shot.sides.size() > 1 ? 1 : 0])}};
}

void Instruments::read_meter(const Shot& shot) {
  const RenderSide& side = shot.sides.back();
  const std::tuple subject{side.mode, shot.sides.size(), shot.sims.flown().reset_at()};
  if (std::exchange(metered_, subject) != subject) meter_.restart();

  const ProbeView view{side.eye, shot.lens, side.mode};
  // A third of a metre is as far from a round number as can be, at any power of two.
  ProbeView nearby{side.eye.moved({1.0F / 3, 0, 1.0F / 3}), shot.lens, side.mode};
  nearby.eye.look = side.eye.look.turned(180, 0);
  std::vector<ProbeSet> sets{scenery_probes(view, side.streamer),
                             scanner_probes(view, held_scanner(side.eye, shot.time(), shot.lens,
                                                               side.band, shot.scanner_ahead_m)),
                             scenery_probes(nearby, side.streamer)};
  const bool wipe = shot.sides.size() > 1;
  if (wipe) {
    const RenderSide& left = shot.sides.front();
    sets.push_back(scenery_probes({left.eye, shot.lens, left.mode}, left.streamer));
  }

  const std::vector<Reading> read = meter_.update(std::move(sets), renderer_.surface_program());
  readings_ = {
      .scenery = read[0], .scanner = read[1], .left = read[wipe ? 3 : 0], .nearby = read[2]};
}

void Instruments::watch_sides(const Shot& shot) {
  const GameNeeds& game = shot.input.view.needs;
  const std::size_t watched = shot.sides.size();
  const std::tuple subject{shot.sides.back().mode, watched, shot.sims.flown().reset_at(), game};
  if (std::exchange(watched_, subject) != subject) watches_ = {};
  for (std::size_t index = 0; index < watched; ++index) {
    const RenderSide& side = shot.sides[index];
    SideWatch& watch = watches_.at(index);
    watch.measure({side.eye, shot.lens, side.mode}, index == 0 ? readings_.left : readings_.scenery,
                  game);
    watch.trace(shot.loupe ? &*shot.loupe : nullptr, side.eye, side.mode);
  }
}

void Instruments::find_outlines(const Shot& shot) {
  outlines_.clear();
  if (!shot.input.view.outlines) return;
  for (const RenderSide& side : shot.sides) {
    Outliner& outliner = outliners_.at(outlines_.size());
    outlines_.push_back(outliner.outline({side.eye, shot.lens, side.mode}, side.band, side.streamer,
                                         renderer_.surface_program()));
  }
}

bool Instruments::work_for_lab(const Shot& shot) {
  const ViewSettings& view = shot.input.view;
  const Settings& settings = shot.sims.flown().settings();
  const bool advising = view.shows(LabPage::advise);
  if (advising && (!advice_ || advice_->needs != view.needs)) {
    advice_ = advise(view.needs);
  } else if (view.shows(LabPage::modes)) {
    sweep_.set_options({.lens = shot.lens,
                        .policy = settings.policy,
                        .threshold_m = settings.threshold_m,
                        .forget_chunks = settings.forgotten.has(chunks_system)});
    if (sweep_.done()) return false;
    sweep_.measure_next_distance(renderer_.surface_program(), readback_);
  } else if (view.shows(LabPage::simulation)) {
    trials_.set_settings(settings);
    trial_here_ = trials_.at(view.trial, shot.sims.flown().pose().position);
    if (trials_.done()) return false;
    trials_.measure_next_distance();
  } else {
    return false;
  }
  return true;
}

}  // namespace aisle
