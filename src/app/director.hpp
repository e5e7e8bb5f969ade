#pragma once

#include <optional>

#include "app/bug_player.hpp"
#include "app/tour.hpp"
#include "sim/simulation_pair.hpp"

namespace aisle {

/// Holds the simulations and the view's settings, applies commands to them, and plays the tour and
/// the bug demos. It needs no window, and does the same however its ticks are spread over frames.
class Director {
 public:
  Director(Settings settings, const ViewSettings& view, const Pose& start, Exhibits exhibits);

  void apply(const SceneCommand& command);
  void apply(const SceneCommands& commands);
  void tick(const Controls& controls = {});

  const SimulationPair& sims() const { return sims_; }
  const Simulation& sim() const { return sims_.flown(); }
  const ViewSettings& view() const { return view_; }
  bool touring() const { return tour_.has_value(); }

  /// Adds the tour's caption, and what a bug demo marks.
  void describe(AppStatus& status) const;

 private:
  void apply_one(const Settings& settings);
  void apply_one(const ViewSettings& view);
  void apply_one(const ShowBug& bug);
  void apply_one(const DismissBug& dismiss);
  void apply_one(TourAction action);
  void apply_one(const auto& for_the_simulations) { sims_.apply(for_the_simulations); }
  void follow_tour(const SceneCommands& commands);

  ViewSettings view_;
  SimulationPair sims_;
  std::optional<Tour> tour_;
  std::optional<BugPlayer> bug_;
};

}  // namespace aisle
