#pragma once

#include <string>

#include "app/cli/options.hpp"

namespace aisle {

/// What --help prints, alone or after a subcommand.
std::string help_for(Subcommand subcommand, Syntax syntax);

}  // namespace aisle
