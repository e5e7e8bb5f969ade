#include "app/demo.hpp"

#include <cmath>
#include <iostream>

#include <fmt/format.h>

#include "app/keys.hpp"
#include "app/telemetry.hpp"
#include "exhibits/exhibits.hpp"
#include "frame/png.hpp"
#include "platform/system.hpp"
#include "sim/landmarks.hpp"

namespace aisle {

Demo::Demo(const Options& options)
    : options_(options),
      user_state_(options.frames ? std::nullopt : state_file_path()),
      window_({.size = options.size, .vsync = !options.frames}),
      start_(prepare(options, user_state_.preferences())),
      frame_(window_),
      sim_(start_.settings, start_.pose, start_exhibits()),
      view_(start_.view) {
  if (options.telemetry) telemetry_.emplace(*options.telemetry);
  if (options.screenshot) screenshot_.emplace(*options.screenshot);
  if (!options.frames) input_.emplace(window_, frame_.hud());
  if (const auto problem = user_state_.problem()) announce(*problem);
  if (options.tour) apply_one(TourAction::start);
}

Demo::Start Demo::prepare(const Options& options, const Preferences& preferences) {
  Start start{options.settings,
              options.view,
              {options.at.value_or(default_start().position), options.look}};
  start.settings.quality =
      options.quality.value_or(preferences.quality.value_or(suitable_quality()));
  start.settings.muted = preferences.muted;
  start.view.fov_deg = options.fov_deg.value_or(preferences.fov_deg);
  start.view.sensitivity = preferences.sensitivity;
  start.view.invert_y = preferences.invert_y;
  start.view.hud_scale = preferences.hud_scale;
  start.view.drift = options.settings.compare.has_value();

  if (options.host) {
    start.session = host_session(*options.host, start.settings.seed,
                                 {.pose = start.pose, .origin = start.pose.position});
  } else if (options.join) {
    Joined joined = join_session(*options.join);
    start.session = std::move(joined.session);
    start.settings.seed = joined.seed;
    if (!options.at) start.pose = joined.beside_host;
  }
  return start;
}

Exhibits Demo::start_exhibits() {
  MadeExhibits made;
  {
    const QuietStandardError quiet;
    made = make_exhibits({.sound_device = !options_.frames});
  }
  for (const std::string& notice : made.notices) announce(notice);
  return std::move(made.exhibits);
}

void Demo::run() {
  last_frame_s_ = glfwGetTime();
  const std::uint64_t last = options_.frames.value_or(UINT64_MAX);
  for (std::uint64_t number = 1; number <= last; ++number) {
    FrameInput input;
    if (input_) {
      take_input(input);
    } else {
      glfwPollEvents();
    }
    if (window_.close_requested() || stop_requested()) break;
    if (tour_) follow_tour(tour_->advance(input.ticks, sim_, view_));
    if (start_.session) talk_to_players();
    run_frame(number, input);
  }
  if (const auto failure = user_state_.flush()) announce(*failure);
}

void Demo::take_input(FrameInput& input) {
  if (window_.drawable_size().x == 0) glfwWaitEventsTimeout(0.1);
  const InputEvents events = input_->poll();
  for (const int key : events.presses) press(key);

  const glm::vec2 turn_deg = events.mouse_moved * 0.11F * view_.sensitivity;
  sim_.apply(Turn{turn_deg.x, view_.invert_y ? turn_deg.y : -turn_deg.y});
  if (events.wheel != 0) {
    Settings settings = sim_.settings();
    settings.base_speed_mps = std::clamp(settings.base_speed_mps * std::pow(1.25F, events.wheel),
                                         base_speed_limits_mps.low, base_speed_limits_mps.high);
    apply_one(settings);
  }

  const double now_s = glfwGetTime();
  input.ticks = clock_.ticks_due(now_s - std::exchange(last_frame_s_, now_s));
  input.alpha = clock_.alpha();
  if (input.ticks > 0) input.controls = input_->take_controls();
  if (tour_) input.controls = {};
  input.app.keys = input_->key_names();
  input.app.mouse_captured = input_->mouse_captured();
}

void Demo::press(int key) {
  if (const auto action = tour_action_for_key(key); action && tour_) return apply_one(*action);
  switch (key) {
    case GLFW_KEY_ESCAPE: return input_->capture_mouse(false);
    case GLFW_KEY_F5: return apply_one(SavePlace{quick_save_name});
    case GLFW_KEY_F9:
      if (const auto pose = user_state_.find_place(quick_save_name))
        return apply_one(Teleport{*pose});
      return notices_.add("There is no quick save yet. F5 makes one.");
    case GLFW_KEY_F11: return window_.toggle_full_screen();
    case GLFW_KEY_F12: snapshot_wanted_ = true; return;
    default: return apply(commands_for_key(key, sim_.settings(), view_));
  }
}

void Demo::talk_to_players() {
  Session& session = *start_.session;
  session.exchange(
      {0, static_cast<std::uint32_t>(sim_.ticks()), sim_.pose(), sim_.origin().position()});
  sim_.set_players(session.players());
  while (const auto notice = session.take_notice()) announce(*notice);
}

void Demo::run_frame(std::uint64_t number, FrameInput input) {
  notices_.age(input.ticks);
  input.view = view_;
  if (options_.frames) input.view.drift = false;
  input.app.places = user_state_.places();
  input.app.notices = notices_.lines();
  input.app.connected = start_.session != nullptr;
  if (tour_) input.app.caption = tour_->caption();

  const FrameReport report = frame_.run(sim_, input);
  if (screenshot_ && number == options_.frames) {
    screenshot_->write(encode_png(read_picture(window_.drawable_size())));
  }
  if (std::exchange(snapshot_wanted_, false)) save_snapshot();
  const float frame_ms = frame_.present();

  if (report.shift && options_.log_shifts) std::cerr << shift_log_line(*report.shift);
  if (telemetry_) telemetry_->write(telemetry_line(number, frame_ms, sim_, view_, report));
  if (!input_) return;
  apply(report.commands);
  // Preferences are written once the panel that changes them has closed, and at exit.
  if (view_.lab) return;
  if (const auto failure = user_state_.flush()) announce(*failure);
}

void Demo::save_snapshot() {
  const std::string png = encode_png(read_picture(window_.drawable_size()));
  for (int number = 1;; ++number) {
    const std::string name = fmt::format("endless-aisle-{}.png", number);
    const std::error_code error = write_new_file(name, png);
    if (error == std::errc::file_exists) continue;
    return announce(
        error ? fmt::format("Cannot write {} in the working folder: {}.", name, error.message())
              : fmt::format("Saved {} in the working folder.", name));
  }
}

void Demo::announce(const std::string& line) {
  std::cerr << "warehouse: " << line << '\n';
  notices_.add(line);
}

void Demo::apply(const Commands& commands) {
  for (const Command& command : commands) {
    std::visit([this](const auto& one) { this->apply_one(one); }, command);
  }
}

void Demo::apply_one(const Settings& settings) {
  // The divider is there to be dragged.
  if (input_ && settings.compare && !sim_.settings().compare) input_->capture_mouse(false);
  user_state_.note_change(sim_.settings(), settings);
  sim_.apply(settings);
}

void Demo::apply_one(const ViewSettings& view) {
  const bool opened = (view.overlay && !view_.overlay) || (view.lab && !view_.lab);
  if (input_ && opened) input_->capture_mouse(false);
  user_state_.note_change(view_, view);
  view_ = view;
}

void Demo::apply_one(TourAction action) {
  if (!tour_) tour_.emplace(sim_, view_);
  if (input_) input_->capture_mouse(false);
  follow_tour(tour_->act(action, sim_, view_));
}

void Demo::apply_one(const SavePlace& save) {
  notices_.add(user_state_.save_place(save.name, sim_.pose()));
}

void Demo::apply_one(const DeletePlace& place) {
  notices_.add(user_state_.delete_place(place.name));
}

void Demo::apply_one(const CopyView& /*copy*/) {
  const std::string line = command_line_for(sim_.pose(), sim_.settings(), view_, window_.size());
  glfwSetClipboardString(window_.handle(), line.c_str());
  notices_.add("Copied: " + line);
}

void Demo::follow_tour(const Commands& commands) {
  if (tour_->over()) {
    sim_.set_stats(tour_->stats());
    tour_.reset();
  }
  apply(commands);
}

}  // namespace aisle
