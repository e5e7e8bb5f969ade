#include "app/cli/flags.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/flag_access.hpp"
#include "exhibits/exhibits.hpp"
#include "hud/pages.hpp"
#include "platform/system.hpp"
#include "scenes/registry.hpp"
#include "sim/coordinates.hpp"

namespace aisle {
namespace {

using Text = std::string_view;
using Texts = std::vector<Text>;

template <const auto& Shared>
constexpr FlagAccess setting = shared_with_lab<Shared, &Options::settings>;
template <const auto& Shared>
constexpr FlagAccess game_value = shared_with_lab<Shared, &Options::view, &ViewSettings::needs>;

/// Reads a whole list before anything is changed, so that one bad item refuses all of it.
Texts read_choices(Text list, std::span<const Text> names) {
  Texts chosen;
  for (const std::string& item : read_items(list))
    chosen.push_back(names[read_choice(item, names)]);
  return chosen;
}

std::string write_list(const auto& names) {
  return fmt::format("{}", fmt::join(names, ","));
}

void read_hidden(Options& options, Text list) {
  for (const Text name :
       read_choices(list, Texts{"hud", "panels", "markers", "exhibits", "drift"})) {
    if (name == "hud") options.view.hud = false;
    if (name == "panels") options.view.panels = false;
    if (name == "markers") options.view.markers = false;
    if (name == "exhibits") options.settings.exhibits = false;
    if (name == "drift") options.drift = false;
  }
}

std::string write_hidden(const Options& options) {
  Texts names;
  if (!options.view.hud) names.emplace_back("hud");
  if (!options.view.panels) names.emplace_back("panels");
  if (!options.view.markers) names.emplace_back("markers");
  if (!options.settings.exhibits) names.emplace_back("exhibits");
  if (options.drift == false) names.emplace_back("drift");
  return write_list(names);
}

void read_shown(Options& options, Text list) {
  Texts names{"details", "drift", "visit"};
  names.insert(names.end(), switch_names().begin(), switch_names().end());
  for (const Text name : read_choices(list, names)) {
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

std::string write_shown(const Options& options) {
  Texts names(options.settings.switches.begin(), options.settings.switches.end());
  if (options.view.details) names.emplace_back("details");
  if (options.view.visiting) names.emplace_back("visit");
  if (options.drift == true) names.emplace_back("drift");
  return write_list(names);
}

constexpr FlagAccess forgotten_access{
    [](Options& options, Text list) {
      for (const Text name : read_choices(list, system_names()))
        options.settings.forgotten.set(name);
    },
    [](const Options& options) { return write_list(options.settings.forgotten); }};

std::string read_bug(Text name) {
  Texts names(system_names().begin(), system_names().end());
  names.insert(names.end(), {hashing_mistake, velocity_mistake});
  return std::string(names[read_choice(name, names)]);
}

// --fly and --cruise share one speed, and whether the autopilot is on decides which writes it.

constexpr FlagAccess fly_access{
    [](Options& options, Text speed) {
      autopilot_speed_value.read(options.settings, speed);
      options.settings.autopilot = true;
    },
    [](const Options& options) {
      return options.settings.autopilot ? autopilot_speed_value.write(options.settings) : "";
    }};

constexpr FlagAccess cruise_access{
    setting<autopilot_speed_value>.read, [](const Options& options) {
      return options.settings.autopilot ? "" : autopilot_speed_value.write(options.settings);
    }};

/// A page and the shift inspector can be open at once, as in "floats,shift".
void read_open_pages(Options& options, Text list) {
  ViewSettings view = options.view;
  const std::string dashed = replaced(replaced(lowercase(list), " ", "-"), "_", "-");
  for (const std::string& name : read_items(dashed)) {
    const std::optional<std::size_t> page = page_with_topic(name);
    open_page(page ? *page : read_choice(name, page_names()), view);
  }
  options.view = view;
}

std::string write_open_pages(const Options& options) {
  Texts names;
  if (const auto page = page_open_in(options.view)) names.push_back(page_names()[*page]);
  if (options.view.shift_wait != ShiftWait::none) names.push_back(shift_page_name);
  return write_list(names);
}

std::string read_figure(Text name) {
  return std::string(figure_names()[read_choice(name, figure_names())]);
}

/// It sets the slider of whatever opens: a figure, the inspector, or the figures in a page.
constexpr FlagAccess slider_access{
    [](Options& options, Text text) {
      options.view.point_share = read_quantity(text, Quantity::count, Limits<float>{0, 1});
      options.view.slider = options.view.point_share;
    },
    [](const Options& options) { return write_number(options.view.point_share); }};

// `advise` opens no window, so there the size and the field of view are the game's.

constexpr FlagAccess size_access{[](Options& options, Text text) {
                                   if (options.subcommand == Subcommand::advise) {
                                     return game_size_value.read(options.view.needs, text);
                                   }
                                   options.size = read_size(text, window_side_limits);
                                 },
                                 [](const Options& options) { return write_size(options.size); }};

constexpr FlagAccess fov_access{
    [](Options& options, Text text) {
      if (options.subcommand == Subcommand::advise) {
        return game_fov_value.read(options.view.needs, text);
      }
      Preferences preferences;
      fov_value.read(preferences, text);
      options.overrides.fov_deg = preferences.fov_deg;
    },
    [](const Options& options) { return write_value(options.overrides.fov_deg); }};

constexpr FlagAccess quality_access{
    [](Options& options, Text text) { options.overrides.quality.emplace(read_quality(text)); },
    [](const Options& options) {
      const bool is_auto = options.overrides.quality && !options.quality();
      return is_auto ? "auto" : write_value(options.quality());
    }};

constexpr FlagAccess nearest_access{[](Options& options, Text text) {
                                      nearest_value.read(options.view.needs, text);
                                      options.nearest_m = options.view.needs.nearest_m;
                                    },
                                    game_value<nearest_value>.write};

float read_divider(Text text) {
  return read_quantity(text, Quantity::count, divider_limits);
}

template <int Most>
int read_count(Text text) {
  return read_whole(text, {1, Most});
}

std::filesystem::path read_png_path(Text text) {
  return read_picture_path(text, ".png");
}

std::filesystem::path read_svg_path(Text text) {
  return read_picture_path(text, ".svg");
}

using enum Subcommand;

// clang-format off
constexpr Flag flag_table[] = {
  {"--at", "X,[Y,]Z", "1e6,1e6", FlagGroup::most_used,
   "world position in m or km, to 1.4e20 m [about 300 km out]",
   member<read_position, &Options::at>},
  {"--mode", "M", "off", FlagGroup::most_used,
   "floating, off, world-root, double, camera-relative\n"
   "or floating-relative [floating]",
   member<read_name<Mode>, &Options::settings, &Settings::mode>},
  {"--compare", "M", "off", FlagGroup::most_used,
   "wipe view: floating on the left, mode M on the right",
   member<read_name<Mode>, &Options::settings, &Settings::compare>},
  {"--threshold", "N", "300", FlagGroup::most_used,
   "whole metres out before a shift, 16 to 100000 [300]",
   setting<threshold_value>, for_subcommands(fly, measure)},
  {"--fly", "SPEED", "40", FlagGroup::most_used,
   "autopilot along the look direction, 0 to 10000 m/s", fly_access},
  {"--tour", "", "", FlagGroup::most_used,
   "start the one-minute tour", on_or_off<&Options::tour>},
  {"--open", "PAGE", "each-frame", FlagGroup::most_used,
   "start at that page of the reference or the lab;\n"
   "shift stops the flight in the shift inspector", {read_open_pages, write_open_pages}},
  {"--quality", "Q", "medium", FlagGroup::most_used,
   "auto, low, medium or high [auto]", quality_access, for_subcommands(fly, measure, bench)},
  {"--frames", "N", "600", FlagGroup::most_used,
   "run N frames of one tick each, 1 to 1e7, and exit;\n"
   "input and saved state are ignored", member<read_count<10'000'000>, &Options::frames>},
  {"--screenshot", "F.png", "view.png", FlagGroup::most_used,
   "with --frames: save the last frame", member<read_png_path, &Options::screenshot>},

  {"--look", "YAW,PITCH", "90,-10", FlagGroup::flight,
   "degrees; yaw 0 is -Z, 90 is +X; pitch -89 to 89 [0,0]", member<read_look, &Options::look>},
  {"--seed", "N", "42", FlagGroup::flight,
   "which warehouse, as an unsigned 64-bit number [42]", setting<seed_value>},
  {"--cruise", "SPEED", "40", FlagGroup::flight,
   "the autopilot's speed, without starting it [40]", cruise_access},
  {"--speed", "SPEED", "8", FlagGroup::flight,
   "how fast the keys fly, 0.05 to 700 m/s [8]", setting<key_speed_value>},
  {"--policy", "P", "sphere", FlagGroup::flight,
   "ring, sphere, axis-step or forward [ring]",
   member<read_name<PolicyShape>, &Options::settings, &Settings::policy>,
   for_subcommands(fly, measure)},
  {"--forget", "A,B", "crates,trails", FlagGroup::flight,
   "leave out of every shift: chunks, crates, sparks,\n"
   "trails, robots, targets, sound, peers, joints", forgotten_access,
   for_subcommands(fly, measure)},
  {"--bug", "A", "joints", FlagGroup::flight,
   "play a bug demo, as Pitfalls does: one of those\n"
   "systems, hashing or velocity", member<read_bug, &Options::bug>},

  {"--size", "WxH", "1280x720", FlagGroup::picture,
   "64 to 8192 a side, or 1080p, 4k and the like\n"
   "[1280x720; advise 1920x1080]", size_access, for_subcommands(fly, measure, bench, advise)},
  {"--fov", "DEG", "70", FlagGroup::picture,
   "vertical field of view, 40 to 110; advise 1 to 150 [70]", fov_access,
   for_subcommands(fly, measure, advise)},
  {"--hide", "A,B", "hud,markers", FlagGroup::picture,
   "any of hud, panels, markers, exhibits, drift", {read_hidden, write_hidden}},
  {"--show", "A,B", "details,drift", FlagGroup::picture,
   "any of details, drift, visit, navmesh, engine-positions", {read_shown, write_shown}},
  {"--divider", "SHARE", "0.5", FlagGroup::picture,
   "where the wipe divides, 0.02 to 0.98 [0.5]",
   member<read_divider, &Options::view, &ViewSettings::divider>},
  {"--outlines", "", "", FlagGroup::picture,
   "draw where things belong over where they are drawn",
   on_or_off<&Options::view, &ViewSettings::outlines>},
  {"--loupe", "", "", FlagGroup::picture,
   "magnify the same patch of both worlds, in the\n"
   "pixels of --game-size", on_or_off<&Options::view, &ViewSettings::loupe>},
  {"--figure", "NAME", "lattice", FlagGroup::picture,
   "one teaching figure alone; a wrong name lists them",
   member<read_figure, &Options::figure>},
  {"--slider", "SHARE", "0.5", FlagGroup::picture,
   "where the figure's slider stands, 0 to 1", slider_access},
  {"--trial", "T", "throw", FlagGroup::picture,
   "which trial --open simulation charts [walk]",
   member<read_name<Trial>, &Options::view, &ViewSettings::trial>},

  {"--ticks-per-frame", "N", "4", FlagGroup::scripts,
   "with --frames: N ticks in each, 1 to 15 [1]",
   member<read_count<15>, &Options::ticks_per_frame>},
  {"--video", "F", "clip.mp4", FlagGroup::scripts,
   "with --frames or --tour: save every frame, at 60 a\n"
   "second, as .y4m, or with ffmpeg as .mp4, .webm or .gif",
   member<read_video_path, &Options::video>},
  {"--telemetry", "F.jsonl", "flight.jsonl", FlagGroup::scripts,
   "write one JSON line a frame; - is standard output", member<read_path, &Options::telemetry>},
  {"--log-shifts", "", "", FlagGroup::scripts,
   "write one line a shift to standard error", on_or_off<&Options::log_shifts>},

  {"--host", "[ADDRESS:]PORT", "7777", FlagGroup::players,
   "let others join; the address is 127.0.0.1 unless given", member<read_endpoint, &Options::host>},
  {"--join", "ADDRESS:PORT", "127.0.0.1:7777", FlagGroup::players,
   "join a host's warehouse", member<read_endpoint, &Options::join>},

  {"--edge", "", "", FlagGroup::game,
   "start at its edge, comparing what the advice is about", on_or_off<&Options::edge>},
  {"--reach", "D", "40km", FlagGroup::game,
   "the furthest that play gets from world zero on each axis,\n"
   "1 to 1e20 m, or in km, mi, au or ly; advise requires it",
   game_value<reach_value>, for_subcommands(fly, advise)},
  {"--nearest", "M", "0.5", FlagGroup::game,
   "the closest thing, 0.01 to 100 m [0.5; measure 2]",
   nearest_access, for_subcommands(fly, measure, advise)},
  {"--slowest", "SPEED", "1.4", FlagGroup::game,
   "the slowest speed that matters, in m/s or km/h [1.4]",
   game_value<slowest_value>, for_subcommands(fly, advise)},
  {"--fastest", "SPEED", "300km/h", FlagGroup::game,
   "the top speed, which may need a moving origin [30]",
   game_value<fastest_value>, for_subcommands(fly, advise)},
  {"--tick-rate", "HZ", "60", FlagGroup::game,
   "simulation steps a second, 1 to 10000 [60]",
   game_value<tick_rate_value>, for_subcommands(fly, advise)},
  {"--budget-px", "N", "0.5", FlagGroup::game,
   "the jitter that is allowed, in pixels [0.5]",
   game_value<budget_value>, for_subcommands(fly, advise)},
  {"--floats-only", "", "", FlagGroup::game,
   "its engine has no doubles, as Unity has none",
   on_or_off<&Options::view, &ViewSettings::needs, &GameNeeds::floats_only>,
   for_subcommands(fly, advise)},
  {"--game-size", "WxH", "4k", FlagGroup::game,
   "its screen, 64 to 32768 a side [1920x1080]",
   game_value<game_size_value>, for_subcommands(fly, advise)},
  {"--game-fov", "DEG", "60", FlagGroup::game,
   "its vertical field of view, 1 to 150 [70]",
   game_value<game_fov_value>, for_subcommands(fly, advise)},

  {"--simulation", "", "", FlagGroup::results,
   "measure motion, in metres, in place of drawing",
   on_or_off<&Options::simulation>, for_subcommands(measure)},
  {"--json", "", "", FlagGroup::results,
   "print JSON in place of a table",
   on_or_off<&Options::json>, for_subcommands(measure, bench, advise)},
  {"--plot", "F.svg", "errors.svg", FlagGroup::results,
   "also draw the errors as a chart",
   member<read_svg_path, &Options::plot>, for_subcommands(measure)},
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
  return flag.group != FlagGroup::players || platform_traits().other_players;
}

}  // namespace aisle
