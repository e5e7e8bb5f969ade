#include "app/director.hpp"

#include <algorithm>
#include <utility>

#include "meter/loupe.hpp"
#include "scenes/registry.hpp"

namespace aisle {

Director::Director(const Settings& settings, const ViewSettings& view, const Pose& start,
                   ExhibitSource exhibits, const Preferences& saved,
                   const PreferenceOverrides& flags)
    : saved_(saved),
      flags_(flags),
      exhibits_(std::move(exhibits)),
      view_distance_m_(settings.view_distance_m) {
  auto flight = std::make_unique<Flight>(settings, view, start, exhibits_);
  flight_ = flight.get();
  stack_.push_back({std::move(flight)});
  first_steps_.observe(flight_->sim(), false);
}

void Director::open(std::string_view scene, const Staging& staging, bool alone) {
  push(scene_named(scene).make, staging);
  if (alone) min_depth_ = stack_.size();
  settle();
}

void Director::tick(const Controls& controls) {
  const Controls held = key_context() == KeyContext::flight ? controls : Controls{};
  swaying_ = !held.moves();
  if (swaying_) ++sway_ticks_;
  top().tick(held);

  if (std::optional<Tour>& tour = stack_.back().tour) {
    ++tour->ticks;
    if (const std::optional<float> share = tour->slider()) top().view().slider = share;
    if (tour->progress() == 1 && !tour->paused) go_to_stop(tour->stop + 1, false);
  }
  settle();
}

void Director::apply(const SceneCommand& command) {
  std::visit([this](const auto& one) { this->apply_one(one); }, command);
  settle();
}

void Director::apply(const SceneCommands& commands) {
  for (const SceneCommand& command : commands) apply(command);
}

void Director::prepare_frame(Quality quality) {
  view_distance_m_ = view_distance_m(quality);
  settle();
}

/// Lets the top scene catch up with whatever has changed.
void Director::settle() {
  // Someone who is reading an article has not asked for sound.
  const bool muted = saved_.muted || key_context() == KeyContext::figure;
  if (view_distance_m_ != sim().settings().view_distance_m || muted != sim().settings().muted) {
    top().apply(Change<Settings>{[&](Settings& settings) {
      settings.view_distance_m = view_distance_m_;
      settings.muted = muted;
    }});
  }
  if (const std::optional<EnterScene> next = top().follow_view()) apply_one(*next);
  const ShiftTrace* const inspected = scene().inspected_shift();
  first_steps_.observe(flight_->sim(),
                       inspected != nullptr && inspected == flight_->sim().shift_trace());
}

void Director::keep_error_visible(const Lens& lens, float render_scale) {
  Level& level = stack_.back();
  const Mode mode = sim().settings().compare.value_or(sim().settings().mode);
  const bool hidden = key_context() == KeyContext::flight &&
                      scale_hides_error(mode, sim().pose().position, lens, render_scale);
  if (std::exchange(level.error_hidden, hidden) == hidden) return;
  if (hidden) {
    level.loupe_opened_itself = !std::exchange(top().view().loupe, true);
  } else if (std::exchange(level.loupe_opened_itself, false)) {
    top().view().loupe = false;
  }
}

KeyContext Director::key_context() const {
  if (touring()) return KeyContext::tour;
  return scene().is_figure() ? KeyContext::figure : KeyContext::flight;
}

Preferences Director::preferences() const {
  Preferences in_effect = saved_;
  in_effect.quality = flags_.quality.value_or(saved_.quality);
  in_effect.fov_deg = view().fov_deg.value_or(flags_.fov_deg.value_or(saved_.fov_deg));
  return in_effect;
}

void Director::describe(AppStatus& status) const {
  status.scene = &scene();
  status.can_go_back = stack_.size() > min_depth_;
  status.listed_scenes = scene_listings();
  const std::optional<Tour>& tour = stack_.back().tour;
  status.caption = tour ? std::optional(tour->caption()) : std::nullopt;
  // The wipe, a forgotten system and the wait for a shift say what to do next themselves.
  const bool busy = stack_.size() > 1 || sim().settings().compare || view().loupe ||
                    sim().settings().forgotten.any() || view().shift_wait != ShiftWait::none;
  status.lesson = busy ? std::nullopt : first_steps_.next(sim());
}

std::vector<ShiftRecord> Director::take_new_shifts() {
  std::vector<ShiftRecord> records;
  for (Level& level : stack_) {
    const FlightStats& stats = level.scene->sim().stats();
    for (std::size_t age = stats.log.size(); age-- > 0;) {
      if (stats.log[age].number > level.shifts_taken) records.push_back(stats.log[age]);
    }
    level.shifts_taken = stats.shifts;
  }
  return records;
}

void Director::apply_one(const Change<ViewSettings>& change) {
  const std::optional<float> slider = view().slider;
  change.apply_to(top().view());
  std::optional<Tour>& tour = stack_.back().tour;
  if (tour && view().slider != slider) tour->paused = tour->taken_over = true;
}

void Director::apply_one(EndOverride which) {
  if (which == EndOverride::quality) return flags_.quality.reset();
  flags_.fov_deg.reset();
  top().view().fov_deg.reset();
}

void Director::apply_one(const Restart& restart) {
  while (stack_.size() > min_depth_) pop();
  top().apply(change(&Settings::base_speed_mps, Settings{}.base_speed_mps));
  top().apply(restart);
}

void Director::apply_one(const EnterScene& enter) {
  Staging staging = usual_staging();
  staging.subject = enter.subject;
  staging.view.slider = enter.slider;
  push(scene_named(enter.name).make, std::move(staging));
}

void Director::apply_one(const GoBack& /*back*/) {
  if (std::exchange(top().view().shift_wait, ShiftWait::none) != ShiftWait::none) return;
  if (stack_.size() > min_depth_) pop();
}

void Director::apply_one(const StepSlider& step) {
  const float share = std::clamp(scene().next_slider(step.forward), 0.0F, 1.0F);
  apply_one(change(&ViewSettings::slider, share));
}

void Director::apply_one(TourAction action) {
  if (action == TourAction::start) return push(tour_stops()[0].make, usual_staging(), Tour{});
  std::optional<Tour>& tour = stack_.back().tour;
  if (!tour) return;
  if (action == TourAction::pause) {
    tour->paused = !tour->paused;
  } else {
    const bool next = action == TourAction::next;
    go_to_stop(next ? tour->stop + 1 : std::max<std::size_t>(tour->stop, 1) - 1, tour->paused);
  }
}

void Director::go_to_stop(std::size_t stop, bool paused) {
  pop();
  if (stop == tour_stops().size()) return;
  push(tour_stops()[stop].make, usual_staging(), Tour{.stop = stop, .paused = paused});
}

/// A scene keeps the user's seed and game, and what they have hidden. The rest starts afresh.
Staging Director::usual_staging() const {
  const ViewSettings& now = view();
  return {.settings = {.seed = sim().settings().seed, .exhibits = sim().settings().exhibits},
          .view = {.hud = now.hud,
                   .panels = now.panels,
                   .markers = now.markers,
                   .needs = now.needs,
                   .drift = now.drift}};
}

void Director::push(SceneMaker make, Staging staging, const std::optional<Tour>& tour) {
  exhibits_.hush();
  staging.settings.view_distance_m = view_distance_m_;
  staging.settings.muted = true;  // Until settle() knows what kind of scene it is.
  if (!staging.view.fov_deg) staging.view.fov_deg = flags_.fov_deg;
  const Scene& below = scene();
  std::unique_ptr<Scene> made = make({std::move(staging), below, exhibits_});
  const bool shares_sims = &made->sims() == &below.sims();
  const std::uint64_t shifts_taken = shares_sims ? below.sim().stats().shifts : 0;
  stack_.push_back({std::move(made), tour, shifts_taken});
}

/// The game's numbers and the choice of sway are the user's, wherever they were changed.
void Director::pop() {
  exhibits_.hush();
  const ViewSettings left = view();
  stack_.pop_back();
  top().view().needs = left.needs;
  top().view().drift = left.drift;
}

}  // namespace aisle
