#include "meter/trials.hpp"

#include <utility>

#include "meter/physics_trial.hpp"
#include "meter/sweep_row.hpp"
#include "meter/test_flight.hpp"

namespace aisle {

TrialOutcome run_trial(Trial trial, Settings settings, double distance_m) {
  settings.compare.reset();
  settings.view_distance_m = 0;
  settings.autopilot = true;
  settings.autopilot_mps = 1.4F;
  const Pose start{
      WorldPoint::from_doubles(distance_m, 0, distance_m) + Offset{0.37F, eye_height_m, 0.29F},
      {10, 0}};

  std::vector<WorldPoint> seen;
  Simulation sim(settings, start, physics_trial(trial, seen));
  const glm::vec3 way = start.look.forward();
  sim.apply(ForceShift{Shift(to_offset(way * (1 - room_m(sim, way))))});
  const WorldPoint from = sim.origin().to_world(sim.camera().position);

  const int ticks = (trial == Trial::walk ? 10 : 3) * ticks_per_second;
  for (int tick = 0; tick < ticks; ++tick) sim.tick();
  if (trial == Trial::walk) seen.push_back(sim.origin().to_world(sim.camera().position));

  TrialOutcome outcome;
  for (const WorldPoint& point : seen) outcome.push_back(point - from);
  return outcome;
}

std::optional<double> trial_error_m(const TrialOutcome& outcome, const TrialOutcome& reference) {
  if (outcome.empty() || outcome.size() != reference.size()) return std::nullopt;
  double worst_m = 0;
  for (std::size_t index = 0; index < outcome.size(); ++index) {
    worst_m = std::max(worst_m, fo::length(outcome[index] - reference[index]));
  }
  return worst_m;
}

void TrialSweep::set_settings(const Settings& settings) {
  const Settings wanted{.policy = settings.policy,
                        .threshold_m = settings.threshold_m,
                        .forgotten = settings.forgotten};
  if (std::exchange(settings_, wanted) != wanted) measured_ = 0;
}

bool TrialSweep::done() const {
  return measured_ == sweep_distances_m.size();
}

void TrialSweep::measure_next_distance() {
  const double distance_m = sweep_distances_m.at(measured_);
  constexpr std::size_t rows_each = count_of<Trial> * count_of<Mode>;
  std::size_t row = rows_each * measured_++;
  rows_.resize(std::max(rows_.size(), row + rows_each));

  for (const Trial trial : all_of<Trial>()) {
    TrialOutcome& reference = references_[static_cast<std::size_t>(trial)];
    if (reference.empty()) reference = run_trial(trial, {.mode = Mode::off}, 0);
    // Modes that simulate in the same space differ only in their drawing, so they share a run.
    const auto error_in = [&](Mode mode) {
      Settings settings = settings_;
      settings.mode = mode;
      return trial_error_m(run_trial(trial, settings, distance_m), reference);
    };
    const std::optional<double> rebased_m = error_in(Mode::floating);
    const std::optional<double> plain_m = error_in(Mode::off);
    for (const Mode mode : all_of<Mode>()) {
      rows_[row++] = {mode, distance_m, trial, rebases(mode) ? rebased_m : plain_m};
    }
  }
}

}  // namespace aisle
