#include "app/cli/flags.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "app/cli/flag_values.hpp"
#include "exhibits/exhibits.hpp"
#include "hud/actions.hpp"
#include "hud/game_figures.hpp"
#include "hud/pages.hpp"
#include "platform/system.hpp"
#include "sim/coordinates.hpp"

namespace aisle {
namespace {

using Text = std::string_view;
using enum Subcommand;

void hide_parts(Options& options, Text list) {
  constexpr std::array<Text, 5> names{"hud", "panels", "markers", "exhibits", "drift"};
  const std::array shown{&options.view.hud, &options.view.panels, &options.view.markers,
                         &options.settings.exhibits};
  for (const std::string& item : read_items(list)) {
    const std::size_t part = read_choice(item, names);
    if (names[part] == "drift") {
      options.drift = false;
    } else {
      *shown.at(part) = false;
    }
  }
}

void show_parts(Options& options, Text list) {
  std::vector<Text> names{"details", "drift", "visit"};
  names.insert(names.end(), switch_names().begin(), switch_names().end());
  for (const std::string& item : read_items(list)) {
    const Text name = names[read_choice(item, names)];
    if (name == "details") {
      options.view.details = true;
    } else if (name == "drift") {
      options.drift = true;
    } else if (name == "visit") {
      options.view.visiting = true;
    } else {
      options.settings.switches.set(name);
    }
  }
}

void forget_systems(Options& options, Text list) {
  for (const std::string& name : read_items(list)) {
    options.settings.forgotten.set(system_names()[read_choice(name, system_names())]);
  }
}

void choose_bug(Options& options, Text name) {
  std::vector<Text> names(system_names().begin(), system_names().end());
  names.insert(names.end(), {hashing_mistake, velocity_mistake});
  options.bug = names[read_choice(name, names)];
}

void start_autopilot(Options& options, Text speed) {
  options.settings.autopilot_mps = read_quantity(speed, Quantity::speed, autopilot_limits_mps);
  options.settings.autopilot = true;
}

void open_named_page(Options& options, Text name) {
  std::string dashed(trimmed(name));
  std::replace(dashed.begin(), dashed.end(), ' ', '-');
  std::replace(dashed.begin(), dashed.end(), '_', '-');
  const std::optional<std::size_t> page = page_with_topic(lowercase(dashed));
  open_page(page ? *page : read_choice(dashed, page_names()), options.view);
}

/// The table has --figure and --open before this flag, so they have been applied by now.
void set_slider(Options& options, Text text) {
  ViewSettings& view = options.view;
  const float share = read_quantity(text, Quantity::count, Limits<float>{0, 1});
  if (view.figure == Figure::shift || view.inspector.open) return view.inspector.scrub_to(share);
  view.point_share = share;
}

// `advise` opens no window, so there the size and the field of view are the game's.

void choose_size(Options& options, Text size) {
  options.size = read_size(size);
  if (options.subcommand == advise) options.view.needs.size = options.size;
}

void choose_fov(Options& options, Text angle) {
  options.overrides.fov_deg = read_quantity(angle, Quantity::angle, fov_limits_deg);
  if (options.subcommand == advise) options.view.needs.fov_deg = *options.overrides.fov_deg;
}

// clang-format off
constexpr Flag flag_table[] = {
  {"--at", "X,[Y,]Z", "1e6,1e6", "Place",
   "exact position in m or km, to 1.4e20 m [300km,1.7,300km]",
   [](Options& to, Text text) { to.at = read_position(text); }},
  {"--look", "YAW,PITCH", "90,-10", "Place",
   "degrees; yaw 0 is -Z, 90 is +X; pitch -89 to 89 [0,0]",
   [](Options& to, Text text) { to.look = read_look(text); }},
  {"--seed", "N", "42", "Place",
   "which warehouse, as an unsigned 64-bit number [42]",
   [](Options& to, Text text) { to.settings.seed = read_seed(text); }},
  {"--fly", "SPEED", "40", "Place",
   "autopilot along the look direction, 0 to 10000 m/s", start_autopilot},
  {"--cruise", "SPEED", "40", "Place",
   "the autopilot's speed, without starting it [40]",
   [](Options& to, Text text) {
     to.settings.autopilot_mps = read_quantity(text, Quantity::speed, autopilot_limits_mps);
   }},
  {"--speed", "SPEED", "8", "Place",
   "how fast the keys fly, 0.05 to 700 m/s [8]",
   [](Options& to, Text text) {
     to.settings.base_speed_mps = read_quantity(text, Quantity::speed, base_speed_limits_mps);
   }},
  {"--tour", "", "", "Place",
   "start the guided tour",
   [](Options& to, Text /*none*/) { to.tour = true; }},

  {"--mode", "M", "off", "Rebasing",
   "floating, off, world-root, double, camera-relative\n"
   "or floating-relative [floating]",
   [](Options& to, Text text) { to.settings.mode = read_name<Mode>(text); }},
  {"--compare", "M", "off", "Rebasing",
   "wipe view: floating on the left, mode M on the right",
   [](Options& to, Text text) { to.settings.compare = read_name<Mode>(text); }},
  {"--threshold", "N", "300", "Rebasing",
   "whole metres out before a shift, 16 to 100000 [300]",
   [](Options& to, Text text) { to.settings.threshold_m = read_threshold(text); },
   for_subcommands(fly, measure)},
  {"--policy", "P", "sphere", "Rebasing",
   "ring, sphere, axis-step or forward [ring]",
   [](Options& to, Text text) { to.settings.policy = read_name<PolicyShape>(text); },
   for_subcommands(fly, measure)},
  {"--forget", "A,B", "crates,trails", "Rebasing",
   "leave out of every shift: chunks, crates, sparks,\n"
   "trails, robots, targets, sound, peers, joints", forget_systems,
   for_subcommands(fly, measure)},
  {"--bug", "A", "joints", "Rebasing",
   "play a bug demo, as Show me does: one of those\n"
   "systems, hashing or velocity", choose_bug},

  {"--size", "WxH", "1280x720", "Picture",
   "64 to 8192 a side, or 1080p, 4k and the like\n"
   "[1280x720; advise 1920x1080]",
   choose_size,
   for_subcommands(fly, measure, bench, advise)},
  {"--quality", "Q", "medium", "Picture",
   "auto, low, medium or high [auto]",
   [](Options& to, Text text) { to.overrides.quality = read_quality(text); },
   for_subcommands(fly, measure, bench)},
  {"--fov", "DEG", "70", "Picture",
   "vertical field of view, 40 to 110 [70]", choose_fov, for_subcommands(fly, measure, advise)},
  {"--hide", "A,B", "hud,markers", "Picture",
   "any of hud, panels, markers, exhibits, drift", hide_parts},
  {"--show", "A,B", "details,drift", "Picture",
   "any of details, drift, visit, navmesh, engine-positions", show_parts},
  {"--divider", "SHARE", "0.5", "Picture",
   "where the wipe divides, 0.02 to 0.98 [0.5]",
   [](Options& to, Text text) {
     to.view.divider = read_quantity(text, Quantity::count, divider_limits);
   }},
  {"--outlines", "", "", "Picture",
   "draw where things belong over where they are drawn",
   [](Options& to, Text /*none*/) { to.view.outlines = true; }},
  {"--loupe", "", "", "Picture",
   "magnify the same patch of both worlds, in the\n"
   "pixels of --game-size",
   [](Options& to, Text /*none*/) { to.view.loupe = true; }},
  {"--open", "PAGE", "each-frame", "Picture",
   "start at that page of the reference or the lab;\n"
   "shift stops the flight in the shift inspector", open_named_page},
  {"--figure", "NAME", "lattice", "Picture",
   "one teaching figure alone: number-line, lattice,\n"
   "distance, shift, forget or advise",
   [](Options& to, Text text) { to.view.figure = read_name<Figure>(text); }},
  {"--slider", "SHARE", "0.5", "Picture",
   "where the slider of number-line, lattice or shift\n"
   "stands, 0 to 1", set_slider},
  {"--trial", "T", "throw", "Picture",
   "which trial the lab's Simulation page charts [walk]",
   [](Options& to, Text text) { to.view.trial = read_name<Trial>(text); }},

  {"--frames", "N", "600", "Scripts",
   "run N frames of one tick each, 1 to 1e7, and exit;\n"
   "input and saved state are ignored",
   [](Options& to, Text text) { to.frames = read_whole(text, {1, 10'000'000}); }},
  {"--ticks-per-frame", "N", "4", "Scripts",
   "with --frames: N ticks in each, 1 to 15 [1]",
   [](Options& to, Text text) { to.ticks_per_frame = read_whole(text, {1, 15}); }},
  {"--screenshot", "F.png", "view.png", "Scripts",
   "with --frames: save the last frame",
   [](Options& to, Text text) { to.screenshot = read_picture_path(text, ".png"); }},
  {"--video", "F", "clip.mp4", "Scripts",
   "with --frames or --tour: save every frame, at 60 a\n"
   "second, as .y4m, or with ffmpeg as .mp4, .webm or .gif",
   [](Options& to, Text text) { to.video = read_video_path(text); }},
  {"--telemetry", "F.jsonl", "flight.jsonl", "Scripts",
   "write one JSON line a frame; - is standard output",
   [](Options& to, Text text) { to.telemetry = read_path(text); }},
  {"--log-shifts", "", "", "Scripts",
   "write one line a shift to standard error",
   [](Options& to, Text /*none*/) { to.log_shifts = true; }},

  {"--host", "[ADDRESS:]PORT", "7777", "Other players",
   "let others join; the address is 127.0.0.1 unless given",
   [](Options& to, Text text) { to.host = read_endpoint(text); }},
  {"--join", "ADDRESS:PORT", "127.0.0.1:7777", "Other players",
   "join a host's warehouse",
   [](Options& to, Text text) { to.join = read_endpoint(text); }},

  {"--edge", "", "", "The game",
   "start at its edge, comparing what the advice is about",
   [](Options& to, Text /*none*/) { to.edge = true; }},
  {"--reach", "D", "40km", "The game",
   "the furthest that play gets from zero on each axis,\n"
   "1 to 1e20 m, or in km, mi, au or ly; advise requires it",
   [](Options& to, Text text) { game_figure("--reach").read(text, to.view.needs); },
   for_subcommands(fly, advise)},
  {"--nearest", "M", "0.5", "The game",
   "the closest thing, 0.01 to 100 m [0.5; measure 2]",
   [](Options& to, Text text) {
     game_figure("--nearest").read(text, to.view.needs);
     to.nearest_m = to.view.needs.nearest_m;
   }, for_subcommands(fly, measure, advise)},
  {"--slowest", "SPEED", "1.4", "The game",
   "the slowest speed that matters, in m/s or km/h [1.4]",
   [](Options& to, Text text) { game_figure("--slowest").read(text, to.view.needs); },
   for_subcommands(fly, advise)},
  {"--fastest", "SPEED", "300km/h", "The game",
   "the top speed, which may need a moving origin [30]",
   [](Options& to, Text text) { game_figure("--fastest").read(text, to.view.needs); },
   for_subcommands(fly, advise)},
  {"--tick-rate", "HZ", "60", "The game",
   "simulation steps a second, 1 to 10000 [60]",
   [](Options& to, Text text) { game_figure("--tick-rate").read(text, to.view.needs); },
   for_subcommands(fly, advise)},
  {"--budget-px", "N", "0.5", "The game",
   "the error on screen that can be borne [0.5]",
   [](Options& to, Text text) { game_figure("--budget-px").read(text, to.view.needs); },
   for_subcommands(fly, advise)},
  {"--floats-only", "", "", "The game",
   "its engine has no doubles, as Unity has none",
   [](Options& to, Text /*none*/) { to.view.needs.floats_only = true; },
   for_subcommands(fly, advise)},
  {"--game-size", "WxH", "4k", "The game",
   "its screen, for the advice and the wipe [1920x1080]",
   [](Options& to, Text text) { game_figure("--game-size").read(text, to.view.needs); },
   for_subcommands(fly, advise)},
  {"--game-fov", "DEG", "60", "The game",
   "its vertical field of view, likewise [70]",
   [](Options& to, Text text) { game_figure("--game-fov").read(text, to.view.needs); },
   for_subcommands(fly, advise)},

  {"--simulation", "", "", "Measuring",
   "measure motion, in metres, in place of drawing",
   [](Options& to, Text /*none*/) { to.simulation = true; }, for_subcommands(measure)},

  {"--json", "", "", "Results",
   "print JSON in place of a table",
   [](Options& to, Text /*none*/) { to.json = true; }, for_subcommands(measure, bench, advise)},
  {"--plot", "F.svg", "errors.svg", "Results",
   "also draw the errors as a chart",
   [](Options& to, Text text) { to.plot = read_picture_path(text, ".svg"); },
   for_subcommands(measure)},
};
// clang-format on

}  // namespace

std::span<const Flag> all_flags() {
  return flag_table;
}

const Flag* flag_named(std::string_view name) {
  const auto flags = all_flags();
  const auto found =
      std::find_if(flags.begin(), flags.end(), [&](const Flag& flag) { return flag.name == name; });
  return found == flags.end() ? nullptr : &*found;
}

bool is_offered(const Flag& flag) {
  return flag.group != "Other players" || platform_traits().other_players;
}

std::string help_footer() {
  std::string text = R"(
Keys:
  W A S D, Shift         fly, 14 times as fast
  E or Space, Q or Ctrl  up, down
  wheel, click           base speed, capture the mouse
  0 to 9                 teleport, 0 to 1e20 m out
)";
  const KeyNames names;
  for (const Action& action : all_actions()) {
    std::string keys;
    for (const Key key : action.keys) keys += (keys.empty() ? "" : " or ") + names[key];
    if (!action.help.empty()) text += fmt::format("  {:<23}{}\n", keys, action.help);
  }
  return text + R"(
Examples:
  warehouse --at 500km,500km --compare off
  warehouse --at 1e20,1e20 --fly 100 --frames 600 --screenshot far.png
  warehouse measure --plot errors.svg
  warehouse advise --reach 40km --size 4k --nearest 40cm --floats-only
  warehouse --edge --reach 60km
)";
}

}  // namespace aisle
