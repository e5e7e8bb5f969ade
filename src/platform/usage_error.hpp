#pragma once

#include <stdexcept>

namespace aisle {

/// One line, with no newline or program name: the flag, the cause and a right example.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace aisle
