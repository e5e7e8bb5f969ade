#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "app/cli/options.hpp"

namespace aisle {

/// Which commands take a flag: a set of Action.
using FlagScope = unsigned;

template <class... Actions>
constexpr FlagScope for_actions(Actions... actions) {
  return ((1U << static_cast<unsigned>(actions)) | ...);
}

/// All that the parser, --help and the error messages know about one flag.
struct Flag {
  std::string_view name;
  std::string_view value;    ///< As --help shows it. Empty for a switch; with a comma, a list.
  std::string_view example;  ///< A right value.
  std::string_view group;    ///< Its heading in --help.
  std::string_view help;
  void (*apply)(Options& options, std::string_view value);  ///< Throws BadValue.
  FlagScope scope = for_actions(Action::fly);

  bool belongs_to(Action action) const { return (scope & for_actions(action)) != 0; }
};

std::span<const Flag> all_flags();

/// The keys and some examples, which end --help.
std::string_view help_footer();

}  // namespace aisle
