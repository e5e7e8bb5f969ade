#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace aisle {

/// A bad command line or link. The message gives the flag, the cause and a correct example. For a
/// command line it is one line, without the program's name.
class UsageError : public std::runtime_error {
 public:
  explicit UsageError(const std::string& message, std::string usable_query = {})
      : std::runtime_error(message), usable_query_(std::move(usable_query)) {}

  /// The link's query without what was refused. It starts with "?", unless nothing is left.
  const std::string& usable_query() const { return usable_query_; }

 private:
  std::string usable_query_;
};

}  // namespace aisle
