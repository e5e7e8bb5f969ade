#pragma once

#include <string>

#include "app/cli/arguments.hpp"
#include "app/cli/flags.hpp"
#include "platform/usage_error.hpp"

namespace aisle {

/// Why an argument cannot be used.
struct Refusal {
  Argument culprit;
  std::string cause;
  Arguments example;          ///< A correct use, if there is one.
  bool blames_value = false;  ///< Whether the message quotes the value.
};

/// Puts it into words, in the syntax that the user wrote. `given` is all that they wrote.
UsageError usage_error(const Refusal& refusal, Syntax syntax, const Arguments& given);

/// The flag with a correct value, after whatever else it needs.
Arguments example_of(const Flag& flag);

}  // namespace aisle
