#pragma once

// `warehouse measure`: every mode at every distance.

#include <ostream>
#include <string>
#include <vector>

#include "meter/precision_sweep.hpp"

namespace aisle {

struct Measurement {
  std::string renderer;
  Lens lens;
  std::vector<SweepRow> rows;
};

/// Needs a current OpenGL context.
Measurement measure_precision(const Lens& lens, std::ostream& progress);

std::string to_table(const Measurement& measurement);
std::string to_json(const Measurement& measurement);
std::string to_svg(const Measurement& measurement);

}  // namespace aisle
