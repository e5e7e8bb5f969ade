#include "app/director.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/figure_stage.hpp"
#include "exhibits/exhibits.hpp"
#include "hud/figures/figure_slider.hpp"
#include "hud/figures/shift_steps.hpp"
#include "hud/pages.hpp"
#include "meter/advisor.hpp"
#include "meter/loupe.hpp"
#include "sim/landmarks.hpp"

namespace aisle {

Director::Director(const Settings& settings, const ViewSettings& view, const Pose& start,
                   Exhibits exhibits, const Preferences& saved, const PreferenceOverrides& flags)
    : saved_(saved),
      flags_(flags),
      view_(view),
      quality_view_m_(settings.view_distance_m),
      sims_(settings, start, std::move(exhibits), make_silent_exhibits) {
  // A link that was copied during a visit leads back to the advice too.
  if (view.visiting) {
    home_ = {.view = {.dock = Dock::lab, .lab_page = LabPage::advise}, .pose = default_start()};
  }
}

void Director::tick(const Controls& controls) {
  follow_view();
  const bool staging_shift = view_.figure == Figure::shift;
  if (sim().shift_trace() != nullptr) {
    constexpr float playing_ticks = 8 * ticks_per_second;
    InspectorView& inspector = view_.inspector;
    if (inspector.playing) inspector.share = std::min(inspector.share + 1 / playing_ticks, 1.0F);
  } else if (!view_.figure || !hides_scene(*view_.figure) || staging_shift) {
    sims_.tick(controls_for(controls));
    if (bug_) {
      apply(bug_->advance(sim()));
      bug_->observe(sim());
    }
  }
  if (tour_) follow_tour(tour_->advance(sim(), view_));
}

/// The keys that are down in a tick. Whatever is flying for the user holds its own.
Controls Director::controls_for(const Controls& user) const {
  Controls held = view_.figure ? Controls{} : user;
  if (tour_) held = tour_->controls();
  if (view_.inspector.flying) held = {.forward = 1, .boost = true};
  return bug_ ? bug_->controls(sim(), held) : held;
}

void Director::prepare_frame(Quality quality) {
  quality_view_m_ = view_distance_m(quality);
  follow_view();
}

/// Tells the simulations whatever follows from the view and from the preferences.
void Director::follow_view() {
  sims_.apply(TraceShift{view_.inspector.open});
  const float view_m = view_.figure == Figure::shift ? shift_figure_view_m : quality_view_m_;
  // Someone who is reading an article has not asked for sound.
  const bool muted = saved_.muted || (view_.figure && !tour_);
  if (view_m == sim().settings().view_distance_m && muted == sim().settings().muted) return;
  Settings settings = sim().settings();
  settings.view_distance_m = view_m;
  settings.muted = muted;
  sims_.apply(settings);
}

void Director::keep_error_visible(const Lens& lens, float render_scale) {
  const Mode mode = sim().settings().compare.value_or(sim().settings().mode);
  const bool hidden =
      !tour_ && !view_.figure && scale_hides_error(mode, sim().pose().position, lens, render_scale);
  if (std::exchange(error_hidden_, hidden) == hidden) return;
  if (hidden) {
    loupe_opened_itself_ = !std::exchange(view_.loupe, true);
  } else if (std::exchange(loupe_opened_itself_, false)) {
    view_.loupe = false;
  }
}

Preferences Director::preferences() const {
  Preferences in_effect = saved_;
  in_effect.quality = flags_.quality.value_or(saved_.quality);
  in_effect.fov_deg = view_.fov_deg.value_or(flags_.fov_deg.value_or(saved_.fov_deg));
  return in_effect;
}

void Director::describe(AppStatus& status) const {
  status.bug = bug();
  if (tour_) status.caption = tour_->caption(sim(), view_);
  if (bug_) status.bug_mark = bug_->mark();
}

void Director::apply(const SceneCommand& command) {
  std::visit([this](const auto& one) { this->apply_one(one); }, command);
  follow_view();
}

void Director::apply(const SceneCommands& commands) {
  for (const SceneCommand& command : commands) apply(command);
}

void Director::apply_one(const Change<Settings>& change) {
  const Settings& old = sim().settings();
  Settings settings = old;
  change.apply_to(settings);
  // These two belong to follow_view().
  settings.view_distance_m = old.view_distance_m;
  settings.muted = old.muted;

  // The wipe drifts from the start, so that its jitter shows before the user has moved.
  if (settings.compare.has_value() != old.compare.has_value()) {
    view_.drift = settings.compare.has_value();
  }
  if (bug_ && !bug_->plays_under(settings)) bug_.reset();
  if (!bug_) settings.mistakes = {};  // A mistake is made only for its demo.
  sims_.apply(settings);
}

void Director::apply_one(EndOverride which) {
  if (which == EndOverride::quality) return flags_.quality.reset();
  flags_.fov_deg.reset();
  view_.fov_deg.reset();
}

void Director::apply_one(const Restart& restart) {
  return_home();
  apply(change(&Settings::base_speed_mps, Settings{}.base_speed_mps));
  sims_.apply(restart);
}

void Director::apply_one(const ShowBug& bug) {
  if (!sim().has(bug.name) && !is_mistake(bug.name)) return;
  if (!view_.figure) view_.dock = Dock::none;  // It would cover half of what there is to see.
  if (view_.figure && bug_ && bug_->name() == bug.name) return apply(bug_->restart(bug.healed));
  apply(bug_.emplace(bug, sim()).start());
}

void Director::apply_one(const DismissBug& /*dismiss*/) {
  if (!bug_) return;
  const std::string name = bug_->name();
  bug_.reset();
  apply(Change<Settings>{[&](Settings& settings) { settings.set_bug(name, false); }});
}

void Director::apply_one(const ShowFigure& show) {
  apply(change(&ViewSettings::figure, show.figure));
  if (!view_.fov_deg) view_.fov_deg = flags_.fov_deg;  // The figure may choose, if no one else has.
  apply(stage_for(show.figure, sim()));
}

void Director::apply_one(const VisitFigure& visit) {
  before_figure_ = leave_here();
  waiting_tour_ = std::exchange(tour_, std::nullopt);
  sims_.apply(RestoreStats{FlightStats()});
  apply(Change<Settings>{[](Settings& settings) { settings = {.seed = settings.seed}; }});
  view_ = {.dock = Dock::reference, .needs = view_.needs};
  const Pose start = visit.figure == Figure::distance ? distance_figure_start() : default_start();
  apply({Teleport{start}, ShowFigure{visit.figure}});
}

void Director::apply_one(const LeaveFigure& /*leave*/) {
  if (!view_.figure) return view_.inspector.toggle();
  if (!before_figure_) return;
  go_back_to(*std::exchange(before_figure_, std::nullopt));
  tour_ = std::exchange(waiting_tour_, std::nullopt);
}

void Director::apply_one(const StepFigure& step) {
  const std::optional<Figure> figure = figure_shown(view_, sim());
  if (!figure) return;
  if (figure == Figure::forget) {
    if (bug_) apply(ShowBug{.name = bug_->name(), .healed = !step.forward});
    return;
  }
  const float share = slider_share(*figure, view_, sim());
  const ShiftTrace* const trace = sim().shift_trace();
  const float next = trace != nullptr ? neighbouring_step(*trace, share, step.forward)
                                      : share + (step.forward ? 0.02F : -0.02F);
  apply(slide_to(*figure, next, sim()));
}

void Director::apply_one(TourAction action) {
  if (action == TourAction::start) {
    leave_home();
    view_.visiting = view_.loupe = false;
    tour_.emplace();
  }
  if (tour_) follow_tour(tour_->act(action, sim(), view_));
}

void Director::follow_tour(const SceneCommands& commands) {
  apply(commands);
  if (!tour_->over()) return tour_->note_stage(sim(), view_);
  const std::optional<std::size_t> parting_page = tour_->parting_page();
  return_home();
  if (parting_page) open_page(*parting_page, view_);
}

void Director::apply_one(const VisitEdge& /*visit*/) {
  leave_home();
  tour_.reset();
  const GameNeeds& needs = view_.needs;
  const Advice advice = advise(needs);
  const EdgeComparison comparison = comparison_for(advice);
  const int threshold_m = advice.origin ? advice.origin->threshold_m : advice.threshold_m;
  apply(Change<Settings>{[&](Settings& settings) {
    settings = {.compare = comparison.rival,
                .policy = advised_policy,
                .threshold_m = threshold_m,
                .seed = settings.seed,
                .base_speed_mps = std::clamp(needs.slowest_mps, base_speed_limits_mps.low,
                                             base_speed_limits_mps.high),
                .exhibits = settings.exhibits};
  }});
  view_.dock = Dock::none;
  view_.visiting = view_.loupe = true;
  view_.drift = true;
  view_.divider = ViewSettings{}.divider;
  view_.fov_deg = needs.fov_deg;

  // It stops short of the reach rather than past it, where floats may be twice as coarse. A view
  // along an axis would round less than most do.
  Pose pose = clear_aisle_at(std::floor(comparison.distance_m / chunk_size) * chunk_size);
  pose.look = {8, -4};
  // The left side is seen at its worst too, with the camera near the threshold and heading inward.
  const double out_m = 0.65 * threshold_m;
  sims_.apply(Teleport{pose, Origin(pose.position - fo::Delta{out_m, 0, out_m})});
}

/// Ends what could not go on after a detour, and returns the rest.
Director::Home Director::leave_here() {
  apply(DismissBug{});
  if (std::exchange(loupe_opened_itself_, false)) view_.loupe = false;
  return {sim().settings(), view_, sim().pose(), sim().origin(), sim().stats()};
}

/// A tour may lead to a visit, or a visit to a tour. Home is then still where the first began.
void Director::leave_home() {
  view_.inspector.open = view_.inspector.flying = false;
  Home here = leave_here();
  if (!home_) home_ = std::move(here);
}

void Director::return_home() {
  if (!home_) return;
  tour_.reset();
  go_back_to(*std::exchange(home_, std::nullopt));
}

void Director::go_back_to(Home home) {
  bug_.reset();
  view_.inspector = {};  // An inspector that was waiting at home must not find this place's shift.
  apply(Change<Settings>{[&](Settings& settings) { settings = home.settings; }});
  home.view.needs = view_.needs;  // The user typed these, wherever they were at the time.
  view_ = home.view;
  follow_view();
  error_hidden_ = false;
  sims_.apply(Teleport{home.pose, home.origin});
  // The teleport has rebuilt whatever had missed a shift.
  for (MissedShift& miss : home.stats.missed) miss.healed = true;
  if (home.origin) sims_.apply(RestoreStats{home.stats});
}

}  // namespace aisle
