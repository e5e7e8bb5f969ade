#include "app/cli/options.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include <fmt/format.h>

#include "app/cli/flag_values.hpp"
#include "app/cli/flags.hpp"
#include "app/cli/nearest_name.hpp"
#include "platform/system.hpp"
#include "sim/coordinates.hpp"
#include "sim/landmarks.hpp"

namespace aisle {
namespace {

std::string example_of(const Flag& flag) {
  const bool of_game = flag.group == "The game";
  const std::string_view command = !flag.belongs_to(Subcommand::fly)      ? "warehouse measure "
                                   : !of_game                             ? ""
                                   : !flag.belongs_to(Subcommand::advise) ? "--reach 40km "
                                   : flag.name == "--reach"               ? "warehouse advise "
                                                            : "warehouse advise --reach 40km ";
  return std::string(trimmed(fmt::format("{}{} {}", command, flag.name, flag.example)));
}

[[noreturn]] void refuse(std::string_view what, std::string_view cause, std::string_view example) {
  throw UsageError(fmt::format("{}: {}. Example: {}", what, cause, example));
}

/// A command line, sorted into its flags and everything else.
struct Words {
  std::multimap<std::string_view, std::string>
      flags;  ///< Each name with its value, if it takes one.
  std::vector<std::string> others;

  /// Removes one of the other words, in any letter case. Returns whether it was there.
  bool take(std::string_view word) {
    const auto is_it = [&](const std::string& other) { return lowercase(other) == word; };
    const auto found = std::find_if(others.begin(), others.end(), is_it);
    if (found == others.end()) return false;
    others.erase(found);
    return true;
  }
};

/// A shell splits `--at 100, -200` or `--reach 40 km` in two, and the second half must not be taken
/// for a flag. No library for command lines reads values that way, which is why this does not use
/// one.
Words words_of(std::span<const std::string> arguments) {
  const auto is_flag = [](std::string_view word) { return word.starts_with("--") || word == "-h"; };
  Words words;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string_view word = arguments[index];
    const auto equals = word.find('=');
    const Flag* flag = flag_named(lowercase(word.substr(0, equals)));
    if (flag == nullptr) {
      if (word != "--") words.others.emplace_back(word);
      continue;
    }
    const bool attached = equals != std::string_view::npos;
    const auto more = [&] {
      return index + 1 < arguments.size() && !is_flag(arguments[index + 1]);
    };
    if (flag->value.empty()) {
      if (attached) refuse(flag->name, "takes no value", example_of(*flag));
      words.flags.emplace(flag->name, "");
      continue;
    }
    if (!attached && !more()) refuse(flag->name, "needs a value", example_of(*flag));
    std::string value(attached ? word.substr(equals + 1) : arguments[++index]);
    const bool is_list = flag->value.find(',') != std::string_view::npos;
    while (more() && (is_list || is_unit(arguments[index + 1])))
      value.append(" ").append(arguments[++index]);
    words.flags.emplace(flag->name, value);
  }
  return words;
}

[[noreturn]] void refuse_unknown(const std::string& word) {
  std::vector<std::string_view> names{"measure", "advise", "bench", "--help", "--version"};
  for (const Flag& flag : all_flags()) names.push_back(flag.name);
  const std::string_view nearest =
      nearest_name(word.substr(0, word.find('=')), names).value_or("--help");
  const Flag* flag = flag_named(nearest);
  refuse(in_quotes(word), "not a flag or a subcommand; --help lists them",
         flag != nullptr ? example_of(*flag) : fmt::format("warehouse {}", nearest));
}

std::string help_for(Subcommand subcommand) {
  constexpr int column = 25;
  constexpr std::array<std::string_view, 4> openings{
      "Endless Aisle: the floating-origin technique in an infinite warehouse.\n\n"
      "Usage:\n"
      "  warehouse [FLAGS]      fly\n"
      "  warehouse measure      measure every mode's error at every distance\n"
      "  warehouse advise       does your game need a floating origin?\n"
      "  warehouse bench        time fixed routes\n"
      "  warehouse --help       this page; after a subcommand, its own\n"
      "  warehouse --version\n\n"
      "Defaults are in square brackets.\n",
      "Measures every mode's error at 0 and from 1e3 to 1e20 m, through real shifts.\n\n"
      "Usage: warehouse measure [FLAGS]\n",
      "Flies fixed routes, and times them against a naive renderer and an empty frame.\n\n"
      "Usage: warehouse bench [FLAGS]\n",
      "Works out each technique's error at the edge of your game, and names the simplest\n"
      "that is enough. It needs no window.\n\n"
      "Usage: warehouse advise --reach D [FLAGS]\n"};
  std::string help(openings.at(static_cast<std::size_t>(subcommand)));
  std::string_view group;
  for (const Flag& flag : all_flags()) {
    if (!flag.belongs_to(subcommand) || !is_offered(flag)) continue;
    if (flag.group != group) help += fmt::format("\n{}:\n", flag.group);
    group = flag.group;
    help += fmt::format("{:<{}}", fmt::format("  {} {}", flag.name, flag.value), column);
    for (const char letter : flag.help) {
      help += letter;
      if (letter == '\n') help.append(column, ' ');
    }
    help += '\n';
  }
  if (subcommand == Subcommand::fly && platform_traits().owns_all_keys) help += help_footer();
  return help;
}

void apply_flag(const Flag& flag, const std::string& value, Options& options) {
  if (!is_offered(flag)) throw UsageError(fmt::format("{}: needs the desktop program", flag.name));
  const std::string example = example_of(flag);
  if (!flag.belongs_to(options.subcommand)) {
    refuse(flag.name,
           options.subcommand == Subcommand::fly ? "needs a subcommand"
                                                 : "not a flag of this subcommand",
           (example.starts_with("warehouse") ? "" : "warehouse ") + example);
  }
  // The table has whatever shows a game's figures before them, so it has been applied by now.
  const bool shown = options.edge || shows_game_figures(options.settings, options.view);
  if (flag.group == "The game" && flag.name != "--edge" && !shown &&
      options.subcommand == Subcommand::fly) {
    refuse(flag.name,
           "needs a subcommand, or --open advise, --edge, --compare, --loupe, or the figure advise "
           "or distance",
           example);
  }
  try {
    flag.apply(options, value);
  } catch (const BadValue& bad) {
    refuse(fmt::format("{} {}", flag.name, in_quotes(value)), bad.what(), example);
  }
}

}  // namespace

Options parse_options(std::span<const std::string> arguments) {
  Words words = words_of(arguments);
  Options options;
  options.subcommand = words.take("measure")  ? Subcommand::measure
                       : words.take("bench")  ? Subcommand::bench
                       : words.take("advise") ? Subcommand::advise
                                              : Subcommand::fly;
  if (words.take("--help") || words.take("-h"))
    return {Subcommand::print, help_for(options.subcommand)};
  if (words.take("--version")) return {Subcommand::print, "Endless Aisle " AISLE_VERSION "\n"};
  if (!words.others.empty()) refuse_unknown(words.others.front());

  // A flag given twice is applied twice: lists add up, and otherwise the last one wins.
  for (const Flag& flag : all_flags()) {
    for (auto [given, end] = words.flags.equal_range(flag.name); given != end; ++given) {
      apply_flag(flag, given->second, options);
    }
  }
  if (options.subcommand == Subcommand::advise && !words.flags.contains("--reach")) {
    refuse("advise", "needs --reach", "warehouse advise --reach 40km");
  }
  if (options.screenshot && !options.frames) {
    refuse("--screenshot", "needs --frames", "--frames 60 --screenshot view.png");
  }
  if (words.flags.contains("--ticks-per-frame") && !options.scripted()) {
    refuse("--ticks-per-frame", "needs --frames", "--frames 60 --ticks-per-frame 4");
  }
  if (options.video && !options.frames && !options.tour) {
    refuse("--video", "needs --frames or --tour", "--fly 8 --frames 300 --video clip.mp4");
  }
  if (options.edge && (options.at || options.tour)) {
    refuse("--edge", "cannot be combined with --at or --tour", "--edge --reach 40km");
  }
  if (options.host && options.join) {
    refuse("--host", "cannot be combined with --join", "--host 7777");
  }
  if (options.view.figure && (options.tour || options.edge || options.view.dock != Dock::none ||
                              options.view.inspector.open)) {
    refuse("--figure", "cannot be combined with --tour, --edge or --open", "--figure lattice");
  }
  if (options.view.figure == Figure::distance && !options.at) {
    options.at = distance_figure_start().position;
    if (options.look == Look{}) options.look = distance_figure_start().look;
  }
  // The wipe drifts unless it is told not to. A scripted run's pictures stay still.
  options.view.drift = options.drift.value_or(options.settings.compare && !options.scripted());
  return options;
}

}  // namespace aisle
