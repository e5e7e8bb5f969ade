#include "sim/simulation_pair.hpp"

#include <utility>

namespace aisle {
namespace {

void follow_throw(const Simulation& sim, std::vector<WorldPoint>& path) {
  for (const WorldEvent& event : sim.events()) {
    if (event.kind != WorldEvent::Kind::thrown || path.size() == ThrowPaths::max_ticks) continue;
    path.push_back(event.position);
  }
}

}  // namespace

SimulationPair::SimulationPair(const Settings& settings, const Pose& start, Exhibits exhibits,
                               std::function<Exhibits()> make_compared_exhibits)
    : flown_(settings, start, std::move(exhibits)),
      make_compared_exhibits_(std::move(make_compared_exhibits)) {
  flown_.trace_shifts();
  match_twin();
}

void SimulationPair::tick(const Controls& controls) {
  flown_.tick(controls);
  if (!twin_) return;
  twin_->tick_beside(flown_);
  follow_throw(flown_, paths_.flown);
  follow_throw(*twin_, paths_.compared);
}

void SimulationPair::apply(const Settings& settings) {
  const bool new_policy = settings.policy != flown_.settings().policy;
  const bool had_twin = twin_ != nullptr;
  flown_.apply(settings);
  match_twin();
  // Teleporting on the spot restarts the exhibits of both, so that only rounding differs between
  // them.
  if (twin_ && (!had_twin || new_policy)) apply(Teleport{flown_.pose()});
}

void SimulationPair::apply(const Teleport& teleport) {
  flown_.apply(teleport);
  if (twin_) twin_->apply(teleport);
  paths_ = {};
}

void SimulationPair::apply(const Restart& restart) {
  flown_.apply(restart);
  apply(Teleport{flown_.pose()});
}

void SimulationPair::apply(const Throw& thrown) {
  flown_.apply(thrown);
  if (twin_) twin_->apply(thrown);
  paths_ = {};
}

void SimulationPair::match_twin() {
  Settings settings = flown_.settings();
  if (!settings.compare || rebases(*settings.compare)) {
    twin_.reset();
    paths_ = {};
    return;
  }
  settings.mode = *std::exchange(settings.compare, std::nullopt);
  if (twin_) return twin_->apply(settings);
  twin_ = std::make_unique<Simulation>(
      settings, flown_.pose(), make_compared_exhibits_ ? make_compared_exhibits_() : Exhibits(),
      flown_.ticks());
}

}  // namespace aisle
