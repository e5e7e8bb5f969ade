#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "app/cli/options.hpp"

namespace aisle {

/// A bit mask of the subcommands that take a flag.
using FlagScope = unsigned;

template <class... Subcommands>
constexpr FlagScope for_subcommands(Subcommands... subcommands) {
  return ((1U << static_cast<unsigned>(subcommands)) | ...);
}

/// The headings of --help, in its order.
enum class FlagGroup : std::uint8_t { most_used, flight, picture, scripts, players, game, results };

constexpr std::array<std::string_view, 7> names_of(FlagGroup /*any*/) {
  return {"Most used",     "The flight", "The picture", "Scripts",
          "Other players", "Your game",  "Results"};
}

/// How a flag's value is read from text, and written as text.
struct FlagAccess {
  /// Throws BadValue, and then leaves the options as they were. It may look at their subcommand,
  /// but at no other flag's value.
  void (*read)(Options& options, std::string_view text);
  /// Gives text that `read` turns into the same value, or none if there is no value.
  std::string (*write)(const Options& options);
};

/// All that the command line, links, Copy view, --help and the error messages know about one flag.
struct Flag {
  std::string_view name;
  /// The value's name in --help. It is empty for a switch, and has a comma in it for a list.
  std::string_view value;
  std::string_view example;  ///< A correct value, for error messages.
  FlagGroup group;
  std::string_view help;
  FlagAccess access;
  FlagScope scope = for_subcommands(Subcommand::fly);

  bool is_switch() const { return value.empty(); }
  bool belongs_to(Subcommand subcommand) const {
    return (scope & for_subcommands(subcommand)) != 0;
  }
};

/// Their order is that of --help within each group, and means nothing else.
std::span<const Flag> all_flags();

/// The name includes its dashes. Returns null if there is no such flag.
const Flag* flag_named(std::string_view name);

/// False for a flag that needs what this platform lacks, as --host does in a browser.
bool is_offered(const Flag& flag);

}  // namespace aisle
