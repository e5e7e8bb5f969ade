#pragma once

// A command line and a link's query are two spellings of the same list of arguments.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace aisle {

/// A flag with its value, or a bare word such as a subcommand.
struct Argument {
  std::string name;   ///< A flag's has its dashes.
  std::string value;  ///< Empty for a switch.

  friend bool operator==(const Argument&, const Argument&) = default;
};
using Arguments = std::vector<Argument>;

enum class Syntax : std::uint8_t { command_line, link };

/// Pairs the words after the program's name. Throws UsageError for a missing or a surplus value.
Arguments split_command_line(std::span<const std::string> words);

/// Decodes a query such as "?at=1e20,1e20&tour". Every name is given dashes, as if it were a flag.
Arguments split_query(std::string_view query);

/// Gives "--at 1,2 --tour" or "?at=1,2&tour". A command line's values must need no quoting.
std::string join_arguments(const Arguments& arguments, Syntax syntax);

/// The last argument of that name, or null.
const Argument* find_argument(const Arguments& arguments, std::string_view name);

/// Gives "--frames" or "frames".
std::string_view name_in(Syntax syntax, std::string_view name);

}  // namespace aisle
