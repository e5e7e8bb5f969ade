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
      director_(start_.settings, start_.view, start_.pose, start_exhibits()) {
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
  const std::optional<Quality> chosen =
      options.quality || options.auto_quality ? options.quality : preferences.quality;
  start.view.quality = chosen.value_or(suitable_quality());
  start.view.auto_quality = !chosen && !options.frames;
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
    int ticks = options_.ticks_per_frame;
    Controls controls;
    if (input_) {
      controls = take_input(ticks, input);
    } else {
      glfwPollEvents();
    }
    if (window_.close_requested() || stop_requested()) break;
    if (start_.session) talk_to_players();
    const auto started = std::chrono::steady_clock::now();
    run_ticks(ticks, controls);
    draw_frame(number, input, started);
  }
  if (const auto failure = user_state_.flush()) announce(*failure);
}

Controls Demo::take_input(int& ticks, FrameInput& input) {
  if (window_.drawable_size().x == 0) glfwWaitEventsTimeout(0.1);
  const InputEvents events = input_->poll();
  for (const int key : events.presses) {
    apply(commands_for_key(key, sim().settings(), view(), director_.touring()));
  }

  const glm::vec2 turn_deg = events.mouse_moved * 0.11F * view().sensitivity;
  apply_one(Turn{turn_deg.x, view().invert_y ? turn_deg.y : -turn_deg.y});
  if (events.wheel != 0) {
    Settings settings = sim().settings();
    settings.base_speed_mps = std::clamp(settings.base_speed_mps * std::pow(1.25F, events.wheel),
                                         base_speed_limits_mps.low, base_speed_limits_mps.high);
    apply_one(settings);
  }

  const double now_s = glfwGetTime();
  ticks = clock_.ticks_due(now_s - std::exchange(last_frame_s_, now_s));
  input.alpha = clock_.alpha();
  input.app.keys = input_->key_names();
  input.app.mouse_captured = input_->mouse_captured();
  return ticks > 0 ? input_->take_controls() : Controls();
}

void Demo::run_ticks(int ticks, const Controls& controls) {
  for (int tick = 0; tick < ticks; ++tick) {
    director_.tick(controls);
    const FlightStats& stats = sim().stats();
    const std::uint64_t fresh = stats.shifts - std::min(logged_shifts_, stats.shifts);
    logged_shifts_ = stats.shifts;
    if (!options_.log_shifts) continue;
    for (std::size_t age = std::min<std::uint64_t>(fresh, stats.log.size()); age-- > 0;) {
      std::cerr << shift_log_line(stats.log[age]);
    }
  }
  notices_.age(ticks);
}

void Demo::talk_to_players() {
  Session& session = *start_.session;
  session.exchange(
      {0, static_cast<std::uint32_t>(sim().ticks()), sim().pose(), sim().origin().position()});
  apply_one(UpdatePlayers{session.players()});
  while (const auto notice = session.take_notice()) announce(*notice);
}

void Demo::draw_frame(std::uint64_t number, FrameInput input,
                      std::chrono::steady_clock::time_point started) {
  input.view = view();
  if (options_.frames) input.view.drift = false;
  input.app.places = user_state_.places();
  input.app.notices = notices_.lines();
  input.app.connected = start_.session != nullptr;
  director_.describe(input.app);

  const FrameReport report = frame_.draw(director_.sims(), input);
  if (screenshot_ && number == options_.frames) {
    screenshot_->write(encode_png(read_picture(window_.drawable_size())));
  }
  if (std::exchange(snapshot_wanted_, false)) save_snapshot();
  const float frame_ms = frame_.present(started);

  if (telemetry_) telemetry_->write(telemetry_line(number, frame_ms, sim(), view(), report));
  if (!input_) return;
  apply(report.commands);
  // Preferences are written once the panel that changes them has closed, and at exit.
  if (view().lab) return;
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

void Demo::apply_one(const SceneCommand& command) {
  if (const auto* settings = std::get_if<Settings>(&command)) {
    // The divider is there to be dragged.
    if (settings->compare && !sim().settings().compare) apply_one(FreeMouse{});
    user_state_.note_change(sim().settings(), *settings);
  } else if (const auto* wanted = std::get_if<ViewSettings>(&command)) {
    if ((wanted->overlay && !view().overlay) || (wanted->lab && !view().lab))
      apply_one(FreeMouse{});
    user_state_.note_change(view(), *wanted);
  } else if (std::holds_alternative<TourAction>(command)) {
    apply_one(FreeMouse{});
  }
  director_.apply(command);
}

void Demo::apply_one(const SavePlace& save) {
  notices_.add(user_state_.save_place(save.name, sim().pose()));
}

void Demo::apply_one(const DeletePlace& place) {
  notices_.add(user_state_.delete_place(place.name));
}

void Demo::apply_one(const CopyView& /*copy*/) {
  const std::string line = command_line_for(sim().pose(), sim().settings(), view(), window_.size());
  glfwSetClipboardString(window_.handle(), line.c_str());
  notices_.add("Copied: " + line);
}

void Demo::apply_one(const QuickLoad& /*load*/) {
  if (const auto pose = user_state_.find_place(quick_save_name)) return apply_one(Teleport{*pose});
  notices_.add("There is no quick save yet. F5 makes one.");
}

void Demo::apply_one(const ToggleFullScreen& /*toggle*/) {
  window_.toggle_full_screen();
}

void Demo::apply_one(const TakeScreenshot& /*take*/) {
  snapshot_wanted_ = true;
}

void Demo::apply_one(const FreeMouse& /*free*/) {
  if (input_) input_->capture_mouse(false);
}

}  // namespace aisle
