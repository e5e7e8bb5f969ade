#include "app/tour.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "app/cli/flag_values.hpp"
#include "embedded/embedded.hpp"
#include "exhibits/common/floor_plan.hpp"
#include "exhibits/exhibits.hpp"
#include "hud/figures/figure_slider.hpp"
#include "hud/pages.hpp"

namespace aisle {
namespace {

/// The tour drags the number line's point and the lattice's carton over this much of their slider.
constexpr float first_point_share = 0.42F;
constexpr float last_point_share = 0.86F;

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
  } else if (key == "fly") {
    stop.speed_mps = read_quantity(value, Quantity::speed, autopilot_limits_mps);
  } else if (key == "forget") {
    stop.forgotten = value;
  } else if (key == "needs") {
    stop.needed = value;
  } else if (key == "open") {
    stop.page = read_choice(value, page_names());
  } else if (key == "face" && value == "conveyor") {
    stop.faces_conveyor = true;
  } else if (key == "fov") {
    stop.fov_deg = read_quantity(value, Quantity::angle, fov_limits_deg);
  } else if (key == "hide" && value == "markers") {
    stop.markers = false;
  } else if (key == "figure") {
    stop.figure = read_name<Figure>(value);
  } else if (key == "throw") {
    stop.after_throw = read_look(value);
  } else if (key == "climb") {
    stop.climb_to_m = read_quantity(value, Quantity::length, Limits<float>{1, 20'000});
  } else if (key == "say") {
    stop.caption += (stop.caption.empty() ? "" : " ") + value;
  } else {
    throw BadValue("the tour has no field " + in_quotes(key));
  }
}

/// Each seed has the conveyor in a place of its own.
Pose pose_of(const TourStop& stop, std::uint64_t seed) {
  if (!stop.faces_conveyor) return stop.pose;
  const ChunkCoord chunk = chunk_under(stop.pose.position - Offset{chunk_size_m, 0, chunk_size_m});
  const glm::vec3 foot = plan::foot_of(FloorPlan({seed}, chunk).conveyor());
  return {in_chunk(chunk) + to_offset(foot + glm::vec3(2.37F, 1.9F, 0.29F)), {270, -25}};
}

/// One tick of a turn that slows as it arrives.
Turn turn_toward(Look goal, Look from) {
  constexpr float share = 0.03F;
  return {share * std::remainder(goal.yaw_deg - from.yaw_deg, 360.0F),
          share * (goal.pitch_deg - from.pitch_deg)};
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
  const auto built = exhibit_names();
  std::erase_if(stops, [&](const TourStop& stop) {
    return stop.needed && std::count(built.begin(), built.end(), *stop.needed) == 0;
  });
  return stops;
}

SceneCommands Tour::act(TourAction action, const Simulation& sim, const ViewSettings& view) {
  switch (action) {
    case TourAction::start: return enter(0, sim);
    case TourAction::next: return enter(stop_ + 1, sim);
    case TourAction::previous: return enter(std::max<std::size_t>(stop_, 1) - 1, sim);
    case TourAction::leave: over_ = true; return {};
    case TourAction::wait: paused_ = taken_over_ = true; return {};
    case TourAction::pause: break;
  }
  const bool was_disturbed = disturbed(sim, view);
  paused_ = !paused_ && !was_disturbed;
  return was_disturbed ? enter(stop_, sim) : SceneCommands{};
}

SceneCommands Tour::advance(const Simulation& sim, const ViewSettings& view) {
  const TourStop& stop = stops_[stop_];
  climbing_ = stop.climb_to_m > 0 && !disturbed(sim, view);
  if (disturbed(sim, view)) return {};
  if (++ticks_ < stop.ticks) return play(sim);
  if (!paused_) return enter(stop_ + 1, sim);
  // A throw or a climb has an end, so it is played again. Any other stop simply goes on.
  ticks_ = stop.ticks;
  return stop.after_throw || stop.climb_to_m > 0 ? enter(stop_, sim) : SceneCommands{};
}

void Tour::note_stage(const Simulation& sim, const ViewSettings& view) {
  if (!staged_) staged_ = stage_of(sim, view);
}

Tour::Stage Tour::stage_of(const Simulation& sim, const ViewSettings& view) const {
  const Settings& settings = sim.settings();
  // The forget figure's switch is there to be tried, and its caption is true either way.
  const bool in_figure = view.figure.has_value();
  return {settings.mode,       settings.compare,
          settings.autopilot,  in_figure ? NameSet() : settings.forgotten,
          settings.mistakes,   in_figure ? WorldPoint() : sim.reset_at(),
          view.inspector.open, stops_[stop_].page ? page_open_in(view) : std::nullopt};
}

SceneCommands Tour::play(const Simulation& sim) const {
  const TourStop& stop = stops_[stop_];
  SceneCommands commands;
  if (!taken_over_ && (stop.figure == Figure::number_line || stop.figure == Figure::lattice)) {
    // It arrives a little early, so that the end can be looked at.
    const float done = 1.25F * static_cast<float>(ticks_) / static_cast<float>(stop.ticks);
    const float share = std::lerp(first_point_share, last_point_share, std::min(done, 1.0F));
    commands = slide_to(*stop.figure, share, sim);
  }
  constexpr int throw_tick = 80;
  if (stop.after_throw && ticks_ == throw_tick) commands.emplace_back(Throw{});
  if (stop.after_throw && ticks_ > throw_tick)
    commands.emplace_back(turn_toward(*stop.after_throw, sim.pose().look));
  if (stop.climb_to_m == 0) return commands;
  // It climbs at a speed in proportion to its height, so that the view widens at an even pace.
  const double growth = std::log(stop.climb_to_m / height_m(stop.pose.position)) / stop.ticks;
  const double speed_mps = height_m(sim.pose().position) * growth * ticks_per_second;
  commands.emplace_back(change(&Settings::base_speed_mps, static_cast<float>(speed_mps)));
  return commands;
}

Caption Tour::caption(const Simulation& sim, const ViewSettings& view) const {
  const TourStop& stop = stops_[stop_];
  Caption caption{stop.title,
                  stop.caption,
                  static_cast<int>(stop_),
                  static_cast<int>(stops_.size()),
                  static_cast<float>(ticks_) / static_cast<float>(stop.ticks),
                  paused_};
  if (disturbed(sim, view)) {
    caption.title = "Over to you";
    caption.text =
        "You have changed this stop, so the tour waits. Here the error is {error}. Press "
        "{key:tour-pause} to put it back and go on.";
    caption.paused = true;
  }
  return caption;
}

SceneCommands Tour::enter(std::size_t stop, const Simulation& sim) {
  if (stop >= stops_.size()) {
    over_ = true;
    parting_page_ = stops_.back().page;
    return {};
  }
  stop_ = stop;
  ticks_ = 0;
  staged_.reset();
  climbing_ = taken_over_ = false;

  const TourStop& next = stops_[stop];
  const auto set_simulation = [next](Settings& settings) {
    settings = {.mode = next.mode,
                .compare = next.compare,
                .seed = settings.seed,
                .autopilot = true,
                .autopilot_mps = next.speed_mps,
                .autopilot_level = true};
  };
  const auto set_view = [next](ViewSettings& view) {
    view.dock = Dock::none;
    if (next.page) open_page(*next.page, view);
    view.markers = next.markers;
    view.outlines = view.loupe = false;
    view.figure.reset();
    view.inspector = {};
    view.point_share = first_point_share;
    view.fov_deg = next.fov_deg;
    view.drift = next.compare && !next.after_throw;
    view.divider = ViewSettings{}.divider;
  };
  SceneCommands commands{DismissBug{}, Change<Settings>{set_simulation},
                         Change<ViewSettings>{set_view},
                         Teleport{pose_of(next, sim.settings().seed)}};
  if (next.forgotten) commands.emplace_back(ShowBug{*next.forgotten});
  if (next.figure) commands.emplace_back(ShowFigure{*next.figure});
  return commands;
}

}  // namespace aisle
