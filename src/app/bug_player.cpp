#include "app/bug_player.hpp"

namespace aisle {

BugPlayer::BugPlayer(std::string system, const Simulation& sim) : system_(std::move(system)) {
  if (const Exhibit* exhibit = sim.exhibits().find(system_)) demo_ = exhibit->bug_demo();
}

SceneCommands BugPlayer::start(const Simulation& sim) const {
  Settings settings = sim.settings();
  settings.mode = Mode::floating;
  settings.compare.reset();
  settings.autopilot = false;
  // A small threshold would shift straight back, and undo the damage.
  settings.threshold_m = std::max(settings.threshold_m, Settings{}.threshold_m);
  settings.exhibits = true;
  settings.forgotten = {system_};
  const WorldPoint here = sim.pose().position;
  const WorldPoint eye =
      in_chunk(chunk_under(here + Offset{chunk_size_m / 2, 0, chunk_size_m / 2})) + demo_.eye;
  return {settings, Teleport{{within_edge(eye) ? eye : here, demo_.look}}};
}

SceneCommands BugPlayer::advance(const Simulation& /*sim*/) {
  if (++ticks_ != demo_.wait_ticks) return {};
  return {ForceShift{Shift(demo_.shift)}};
}

}  // namespace aisle
