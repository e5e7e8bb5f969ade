#include "app/director.hpp"

#include "exhibits/exhibits.hpp"

namespace aisle {
namespace {

/// Chunks are loaded as far as the quality draws.
Settings fitted_to(const ViewSettings& view, Settings settings) {
  settings.view_distance_m = view_distance_m(view.quality);
  return settings;
}

}  // namespace

Director::Director(Settings settings, const ViewSettings& view, const Pose& start,
                   Exhibits exhibits)
    : view_(view),
      sims_(fitted_to(view, std::move(settings)), start, std::move(exhibits),
            make_silent_exhibits) {}

void Director::tick(const Controls& controls) {
  const Controls held = tour_ ? tour_->controls() : controls;
  sims_.tick(bug_ ? bug_->controls(sim(), held) : held);
  if (bug_) {
    apply(bug_->advance(sim()));
    bug_->observe(sim());
  }
  if (tour_) follow_tour(tour_->advance(sim(), view_));
}

void Director::describe(AppStatus& status) const {
  if (tour_) status.caption = tour_->caption();
  status.showing_bug = bug_.has_value();
  if (bug_) status.bug_mark = bug_->mark();
}

void Director::apply(const SceneCommand& command) {
  std::visit([this](const auto& one) { this->apply_one(one); }, command);
}

void Director::apply(const SceneCommands& commands) {
  for (const SceneCommand& command : commands) apply(command);
}

void Director::apply_one(const Settings& settings) {
  if (bug_ && !(settings.forgotten.has(bug_->system()) && settings.rebasing())) bug_.reset();
  sims_.apply(fitted_to(view_, settings));
}

void Director::apply_one(const ViewSettings& view) {
  view_ = view;
  sims_.apply(fitted_to(view_, sim().settings()));
}

void Director::apply_one(const ShowBug& bug) {
  apply(bug_.emplace(bug.system, sim()).start(sim()));
}

void Director::apply_one(const DismissBug& /*dismiss*/) {
  if (!bug_) return;
  Settings settings = sim().settings();
  settings.forgotten.set(bug_->system(), false);
  apply_one(settings);
}

void Director::apply_one(TourAction action) {
  if (!tour_) apply_one(DismissBug{});
  if (!tour_) tour_.emplace(sim(), view_);
  follow_tour(tour_->act(action, sim(), view_));
}

void Director::follow_tour(const SceneCommands& commands) {
  if (tour_->over()) tour_.reset();
  apply(commands);
}

}  // namespace aisle
