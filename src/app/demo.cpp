#include "app/demo.hpp"

#include <cmath>
#include <iostream>

#include "app/cli/sharing.hpp"
#include "app/telemetry.hpp"
#include "exhibits/exhibits.hpp"
#include "frame/png.hpp"
#include "hud/actions.hpp"
#include "hud/advice_text.hpp"
#include "meter/advisor.hpp"
#include "meter/machine_report.hpp"
#include "platform/system.hpp"

namespace aisle {
namespace {

/// Each notch of the wheel makes the keys fly a quarter faster.
Change<Settings> speed_up(float notches) {
  return {[notches](Settings& settings) {
    settings.base_speed_mps = std::clamp(settings.base_speed_mps * std::pow(1.25F, notches),
                                         base_speed_limits_mps.low, base_speed_limits_mps.high);
  }};
}

}  // namespace

Demo::Demo(Options options)
    : options_(std::move(options)),
      recorder_(options_),
      user_state_(options_.scripted() ? nullptr : user_storage(), notices_),
      window_({.size = options_.size,
               .vsync = !options_.scripted(),
               .exact_size = options_.scripted()}),
      start_(prepare_start(options_)),
      graphics_(std::in_place, window_, readback()),
      director_(start_.settings, start_.view, start_.pose, start_exhibits(),
                user_state_.preferences(), start_.overrides) {
  open_scenes(options_, director_);
}

ExhibitSource Demo::start_exhibits() {
  if (options_.scripted()) return {make_silent_exhibits};
  std::vector<std::string> notices;
  ExhibitSource exhibits;
  {
    const QuietStandardError quiet;
    exhibits = audible_exhibits(notices);
  }
  for (const std::string& notice : notices) notices_.announce(notice);
  return exhibits;
}

bool Demo::step() {
  const Pace pace = options_.scripted() ? follow_script() : take_input();
  bool over = window_.close_requested();
  if (!over) {
    if (start_.session) talk_to_players();
    const Clock::time_point started = Clock::now();
    choose_quality(started);
    director_.prepare_frame(quality_.quality);
    // The loupe must not open by itself where it would take the place of the touch controls.
    if (graphics_->compositor.hud().has_room_for_loupe()) {
      director_.keep_error_visible({window_.drawable_size(), director_.preferences().fov_deg},
                                   quality_.scale);
    }
    run_ticks(pace);
    // A video with no count of frames is of the tour, and ends with it.
    over = options_.video && !options_.frames && !director_.touring();
    if (!over) draw_frame(pace.alpha, started);
  }
  if (!over && frames_ != options_.frames) return true;
  if (!options_.scripted()) user_state_.save_leftovers();
  recorder_.finish();
  return false;
}

void Demo::graphics_lost() {
  graphics_.reset();
  quality_control_.context_lost();
}

std::string Demo::telemetry() const {
  if (frames_ == 0) return "";
  return telemetry_line(frames_, frame_ms_, sim(), view(), quality_, report_);
}

std::string Demo::controls() const {
  return controls_json(graphics_ ? graphics_->compositor.hud().inventory() : HudInventory());
}

std::string Demo::announcement() const {
  return graphics_ ? graphics_->compositor.hud().announcement() : "";
}

bool Demo::captures_mouse_at(glm::vec2 pixel) const {
  if (!graphics_ || options_.scripted()) return false;
  const Hud& hud = graphics_->compositor.hud();
  return !hud.wants_mouse_at(pixel) && !hud.has_touch_control_at(pixel);
}

void Demo::choose_quality(Clock::time_point now) {
  quality_ =
      quality_control_.next_frame(director_.preferences().quality, window_.drawable_size(), now);
  // In a page, the first frame is still behind the loading cover. Nobody watches a script stall.
  if (options_.scripted()) return;
  graphics_->compositor.renderer().link_programs(quality_control_.possible_qualities());
}

Demo::Pace Demo::take_input() {
  const Clock::time_point now = Clock::now();
  const std::chrono::duration<double> elapsed = now - std::exchange(last_input_, now);
  UserInput user = input_.poll(graphics_->compositor.hud(), elapsed.count());
  if (user.pointed || view().shows_panels()) hud_offered_at_ = now;
  for (const Key key : user.presses) {
    const Action* const action = action_for_key(key, director_.key_context());
    if (action != nullptr) apply(action->commands);
  }
  // A figure is there to be dragged, and the tour chooses its own views.
  if (director_.key_context() != KeyContext::flight) {
    if (window_.mouse_captured()) apply_one(FreeMouse{});
    user.look = {0, 0};
    user.wheel_notches = 0;
  }

  const Preferences& preferences = user_state_.preferences();
  const glm::vec2 turn_deg = user.look * 0.11F * preferences.sensitivity;
  apply_one(Turn{turn_deg.x, preferences.invert_y ? turn_deg.y : -turn_deg.y});
  if (user.wheel_notches != 0) apply_one(speed_up(user.wheel_notches));
  if (user.copied && copying_) {
    notices_.add(*user.copied ? "Copied: " + copying_->name
                              : "The clipboard was refused. Here it is: " + copying_->if_refused);
    copying_.reset();
  }
  // While the lab is open a slider may be moving, so saving waits. It cannot wait once the window
  // has lost the focus, since there may never be another frame.
  const bool in_lab = view().dock == Dock::lab;
  if (!in_lab || user.lost_focus) user_state_.save_preferences();

  const int ticks = fixed_step_.ticks_due(elapsed.count());
  return {ticks, fixed_step_.alpha(), ticks > 0 ? input_.take_controls(in_lab) : Controls()};
}

Demo::Pace Demo::follow_script() const {
  window_.poll_events();  // They are ignored, but a window that takes none is thought to have hung.
  return {.ticks = options_.ticks_per_frame};
}

void Demo::talk_to_players() {
  Session& session = *start_.session;
  // Whatever scene the user is in, the others see their flight, which waits.
  const Simulation& flight = director_.flight().sim();
  session.set_seed(flight.settings().seed);
  session.exchange(
      {0, static_cast<std::uint32_t>(flight.ticks()), flight.pose(), flight.origin().position()});
  apply_one(UpdatePlayers{session.players()});
  while (const auto notice = session.take_notice()) notices_.announce(*notice);
}

void Demo::run_ticks(const Pace& pace) {
  for (int tick = 0; tick < pace.ticks; ++tick) {
    director_.tick(pace.controls);
    if (!options_.log_shifts) continue;
    for (const ShiftRecord& shift : director_.take_new_shifts()) std::cerr << shift_log_line(shift);
  }
  notices_.age(pace.ticks);
}

void Demo::draw_frame(float alpha, Clock::time_point started) {
  auto& [compositor, instruments] = *graphics_;
  const FrameInput input{alpha,    view(),   director_.preferences(),
                         quality_, status(), director_.sway_time(alpha)};
  const Shot shot = compositor.compose(director_.sims(), input);
  report_ = compositor.draw(shot, instruments.measure(shot));
  if (instruments.worked_for_lab() || compositor.hud().covers_screen()) {
    quality_control_.disregard_frame();
  }

  recorder_.take_picture(++frames_);
  if (!shot.sides.empty() && std::exchange(screenshot_wanted_, false)) {
    notices_.announce(deliver_screenshot(encode_png(read_picture(shot.lens.size))));
  }
  // In flight nothing waits for the GPU, so only the time from frame to frame includes its work.
  frame_ms_ = compositor.present(options_.scripted() ? started : presented_at_);
  presented_at_ = Clock::now();

  if (recorder_.wants_telemetry()) recorder_.add_telemetry(telemetry());
  if (!options_.scripted()) apply(report_.commands);
}

AppStatus Demo::status() const {
  // Like a video player's controls, the way back to a hidden HUD shows only after some activity.
  const bool active = Clock::now() - hud_offered_at_ < std::chrono::seconds(3);
  AppStatus app{.platform = platform_traits(),
                .keys = options_.scripted() ? KeyNames() : KeyNames(window_),
                .places = user_state_.places(),
                .deleted_place = user_state_.last_deleted(),
                .can_undo_quick_save = user_state_.can_undo_quick_save(),
                .notices = notices_.lines(),
                .mouse_captured = window_.mouse_captured(),
                .offer_hud = active && !options_.scripted() && !screenshot_wanted_,
                .connected = connected()};
  if (screenshot_wanted_ && !view().shows_panels()) app.notices = {};
  director_.describe(app);
  return app;
}

void Demo::apply(const Commands& commands) {
  for (const Command& command : commands) {
    std::visit([this](const auto& one) { this->apply_one(one); }, command);
  }
}

void Demo::apply_one(const SceneCommand& command) {
  const Dock dock = view().dock;
  const bool wipe = sim().settings().compare.has_value();
  director_.apply(command);
  // Whatever has just appeared is there to be clicked or dragged, which takes a cursor.
  if ((view().dock != dock && view().dock != Dock::none) || (sim().settings().compare && !wipe)) {
    apply_one(FreeMouse{});
  }
}

void Demo::apply_one(const Change<Preferences>& change) {
  Preferences preferences = user_state_.preferences();
  change.apply_to(preferences);
  user_state_.set_preferences(preferences);
}

void Demo::apply_one(const SavePlace& save) {
  user_state_.save_place({save.name, sim().pose(), sim().settings().seed});
}

void Demo::apply_one(const QuickSave& /*save*/) {
  user_state_.quick_save(sim().pose(), sim().settings().seed);
}

void Demo::apply_one(const GoToPlace& go) {
  const Place* const place = user_state_.newest_place(go.name);
  if (place == nullptr) return notices_.add("There is no \"" + go.name + "\" yet.");
  if (place->seed && place->seed != sim().settings().seed) {
    const std::string where =
        "\"" + go.name + "\" is in the warehouse of seed " + std::to_string(*place->seed);
    if (connected()) return notices_.add(where + ", and the other players are not.");
    notices_.add(where + ", so that is now the seed.");
    apply_one(change(&Settings::seed, *place->seed));
  }
  apply_one(Teleport{place->pose});
}

void Demo::apply_one(const CopyView& /*copy*/) {
  const std::string bug(director_.scene().bug());
  const std::string link =
      shareable(options_for({.pose = sim().pose(),
                             .settings = sim().settings(),
                             .view = view(),
                             .fov_deg = director_.preferences().fov_deg,
                             .size = window_.size(),
                             .bug = bug.empty() ? std::nullopt : std::optional(bug)}));
  copying_ = {link, link};
  window_.set_clipboard(link);
}

void Demo::apply_one(const CopyAdvice& /*copy*/) {
  const GameNeeds& needs = view().needs;
  const AdviceLinks links = links_for(needs);
  copying_ = {"the advice, as Markdown.", links.to_advice};
  window_.set_clipboard(to_markdown(advise(needs), links));
}

void Demo::apply_one(const CopyReport& /*copy*/) {
  const std::string report =
      to_text(MachineReport{.renderer = std::string(renderer_name()),
                            .size = window_.drawable_size(),
                            .rung = quality_,
                            .automatic = !director_.preferences().quality,
                            .frames_ms = quality_control_.recent_frames_ms(),
                            .mode = sim().settings().compare.value_or(sim().settings().mode),
                            .position = sim().pose().position,
                            .reading = report_.readings.scenery});
  copying_ = {report, report};
  window_.set_clipboard(report);
}

}  // namespace aisle
