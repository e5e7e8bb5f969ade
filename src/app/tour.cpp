#include "app/tour.hpp"

#include <sstream>

#include "app/cli/flag_values.hpp"
#include "embedded/embedded.hpp"

namespace aisle {
namespace {

void set_stop_field(TourStop& stop, const std::string& key, const std::string& value) {
  if (key == "seconds") {
    stop.ticks = read_whole(value, {1, 60}) * ticks_per_second;
  } else if (key == "at") {
    stop.pose.position = read_position(value);
  } else if (key == "look") {
    stop.pose.look = read_look(value);
  } else if (key == "mode") {
    stop.mode = read_name<Mode>(value);
  } else if (key == "compare") {
    stop.compare = read_name<Mode>(value);
  } else if (key == "threshold") {
    stop.threshold_m = read_whole(value, threshold_limits_m);
  } else if (key == "fly") {
    stop.speed_mps = read_real(value, autopilot_limits_mps, "m/s");
  } else if (key == "forget") {
    stop.forgotten = value;
  } else if (key == "say") {
    stop.caption += (stop.caption.empty() ? "" : " ") + value;
  } else {
    throw BadValue("the tour has no field " + in_quotes(key));
  }
}

/// The user may change these during the tour, and they should stay changed.
Settings keeping_preferences(Settings settings, const Settings& current) {
  settings.muted = current.muted;
  return settings;
}

}  // namespace

std::vector<TourStop> tour_stops() {
  std::vector<TourStop> stops;
  std::istringstream script{std::string(embedded_asset("tour.txt"))};
  for (std::string key, value; script >> key && std::getline(script, value);) {
    value.erase(0, value.find_first_not_of(' '));
    if (key == "stop") {
      stops.push_back({value});
    } else if (key != "#") {
      set_stop_field(stops.at(stops.size() - 1), key, value);
    }
  }
  return stops;
}

Tour::Tour(const Simulation& sim, const ViewSettings& view)
    : settings_(sim.settings()),
      view_(view),
      pose_(sim.pose()),
      stats_(std::make_shared<FlightStats>(sim.stats())) {}

SceneCommands Tour::act(TourAction action, const Simulation& sim, const ViewSettings& view) {
  switch (action) {
    case TourAction::start: return enter(0, sim, view);
    case TourAction::next: return enter(stop_ + 1, sim, view);
    case TourAction::previous: return enter(std::max<std::size_t>(stop_, 1) - 1, sim, view);
    case TourAction::leave: return leave(sim, view);
    case TourAction::pause: break;
  }
  paused_ = !paused_;
  Settings settings = sim.settings();
  settings.autopilot = !paused_;
  return {settings};
}

SceneCommands Tour::advance(const Simulation& sim, const ViewSettings& view) {
  if (!paused_) ++ticks_;
  return ticks_ < stops_[stop_].ticks ? SceneCommands() : enter(stop_ + 1, sim, view);
}

Caption Tour::caption() const {
  const TourStop& stop = stops_[stop_];
  return {stop.title,
          stop.caption,
          static_cast<int>(stop_),
          static_cast<int>(stops_.size()),
          static_cast<float>(ticks_) / static_cast<float>(stop.ticks),
          paused_};
}

SceneCommands Tour::enter(std::size_t stop, const Simulation& sim, ViewSettings view) {
  if (stop >= stops_.size()) return leave(sim, view);
  stop_ = stop;
  ticks_ = 0;

  const TourStop& next = stops_[stop];
  const Settings settings{.mode = next.mode,
                          .compare = next.compare,
                          .threshold_m = next.threshold_m,
                          .seed = settings_.seed,
                          .autopilot = !paused_,
                          .autopilot_mps = next.speed_mps,
                          .autopilot_level = true};
  view.overlay = view.lab = false;
  view.markers = true;
  view.drift = next.compare.has_value();
  view.divider = ViewSettings{}.divider;

  SceneCommands commands{keeping_preferences(settings, sim.settings()), view, Teleport{next.pose}};
  if (next.forgotten) commands.emplace_back(ShowBug{*next.forgotten});
  return commands;
}

SceneCommands Tour::leave(const Simulation& sim, ViewSettings view) {
  over_ = true;
  view.hud = view_.hud;
  view.overlay = view_.overlay;
  view.lab = view_.lab;
  view.markers = view_.markers;
  view.drift = view_.drift;
  view.divider = view_.divider;
  return {keeping_preferences(settings_, sim.settings()), view, RestoreStats{stats_},
          Teleport{pose_}};
}

}  // namespace aisle
