#pragma once

#include <string>
#include <vector>

#include "sim/exhibit_set.hpp"

namespace aisle {

struct ExhibitOptions {
  bool sound_device = false;  ///< Otherwise sound is simulated and audited, but not played.
};

struct MadeExhibits {
  Exhibits exhibits;
  std::vector<std::string> notices;  ///< To tell the user once.
};

/// Every exhibit of this build, in the order in which they are stepped.
MadeExhibits make_exhibits(const ExhibitOptions& options);

}  // namespace aisle
