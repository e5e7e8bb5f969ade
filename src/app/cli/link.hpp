#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

#include "app/cli/options.hpp"

namespace aisle {

/// What a link asks for.
struct Link {
  Options options;
  std::vector<std::string> notices;  ///< One for each name that was not understood.
};

/// A link is read more kindly than a command line, because whoever opens it did not write it, and
/// other sites add names of their own. An unknown name is dropped, and a switch may be given a
/// value such as 1 or false. A scripted run takes `window_size` unless the link has a size.
/// Throws UsageError for a bad value.
Link read_link(std::string_view query, glm::ivec2 window_size);

}  // namespace aisle
