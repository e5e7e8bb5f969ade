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
  /// It can only read the saved preferences, so nothing that it plays can leak into them.
  Director(const Settings& settings, const ViewSettings& view, const Pose& start, Exhibits exhibits,
           const Preferences& saved, const PreferenceOverrides& flags = {});

  void apply(const SceneCommand& command);
  void apply(const SceneCommands& commands);
  void tick(const Controls& controls = {});

  /// Tells the simulations how far this quality draws, and whether the user wants sound.
  void prepare_frame(Quality quality);

  /// Opens the loupe when a coarse picture begins to hide the error, and closes it afterwards. In
  /// between, the user may do as they like with it.
  void keep_error_visible(const Lens& lens, float render_scale);

  const SimulationPair& sims() const { return sims_; }
  const Simulation& sim() const { return sims_.flown(); }
  const ViewSettings& view() const { return view_; }
  bool touring() const { return tour_.has_value(); }

  /// Whether a figure has the screen, so that the keys and the mouse do not fly.
  bool in_figure() const { return figure_shown(view_, sim()).has_value(); }

  /// The bug whose demo is playing, if any.
  std::optional<std::string> bug() const {
    return bug_ ? std::optional(bug_->name()) : std::nullopt;
  }

  /// The saved ones, with the flags laid over them, and a tour's or a visit's over those.
  Preferences preferences() const;

  /// Adds the tour's caption, and what a bug demo marks.
  void describe(AppStatus& status) const;

 private:
  /// Where the user was before a tour, a visit or a figure, and goes back to after it.
  struct Home {
    Settings settings;
    ViewSettings view;
    Pose pose;
    std::optional<Origin> origin;  ///< Empty if the user has never been there.
    FlightStats stats;
  };

  void apply_one(const Change<Settings>& change);
  void apply_one(const Change<ViewSettings>& change) { change.apply_to(view_); }
  void apply_one(EndOverride which);
  void apply_one(const Restart& restart);
  void apply_one(const ShowBug& bug);
  void apply_one(const DismissBug& dismiss);
  void apply_one(const ShowFigure& show);
  void apply_one(const VisitFigure& visit);
  void apply_one(const LeaveFigure& leave);
  void apply_one(const StepFigure& step);
  void apply_one(TourAction action);
  void apply_one(const VisitEdge& visit);
  void apply_one(const EndVisit& /*end*/) { return_home(); }
  void apply_one(const auto& for_the_simulations) { sims_.apply(for_the_simulations); }

  Controls controls_for(const Controls& user) const;
  void follow_view();
  void follow_tour(const SceneCommands& commands);
  Home leave_here();
  void go_back_to(Home home);
  void leave_home();
  void return_home();

  const Preferences& saved_;
  PreferenceOverrides flags_;
  ViewSettings view_;
  float quality_view_m_ = Settings{}.view_distance_m;
  SimulationPair sims_;
  bool error_hidden_ = false;
  bool loupe_opened_itself_ = false;
  std::optional<Home> home_;
  std::optional<Tour> tour_;
  /// The reference can open a figure in the middle of a tour or a visit, which then waits for it.
  std::optional<Home> before_figure_;
  std::optional<Tour> waiting_tour_;
  std::optional<BugPlayer> bug_;
};

}  // namespace aisle
