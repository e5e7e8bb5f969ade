#include "app/cli/options.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "app/cli/flag_values.hpp"
#include "app/cli/flags.hpp"
#include "app/cli/help.hpp"
#include "app/cli/nearest_name.hpp"
#include "app/cli/refusal.hpp"
#include "hud/values.hpp"
#include "sim/coordinates.hpp"

namespace aisle {
namespace {

/// Removes a word that is no flag of the table, in any letter case. Returns whether it was there.
bool take_word(Arguments& arguments, std::string_view word) {
  const auto found = std::find_if(arguments.begin(), arguments.end(), [&](const Argument& other) {
    return lowercase(other.name) == word;
  });
  if (found == arguments.end()) return false;
  arguments.erase(found);
  return true;
}

Refusal refusal_of_unknown(const Argument& word) {
  std::vector<std::string_view> names{"measure", "advise", "bench", "--help", "--version"};
  for (const Flag& flag : all_flags()) names.push_back(flag.name);
  const std::string nearest(
      nearest_name(word.name.substr(0, word.name.find('=')), names).value_or("--help"));
  const Flag* flag = flag_named(nearest);
  return {word, "not a flag or a subcommand; --help lists them",
          flag != nullptr ? example_of(*flag) : Arguments{{nearest}}};
}

std::optional<Refusal> read_argument(const Argument& argument, Options& options) {
  const Flag* flag = flag_named(argument.name);
  if (flag == nullptr) return refusal_of_unknown(argument);
  if (!is_offered(*flag)) return Refusal{argument, "needs the desktop program"};
  if (!flag->belongs_to(options.subcommand)) {
    const bool flying = options.subcommand == Subcommand::fly;
    return Refusal{argument, flying ? "needs a subcommand" : "not a flag of this subcommand",
                   example_of(*flag)};
  }
  try {
    flag->access.read(options, argument.value);
    return std::nullopt;
  } catch (const BadValue& bad) {
    return Refusal{argument, bad.what(), example_of(*flag), true};
  }
}

/// Works out what depends on several flags. It comes after all of them, so no row reads another's.
void settle(Options& options, const Arguments& given) {
  ViewSettings& view = options.view;
  if (find_argument(given, "--fastest") == nullptr) {
    view.needs.fastest_mps = std::max(view.needs.fastest_mps, view.needs.slowest_mps);
  }
}

/// Finds a flag that lacks another which it needs, or that contradicts one.
std::optional<Refusal> find_conflict(const Options& options, const Arguments& given,
                                     Syntax syntax) {
  struct Rule {
    std::string_view flag;
    bool broken;  ///< It counts only if the flag was given.
    std::string cause;
    Arguments example;
  };
  const auto name = [&](std::string_view flag) { return name_in(syntax, flag); };
  const ViewSettings& view = options.view;
  // clang-format off
  const Rule rules[] = {
    {"--screenshot", !options.frames, fmt::format("needs {}", name("--frames")),
     {{"--frames", "60"}, {"--screenshot", "view.png"}}},
    {"--ticks-per-frame", !options.scripted(), fmt::format("needs {}", name("--frames")),
     {{"--frames", "60"}, {"--ticks-per-frame", "4"}}},
    {"--video", !options.frames && !options.tour,
     fmt::format("needs {} or {}", name("--frames"), name("--tour")),
     {{"--fly", "8"}, {"--frames", "300"}, {"--video", "clip.y4m"}}},
    {"--edge", options.edge && (options.at || options.tour),
     fmt::format("cannot be combined with {} or {}", name("--at"), name("--tour")),
     {{"--edge"}, {"--reach", "40km"}}},
    {"--host", options.join.has_value(), fmt::format("cannot be combined with {}", name("--join")),
     {{"--host", "7777"}}},
    {"--figure", options.tour || options.edge || view.dock != Dock::none || view.shift_wait != ShiftWait::none,
     fmt::format("cannot be combined with {}, {} or {}", name("--tour"), name("--edge"), name("--open")),
     {{"--figure", "lattice"}}},
  };
  // clang-format on
  for (const Rule& rule : rules) {
    const Argument* argument = find_argument(given, rule.flag);
    if (argument != nullptr && rule.broken) return Refusal{*argument, rule.cause, rule.example};
  }

  if (options.subcommand == Subcommand::advise && find_argument(given, "--reach") == nullptr) {
    return Refusal{
        {"advise"}, fmt::format("needs {}", name("--reach")), {{"advise"}, {"--reach", "40km"}}};
  }
  const bool game_is_unused = options.subcommand == Subcommand::fly && !options.edge &&
                              !options.figure && !shows_game_values(options.settings, view);
  for (const Argument& argument : given) {
    const Flag& flag = *flag_named(argument.name);
    if (!game_is_unused || flag.group != FlagGroup::game) continue;
    return Refusal{argument,
                   fmt::format("needs a subcommand, or {}{}advise, {}, {}, {}, or {}",
                               name("--open"), syntax == Syntax::link ? "=" : " ", name("--edge"),
                               name("--compare"), name("--loupe"), name("--figure")),
                   example_of(flag)};
  }
  try {
    check_together(view.needs);
  } catch (const BadValue& bad) {
    return Refusal{*find_argument(given, "--fastest"), bad.what(),
                   example_of(*flag_named("--fastest")), true};
  }
  return std::nullopt;
}

}  // namespace

Options read_arguments(const Arguments& arguments, Syntax syntax) {
  Arguments flags = arguments;
  Options options;
  options.subcommand = take_word(flags, "measure")  ? Subcommand::measure
                       : take_word(flags, "bench")  ? Subcommand::bench
                       : take_word(flags, "advise") ? Subcommand::advise
                                                    : Subcommand::fly;
  if (take_word(flags, "--help") || take_word(flags, "-h")) {
    return {Subcommand::print, help_for(options.subcommand, syntax)};
  }
  if (take_word(flags, "--version"))
    return {Subcommand::print, "Endless Aisle " AISLE_VERSION "\n"};

  // A flag given twice is read twice: lists add up, and otherwise the last one wins.
  for (const Argument& argument : flags) {
    if (const auto refusal = read_argument(argument, options)) {
      throw usage_error(*refusal, syntax, arguments);
    }
  }
  settle(options, flags);
  if (const auto refusal = find_conflict(options, flags, syntax)) {
    throw usage_error(*refusal, syntax, arguments);
  }
  return options;
}

Options parse_options(std::span<const std::string> words) {
  return read_arguments(split_command_line(words), Syntax::command_line);
}

}  // namespace aisle
